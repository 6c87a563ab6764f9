<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Café &amp; &lt;bar&gt;">
  <description>Every name of format version 1.
Files like this one are in use: never edit it.</description>
  <property name="level" value="7"/>
  <property name="name" value="two&#10;lines &quot;quoted&quot;"/>
  <world gravity-x="0.5" gravity-y="-9.81" restitution="0.9" wall-restitution="0.6" friction="0.3" rolling-resistance="0.01" table-friction="0.025" air-drag="0.05"/>
  <circle id="ball" x="-2" y="3" vx="1" vy="-0.5" r="0.2" mass="1.5" angle="0.25" spin="-3" restitution="1.1" friction="0" respawn="true" color="#e0a030">
    <property name="friction" value="the user's own"/>
    <property name="score" value="10"/>
  </circle>
  <circle id="plain" x="0" y="2" r="0.5"/>
  <box id="crate" x="1" y="3.5" vx="-1" vy="2" width="0.6" height="0.4" mass="2" respawn="true"/>
  <fixed-circle id="arena" x="0" y="0" r="5" friction="0.8"/>
  <polyline id="ramp" points="-3,2 0,0 1,0.2"/>
  <polygon id="bumper" points="2,-1 3,-1 2.5,0" restitution="1.3" color="#ff0000"/>
  <sensor id="goal" x="-1" y="-2" width="1" height="0.5"/>
  <sensor id="drain" x="0" y="-4.5" r="0.4" action="remove"/>
</scene>
