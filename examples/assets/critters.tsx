<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="critters" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="critters.png" width="64" height="32"/>
 <tile id="0" type="bird">
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="220"/>
  </animation>
 </tile>
 <tile id="4" type="leaf">
  <animation>
   <frame tileid="4" duration="300"/>
   <frame tileid="5" duration="300"/>
  </animation>
 </tile>
 <tile id="6" type="firefly"/>
</tileset>
