<tileset name="sheet" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="8" columns="4">
<image source="sheet.png" trans="ff00ff" width="72" height="36"/>
<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
<tile id="4"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="100"/>
<frame tileid="6" duration="300"/></animation></tile></tileset>