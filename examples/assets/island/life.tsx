<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="life" tilewidth="32" tileheight="48" tilecount="6" columns="6" objectalignment="bottom">
 <image source="life.png" width="192" height="48"/>
 <tile id="3" type="sheep">
  <objectgroup draworder="index" id="2">
   <object id="1" x="10" y="39" width="12" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
   <frame tileid="5" duration="160"/>
  </animation>
 </tile>
</tileset>
