<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Bagatelle">
  <description>The slots score 10, 25 and 50, and launch their balls again. Catch a ball and throw it at the middle one. In the editor, select a pink bumper and tune its restitution while the balls fly.</description>
  <world gravity-y="-4" restitution="0.8" wall-restitution="0.55" friction="0.05"/>
  <polygon id="table" points="-1.6,0 1.6,0 1.6,3.6 -1.6,3.6" bulges="0 0 1 0"/>
  <polyline id="lane" points="1.32,0 1.32,3.6 1.08128,4.35712" bulges="0 0.153915"/>
  <polygon id="kicker" points="-1.6,3.55 -1.28,3.05 -1.6,2.75" restitution="0.9" color="#f2b134"/>
  <fixed-circle id="bumper-1" x="-0.62" y="3.95" r="0.24" restitution="1.25" color="#f48fc8"/>
  <fixed-circle id="bumper-2" x="0.45" y="3.95" r="0.24" restitution="1.25" color="#f48fc8"/>
  <fixed-circle id="bumper-3" x="-0.1" y="3.15" r="0.24" restitution="1.25" color="#f48fc8"/>
  <fixed-circle id="bumper-4" x="-0.88" y="2.4" r="0.17" restitution="1.25" color="#f48fc8"/>
  <fixed-circle id="bumper-5" x="0.68" y="2.5" r="0.17" restitution="1.25" color="#f48fc8"/>
  <fixed-circle id="pin-1" x="-1.016" y="1.85" r="0.035"/>
  <fixed-circle id="pin-2" x="-0.578" y="1.85" r="0.035"/>
  <fixed-circle id="pin-3" x="-0.14" y="1.85" r="0.035"/>
  <fixed-circle id="pin-4" x="0.298" y="1.85" r="0.035"/>
  <fixed-circle id="pin-5" x="0.736" y="1.85" r="0.035"/>
  <fixed-circle id="pin-6" x="-1.235" y="1.47" r="0.035"/>
  <fixed-circle id="pin-7" x="-0.797" y="1.47" r="0.035"/>
  <fixed-circle id="pin-8" x="-0.359" y="1.47" r="0.035"/>
  <fixed-circle id="pin-9" x="0.079" y="1.47" r="0.035"/>
  <fixed-circle id="pin-10" x="0.517" y="1.47" r="0.035"/>
  <fixed-circle id="pin-11" x="0.955" y="1.47" r="0.035"/>
  <fixed-circle id="pin-12" x="-1.016" y="1.09" r="0.035"/>
  <fixed-circle id="pin-13" x="-0.578" y="1.09" r="0.035"/>
  <fixed-circle id="pin-14" x="-0.14" y="1.09" r="0.035"/>
  <fixed-circle id="pin-15" x="0.298" y="1.09" r="0.035"/>
  <fixed-circle id="pin-16" x="0.736" y="1.09" r="0.035"/>
  <polyline id="divider-1" points="-1.016,0 -1.016,0.6"/>
  <polyline id="divider-2" points="-0.432,0 -0.432,0.6"/>
  <polyline id="divider-3" points="0.152,0 0.152,0.6"/>
  <polyline id="divider-4" points="0.736,0 0.736,0.6"/>
  <sensor id="slot-left-10" x="-1.308" y="0.17" width="0.544" height="0.3" action="remove" score="10" color="#3ecf8e"/>
  <sensor id="slot-left-25" x="-0.724" y="0.17" width="0.544" height="0.3" action="remove" score="25" color="#5aa9ff"/>
  <sensor id="slot-50" x="-0.14" y="0.17" width="0.544" height="0.3" action="remove" score="50" color="#f2b134"/>
  <sensor id="slot-right-25" x="0.444" y="0.17" width="0.544" height="0.3" action="remove" score="25" color="#5aa9ff"/>
  <sensor id="slot-right-10" x="1.028" y="0.17" width="0.544" height="0.3" action="remove" score="10" color="#3ecf8e"/>
  <sensor id="foul" x="1.46" y="0.17" width="0.24" height="0.3" action="remove" color="#ef6461"/>
  <circle id="ball-1" x="1.46" y="2.3" r="0.075" vy="5.3" respawn="true" color="#f2b134"/>
  <circle id="ball-2" x="1.46" y="1.7" r="0.075" vy="5.6" respawn="true" color="#5aa9ff"/>
  <circle id="ball-3" x="1.46" y="1.1" r="0.075" vy="6.1" respawn="true" color="#3ecf8e"/>
  <circle id="ball-4" x="1.46" y="0.5" r="0.075" vy="6.7" respawn="true" color="#b18cff"/>
</scene>
