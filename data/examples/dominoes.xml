<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Dominoes">
  <description>A marble starts a row that climbs the stairs, comes down again and grows, until it fells a slab 30 times as heavy as the first. In the editor, lower the friction and see what slips.</description>
  <world gravity-y="-9.81" restitution="0.1" wall-restitution="0.1" friction="0.3" rolling-resistance="0.01"/>
  <polygon id="floor" points="-1.7,-0.25 -1.7,0.75 -1.55,0.75 -0.35,0.3 -0.35,0 1.12,0 1.12,0.07 1.42,0.07 1.42,0.14 1.72,0.14 1.72,0.21 2.02,0.21 2.02,0.28 2.32,0.28 2.32,0.35 2.83,0.35 2.83,0.28 3.13,0.28 3.13,0.21 3.43,0.21 3.43,0.14 3.73,0.14 3.73,0.07 4.03,0.07 4.03,0 12.9,0 12.9,0.3 13.05,0.3 13.05,-0.25" friction="0.8"/>
  <circle id="marble" x="-1.45" y="0.83" r="0.1" mass="0.03" color="#9aa7b8"/>
  <box id="domino-1" x="0" y="0.25" width="0.08" height="0.5" rotates="true" color="#ef6461"/>
  <box id="domino-2" x="0.3" y="0.25" width="0.08" height="0.5" rotates="true" color="#f07259"/>
  <box id="domino-3" x="0.6" y="0.25" width="0.08" height="0.5" rotates="true" color="#f08051"/>
  <box id="domino-4" x="0.9" y="0.25" width="0.08" height="0.5" rotates="true" color="#f18e48"/>
  <box id="domino-5" x="1.2" y="0.32" width="0.08" height="0.5" rotates="true" color="#f19c40"/>
  <box id="domino-6" x="1.5" y="0.39" width="0.08" height="0.5" rotates="true" color="#f2aa38"/>
  <box id="domino-7" x="1.8" y="0.46" width="0.08" height="0.5" rotates="true" color="#e2b43c"/>
  <box id="domino-8" x="2.1" y="0.53" width="0.08" height="0.5" rotates="true" color="#c1b94d"/>
  <box id="domino-9" x="2.4" y="0.6" width="0.08" height="0.5" rotates="true" color="#a0bf5d"/>
  <box id="domino-10" x="2.7" y="0.6" width="0.08" height="0.5" rotates="true" color="#7fc46d"/>
  <box id="domino-11" x="3" y="0.53" width="0.08" height="0.5" rotates="true" color="#5fca7e"/>
  <box id="domino-12" x="3.3" y="0.46" width="0.08" height="0.5" rotates="true" color="#3ecf8e"/>
  <box id="domino-13" x="3.6" y="0.39" width="0.08" height="0.5" rotates="true" color="#43c8a3"/>
  <box id="domino-14" x="3.9" y="0.32" width="0.08" height="0.5" rotates="true" color="#48c1b7"/>
  <box id="domino-15" x="4.2" y="0.25" width="0.08" height="0.5" rotates="true" color="#4dbacc"/>
  <box id="domino-16" x="4.5" y="0.25" width="0.08" height="0.5" rotates="true" color="#52b3e0"/>
  <box id="domino-17" x="4.81" y="0.32" width="0.1" height="0.64" rotates="true" color="#57acf5"/>
  <box id="domino-18" x="5.21" y="0.405" width="0.13" height="0.81" rotates="true" color="#62a6ff"/>
  <box id="domino-19" x="5.71" y="0.52" width="0.17" height="1.04" rotates="true" color="#72a1ff"/>
  <box id="domino-20" x="6.35" y="0.66" width="0.21" height="1.32" rotates="true" color="#829cff"/>
  <box id="domino-21" x="7.17" y="0.84" width="0.27" height="1.68" rotates="true" color="#9197ff"/>
  <box id="domino-22" x="8.22" y="1.075" width="0.34" height="2.15" rotates="true" color="#a191ff"/>
  <box id="domino-23" x="9.55" y="1.37" width="0.44" height="2.74" rotates="true" color="#b18cff"/>
</scene>
