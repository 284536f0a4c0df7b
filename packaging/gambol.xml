<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Tiled declares this type too, under the same name, and the two are merged. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled JSON map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="image/x-aseprite">
    <comment>Aseprite sprite</comment>
    <glob pattern="*.ase"/>
    <glob pattern="*.aseprite"/>
  </mime-type>
  <mime-type type="text/x-gambol-sheet">
    <comment>Gambol sheet</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gambol"/>
    <glob pattern="*.sheet"/>
  </mime-type>
  <mime-type type="text/x-gambol-replay">
    <comment>Gambol replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gambol"/>
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0" value="gambol replay "/>
    </magic>
  </mime-type>
</mime-info>
