<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="icons" tilewidth="13" tileheight="11" tilecount="6" columns="6" objectalignment="center">
 <image source="icons.png" width="78" height="11"/>
 <tile id="0">
  <properties>
   <property name="name" value="heart"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="no_heart"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="key"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="firefly"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="more"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="speech"/>
  </properties>
 </tile>
</tileset>
