<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="things" tilewidth="24" tileheight="32" tilecount="24" columns="8" objectalignment="bottom">
 <image source="things.png" width="192" height="96"/>
 <tile id="0" type="obstacle">
  <properties>
   <property name="name" value="bush"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="22" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="1" type="obstacle">
  <properties>
   <property name="name" value="pot"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="23" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <properties>
   <property name="name" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="21" width="16" height="9"/>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <properties>
   <property name="name" value="chest"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="23" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="chest_open"/>
  </properties>
 </tile>
 <tile id="5" type="obstacle">
  <properties>
   <property name="name" value="shrine"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="24" width="8" height="6"/>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="400"/>
   <frame tileid="6" duration="400"/>
  </animation>
 </tile>
 <tile id="7" type="obstacle">
  <properties>
   <property name="name" value="sign"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="25" width="10" height="5"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="brazier"/>
  </properties>
 </tile>
 <tile id="9" type="obstacle">
  <properties>
   <property name="name" value="fire"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="24" width="12" height="6"/>
  </objectgroup>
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
 <tile id="16" type="firefly">
  <properties>
   <property name="name" value="firefly"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="14" width="14" height="16"/>
  </objectgroup>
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
