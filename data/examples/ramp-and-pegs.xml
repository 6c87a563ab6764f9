<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Ramp and pegs">
  <description>Press Space, then drag the restitution and friction sliders while it plays. Balls that reach the drain start again.</description>
  <world gravity-y="-9.81" restitution="0.7" wall-restitution="0.7" friction="0.3" rolling-resistance="0.005"/>
  <polygon id="room" points="-5,7.4 -5,1.5 -4.977,1.229 -4.908,1.013 -4.794,0.844 -4.638,0.715 -4.438,0.62 -4.198,0.552 -3.919,0.504 -3.6,0.47 3.7,-0.1 3.7,-0.6 5,-0.6 5,7.4"/>
  <polyline id="ramp" points="-5,6.2 -3.6,5.6 -3.392,5.508 -3.194,5.418 -3.006,5.33 -2.827,5.246 -2.654,5.166 -2.487,5.093 -2.325,5.026 -2.166,4.968 -2.008,4.919 -1.851,4.88 -1.693,4.852 -1.532,4.837 -1.369,4.836 -1.2,4.85" color="#f2b134"/>
  <fixed-circle id="peg-1" x="-1.2" y="3.9" r="0.13"/>
  <fixed-circle id="peg-2" x="-0.15" y="3.9" r="0.13"/>
  <fixed-circle id="peg-3" x="0.9" y="3.9" r="0.13"/>
  <fixed-circle id="peg-4" x="1.95" y="3.9" r="0.13"/>
  <fixed-circle id="peg-5" x="3" y="3.9" r="0.13"/>
  <fixed-circle id="peg-6" x="4.05" y="3.9" r="0.13"/>
  <fixed-circle id="peg-7" x="-0.675" y="3.1" r="0.13"/>
  <fixed-circle id="peg-8" x="0.375" y="3.1" r="0.13"/>
  <fixed-circle id="peg-9" x="1.425" y="3.1" r="0.13"/>
  <fixed-circle id="peg-10" x="2.475" y="3.1" r="0.13"/>
  <fixed-circle id="peg-11" x="3.525" y="3.1" r="0.13"/>
  <fixed-circle id="peg-12" x="-1.2" y="2.3" r="0.13"/>
  <fixed-circle id="peg-13" x="-0.15" y="2.3" r="0.13"/>
  <fixed-circle id="peg-14" x="0.9" y="2.3" r="0.13"/>
  <fixed-circle id="peg-15" x="1.95" y="2.3" r="0.13"/>
  <fixed-circle id="peg-16" x="3" y="2.3" r="0.13"/>
  <fixed-circle id="peg-17" x="4.05" y="2.3" r="0.13"/>
  <fixed-circle id="peg-18" x="-0.675" y="1.5" r="0.13"/>
  <fixed-circle id="peg-19" x="0.375" y="1.5" r="0.13"/>
  <fixed-circle id="peg-20" x="1.425" y="1.5" r="0.13"/>
  <fixed-circle id="peg-21" x="2.475" y="1.5" r="0.13"/>
  <fixed-circle id="peg-22" x="3.525" y="1.5" r="0.13"/>
  <fixed-circle id="bumper" x="-3.1" y="2.6" r="0.55" restitution="1.2" color="#f48fc8"/>
  <sensor id="drain" x="4.35" y="-0.38" width="1.3" height="0.44" action="remove"/>
  <circle id="ball-1" x="-4.65" y="6.45" r="0.2" color="#f2b134" respawn="true"/>
  <circle id="ball-2" x="-4.15" y="6.25" r="0.16" color="#ef6461" respawn="true"/>
  <circle id="ball-3" x="-3.65" y="6.05" r="0.18" color="#f48fc8" respawn="true"/>
  <circle id="ball-4" x="-3.15" y="5.85" r="0.2" color="#b18cff" respawn="true"/>
  <circle id="ball-5" x="-2.65" y="5.65" r="0.16" color="#5aa9ff" respawn="true"/>
  <circle id="ball-6" x="-2.15" y="5.45" r="0.18" color="#3ecf8e" respawn="true"/>
  <circle id="ball-7" x="-4.45" y="7" r="0.16" color="#b18cff" respawn="true"/>
  <circle id="ball-8" x="-3.95" y="6.8" r="0.18" color="#5aa9ff" respawn="true"/>
  <circle id="ball-9" x="-3.45" y="6.6" r="0.2" color="#3ecf8e" respawn="true"/>
  <circle id="ball-10" x="-2.95" y="6.4" r="0.16" color="#f2b134" respawn="true"/>
  <circle id="ball-11" x="-2.45" y="6.2" r="0.18" color="#ef6461" respawn="true"/>
  <circle id="ball-12" x="-1.95" y="6" r="0.2" color="#f48fc8" respawn="true"/>
</scene>
