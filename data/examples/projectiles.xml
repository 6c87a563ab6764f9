<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="A fan of projectiles">
  <description>Five balls leave at 10 m/s and stick where they land. The controls aim the yellow one. In the editor, press T for trails, and sweep its direction to plot the range.</description>
  <world gravity-y="-9.81" restitution="0" wall-restitution="0" friction="100" rolling-resistance="100"/>
  <label id="question" text="Which angle sends a ball furthest?&#10;Which balls land together?" x="9.6" y="4.3" size="0.36"/>
  <polygon id="ground" points="-1,-0.45 14,-0.45 14,-0.15 -1,-0.15"/>
  <group id="fan"/>
  <circle id="75°" x="0" y="0" r="0.15" vx="2.58819045" vy="9.65925826" mass="1" layers="2" color="#b18cff" group="fan"/>
  <label id="mark-75" text="75°" x="0.6" y="2.22" size="0.24" color="#b18cff"/>
  <circle id="60°" x="0" y="0" r="0.15" vx="5" vy="8.66025404" mass="1" layers="3" color="#5aa9ff" group="fan"/>
  <label id="mark-60" text="60°" x="1.15" y="1.99" size="0.24" color="#5aa9ff"/>
  <circle id="30°" x="0" y="0" r="0.15" vx="8.66025404" vy="5" mass="1" layers="4" color="#3ecf8e" group="fan"/>
  <label id="mark-30" text="30°" x="1.99" y="1.15" size="0.24" color="#3ecf8e"/>
  <circle id="15°" x="0" y="0" r="0.15" vx="9.65925826" vy="2.58819045" mass="1" layers="5" color="#f58fc8" group="fan"/>
  <label id="mark-15" text="15°" x="2.22" y="0.6" size="0.24" color="#f58fc8"/>
  <circle id="ball" x="0" y="0" r="0.15" vx="7.07106781" vy="7.07106781" mass="1" color="#f2b134" group="fan"/>
  <control id="angle" of="ball" value="direction" label="Launch angle" min="0" max="1.5707963267948966"/>
  <control id="speed" of="ball" value="speed" label="Launch speed" min="2" max="11.5"/>
  <control id="drag" value="air-drag" label="Air drag" min="0" max="1"/>
  <graph id="paths" quantity="y" of="fan" against="x" span="2.5"/>
  <graph id="across" quantity="vx" of="ball" span="2.5"/>
  <graph id="up" quantity="vy" of="ball" span="2.5"/>
</scene>
