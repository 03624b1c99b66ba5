<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="176" tileheight="192" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="160" height="152" source="scenery/maple.png"/>
 </tile>
 <tile id="1">
  <image width="96" height="104" source="scenery/oak.png"/>
 </tile>
 <tile id="2">
  <image width="96" height="104" source="scenery/rowan.png"/>
 </tile>
 <tile id="3">
  <image width="59" height="113" source="scenery/fir.png"/>
 </tile>
 <tile id="4">
  <image width="48" height="24" source="scenery/bush.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="24" source="scenery/red_bush.png"/>
 </tile>
 <tile id="6">
  <image width="96" height="104" source="scenery/arch.png"/>
 </tile>
 <tile id="7">
  <image width="32" height="64" source="scenery/column.png"/>
 </tile>
 <tile id="8">
  <image width="32" height="36" source="scenery/stump.png"/>
 </tile>
 <tile id="9">
  <image width="176" height="192" source="scenery/crag.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="48" source="scenery/glow.png"/>
 </tile>
</tileset>
