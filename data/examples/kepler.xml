<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Kepler’s laws">
  <description>The comet’s ellipse is as long as the inner circle is wide. The outer circle is 1.587 times as wide, and that cubed is 4. In the editor, press T for trails.</description>
  <world/>
  <label id="question" text="Which gets round first,&#10;the comet or the inner planet?&#10;&#10;How many laps do they make&#10;for one of the outer planet?" x="-7.4" y="0" size="0.42"/>
  <fixed-circle id="inner-orbit" x="0" y="0" r="2" layers="32" color="#5f7fa8"/>
  <fixed-circle id="outer-orbit" x="0" y="0" r="3.1748021" layers="32" color="#a8706d"/>
  <fixed-circle id="sun" x="0" y="0" r="0.3" attraction="19.7392088" color="#f2b134"/>
  <circle id="comet" x="0.8" y="0" r="0.11" vy="6.28318531" mass="1" color="#3ecf8e"/>
  <circle id="inner" x="2" y="0" r="0.16" vy="3.14159265" mass="1" layers="2" color="#5aa9ff"/>
  <circle id="outer" x="3.1748021" y="0" r="0.2" vy="2.49348374" mass="1" layers="3" color="#f0625d"/>
  <ruler id="radius" ax="0" ay="0" bx="0.8" by="0" b="comet"/>
  <control id="speed" of="comet" value="speed" label="Comet’s speed" min="4.5" max="6.6"/>
  <control id="mass" of="comet" value="mass" label="Comet’s mass" min="0.1" max="10"/>
  <graph id="orbit" quantity="y" of="comet" against="x"/>
  <graph id="comet-speed" quantity="speed" of="comet"/>
  <graph id="area-rate" quantity="angular-momentum" of="comet"/>
</scene>
