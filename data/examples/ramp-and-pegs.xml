<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Ramp and pegs">
  <description>While it plays, drag the restitution and friction sliders. Balls that reach the drain start again.</description>
  <world gravity-y="-9.81" restitution="0.8" wall-restitution="0.8" friction="0.3" rolling-resistance="0.005"/>
  <polygon id="room" points="-5,7.4 -5,1.5 -4.98206,1.2512 -4.908,1.013 -4.47656,0.63597 -3.919,0.504 -3.75977,0.48451 -3.6,0.47 3.7,-0.1 3.7,-0.6 5,-0.6 5,7.4" bulges="0 0.036005 0.078906 0.199413 0.046097 0.009256 0.006334 0 0 0 0 0"/>
  <polyline id="ramp" points="-5,6.2 -3.6,5.6 -3.16815,5.3788 -2.759,5.118 -2.30825,4.82634 -1.807,4.634 -1.55272,4.61714 -1.3,4.65" bulges="0 -0.034256 -0.012807 0.00939 0.094854 0.055571 0.042276" color="#f2b134"/>
  <fixed-circle id="peg-1" x="-2.4" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-2" x="-1.3" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-3" x="-0.2" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-4" x="0.9" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-5" x="2" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-6" x="3.1" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-7" x="4.2" y="3.7" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-8" x="-1.85" y="2.9" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-9" x="-0.75" y="2.9" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-10" x="0.35" y="2.9" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-11" x="1.45" y="2.9" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-12" x="2.55" y="2.9" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-13" x="3.65" y="2.9" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-14" x="-2.4" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-15" x="-1.3" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-16" x="-0.2" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-17" x="0.9" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-18" x="2" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-19" x="3.1" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="peg-20" x="4.2" y="2.1" r="0.14" color="#5aa9ff"/>
  <fixed-circle id="bumper-1" x="-3.6" y="2.5" r="0.5" restitution="1.3" color="#f48fc8"/>
  <fixed-circle id="bumper-2" x="3.2" y="5.3" r="0.5" restitution="1.3" color="#f48fc8"/>
  <polygon id="wedge" points="-0.6,0.95 0.35,1.45 1.3,0.95" restitution="1.2" color="#b18cff"/>
  <sensor id="drain" x="4.35" y="-0.38" width="1.3" height="0.44" action="remove"/>
  <circle id="ball-1" x="-4.65" y="6.45" r="0.2" vx="1.5" color="#f2b134" respawn="true"/>
  <circle id="ball-2" x="-4.15" y="6.25" r="0.16" vx="1.5" color="#ef6461" respawn="true"/>
  <circle id="ball-3" x="-3.65" y="6.05" r="0.18" vx="1.5" color="#f48fc8" respawn="true"/>
  <circle id="ball-4" x="-3.15" y="5.85" r="0.2" vx="1.5" color="#b18cff" respawn="true"/>
  <circle id="ball-5" x="-2.65" y="5.65" r="0.16" vx="1.5" color="#5aa9ff" respawn="true"/>
  <circle id="ball-6" x="-2.15" y="5.45" r="0.18" vx="1.5" color="#3ecf8e" respawn="true"/>
  <circle id="ball-7" x="-4.45" y="7" r="0.16" vx="1.5" color="#b18cff" respawn="true"/>
  <circle id="ball-8" x="-3.95" y="6.8" r="0.18" vx="1.5" color="#5aa9ff" respawn="true"/>
  <circle id="ball-9" x="-3.45" y="6.6" r="0.2" vx="1.5" color="#3ecf8e" respawn="true"/>
  <circle id="ball-10" x="-2.95" y="6.4" r="0.16" vx="1.5" color="#f2b134" respawn="true"/>
  <circle id="ball-11" x="-2.45" y="6.2" r="0.18" vx="1.5" color="#ef6461" respawn="true"/>
  <circle id="ball-12" x="-1.95" y="6" r="0.2" vx="1.5" color="#f48fc8" respawn="true"/>
</scene>
