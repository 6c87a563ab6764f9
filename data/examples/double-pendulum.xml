<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Double pendulum">
  <description>Two double pendulums start a thousandth of a radian apart. They agree for a few swings, then never again. In the editor, turn on trails to see their paths.</description>
  <world gravity-y="-9.81"/>
  <polygon id="room" points="-4.6,-2.4 4.6,-2.4 4.6,2.4 -4.6,2.4"/>
  <circle id="left-elbow" x="-1.436791" y="0.504846" r="0.14" mass="1" color="#f2b134"/>
  <circle id="left-tip" x="-0.921289" y="1.361735" r="0.14" mass="1" color="#ef6461"/>
  <rod id="left-upper-arm" a="left-elbow" bx="-2.3" by="0"/>
  <rod id="left-lower-arm" a="left-tip" b="left-elbow"/>
  <circle id="right-elbow" x="3.163209" y="0.504846" r="0.14" mass="1" color="#5aa9ff"/>
  <circle id="right-tip" x="3.677854" y="1.36225" r="0.14" mass="1" color="#b18cff"/>
  <rod id="right-upper-arm" a="right-elbow" bx="2.3" by="0"/>
  <rod id="right-lower-arm" a="right-tip" b="right-elbow"/>
</scene>
