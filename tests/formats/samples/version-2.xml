<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Bins">
  <description>Names that came with format version 2.
Files like this one are in use: never edit it.</description>
  <world gravity-y="-9.81"/>
  <circle id="ball" x="0" y="2" r="0.25"/>
  <sensor id="bin" x="0" y="0" width="2" height="1" shows="occupants">
    <property name="shows" value="entries"/>
  </sensor>
  <sensor id="gate" x="0" y="1" r="0.5">
    <property name="shows" value="the user's own"/>
  </sensor>
</scene>
