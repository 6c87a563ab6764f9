<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/examples">
    <file compressed="true">ramp-and-pegs.xml</file>
    <file compressed="true">arena.xml</file>
  </gresource>
</gresources>
