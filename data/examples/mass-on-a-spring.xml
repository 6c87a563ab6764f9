<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="A mass on a spring">
  <description>Energy passes between motion, height and the spring, and its total stays the same until there is drag. In the editor, press Shift+F to see the forces.</description>
  <world gravity-y="-9.81"/>
  <label id="question" text="What must the mass be&#10;to double the period?&#10;Does a longer pull change it?" x="3.6" y="2.3" size="0.26"/>
  <polygon id="ceiling" points="-1.2,4 1.2,4 1.2,4.15 -1.2,4.15"/>
  <polygon id="floor" points="-1.2,-0.15 6,-0.15 6,0 -1.2,0"/>
  <box id="mass" x="0" y="1.4" width="0.6" height="0.6" mass="0.5" color="#5aa9ff"/>
  <spring id="spring" a="mass" ax="0" ay="1.7" bx="0" by="4" stiffness="20" length="1.5"/>
  <ruler id="length" ax="-0.8" ay="4" bx="-0.8" by="1.7" b="mass"/>
  <control id="mass-control" of="mass" value="mass" label="Mass" min="0.25" max="2"/>
  <control id="stiffness" of="spring" value="stiffness" label="Stiffness" min="18" max="60"/>
  <control id="start" of="mass" value="y" label="Starting height" min="1" max="2.2"/>
  <control id="drag" value="air-drag" label="Air drag" min="0" max="2"/>
  <graph id="height" quantity="y" of="mass" span="5"/>
  <graph id="energy" quantity="energy" span="5"/>
  <graph id="phase" quantity="vy" of="mass" against="y"/>
</scene>
