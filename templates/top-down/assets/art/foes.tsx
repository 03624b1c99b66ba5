<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="foes" tilewidth="24" tileheight="24" tilecount="24" columns="8" objectalignment="bottom">
 <image source="foes.png" width="192" height="72"/>
 <tile id="0">
  <properties>
   <property name="name" value="slime"/>
  </properties>
  <animation>
   <frame tileid="0" duration="300"/>
   <frame tileid="1" duration="300"/>
  </animation>
 </tile>
 <tile id="2" type="slime">
  <properties>
   <property name="name" value="slime_hop"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="15" width="10" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="beetle"/>
  </properties>
  <animation>
   <frame tileid="6" duration="180"/>
   <frame tileid="7" duration="180"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="beetle_rush"/>
  </properties>
  <animation>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="bat"/>
  </properties>
  <animation>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
   <frame tileid="12" duration="80"/>
   <frame tileid="13" duration="80"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="gloom"/>
  </properties>
  <animation>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="90"/>
   <frame tileid="16" duration="90"/>
   <frame tileid="17" duration="90"/>
  </animation>
 </tile>
</tileset>
