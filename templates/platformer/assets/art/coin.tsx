<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="coin" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="coin.png" width="96" height="16"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="3" width="10" height="10"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
  </animation>
 </tile>
</tileset>
