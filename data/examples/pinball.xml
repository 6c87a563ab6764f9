<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Pinball">
  <description>Hold Down and let go to launch. Left and Right flip. Bumpers score 100, gold targets 250 and the blue orbit 500; the drain costs 100. In the editor, bend a lane, or give a bumper more kick.</description>
  <world gravity-y="-5" restitution="0.25" wall-restitution="0.45" friction="0"/>
  <polygon id="table" points="-2.3,0 2.7,0 2.7,5.7 -2.3,5.7" bulges="0 0 1 0" color="#b18cff"/>
  <polygon id="launch-lane" points="2.3,0 2.38,0 2.38,5.7 2.04874,6.85522 1.9809,6.81283 2.3,5.7" bulges="0 0 0.14054 1 -0.14054 0" color="#b18cff"/>
  <polygon id="orbit-lane" points="-1.88,4.7 -1.8,4.7 -1.8,5.7 -1.28629,7.03826 -1.34574,7.09179 -1.88,5.7" bulges="1 0 -0.18534 1 0.18534 0" color="#5aa9ff"/>
  <sensor id="orbit" x="-2.09" y="5.5" r="0.13" score="500" color="#5aa9ff"/>
  <group id="rollovers"/>
  <polygon id="post-1" points="-0.65,6.75 -0.65,7.1 -0.75,7.1 -0.75,6.75" bulges="0 1 0 1" color="#3ecf8e" group="rollovers"/>
  <polygon id="post-2" points="-0.1,6.75 -0.1,7.1 -0.2,7.1 -0.2,6.75" bulges="0 1 0 1" color="#3ecf8e" group="rollovers"/>
  <polygon id="post-3" points="0.45,6.75 0.45,7.1 0.35,7.1 0.35,6.75" bulges="0 1 0 1" color="#3ecf8e" group="rollovers"/>
  <polygon id="post-4" points="1,6.75 1,7.1 0.9,7.1 0.9,6.75" bulges="0 1 0 1" color="#3ecf8e" group="rollovers"/>
  <sensor id="lane-1" x="-0.425" y="6.9" r="0.12" score="50" color="#3ecf8e" group="rollovers"/>
  <sensor id="lane-2" x="0.125" y="6.9" r="0.12" score="50" color="#3ecf8e" group="rollovers"/>
  <sensor id="lane-3" x="0.675" y="6.9" r="0.12" score="50" color="#3ecf8e" group="rollovers"/>
  <group id="bumpers"/>
  <fixed-circle id="bumper-1" x="-0.62" y="5.85" r="0.34" score="100" kick="4.5" color="#f48fc8" group="bumpers"/>
  <fixed-circle id="bumper-2" x="0.82" y="5.85" r="0.34" score="100" kick="4.5" color="#f48fc8" group="bumpers"/>
  <fixed-circle id="bumper-3" x="0.1" y="4.9" r="0.34" score="100" kick="4.5" color="#f48fc8" group="bumpers"/>
  <group id="targets"/>
  <polygon id="target-1" points="1.84112,4.33695 1.91742,4.5718 1.82039,4.59599 1.7484,4.37441" bulges="0.03492 1 -0.03492 1" score="250" hits="2" color="#f2b134" group="targets"/>
  <polygon id="target-2" points="1.94821,4.72311 1.96973,4.96911 1.86975,4.97085 1.84944,4.73875" bulges="0.03492 1 -0.03492 1" score="250" hits="2" color="#f2b134" group="targets"/>
  <polygon id="target-3" points="1.96569,5.12347 1.93132,5.368 1.83351,5.34721 1.86593,5.11649" bulges="0.03492 1 -0.03492 1" score="250" hits="2" color="#f2b134" group="targets"/>
  <polygon id="target-4" points="1.89266,5.5175 1.80416,5.74803 1.71353,5.70577 1.79703,5.48826" bulges="0.03492 1 -0.03492 1" score="250" hits="2" color="#f2b134" group="targets"/>
  <group id="left"/>
  <polygon id="left-ramp" points="-2.3,4.3 -1.95,3.55 -2.3,3.25" bulges="0.22169 0.13165 0" color="#b18cff" group="left"/>
  <polygon id="left-inlane" points="-0.92312,1.28459 -0.95312,1.23263 -1.575,1.59167 -1.98,2.29315 -1.98,2.85 -1.92,2.85 -1.92,2.29315 -1.545,1.64363" bulges="0 0 -0.26795 0 -1 0 0.26795 0" color="#5aa9ff" group="left"/>
  <polygon id="left-sling" points="-1.5,2.85 -1.08,1.9 -1.32,2.03 -1.5,2.34" bulges="0 0 -0.26795 0" color="#ff8c42" group="left"/>
  <polygon id="left-kicker" points="-1.5,2.85 -1.08,1.9" bulges="-0.19891 0" score="10" kick="5" color="#f48fc8" group="left"/>
  <moving-polygon id="left-flipper" points="-0.2685,0.83145 -0.24774,0.80125 -0.25316,0.765 -0.28184,0.74218 -0.31838,0.74506 -0.96603,1.05563 -1.02041,1.1193 -1.01093,1.2025 -0.94362,1.25231 -0.86128,1.23705" mass="1" color="#f2b134" group="left"/>
  <hinge id="flip-left" a="left-flipper" x="-0.92" y="1.15" min-angle="0" max-angle="1" motor-speed="15" motor-torque="90" key="left" idle-speed="-9" group="left"/>
  <group id="right"/>
  <polygon id="right-ramp" points="2.3,4.3 1.95,3.55 2.3,3.25" bulges="-0.22169 -0.13165 0" color="#b18cff" group="right"/>
  <polygon id="right-inlane" points="0.92312,1.28459 0.95312,1.23263 1.575,1.59167 1.98,2.29315 1.98,2.85 1.92,2.85 1.92,2.29315 1.545,1.64363" bulges="0 0 0.26795 0 1 0 -0.26795 0" color="#5aa9ff" group="right"/>
  <polygon id="right-sling" points="1.5,2.85 1.08,1.9 1.32,2.03 1.5,2.34" bulges="0 0 0.26795 0" color="#ff8c42" group="right"/>
  <polygon id="right-kicker" points="1.5,2.85 1.08,1.9" bulges="0.19891 0" score="10" kick="5" color="#f48fc8" group="right"/>
  <moving-polygon id="right-flipper" points="0.2685,0.83145 0.24774,0.80125 0.25316,0.765 0.28184,0.74218 0.31838,0.74506 0.96603,1.05563 1.02041,1.1193 1.01093,1.2025 0.94362,1.25231 0.86128,1.23705" mass="1" color="#f2b134" group="right"/>
  <hinge id="flip-right" a="right-flipper" x="0.92" y="1.15" min-angle="-1" max-angle="0" motor-speed="-15" motor-torque="90" key="right" idle-speed="9" group="right"/>
  <box id="plunger" x="2.54" y="0.95" width="0.28" height="0.3" mass="1" restitution="0" color="#ef6461"/>
  <slider id="launch" a="plunger" axis="1.5707963267948966" min-travel="-0.5" max-travel="0" motor-speed="-1.2" motor-force="400" key="down" idle-speed="8.35" hidden="true"/>
  <sensor id="drain" x="0" y="0.2" width="4.6" height="0.4" action="remove" score="-100" color="#ef6461"/>
  <circle id="ball" x="2.54" y="1.23" r="0.12" mass="0.05" respawn="true" color="#e8ecf4"/>
  <label id="title" text="CAROM" x="0" y="3.5" size="0.42" color="#b18cff"/>
</scene>
