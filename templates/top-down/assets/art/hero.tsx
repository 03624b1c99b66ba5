<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="hero" tilewidth="24" tileheight="24" tilecount="32" columns="8" objectalignment="bottom">
 <image source="hero.png" width="192" height="96"/>
 <tile id="0" type="player">
  <properties>
   <property name="name" value="idle_down"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="16" width="10" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="500"/>
   <frame tileid="1" duration="500"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="walk_down"/>
  </properties>
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="strike_down"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="idle_up"/>
  </properties>
  <animation>
   <frame tileid="7" duration="500"/>
   <frame tileid="8" duration="500"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="walk_up"/>
  </properties>
  <animation>
   <frame tileid="9" duration="100"/>
   <frame tileid="10" duration="100"/>
   <frame tileid="11" duration="100"/>
   <frame tileid="12" duration="100"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="strike_up"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="idle_side"/>
  </properties>
  <animation>
   <frame tileid="14" duration="500"/>
   <frame tileid="15" duration="500"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="walk_side"/>
  </properties>
  <animation>
   <frame tileid="16" duration="100"/>
   <frame tileid="17" duration="100"/>
   <frame tileid="18" duration="100"/>
   <frame tileid="19" duration="100"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="strike_side"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="spin"/>
  </properties>
  <animation>
   <frame tileid="21" duration="45"/>
   <frame tileid="22" duration="45"/>
   <frame tileid="23" duration="45"/>
   <frame tileid="24" duration="45"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="faint"/>
  </properties>
 </tile>
</tileset>
