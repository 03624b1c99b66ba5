<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="folk" tilewidth="24" tileheight="24" tilecount="6" columns="6" objectalignment="bottom">
 <image source="folk.png" width="144" height="24"/>
 <tile id="0">
  <properties>
   <property name="name" value="owl"/>
  </properties>
  <animation>
   <frame tileid="0" duration="600"/>
   <frame tileid="1" duration="600"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="frog"/>
  </properties>
  <animation>
   <frame tileid="2" duration="450"/>
   <frame tileid="3" duration="450"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="hedgehog"/>
  </properties>
  <animation>
   <frame tileid="4" duration="350"/>
   <frame tileid="5" duration="350"/>
  </animation>
 </tile>
</tileset>
