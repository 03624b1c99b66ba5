<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="moth" tilewidth="68" tileheight="60" tilecount="4" columns="4" objectalignment="bottom">
 <image source="moth.png" width="272" height="60"/>
 <tile id="0">
  <properties>
   <property name="name" value="fly"/>
  </properties>
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
  </animation>
 </tile>
</tileset>
