<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Galperin's π">
  <description>A block 10,000 times heavier makes exactly 314 impacts. In the editor, make its mass 100 times larger and the count gains the next digit of π.</description>
  <world/>
  <polyline id="wall" points="0,2.2 0,0 7,0"/>
  <box id="light" x="1.6" y="0.26" width="0.5" height="0.5" mass="1" color="#f2b134"/>
  <box id="heavy" x="4" y="0.76" width="1.5" height="1.5" vx="-0.8" mass="10000" color="#5aa9ff"/>
</scene>
