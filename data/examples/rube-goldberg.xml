<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Rube Goldberg machine">
  <description>A marble, dominoes, a belt, a lever, a gate and a row of hanging balls, all to raise a flag. In the editor, drag the timeline back to watch any step again.</description>
  <world gravity-y="-9.81" restitution="0.2" wall-restitution="0.1" friction="0.4" rolling-resistance="0.003"/>
  <polygon id="room" points="0,0 10,0 10,6.6 0,6.6"/>
  <polyline id="top-shelf" points="0,5.95 2.2,5.5 2.7,5.5 2.7,5.3 6.1,5.3 8.4,5" color="#f2b134" friction="0.8"/>
  <circle id="marble" x="0.3" y="6.02" r="0.12" color="#f48fc8"/>
  <box id="domino-1" x="3" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#ef6461"/>
  <box id="domino-2" x="3.36" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#f19047"/>
  <box id="domino-3" x="3.72" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#d8b541"/>
  <box id="domino-4" x="4.08" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#71c674"/>
  <box id="domino-5" x="4.44" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#46c4ae"/>
  <box id="domino-6" x="4.8" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#56aeef"/>
  <box id="domino-7" x="5.16" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#7f9dff"/>
  <box id="domino-8" x="5.52" y="5.6" width="0.1" height="0.6" rotates="true" friction="0.3" color="#b18cff"/>
  <circle id="ball" x="5.98" y="5.48" r="0.18" mass="0.06" color="#5aa9ff"/>
  <polyline id="bend" points="9.3,5.3428 8.9,3.85 7.75,3.85" bulges="-0.767324 0" friction="0.02" color="#5aa9ff"/>
  <box id="crate" x="7.85" y="4.05" width="0.4" height="0.4" rotates="true" mass="0.1" color="#de9e40"/>
  <polygon id="belt" points="5.012,3.6194 4.988,3.3806 7.973,3.0811 7.997,3.3199" bulges="1 0 1 0" surface-speed="1" friction="0.9" color="#3ecf8e"/>
  <polyline id="guard" points="8.2,3.2 8.2,3.85" color="#5aa9ff"/>
  <moving-polygon id="lever" points="1.5,2.55 3.85,2.55 3.95,2.25 4.8,2.25 4.95,2.9 4.87,2.9 4.74,2.33 4.01,2.33 3.82,3.05 3.74,3.05 3.82,2.65 1.5,2.65" mass="0.05" color="#b18cff"/>
  <hinge id="lever-pivot" a="lever" x="3.1" y="2.6" min-angle="-0.4" max-angle="0"/>
  <polyline id="ramp" points="0,1.35 2.6,0.65 4.4,0.3 5.7,0.3 5.7,0" color="#f48fc8"/>
  <box id="gate" x="1.6" y="1.3" width="0.1" height="0.6" rotates="true" mass="0.045" friction="0" color="#ef6461"/>
  <slider id="gate-rail" a="gate" axis="1.570796"/>
  <rod id="gate-rod" a="gate" b="lever" ax="1.6" ay="1.55" bx="1.6" by="2.6"/>
  <circle id="cannonball" x="1.32" y="1.225" r="0.22" mass="1" color="#9aa7b8"/>
  <circle id="bob-1" x="5.75" y="0.54" r="0.22" mass="1" restitution="0.95" friction="0" color="#5aa9ff"/>
  <circle id="bob-2" x="6.195" y="0.54" r="0.22" mass="1" restitution="0.95" friction="0" color="#779fff"/>
  <circle id="bob-3" x="6.64" y="0.54" r="0.22" mass="1" restitution="0.95" friction="0" color="#9496ff"/>
  <circle id="bob-4" x="7.085" y="0.54" r="0.22" mass="1" restitution="0.95" friction="0" color="#b18cff"/>
  <polygon id="beam" points="5.5,2.3 7.35,2.3 7.35,2.4 5.5,2.4" color="#c98a4b"/>
  <rope id="string-1" a="bob-1" bx="5.75" by="2.3"/>
  <rope id="string-2" a="bob-2" bx="6.195" by="2.3"/>
  <rope id="string-3" a="bob-3" bx="6.64" by="2.3"/>
  <rope id="string-4" a="bob-4" bx="7.085" by="2.3"/>
  <box id="latch" x="7.7" y="0.6" width="0.12" height="0.3" rotates="true" mass="0.02" color="#ef6461"/>
  <weld id="latch-glue" a="latch" break-force="80"/>
  <moving-polygon id="flag" points="8.57,0.1 8.63,0.1 8.63,0.55 9.47,0.82 8.63,1.1 8.57,1.1" mass="0.1" color="#ef6461"/>
  <slider id="flagpole" a="flag" axis="1.570796" min-travel="0" max-travel="1.9"/>
  <spring id="flag-spring" a="flag" ax="8.6" ay="1.1" bx="8.6" by="3.85" stiffness="4" damping="1.5" length="0.3"/>
  <rope id="tether" a="flag" b="latch" ax="8.6" ay="1.05"/>
</scene>
