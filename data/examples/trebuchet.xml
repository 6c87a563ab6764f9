<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Trebuchet">
  <description>The counterweight falls, the sling whips round and lets go, and the stone brings down the tower. In the editor, change the break force of the sling to aim.</description>
  <world gravity-y="-9.81" restitution="0.1" wall-restitution="0.1" friction="0.6" rolling-resistance="0.05"/>
  <polygon id="field" points="-5,0 19,0 19,10 -5,10"/>
  <moving-polygon id="arm" points="-1.9221,0.2635 0.0789,2.2234 0.6844,2.8899 0.5696,3.0014 -0.0789,2.3766 -1.9795,0.3193" mass="4" color="#c98a4b"/>
  <circle id="axle" x="0" y="2.3" r="0.16" mass="5" color="#9aa7b8"/>
  <moving-polygon id="counterweight" points="0.4874,2.9239 0.4874,2.4739 0.2074,2.3739 0.1074,1.7739 1.0074,1.7739 0.9074,2.3739 0.6274,2.4739 0.6274,2.9239" mass="120" color="#b18cff"/>
  <circle id="stone" x="-0.75" y="0.25" r="0.25" mass="6" friction="0.1" color="#ef6461"/>
  <rod id="rear-leg" a="axle" bx="-1.4" by="0" color="#c98a4b"/>
  <rod id="front-leg" a="axle" bx="1.4" by="0" color="#c98a4b"/>
  <hinge id="pivot" a="arm" b="axle" x="0" y="2.3"/>
  <hinge id="hanger" a="counterweight" b="arm" x="0.557365" y="2.873885" motor-torque="15"/>
  <rope id="sling" a="stone" b="arm" bx="-1.950779" by="0.291403" break-force="520"/>
  <box id="pillar-1" x="13.05" y="0.45" width="0.22" height="0.9" rotates="true" mass="0.6" color="#3ecf8e"/>
  <box id="pillar-2" x="13.95" y="0.45" width="0.22" height="0.9" rotates="true" mass="0.6" color="#3ecf8e"/>
  <box id="floor-1" x="13.5" y="1" width="1.3" height="0.2" rotates="true" mass="1" color="#de9e40"/>
  <box id="pillar-3" x="13.05" y="1.55" width="0.22" height="0.9" rotates="true" mass="0.6" color="#4cbcc6"/>
  <box id="pillar-4" x="13.95" y="1.55" width="0.22" height="0.9" rotates="true" mass="0.6" color="#4cbcc6"/>
  <box id="floor-2" x="13.5" y="2.1" width="1.3" height="0.2" rotates="true" mass="1" color="#de9e40"/>
  <box id="pillar-5" x="13.05" y="2.65" width="0.22" height="0.9" rotates="true" mass="0.6" color="#5aa9ff"/>
  <box id="pillar-6" x="13.95" y="2.65" width="0.22" height="0.9" rotates="true" mass="0.6" color="#5aa9ff"/>
  <box id="floor-3" x="13.5" y="3.2" width="1.3" height="0.2" rotates="true" mass="1" color="#de9e40"/>
  <box id="pillar-7" x="13.05" y="3.75" width="0.22" height="0.9" rotates="true" mass="0.6" color="#779fff"/>
  <box id="pillar-8" x="13.95" y="3.75" width="0.22" height="0.9" rotates="true" mass="0.6" color="#779fff"/>
  <box id="floor-4" x="13.5" y="4.3" width="1.3" height="0.2" rotates="true" mass="1" color="#de9e40"/>
  <box id="pillar-9" x="13.05" y="4.85" width="0.22" height="0.9" rotates="true" mass="0.6" color="#9496ff"/>
  <box id="pillar-10" x="13.95" y="4.85" width="0.22" height="0.9" rotates="true" mass="0.6" color="#9496ff"/>
  <box id="floor-5" x="13.5" y="5.4" width="1.3" height="0.2" rotates="true" mass="1" color="#de9e40"/>
  <box id="pillar-11" x="13.05" y="5.95" width="0.22" height="0.9" rotates="true" mass="0.6" color="#b18cff"/>
  <box id="pillar-12" x="13.95" y="5.95" width="0.22" height="0.9" rotates="true" mass="0.6" color="#b18cff"/>
  <box id="floor-6" x="13.5" y="6.5" width="1.3" height="0.2" rotates="true" mass="1" color="#de9e40"/>
  <moving-polygon id="roof" points="12.85,6.6 14.15,6.6 13.5,7.5" mass="1" color="#ef6461"/>
</scene>
