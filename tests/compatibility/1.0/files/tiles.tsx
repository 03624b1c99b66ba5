<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.2" name="地面" tilewidth="2" tileheight="2" spacing="0" margin="0" tilecount="8" columns="4" objectalignment="bottom">
 <tileoffset x="1" y="0"/>
 <image source="tiles.png" width="8" height="4"/>
 <tile id="1" type="coin" probability="0.5">
  <properties>
   <property name="value" type="int" value="10"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0.5" y="0" width="1.5" height="2" rotation="0" visible="1"/>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="150"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="walls" type="corner" tile="-1">
   <wangcolor name="rock" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
