<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Marble run">
  <description>Six marbles take two bends, the humps and a jump to the finish, then start again. In the editor, drag a piece of track while they roll, or draw your own with Polyline (G).</description>
  <world gravity-y="-9.81" restitution="0.5" wall-restitution="0.2" friction="0.4" rolling-resistance="0.002"/>
  <polygon id="room" points="-4.2,0 4.2,0 4.2,6.6 -4.2,6.6"/>
  <polyline id="start" points="-4.2,6.1 2.7,5.3" color="#f2b134"/>
  <polyline id="humps" points="3.3565,5.9048 3.3122,4.4806 3.21239,4.4514 3.1122,4.4235 2.33708,4.32445 1.5622,4.2236 1.38716,4.17337 1.2122,4.1229 0.41218,4.01628 -0.3878,3.9093 -0.56273,3.85871 -0.7378,3.8086 -1.51287,3.70921 -2.2878,3.6087" bulges="-0.723563 -0.001174 -0.005346 -0.066999 0.068171 0.006945 -0.006246 -0.06804 0.068272 0.006133 -0.007529 -0.068184 0.068908" color="#f48fc8"/>
  <polyline id="jump" points="-3.3071,4.1227 -3.5239,2.6716 -2.91582,2.34002 -2.2682,2.0945 -1.59053,1.95201 -0.9,1.9" bulges="0.655636 0.029623 0.03883 0.038774 0.027283" color="#5aa9ff"/>
  <polyline id="landing" points="-1.3,1.4 -0.50515,1.33398 0.2838,1.2169 1.08162,1.05452 1.883,0.9108 2.24075,0.87156 2.6,0.85" bulges="-0.015461 -0.016769 -0.009962 0.021627 0.012487 0.012159" color="#b18cff"/>
  <polyline id="cup" points="2.6,0.85 4.2,0.85" bulges="1" color="#3ecf8e" friction="0.6"/>
  <sensor id="finish" x="3.4" y="0.47" r="0.4" action="remove"/>
  <circle id="marble-1" x="-4" y="6.1983" r="0.12" respawn="true" color="#f2b134"/>
  <circle id="marble-2" x="-3.64" y="6.1566" r="0.12" respawn="true" color="#ef6461"/>
  <circle id="marble-3" x="-3.28" y="6.1148" r="0.12" respawn="true" color="#f48fc8"/>
  <circle id="marble-4" x="-2.92" y="6.0731" r="0.12" respawn="true" color="#b18cff"/>
  <circle id="marble-5" x="-2.56" y="6.0314" r="0.12" respawn="true" color="#5aa9ff"/>
  <circle id="marble-6" x="-2.2" y="5.9896" r="0.12" respawn="true" color="#3ecf8e"/>
</scene>
