<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ship" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="ship.png" width="256" height="192"/>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="900"/>
   <frame tileid="41" duration="900"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="450"/>
   <frame tileid="51" duration="450"/>
   <frame tileid="52" duration="450"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="450"/>
   <frame tileid="54" duration="450"/>
   <frame tileid="55" duration="450"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="450"/>
   <frame tileid="57" duration="450"/>
   <frame tileid="58" duration="450"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="450"/>
   <frame tileid="60" duration="450"/>
   <frame tileid="61" duration="450"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="200"/>
   <frame tileid="68" duration="200"/>
   <frame tileid="69" duration="200"/>
   <frame tileid="70" duration="200"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="110"/>
   <frame tileid="72" duration="110"/>
   <frame tileid="73" duration="110"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="450"/>
   <frame tileid="127" duration="450"/>
   <frame tileid="128" duration="450"/>
   <frame tileid="127" duration="450"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="450"/>
   <frame tileid="130" duration="450"/>
   <frame tileid="130" duration="450"/>
   <frame tileid="130" duration="450"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="450"/>
   <frame tileid="131" duration="450"/>
   <frame tileid="132" duration="450"/>
   <frame tileid="131" duration="450"/>
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="450"/>
   <frame tileid="134" duration="450"/>
   <frame tileid="135" duration="450"/>
   <frame tileid="134" duration="450"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="450"/>
   <frame tileid="137" duration="450"/>
   <frame tileid="138" duration="450"/>
   <frame tileid="137" duration="450"/>
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="450"/>
   <frame tileid="164" duration="450"/>
   <frame tileid="165" duration="450"/>
   <frame tileid="166" duration="450"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="450"/>
   <frame tileid="168" duration="450"/>
   <frame tileid="169" duration="450"/>
   <frame tileid="170" duration="450"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="450"/>
   <frame tileid="172" duration="450"/>
   <frame tileid="171" duration="450"/>
   <frame tileid="171" duration="450"/>
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="450"/>
   <frame tileid="174" duration="450"/>
   <frame tileid="174" duration="450"/>
   <frame tileid="175" duration="450"/>
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="450"/>
   <frame tileid="177" duration="450"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="450"/>
   <frame tileid="179" duration="450"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="450"/>
   <frame tileid="181" duration="450"/>
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="450"/>
   <frame tileid="183" duration="450"/>
  </animation>
 </tile>
</tileset>
