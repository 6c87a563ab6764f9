<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="A fan of projectiles">
  <description>Five balls leave at 10 m/s and stick where they land. The controls aim the yellow one. In the editor, press T for trails, and sweep its direction to plot the range.</description>
  <world gravity-y="-9.81" restitution="0" wall-restitution="0" friction="100" rolling-resistance="100"/>
  <label id="question" text="Which angle sends a ball furthest?&#10;Which balls land together?" x="9.6" y="4" size="0.36"/>
  <polygon id="ground" points="-1,-0.3 14,-0.3 14,0 -1,0"/>
  <circle id="75°" x="0" y="0.15" r="0.15" vx="2.58819045" vy="9.65925826" mass="1" layers="2" color="#b18cff"/>
  <polyline id="aim-75" points="0.078,0.44 0.466,1.889" layers="32" color="#b18cff"/>
  <label id="mark-75" text="75°" x="0.6" y="2.37" size="0.24" color="#b18cff"/>
  <circle id="60°" x="0" y="0.15" r="0.15" vx="5" vy="8.66025404" mass="1" layers="3" color="#5aa9ff"/>
  <polyline id="aim-60" points="0.15,0.41 0.9,1.709" layers="32" color="#5aa9ff"/>
  <label id="mark-60" text="60°" x="1.15" y="2.14" size="0.24" color="#5aa9ff"/>
  <circle id="30°" x="0" y="0.15" r="0.15" vx="8.66025404" vy="5" mass="1" layers="4" color="#3ecf8e"/>
  <polyline id="aim-30" points="0.26,0.3 1.559,1.05" layers="32" color="#3ecf8e"/>
  <label id="mark-30" text="30°" x="1.99" y="1.3" size="0.24" color="#3ecf8e"/>
  <circle id="15°" x="0" y="0.15" r="0.15" vx="9.65925826" vy="2.58819045" mass="1" layers="5" color="#f58fc8"/>
  <polyline id="aim-15" points="0.29,0.228 1.739,0.616" layers="32" color="#f58fc8"/>
  <label id="mark-15" text="15°" x="2.22" y="0.75" size="0.24" color="#f58fc8"/>
  <circle id="ball" x="0" y="0.15" r="0.15" vx="7.07106781" vy="7.07106781" mass="1" color="#f2b134"/>
  <control id="angle" of="ball" value="direction" label="Launch angle" min="0" max="1.5707963267948966"/>
  <control id="speed" of="ball" value="speed" label="Launch speed" min="2" max="11.5"/>
  <control id="drag" value="air-drag" label="Air drag" min="0" max="1"/>
  <graph id="paths" quantity="y" of="ball" against="x" span="0"/>
  <graph id="across" quantity="vx" of="ball" span="3"/>
  <graph id="up" quantity="vy" of="ball" span="3"/>
</scene>
