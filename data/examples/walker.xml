<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Walking linkage">
  <description>One motor turns two cranks, and Theo Jansen's linkage turns that into steps. The motor reverses after four turns. In the editor, select a foot and turn on trails to see its path.</description>
  <world gravity-y="-9.81" restitution="0" wall-restitution="0" friction="0.8"/>
  <polygon id="ground" points="-3.2,-0.2 8.2,-0.2 8.2,0.5 8,0.5 8,0 -3,0 -3,0.5 -3.2,0.5" color="#3ecf8e"/>
  <moving-polygon id="frame" points="-1.61,0.775 1.61,0.775 1.61,0.875 1.3,0.975 -1.3,0.975 -1.61,0.875" mass="6" color="#c98a4b"/>
  <circle id="rear-crank" x="-1.15" y="0.905" r="0.19" mass="1" color="#f2b134"/>
  <moving-polygon id="hip-1" points="-1.53,0.827 -1.6174,1.2327 -1.9267,0.7683" mass="0.4" color="#5aa9ff"/>
  <moving-polygon id="foot-1" points="-1.36,0.4727 -1.7245,0.4301 -1.2269,0.0011" mass="0.4" color="#5aa9ff"/>
  <moving-polygon id="hip-2" points="-0.77,0.827 -0.6826,1.2327 -0.3733,0.7683" mass="0.4" color="#b18cff"/>
  <moving-polygon id="foot-2" points="-0.94,0.4727 -0.5755,0.4301 -1.0731,0.0011" mass="0.4" color="#b18cff"/>
  <circle id="front-crank" x="1.15" y="0.905" r="0.19" mass="1" color="#f2b134"/>
  <moving-polygon id="hip-3" points="0.77,0.827 0.6826,1.2327 0.3733,0.7683" mass="0.4" color="#5aa9ff"/>
  <moving-polygon id="foot-3" points="0.94,0.4727 0.5755,0.4301 1.0731,0.0011" mass="0.4" color="#5aa9ff"/>
  <moving-polygon id="hip-4" points="1.53,0.827 1.6174,1.2327 1.9267,0.7683" mass="0.4" color="#b18cff"/>
  <moving-polygon id="foot-4" points="1.36,0.4727 1.7245,0.4301 1.2269,0.0011" mass="0.4" color="#b18cff"/>
  <hinge id="motor" a="rear-crank" b="frame" x="-1.15" y="0.905" min-angle="-25.1327" max-angle="0" motor-speed="-2.5" motor-torque="150" shuttle="true"/>
  <hinge id="hip-pin-1" a="hip-1" b="frame" x="-1.53" y="0.827"/>
  <rod id="upper-link-1" a="hip-1" b="rear-crank" ax="-1.6174" ay="1.2327" bx="-1.15" by="1.055"/>
  <rod id="lower-link-1" a="foot-1" b="rear-crank" ax="-1.36" ay="0.4727" bx="-1.15" by="1.055"/>
  <rod id="inner-thigh-1" a="foot-1" b="frame" ax="-1.36" ay="0.4727" bx="-1.53" by="0.827"/>
  <rod id="outer-thigh-1" a="foot-1" b="hip-1" ax="-1.7245" ay="0.4301" bx="-1.9267" by="0.7683"/>
  <hinge id="hip-pin-2" a="hip-2" b="frame" x="-0.77" y="0.827"/>
  <rod id="upper-link-2" a="hip-2" b="rear-crank" ax="-0.6826" ay="1.2327" bx="-1.15" by="1.055"/>
  <rod id="lower-link-2" a="foot-2" b="rear-crank" ax="-0.94" ay="0.4727" bx="-1.15" by="1.055"/>
  <rod id="inner-thigh-2" a="foot-2" b="frame" ax="-0.94" ay="0.4727" bx="-0.77" by="0.827"/>
  <rod id="outer-thigh-2" a="foot-2" b="hip-2" ax="-0.5755" ay="0.4301" bx="-0.3733" by="0.7683"/>
  <hinge id="front-axle" a="front-crank" b="frame" x="1.15" y="0.905"/>
  <hinge id="hip-pin-3" a="hip-3" b="frame" x="0.77" y="0.827"/>
  <rod id="upper-link-3" a="hip-3" b="front-crank" ax="0.6826" ay="1.2327" bx="1.15" by="1.055"/>
  <rod id="lower-link-3" a="foot-3" b="front-crank" ax="0.94" ay="0.4727" bx="1.15" by="1.055"/>
  <rod id="inner-thigh-3" a="foot-3" b="frame" ax="0.94" ay="0.4727" bx="0.77" by="0.827"/>
  <rod id="outer-thigh-3" a="foot-3" b="hip-3" ax="0.5755" ay="0.4301" bx="0.3733" by="0.7683"/>
  <hinge id="hip-pin-4" a="hip-4" b="frame" x="1.53" y="0.827"/>
  <rod id="upper-link-4" a="hip-4" b="front-crank" ax="1.6174" ay="1.2327" bx="1.15" by="1.055"/>
  <rod id="lower-link-4" a="foot-4" b="front-crank" ax="1.36" ay="0.4727" bx="1.15" by="1.055"/>
  <rod id="inner-thigh-4" a="foot-4" b="frame" ax="1.36" ay="0.4727" bx="1.53" by="0.827"/>
  <rod id="outer-thigh-4" a="foot-4" b="hip-4" ax="1.7245" ay="0.4301" bx="1.9267" by="0.7683"/>
  <rod id="coupling-rod-1" a="front-crank" b="rear-crank" ax="1.15" ay="1.055" bx="-1.15" by="1.055"/>
  <rod id="coupling-rod-2" a="front-crank" b="rear-crank" ax="1.3" ay="0.905" bx="-1" by="0.905"/>
</scene>
