<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Peg game">
  <description>Aim and fire ten balls. Blue pegs score 10, bricks 25, bumpers 50, orange pegs 100 and the bucket 500. In the editor, take the Aim tool (Z) first.</description>
  <world gravity-y="-6" restitution="0.5" wall-restitution="0.75" friction="0.05"/>
  <polygon id="board" points="-3,0 3,0 3,7.2 2,8.2 -2,8.2 -3,7.2" bulges="0 0 0.41421 0 0.41421 0" color="#b18cff"/>
  <emitter id="launcher" x="0" y="7.65" r="0.12" vy="-5" rate="2" count="10" waits="true" color="#e8ecf4"/>
  <group id="blue-pegs"/>
  <group id="orange-pegs"/>
  <group id="bricks"/>
  <fixed-circle id="blue-1" x="-1.45" y="6.15" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-2" x="-0.975" y="6.023" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-3" x="-0.5" y="5.2" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-4" x="-0.627" y="4.725" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-5" x="-0.975" y="4.377" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-6" x="-1.925" y="4.377" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-7" x="-2.273" y="4.725" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-8" x="-2.4" y="5.2" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-9" x="-1.925" y="6.023" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-10" x="1.45" y="6.15" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-11" x="0.975" y="6.023" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-12" x="0.5" y="5.2" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-13" x="0.627" y="4.725" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-14" x="0.975" y="4.377" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-15" x="1.925" y="4.377" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-16" x="2.273" y="4.725" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-17" x="2.4" y="5.2" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-18" x="1.925" y="6.023" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-19" x="0" y="6.2" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-20" x="-1.96" y="2.634" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-21" x="-1.4" y="2.446" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-22" x="-0.28" y="2.258" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-23" x="0.28" y="2.258" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-24" x="1.4" y="2.446" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-25" x="1.96" y="2.634" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-26" x="-2.24" y="2.202" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-27" x="-1.12" y="1.825" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-28" x="-0.56" y="1.731" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-29" x="0.56" y="1.731" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-30" x="1.12" y="1.825" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="blue-31" x="2.24" y="2.202" r="0.11" score="10" hits="1" color="#5aa9ff" group="blue-pegs"/>
  <fixed-circle id="orange-1" x="-0.627" y="5.675" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-2" x="-1.45" y="4.25" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-3" x="-2.273" y="5.675" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-4" x="0.627" y="5.675" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-5" x="1.45" y="4.25" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-6" x="2.273" y="5.675" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-7" x="0" y="4.2" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-8" x="-2.52" y="2.885" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-9" x="-0.84" y="2.321" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-10" x="0.84" y="2.321" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-11" x="2.52" y="2.885" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-12" x="-1.68" y="1.982" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-13" x="0" y="1.7" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <fixed-circle id="orange-14" x="1.68" y="1.982" r="0.11" score="100" hits="1" color="#ff8c42" group="orange-pegs"/>
  <polygon id="brick-1" points="-2.16843,3.81453 -1.66267,3.48609 -1.58731,3.62723 -2.07014,3.94079" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <polygon id="brick-2" points="-1.59709,3.45195 -1.03796,3.22605 -0.99092,3.37898 -1.5247,3.59464" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <polygon id="brick-3" points="-0.96708,3.20505 -0.37511,3.08999 -0.35811,3.24908 -0.92324,3.35893" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <polygon id="brick-4" points="-0.30152,3.0829 0.30152,3.0829 0.28786,3.24232 -0.28786,3.24232" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <polygon id="brick-5" points="0.37511,3.08999 0.96708,3.20505 0.92324,3.35893 0.35811,3.24908" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <polygon id="brick-6" points="1.03796,3.22605 1.59709,3.45195 1.5247,3.59464 0.99092,3.37898" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <polygon id="brick-7" points="1.66267,3.48609 2.16843,3.81453 2.07014,3.94079 1.58731,3.62723" bulges="0.04279 0 -0.04279 0" score="25" hits="1" color="#3ecf8e" group="bricks"/>
  <fixed-circle id="left-bumper" x="-1.45" y="5.2" r="0.3" score="50" kick="4.5" color="#f48fc8"/>
  <fixed-circle id="right-bumper" x="1.45" y="5.2" r="0.3" score="50" kick="4.5" color="#f48fc8"/>
  <group id="bucket"/>
  <moving-polygon id="pail" points="-0.5,0.45 0.5,0.45 0.66,1.1 0.56,1.04 0.43,0.53 -0.43,0.53 -0.56,1.04 -0.66,1.1" mass="20" color="#f2b134" group="bucket"/>
  <box id="catch" x="0" y="0.59" width="0.84" height="0.12" mass="1" score="500" catches="true" color="#f2b134" group="bucket"/>
  <weld id="bottom" a="catch" b="pail" hidden="true" group="bucket"/>
  <slider id="rail" a="pail" min-travel="-2" max-travel="2" motor-speed="1.3" motor-force="2000" shuttle="true" hidden="true" group="bucket"/>
  <label id="prize" text="500" x="0" y="0.86" size="0.22" on="pail" color="#f2b134" group="bucket"/>
  <sensor id="drain" x="0" y="0.17" width="6" height="0.34" action="remove" color="#ef6461"/>
</scene>
