<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Arena">
  <description>No gravity and no losses. In the editor, select a circle to see where it will go, then drag its arrow or a wall.</description>
  <world/>
  <circle id="amber" x="80" y="80" r="30" vx="90" vy="30" color="#f2b134"/>
  <circle id="blue" x="-40" y="-80" r="40" vx="90" vy="-30" color="#5aa9ff"/>
  <circle id="pink" x="0" y="80" r="10" color="#f48fc8"/>
  <fixed-circle id="arena" x="0" y="0" r="200"/>
  <fixed-circle id="post" x="0" y="-150" r="20"/>
  <polygon id="block" points="140,10 90,40 60,-10 110,-40"/>
  <polyline id="chevron" points="-90,60 -150,0 -90,-60"/>
</scene>
