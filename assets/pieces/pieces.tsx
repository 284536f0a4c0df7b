<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="20" tileheight="20" tilecount="40" columns="8">
 <image source="tiles.png" width="160" height="100"/>
 <tile id="0" type="start">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="goal">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="checkpoint">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3" type="gem">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="gate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="grid"/>
  </properties>
 </tile>
 <tile id="5" type="gate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="hero"/>
  </properties>
 </tile>
 <tile id="6" type="gate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="box"/>
  </properties>
 </tile>
 <tile id="7" type="gate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="platformer"/>
  </properties>
 </tile>
 <tile id="8" type="hazard">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="direction" value="up"/>
  </properties>
 </tile>
 <tile id="9" type="hazard">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="direction" value="down"/>
  </properties>
 </tile>
 <tile id="10" type="hazard">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="direction" value="left"/>
  </properties>
 </tile>
 <tile id="11" type="hazard">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="direction" value="right"/>
  </properties>
 </tile>
 <tile id="12" type="hazard">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13" type="pit">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="spring">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" type="crate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="key">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="17" type="key">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="18" type="key">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="19" type="door">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="20" type="door">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="21" type="door">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="22" type="plate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="23" type="plate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="24" type="plate">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="25" type="shutter">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="26" type="shutter">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="27" type="shutter">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="symbol" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="28" type="block">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="view" value="side"/>
  </properties>
 </tile>
 <tile id="29" type="block">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="view" value="top"/>
  </properties>
 </tile>
 <tile id="30" type="mover">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31" type="sign">
  <properties>
   <property name="built_in" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32" type="creature">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="platformer"/>
   <property name="sheet" value="beetle"/>
  </properties>
 </tile>
 <tile id="33" type="creature">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="hero"/>
   <property name="sheet" value="moth"/>
  </properties>
 </tile>
 <tile id="34" type="creature">
  <properties>
   <property name="built_in" type="bool" value="true"/>
   <property name="mode" value="grid"/>
   <property name="sheet" value="slug"/>
  </properties>
 </tile>
</tileset>
