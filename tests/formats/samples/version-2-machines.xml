<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Machines">
  <description>Bodies that rotate, and every kind of joint.
Files like this one are in use: never edit it.</description>
  <world gravity-y="-9.81" restitution="0.3" wall-restitution="0.3" friction="0.5"/>
  <hinge id="pivot" a="plank" x="0" y="1" min-angle="-0.4" max-angle="0.4" restitution="0.2" motor-speed="2" motor-torque="50" key="left" reverse-key="7" idle-speed="-1"/>
  <box id="plank" x="0" y="1" width="4" height="0.1" rotates="true"/>
  <box id="crate" x="4" y="2" width="1" height="0.5" rotates="true" angle="0.3" spin="-1"/>
  <moving-polygon id="ell" points="1,2 2,2 2,2.25 1.25,2.25 1.25,3 1,3" vx="-0.5" vy="1" mass="3" spin="2" respawn="true"/>
  <box id="lift" x="-4" y="1" width="1" height="0.2"/>
  <circle id="lamp" x="-4" y="1.25" r="0.2"/>
  <circle id="bob" x="-2" y="4" r="0.2" mass="2"/>
  <circle id="weight" x="-1" y="4" r="0.2"/>
  <polyline id="belt" points="-6,0 6,0" surface-speed="1.5"/>
  <fixed-circle id="roller" x="5.5" y="1" r="0.25" surface-speed="-2"/>
  <slider id="rail" a="lift" axis="1.5" min-travel="-0.5" max-travel="2" motor-speed="1" motor-force="100" shuttle="true"/>
  <weld id="bolt" a="lamp" b="lift" break-force="500"/>
  <rod id="arm" a="weight" b="bob"/>
  <rope id="string" a="bob" bx="-1.5" by="5" length="1.5" restitution="0.5"/>
  <spring id="coil" a="crate" ax="4.25" ay="2.125" bx="4" by="4" length="1.5" stiffness="20" damping="0.5"/>
</scene>
