<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Pool break">
  <description>A hard break on a table without pockets. In the editor, slow it to 0.01× or step from impact to impact to see the shock cross the rack.</description>
  <world restitution="0.95" wall-restitution="0.75" table-friction="0.025"/>
  <polygon id="cushions" points="-0.9,-0.45 0.9,-0.45 0.9,0.45 -0.9,0.45" color="#5aa9ff"/>
  <circle id="cue" x="-0.5" y="0.06" r="0.028575" vx="7" vy="-0.44" mass="0.17" color="#f2f0e6"/>
  <circle id="ball-1" x="0.4" y="0" r="0.028575" mass="0.17" color="#f5c518"/>
  <circle id="ball-10" x="0.44958" y="-0.028625" r="0.028575" mass="0.17" color="#9dbcf7"/>
  <circle id="ball-2" x="0.44958" y="0.028625" r="0.028575" mass="0.17" color="#2f6fed"/>
  <circle id="ball-3" x="0.49916" y="-0.05725" r="0.028575" mass="0.17" color="#e5383b"/>
  <circle id="ball-8" x="0.49916" y="0" r="0.028575" mass="0.17" color="#565a69"/>
  <circle id="ball-11" x="0.49916" y="0.05725" r="0.028575" mass="0.17" color="#f49fa0"/>
  <circle id="ball-12" x="0.54874" y="-0.085875" r="0.028575" mass="0.17" color="#c8aaeb"/>
  <circle id="ball-6" x="0.54874" y="-0.028625" r="0.028575" mass="0.17" color="#1fa35c"/>
  <circle id="ball-14" x="0.54874" y="0.028625" r="0.028575" mass="0.17" color="#92d6b0"/>
  <circle id="ball-4" x="0.54874" y="0.085875" r="0.028575" mass="0.17" color="#8e4fd6"/>
  <circle id="ball-5" x="0.59832" y="-0.1145" r="0.028575" mass="0.17" color="#fb8500"/>
  <circle id="ball-13" x="0.59832" y="-0.05725" r="0.028575" mass="0.17" color="#fdc382"/>
  <circle id="ball-15" x="0.59832" y="0" r="0.028575" mass="0.17" color="#d39f9b"/>
  <circle id="ball-7" x="0.59832" y="0.05725" r="0.028575" mass="0.17" color="#a4403a"/>
  <circle id="ball-9" x="0.59832" y="0.1145" r="0.028575" mass="0.17" color="#fbe38a"/>
</scene>
