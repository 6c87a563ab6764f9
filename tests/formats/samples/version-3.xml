<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Rules and lessons">
  <description>Names that came with format version 3.
Files like this one are in use: never edit it.</description>
  <property name="level" type="number" value="1.5"/>
  <property name="hero" type="object" value="ball"/>
  <world gravity-y="-9.81" friction="0.3"/>
  <group id="all" locked="true"/>
  <group id="toys" group="all">
    <property name="shiny" type="flag" value="true"/>
  </group>
  <circle id="ball" x="0" y="3" vx="1" r="0.25" score="1" hits="9" attraction="0.5" layers="1 3" group="toys">
    <property name="team" type="color" value="#ff8800"/>
  </circle>
  <circle id="bob" x="-3" y="4" r="0.2" group="toys" hidden="true"/>
  <box id="plank" x="3" y="4" width="1" height="0.1" rotates="true" score="2" hits="5" catches="true" layers="all"/>
  <moving-polygon id="wedge" points="1,5 2,5 2,5.5" score="3" hits="4" layers="3"/>
  <polyline id="bowl" points="-5,3 -4,2 4,2" bulges="0 0.5" score="-1" hits="100" kick="0.5" layers="1 2 3"/>
  <polygon id="lens" points="-2,6 -1,6" bulges="0.5 0.25" score="10" hits="1" catches="true" kick="2" layers="32"/>
  <fixed-circle id="sun" x="0" y="8" r="0.5" score="50" hits="3" kick="4" attraction="2" layers="1"/>
  <sensor id="goal" x="0" y="1" r="0.5" score="100" layers="3"/>
  <hinge id="pivot" a="plank" x="3" y="4" group="toys"/>
  <rod id="arm" a="bob" bx="-2" by="5" locked="true"/>
  <emitter id="gun" x="-3" y="7" vx="2" vy="1" r="0.1" rate="4" count="12" spread="0.2" seed="7" waits="true" key="f" mass="0.5" restitution="0.8" friction="0.1" layers="2" color="#3366cc"/>
  <image id="face" file="art/face.png" x="0" y="3" width="0.5" height="0.4" angle="0.1" opacity="0.75" mirrored="true" on="ball"/>
  <label id="note" text="Café &amp; bar" x="0" y="3.5" size="0.2" wrap="2" on="ball" color="#ffffff"/>
  <ruler id="gap" ax="0" ay="3" a="ball" bx="-3" by="4" b="bob"/>
  <protractor id="swing" x="0" y="3" on="ball" ax="-3" ay="4" a="bob" bx="3" by="4" b="plank"/>
  <control id="bounce" of="ball" value="restitution" label="Bounce" min="0.1" max="0.9"/>
  <control id="control-1" value="gravity"/>
  <control id="control-2" value="gravity-direction"/>
  <control id="control-3" of="ball" value="speed"/>
  <control id="control-4" of="ball" value="direction"/>
  <control id="control-5" of="bowl" value="slope"/>
  <control id="control-6" of="arm" value="length"/>
  <graph id="phase" quantity="vy" of="ball" against="y" against-of="bob" span="5" average="0.25"/>
  <graph id="graph-1" quantity="x" of="ball"/>
  <graph id="graph-2" quantity="y" of="ball"/>
  <graph id="graph-3" quantity="displacement" of="ball"/>
  <graph id="graph-4" quantity="angle" of="ball"/>
  <graph id="graph-5" quantity="vx" of="ball"/>
  <graph id="graph-6" quantity="vy" of="ball"/>
  <graph id="graph-7" quantity="speed" of="ball"/>
  <graph id="graph-8" quantity="spin" of="ball"/>
  <graph id="graph-9" quantity="ax" of="ball"/>
  <graph id="graph-10" quantity="ay" of="ball"/>
  <graph id="graph-11" quantity="acceleration" of="ball"/>
  <graph id="graph-12" quantity="momentum-x" of="toys"/>
  <graph id="graph-13" quantity="momentum-y" of="toys"/>
  <graph id="graph-14" quantity="momentum" of="toys"/>
  <graph id="graph-15" quantity="angular-momentum" of="toys"/>
  <graph id="graph-16" quantity="kinetic-energy" of="toys"/>
  <graph id="graph-17" quantity="length" of="arm"/>
  <graph id="graph-18" quantity="force" of="arm"/>
  <graph id="graph-19" quantity="pressure" of="bowl"/>
  <graph id="graph-20" quantity="impacts" of="bowl"/>
  <graph id="graph-21" quantity="temperature" of="gun"/>
  <graph id="graph-22" quantity="speeds" of="gun"/>
  <graph id="graph-23" quantity="count" of="gun"/>
  <graph id="graph-24" quantity="torque" of="pivot"/>
  <graph id="graph-25" quantity="time"/>
  <graph id="graph-26" quantity="energy"/>
  <graph id="graph-27" quantity="potential-energy"/>
  <graph id="graph-28" quantity="spring-energy"/>
  <graph id="graph-29" quantity="attraction-energy"/>
  <graph id="graph-30" quantity="score"/>
</scene>
