<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Toy box">
  <description>Crates and balls to throw, under gravity and air drag. In the editor, take Grab (H) and right-click to add more, or scatter them with Blast (X).</description>
  <world gravity-y="-9.81" restitution="0.35" wall-restitution="0.5" friction="0.6" rolling-resistance="0.02" air-drag="0.15"/>
  <polygon id="box" points="-4,0 4,0 4,5 -4,5"/>
  <box id="crate-1" x="0.38" y="0.25" width="0.5" height="0.5" rotates="true" color="#c98a4b"/>
  <box id="crate-2" x="0.94" y="0.25" width="0.5" height="0.5" rotates="true" color="#c98a4b"/>
  <box id="crate-3" x="1.5" y="0.25" width="0.5" height="0.5" rotates="true" color="#c98a4b"/>
  <box id="crate-4" x="2.06" y="0.25" width="0.5" height="0.5" rotates="true" color="#c98a4b"/>
  <box id="crate-5" x="2.62" y="0.25" width="0.5" height="0.5" rotates="true" color="#c98a4b"/>
  <box id="crate-6" x="0.66" y="0.75" width="0.5" height="0.5" rotates="true" color="#de9e40"/>
  <box id="crate-7" x="1.22" y="0.75" width="0.5" height="0.5" rotates="true" color="#de9e40"/>
  <box id="crate-8" x="1.78" y="0.75" width="0.5" height="0.5" rotates="true" color="#de9e40"/>
  <box id="crate-9" x="2.34" y="0.75" width="0.5" height="0.5" rotates="true" color="#de9e40"/>
  <box id="crate-10" x="0.94" y="1.25" width="0.5" height="0.5" rotates="true" color="#f2b134"/>
  <box id="crate-11" x="1.5" y="1.25" width="0.5" height="0.5" rotates="true" color="#f2b134"/>
  <box id="crate-12" x="2.06" y="1.25" width="0.5" height="0.5" rotates="true" color="#f2b134"/>
  <box id="crate-13" x="1.22" y="1.75" width="0.5" height="0.5" rotates="true" color="#f4c25e"/>
  <box id="crate-14" x="1.78" y="1.75" width="0.5" height="0.5" rotates="true" color="#f4c25e"/>
  <box id="crate-15" x="1.5" y="2.25" width="0.5" height="0.5" rotates="true" color="#f7d488"/>
  <circle id="crown" x="1.5" y="2.7" r="0.2" color="#ef6461"/>
  <polyline id="shelf" points="-4,3.5 -1.6,3.1"/>
  <circle id="ball-1" x="-3.65" y="3.95" r="0.22" restitution="0.75" color="#f48fc8"/>
  <circle id="ball-2" x="-3.1" y="4.15" r="0.16" restitution="0.75" color="#3ecf8e"/>
  <circle id="ball-3" x="-2.55" y="3.95" r="0.26" restitution="0.75" color="#b18cff"/>
  <circle id="ball-4" x="-2" y="4.15" r="0.18" restitution="0.75" color="#ef6461"/>
  <box id="block-1" x="-1.6" y="0.15" width="0.9" height="0.3" rotates="true" color="#b18cff"/>
  <box id="block-2" x="-1.6" y="0.65" width="0.3" height="0.7" rotates="true" color="#3ecf8e"/>
  <box id="block-3" x="-1.6" y="1.1" width="0.7" height="0.2" rotates="true" color="#f48fc8"/>
  <circle id="cannonball" x="-3.3" y="1.6" r="0.36" vx="11" vy="1.2" mass="3" color="#5aa9ff"/>
</scene>
