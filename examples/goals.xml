<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Goals">
  <description>Three balls roll into the left goal and two into the right one: 80 points.</description>
  <world gravity-y="-9.81" restitution="0.4" wall-restitution="0.4" friction="0.2"/>
  <polygon id="room" points="-6,0 6,0 6,6 -6,6"/>
  <polyline id="floor" points="-6,1.6 -5,0.2 0,2.6 5,0.2 6,1.6"/>
  <polyline id="left-ramp" points="-5.5,4.8 -1.5,3.8"/>
  <polyline id="right-ramp" points="5.5,4.8 2,3.8"/>
  <polyline id="divider" points="0,2.6 0,6"/>
  <sensor id="left-goal" x="-5" y="0.6" width="1.4" height="0.8" action="remove">
    <property name="points" value="10"/>
  </sensor>
  <sensor id="right-goal" x="5" y="0.6" width="1.4" height="0.8" action="remove">
    <property name="points" value="25"/>
  </sensor>
  <circle id="a" x="-5" y="5.5" r="0.14"/>
  <circle id="b" x="-4" y="5.5" r="0.14"/>
  <circle id="c" x="-3" y="5.5" r="0.14"/>
  <circle id="d" x="4" y="5.5" r="0.14"/>
  <circle id="e" x="5" y="5.5" r="0.14"/>
</scene>
