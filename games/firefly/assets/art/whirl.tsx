<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="whirl" tilewidth="96" tileheight="96" tilecount="8" columns="8" objectalignment="center">
 <image source="whirl.png" width="768" height="96"/>
 <tile id="0">
  <properties>
   <property name="name" value="whirl"/>
   <property name="repeats" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
  </animation>
 </tile>
</tileset>
