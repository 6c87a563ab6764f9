<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="1:3 collision">
  <description>A 1 kg ball meets a 3 kg ball at rest, and both leave at half its speed. In the editor, watch their momenta add up in the graphs, then lower the restitution.</description>
  <world/>
  <polygon id="track" points="-9.5,-2.5 10.6,-2.5 10.6,2.5 -9.5,2.5"/>
  <circle id="light" x="-4.6" y="0" r="0.6" vx="2" mass="1" color="#f2b134"/>
  <circle id="heavy" x="1.04" y="0" r="1.04" mass="3" color="#5aa9ff"/>
</scene>
