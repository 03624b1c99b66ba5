<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="beetle" tilewidth="24" tileheight="24" tilecount="2" columns="2">
 <image source="beetle.png" width="48" height="24"/>
 <tile id="0" type="beetle">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="11" width="14" height="11"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
  </animation>
 </tile>
</tileset>
