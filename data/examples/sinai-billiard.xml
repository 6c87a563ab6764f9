<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Sinai billiard">
  <description>Twin tables, whose balls start a thousandth of a millimetre apart. The disc magnifies the difference at each bounce. In the editor, turn on trails (T) and watch them part.</description>
  <world/>
  <polygon id="left-table" points="-2.1,-1 -0.1,-1 -0.1,1 -2.1,1"/>
  <fixed-circle id="left-disc" x="-1.1" y="0" r="0.45"/>
  <circle id="left-ball" x="-1.85" y="-0.6" r="0.08" vx="1.5" vy="0.8" color="#f2b134"/>
  <polygon id="right-table" points="0.1,-1 2.1,-1 2.1,1 0.1,1"/>
  <fixed-circle id="right-disc" x="1.1" y="0" r="0.45"/>
  <circle id="right-ball" x="0.35" y="-0.599999" r="0.08" vx="1.5" vy="0.8" color="#5aa9ff"/>
</scene>
