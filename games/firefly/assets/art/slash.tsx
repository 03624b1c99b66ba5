<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="slash" tilewidth="56" tileheight="56" tilecount="4" columns="4" objectalignment="center">
 <image source="slash.png" width="224" height="56"/>
 <tile id="0">
  <properties>
   <property name="name" value="slash"/>
   <property name="repeats" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
  </animation>
 </tile>
</tileset>
