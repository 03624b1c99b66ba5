<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="scenery" tilewidth="144" tileheight="88" tilecount="15" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="scenery/oak.png" width="40" height="48"/>
 </tile>
 <tile id="1">
  <image source="scenery/elm.png" width="40" height="48"/>
 </tile>
 <tile id="2">
  <image source="scenery/maple.png" width="40" height="48"/>
 </tile>
 <tile id="3">
  <image source="scenery/cherry.png" width="40" height="48"/>
 </tile>
 <tile id="4">
  <image source="scenery/apple.png" width="40" height="48"/>
 </tile>
 <tile id="5">
  <image source="scenery/pine.png" width="32" height="52"/>
 </tile>
 <tile id="6">
  <image source="scenery/thicket.png" width="24" height="22"/>
 </tile>
 <tile id="7">
  <image source="scenery/hedge.png" width="24" height="22"/>
 </tile>
 <tile id="8">
  <image source="scenery/red_house.png" width="64" height="60"/>
 </tile>
 <tile id="9">
  <image source="scenery/blue_house.png" width="64" height="60"/>
 </tile>
 <tile id="10">
  <image source="scenery/gold_house.png" width="64" height="60"/>
 </tile>
 <tile id="11">
  <image source="scenery/mound.png" width="144" height="88"/>
 </tile>
 <tile id="12">
  <image source="scenery/menhir.png" width="20" height="32"/>
 </tile>
 <tile id="13">
  <image source="scenery/reeds.png" width="11" height="8"/>
 </tile>
 <tile id="14">
  <image source="scenery/well.png" width="24" height="28"/>
 </tile>
</tileset>
