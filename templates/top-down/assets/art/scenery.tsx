<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="scenery" tilewidth="144" tileheight="88" tilecount="15" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="obstacle">
  <image source="scenery/oak.png" width="40" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="38" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1" type="obstacle">
  <image source="scenery/elm.png" width="40" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="38" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <image source="scenery/maple.png" width="40" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="38" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <image source="scenery/cherry.png" width="40" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="38" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="4" type="obstacle">
  <image source="scenery/apple.png" width="40" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="14" y="38" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="5" type="obstacle">
  <image source="scenery/pine.png" width="32" height="52"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="42" width="10" height="8"/>
  </objectgroup>
 </tile>
 <tile id="6" type="obstacle">
  <image source="scenery/thicket.png" width="24" height="22"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="11" width="18" height="9"/>
  </objectgroup>
 </tile>
 <tile id="7" type="obstacle">
  <image source="scenery/hedge.png" width="24" height="22"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="11" width="18" height="9"/>
  </objectgroup>
 </tile>
 <tile id="8" type="obstacle">
  <image source="scenery/red_house.png" width="64" height="60"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="30"/>
  </objectgroup>
 </tile>
 <tile id="9" type="obstacle">
  <image source="scenery/blue_house.png" width="64" height="60"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="30"/>
  </objectgroup>
 </tile>
 <tile id="10" type="obstacle">
  <image source="scenery/gold_house.png" width="64" height="60"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="28" width="56" height="30"/>
  </objectgroup>
 </tile>
 <tile id="11" type="obstacle">
  <image source="scenery/mound.png" width="144" height="88"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="30" width="128" height="54"/>
  </objectgroup>
 </tile>
 <tile id="12" type="obstacle">
  <image source="scenery/menhir.png" width="20" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="22" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image source="scenery/reeds.png" width="11" height="8"/>
 </tile>
 <tile id="14" type="obstacle">
  <image source="scenery/well.png" width="24" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="14" width="20" height="12"/>
  </objectgroup>
 </tile>
</tileset>
