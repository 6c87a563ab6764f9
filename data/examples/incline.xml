<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Block and disc on an incline">
  <description>The block slides and the disc rolls, though they weigh the same and have the same friction. In the editor, press Shift+F to see the forces.</description>
  <world gravity-y="-9.81" restitution="0" wall-restitution="0" friction="0.25"/>
  <label id="question" text="At what slope does the block start to slide?&#10;Can it ever catch the disc?" x="1.9" y="3.95" size="0.32"/>
  <polygon id="ground" points="-1.2,-0.5 11.5,-0.5 11.5,-0.25 -1.2,-0.25"/>
  <group id="incline"/>
  <polygon id="ramp" points="0,0 10.3366188,3.76222158 10.3981825,3.59307691 0.061563626,-0.169144672" group="incline"/>
  <polygon id="stop" points="0.061563626,-0.169144672 -0.273616115,0.751754097 -0.442760786,0.690190471 -0.107581046,-0.230708298" group="incline"/>
  <box id="block" x="9.48225869" y="3.77051325" width="1" height="0.6" rotates="true" angle="0.34906585" mass="2" color="#f2b134"/>
  <circle id="disc" x="6.79981633" y="2.95381074" r="0.45" mass="2" color="#3ecf8e"/>
  <protractor id="angle" x="0" y="0" ax="6" ay="0" bx="9.58486473" by="3.48860546" b="block"/>
  <control id="slope" of="ramp" value="slope" label="Slope" min="0" max="0.5235987755982988"/>
  <control id="friction" value="friction" label="Friction" min="0" max="1"/>
  <control id="mass" of="block" value="mass" label="Block’s mass" min="0.5" max="5"/>
  <graph id="block-speed" quantity="speed" of="block" span="8"/>
  <graph id="disc-speed" quantity="speed" of="disc" span="8"/>
  <graph id="disc-energy" quantity="energy" of="disc" span="8"/>
</scene>
