<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="land" tilewidth="16" tileheight="16" tilecount="160" columns="16">
 <image source="land.png" width="256" height="160"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="700"/>
   <frame tileid="9" duration="700"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="700"/>
   <frame tileid="11" duration="700"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="700"/>
   <frame tileid="13" duration="700"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="14" height="12">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="260"/>
   <frame tileid="97" duration="260"/>
   <frame tileid="113" duration="260"/>
   <frame tileid="129" duration="260"/>
  </animation>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="260"/>
   <frame tileid="98" duration="260"/>
   <frame tileid="114" duration="260"/>
   <frame tileid="130" duration="260"/>
  </animation>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="260"/>
   <frame tileid="99" duration="260"/>
   <frame tileid="115" duration="260"/>
   <frame tileid="131" duration="260"/>
  </animation>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="260"/>
   <frame tileid="100" duration="260"/>
   <frame tileid="116" duration="260"/>
   <frame tileid="132" duration="260"/>
  </animation>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="260"/>
   <frame tileid="101" duration="260"/>
   <frame tileid="117" duration="260"/>
   <frame tileid="133" duration="260"/>
  </animation>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="86" duration="260"/>
   <frame tileid="102" duration="260"/>
   <frame tileid="118" duration="260"/>
   <frame tileid="134" duration="260"/>
  </animation>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="87" duration="260"/>
   <frame tileid="103" duration="260"/>
   <frame tileid="119" duration="260"/>
   <frame tileid="135" duration="260"/>
  </animation>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="88" duration="260"/>
   <frame tileid="104" duration="260"/>
   <frame tileid="120" duration="260"/>
   <frame tileid="136" duration="260"/>
  </animation>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="89" duration="260"/>
   <frame tileid="105" duration="260"/>
   <frame tileid="121" duration="260"/>
   <frame tileid="137" duration="260"/>
  </animation>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="90" duration="260"/>
   <frame tileid="106" duration="260"/>
   <frame tileid="122" duration="260"/>
   <frame tileid="138" duration="260"/>
  </animation>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="91" duration="260"/>
   <frame tileid="107" duration="260"/>
   <frame tileid="123" duration="260"/>
   <frame tileid="139" duration="260"/>
  </animation>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="260"/>
   <frame tileid="108" duration="260"/>
   <frame tileid="124" duration="260"/>
   <frame tileid="140" duration="260"/>
  </animation>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="93" duration="260"/>
   <frame tileid="109" duration="260"/>
   <frame tileid="125" duration="260"/>
   <frame tileid="141" duration="260"/>
  </animation>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="94" duration="260"/>
   <frame tileid="110" duration="260"/>
   <frame tileid="126" duration="260"/>
   <frame tileid="142" duration="260"/>
  </animation>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="95" duration="260"/>
   <frame tileid="111" duration="260"/>
   <frame tileid="127" duration="260"/>
   <frame tileid="143" duration="260"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="144" duration="260"/>
   <frame tileid="145" duration="260"/>
   <frame tileid="146" duration="260"/>
   <frame tileid="147" duration="260"/>
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="148" duration="260"/>
   <frame tileid="149" duration="260"/>
   <frame tileid="150" duration="260"/>
   <frame tileid="151" duration="260"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#d8b578" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="light" type="corner" tile="-1">
   <wangcolor name="light" color="#6fb259" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="shade" type="corner" tile="-1">
   <wangcolor name="shade" color="#27543f" tile="-1" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#377bb0" tile="-1" probability="1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
