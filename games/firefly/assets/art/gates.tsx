<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="gates" tilewidth="32" tileheight="32" tilecount="16" columns="8" objectalignment="bottom">
 <image source="gates.png" width="256" height="64"/>
 <tile id="0">
  <properties>
   <property name="name" value="shut"/>
   <property name="repeats" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="1" duration="50"/>
   <frame tileid="2" duration="50"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="open"/>
   <property name="repeats" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
   <frame tileid="6" duration="110"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="door"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="bars"/>
  </properties>
 </tile>
</tileset>
