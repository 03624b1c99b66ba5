<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="things" tilewidth="24" tileheight="32" tilecount="24" columns="8" objectalignment="bottom">
 <image source="things.png" width="192" height="96"/>
 <tile id="0">
  <properties>
   <property name="name" value="bush"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="pot"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="rock"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="chest"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="chest_open"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="shrine"/>
  </properties>
  <animation>
   <frame tileid="5" duration="400"/>
   <frame tileid="6" duration="400"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="sign"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="brazier"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="fire"/>
  </properties>
  <animation>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="heart"/>
  </properties>
  <animation>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="firefly"/>
  </properties>
  <animation>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
   <frame tileid="19" duration="110"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="jar"/>
  </properties>
  <animation>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="23" duration="160"/>
  </animation>
 </tile>
</tileset>
