<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Breakout">
  <description>The level of the Breakout example. Bricks are walls with hits and a score.</description>
  <world gravity-y="-0.3"/>
  <polyline id="room" points="-4,0 -4,8 4,8 4,0" color="#8b93a7"/>
  <sensor id="pit" x="0" y="-0.2" width="8" height="0.4" action="remove"/>
  <polygon id="paddle" points="-0.7,0.4 0.7,0.4 0.7,0.6 -0.7,0.6" color="#e8eaf0"/>
  <circle id="ball" x="0" y="0.75" vx="2" vy="5" r="0.1" respawn="true" color="#ffffff"/>
  <moving-polygon id="spinner" points="-0.7,3.54 0.7,3.54 0.7,3.66 -0.7,3.66" mass="2" color="#b48cf2"/>
  <hinge id="axle" a="spinner" x="0" y="3.6" motor-speed="1.2" motor-torque="2"/>
  <fixed-circle id="left-peg" x="-2.5" y="3.6" r="0.25" color="#8b93a7"/>
  <fixed-circle id="right-peg" x="2.5" y="3.6" r="0.25" color="#8b93a7"/>
  <group id="bricks"/>
  <polygon id="brick-1" points="-3.76,5.4 -2.89,5.4 -2.89,5.72 -3.76,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-2" points="-2.81,5.4 -1.94,5.4 -1.94,5.72 -2.81,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-3" points="-1.86,5.4 -0.99,5.4 -0.99,5.72 -1.86,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-4" points="-0.91,5.4 -0.04,5.4 -0.04,5.72 -0.91,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-5" points="0.04,5.4 0.91,5.4 0.91,5.72 0.04,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-6" points="0.99,5.4 1.86,5.4 1.86,5.72 0.99,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-7" points="1.94,5.4 2.81,5.4 2.81,5.72 1.94,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-8" points="2.89,5.4 3.76,5.4 3.76,5.72 2.89,5.72" score="10" hits="1" color="#5aa9f0" group="bricks"/>
  <polygon id="brick-9" points="-3.76,5.8 -2.89,5.8 -2.89,6.12 -3.76,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-10" points="-2.81,5.8 -1.94,5.8 -1.94,6.12 -2.81,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-11" points="-1.86,5.8 -0.99,5.8 -0.99,6.12 -1.86,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-12" points="-0.91,5.8 -0.04,5.8 -0.04,6.12 -0.91,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-13" points="0.04,5.8 0.91,5.8 0.91,6.12 0.04,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-14" points="0.99,5.8 1.86,5.8 1.86,6.12 0.99,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-15" points="1.94,5.8 2.81,5.8 2.81,6.12 1.94,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-16" points="2.89,5.8 3.76,5.8 3.76,6.12 2.89,6.12" score="20" hits="1" color="#62c983" group="bricks"/>
  <polygon id="brick-17" points="-3.76,6.2 -2.89,6.2 -2.89,6.52 -3.76,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-18" points="-2.81,6.2 -1.94,6.2 -1.94,6.52 -2.81,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-19" points="-1.86,6.2 -0.99,6.2 -0.99,6.52 -1.86,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-20" points="-0.91,6.2 -0.04,6.2 -0.04,6.52 -0.91,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-21" points="0.04,6.2 0.91,6.2 0.91,6.52 0.04,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-22" points="0.99,6.2 1.86,6.2 1.86,6.52 0.99,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-23" points="1.94,6.2 2.81,6.2 2.81,6.52 1.94,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-24" points="2.89,6.2 3.76,6.2 3.76,6.52 2.89,6.52" score="30" hits="1" color="#f0c75a" group="bricks"/>
  <polygon id="brick-25" points="-3.76,6.6 -2.89,6.6 -2.89,6.92 -3.76,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-26" points="-2.81,6.6 -1.94,6.6 -1.94,6.92 -2.81,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-27" points="-1.86,6.6 -0.99,6.6 -0.99,6.92 -1.86,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-28" points="-0.91,6.6 -0.04,6.6 -0.04,6.92 -0.91,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-29" points="0.04,6.6 0.91,6.6 0.91,6.92 0.04,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-30" points="0.99,6.6 1.86,6.6 1.86,6.92 0.99,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-31" points="1.94,6.6 2.81,6.6 2.81,6.92 1.94,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
  <polygon id="brick-32" points="2.89,6.6 3.76,6.6 3.76,6.92 2.89,6.92" score="40" hits="1" color="#f07a5a" group="bricks"/>
</scene>
