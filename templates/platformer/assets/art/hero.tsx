<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hero" tilewidth="24" tileheight="24" tilecount="24" columns="6">
 <image source="hero.png" width="144" height="96"/>
 <tile id="0" type="idle">
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="10" width="10" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="260"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="260"/>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="260"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="260"/>
   <frame tileid="4" duration="130"/>
  </animation>
 </tile>
 <tile id="6" type="run">
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="10" width="10" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="75"/>
   <frame tileid="7" duration="75"/>
   <frame tileid="8" duration="75"/>
   <frame tileid="9" duration="75"/>
   <frame tileid="10" duration="75"/>
   <frame tileid="11" duration="75"/>
  </animation>
 </tile>
 <tile id="12" type="jump">
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="10" width="10" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="100"/>
   <frame tileid="13" duration="100"/>
  </animation>
 </tile>
 <tile id="18" type="fall">
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="10" width="10" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="100"/>
   <frame tileid="19" duration="100"/>
  </animation>
 </tile>
</tileset>
