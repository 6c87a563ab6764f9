<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Car and bridge">
  <description>Hold the Right and Left arrow keys to drive while it plays. Cross the plank bridge and knock down the crates. In the editor, soften the springs, or give a hinge of the bridge a break force.</description>
  <world gravity-y="-9.81" restitution="0.1" wall-restitution="0.1" friction="0.9"/>
  <polygon id="near-bank" points="-10.3,-2.6 -10.3,1.4 -10,1.4 -10,0 -6.7,0 -5.95,0.15 -4.45,0.15 -3.7,0 -3,0 -3,-0.4 -2.6,-1.5 -1.9,-2.2 -1.7,-2.6" bulges="0 0 0 0 0.09902 -0.2 0.09902 0 0 0 0 0 0" color="#3ecf8e"/>
  <polygon id="far-bank" points="1.7,-2.6 1.9,-2.2 2.6,-1.5 3,-0.4 3,0 10,0 10,1.4 10.3,1.4 10.3,-2.6" color="#3ecf8e"/>
  <polygon id="river" points="-1.7,-2.6 1.7,-2.6 1.85,-2.3 -1.85,-2.3" color="#5aa9ff"/>
  <box id="plank-1" x="-2.695" y="-0.11345" width="0.472" height="0.12" rotates="true" angle="-0.214798" mass="6" color="#c98a4b"/>
  <box id="plank-2" x="-2.205" y="-0.21065" width="0.468" height="0.12" rotates="true" angle="-0.176709" mass="6" color="#de9e40"/>
  <box id="plank-3" x="-1.715" y="-0.28845" width="0.465" height="0.12" rotates="true" angle="-0.138095" mass="6" color="#c98a4b"/>
  <box id="plank-4" x="-1.225" y="-0.3468" width="0.462" height="0.12" rotates="true" angle="-0.09886" mass="6" color="#de9e40"/>
  <box id="plank-5" x="-0.735" y="-0.3857" width="0.461" height="0.12" rotates="true" angle="-0.059521" mass="6" color="#c98a4b"/>
  <box id="plank-6" x="-0.245" y="-0.40515" width="0.46" height="0.12" rotates="true" angle="-0.019793" mass="6" color="#de9e40"/>
  <box id="plank-7" x="0.245" y="-0.40515" width="0.46" height="0.12" rotates="true" angle="0.019793" mass="6" color="#c98a4b"/>
  <box id="plank-8" x="0.735" y="-0.3857" width="0.461" height="0.12" rotates="true" angle="0.059521" mass="6" color="#de9e40"/>
  <box id="plank-9" x="1.225" y="-0.3468" width="0.462" height="0.12" rotates="true" angle="0.09886" mass="6" color="#c98a4b"/>
  <box id="plank-10" x="1.715" y="-0.28845" width="0.465" height="0.12" rotates="true" angle="0.138095" mass="6" color="#de9e40"/>
  <box id="plank-11" x="2.205" y="-0.21065" width="0.468" height="0.12" rotates="true" angle="0.176709" mass="6" color="#c98a4b"/>
  <box id="plank-12" x="2.695" y="-0.11345" width="0.472" height="0.12" rotates="true" angle="0.214798" mass="6" color="#de9e40"/>
  <hinge id="pin-1" a="plank-1" x="-2.94" y="-0.06"/>
  <hinge id="pin-2" a="plank-2" b="plank-1" x="-2.45" y="-0.1669"/>
  <hinge id="pin-3" a="plank-3" b="plank-2" x="-1.96" y="-0.2544"/>
  <hinge id="pin-4" a="plank-4" b="plank-3" x="-1.47" y="-0.3225"/>
  <hinge id="pin-5" a="plank-5" b="plank-4" x="-0.98" y="-0.3711"/>
  <hinge id="pin-6" a="plank-6" b="plank-5" x="-0.49" y="-0.4003"/>
  <hinge id="pin-7" a="plank-7" b="plank-6" x="0" y="-0.41"/>
  <hinge id="pin-8" a="plank-8" b="plank-7" x="0.49" y="-0.4003"/>
  <hinge id="pin-9" a="plank-9" b="plank-8" x="0.98" y="-0.3711"/>
  <hinge id="pin-10" a="plank-10" b="plank-9" x="1.47" y="-0.3225"/>
  <hinge id="pin-11" a="plank-11" b="plank-10" x="1.96" y="-0.2544"/>
  <hinge id="pin-12" a="plank-12" b="plank-11" x="2.45" y="-0.1669"/>
  <hinge id="pin-13" a="plank-12" x="2.94" y="-0.06"/>
  <moving-polygon id="car" points="-9.6,0.36 -9.47,0.36 -9.42,0.66 -9.25,0.82 -8.85,0.82 -8.68,0.66 -8.63,0.36 -7.97,0.36 -7.92,0.66 -7.75,0.82 -7.35,0.82 -7.18,0.66 -7.13,0.36 -6.95,0.36 -6.95,0.72 -7.15,0.92 -7.75,1 -8.1,1.4 -9.05,1.4 -9.35,1 -9.6,0.95" mass="40" color="#ef6461"/>
  <circle id="rear-wheel" x="-9.05" y="0.3" r="0.3" mass="6" color="#66738a"/>
  <circle id="rear-hub" x="-9.05" y="0.3" r="0.12" mass="3" color="#f2b134"/>
  <slider id="rear-strut" a="rear-hub" b="car" axis="1.570796" min-travel="-0.12" max-travel="0.15"/>
  <spring id="rear-spring" a="rear-hub" b="car" bx="-9.05" by="0.88" stiffness="2500" damping="200" length="0.66"/>
  <hinge id="rear-axle" a="rear-wheel" b="rear-hub" x="-9.05" y="0.3" motor-speed="-13" motor-torque="45" key="right" reverse-key="left"/>
  <circle id="front-wheel" x="-7.55" y="0.3" r="0.3" mass="6" color="#66738a"/>
  <circle id="front-hub" x="-7.55" y="0.3" r="0.12" mass="3" color="#f2b134"/>
  <slider id="front-strut" a="front-hub" b="car" axis="1.570796" min-travel="-0.12" max-travel="0.15"/>
  <spring id="front-spring" a="front-hub" b="car" bx="-7.55" by="0.88" stiffness="2500" damping="200" length="0.66"/>
  <hinge id="front-axle" a="front-wheel" b="front-hub" x="-7.55" y="0.3" motor-speed="-13" motor-torque="45" key="right" reverse-key="left"/>
  <box id="crate-1" x="6" y="0.2" width="0.4" height="0.4" rotates="true" mass="1" friction="0.4" color="#c98a4b"/>
  <box id="crate-2" x="6" y="0.6" width="0.4" height="0.4" rotates="true" mass="1" friction="0.4" color="#c98a4b"/>
  <box id="crate-3" x="6" y="1" width="0.4" height="0.4" rotates="true" mass="1" friction="0.4" color="#de9e40"/>
  <box id="crate-4" x="6" y="1.4" width="0.4" height="0.4" rotates="true" mass="1" friction="0.4" color="#de9e40"/>
  <box id="crate-5" x="6" y="1.8" width="0.4" height="0.4" rotates="true" mass="1" friction="0.4" color="#f2b134"/>
  <box id="crate-6" x="6" y="2.2" width="0.4" height="0.4" rotates="true" mass="1" friction="0.4" color="#f4c25e"/>
</scene>
