<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="gull" tilewidth="28" tileheight="24" tilecount="4" columns="4">
 <image source="gull.png" width="112" height="24"/>
 <tile id="0" type="player">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="6" width="22" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="120"/>
   <frame tileid="1" duration="120"/>
   <frame tileid="2" duration="120"/>
   <frame tileid="3" duration="120"/>
  </animation>
 </tile>
</tileset>
