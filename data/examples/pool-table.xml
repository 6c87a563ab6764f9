<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Pool table">
  <description>Pull back from the white ball and let go to shoot. It returns when potted. In the editor, take the Cue tool (K) first; the Arcade pool preset ends shots sooner.</description>
  <world restitution="0.95" wall-restitution="0.75" table-friction="0.025"/>
  <polygon id="frame" points="-1.43,-0.675 -1.31,-0.795 1.31,-0.795 1.43,-0.675 1.43,0.675 1.31,0.795 -1.31,0.795 -1.43,0.675" bulges="0.414214 0 0.414214 0 0.414214 0 0.414214 0" color="#8a5632"/>
  <polygon id="far-rail" points="1.32,0 1.32,0.5946 1.2296,0.685 0.0637,0.685 -0.0637,0.685 -1.2296,0.685 -1.32,0.5946 -1.32,0 -1.43,0 -1.43,0.675 -1.31,0.795 1.31,0.795 1.43,0.675 1.43,0" bulges="0 1.542035 0 1.098901 0 1.542035 0 0 0 -0.414214 0 -0.414214 0 0" color="#8a5632"/>
  <polygon id="near-rail" points="1.32,0 1.32,-0.5946 1.2296,-0.685 0.0637,-0.685 -0.0637,-0.685 -1.2296,-0.685 -1.32,-0.5946 -1.32,0 -1.43,0 -1.43,-0.675 -1.31,-0.795 1.31,-0.795 1.43,-0.675 1.43,0" bulges="0 -1.542035 0 -1.098901 0 -1.542035 0 0 0 0.414214 0 0.414214 0 0" color="#8a5632"/>
  <polygon id="cushion-1" points="-0.07,0.635 -1.18,0.635 -1.244,0.685 -0.057,0.685" color="#2fae74"/>
  <polygon id="cushion-2" points="0.07,0.635 1.18,0.635 1.244,0.685 0.057,0.685" color="#2fae74"/>
  <polygon id="cushion-3" points="-0.07,-0.635 -1.18,-0.635 -1.244,-0.685 -0.057,-0.685" color="#2fae74"/>
  <polygon id="cushion-4" points="0.07,-0.635 1.18,-0.635 1.244,-0.685 0.057,-0.685" color="#2fae74"/>
  <polygon id="cushion-5" points="-1.27,0.545 -1.32,0.609 -1.32,-0.609 -1.27,-0.545" color="#2fae74"/>
  <polygon id="cushion-6" points="1.27,0.545 1.32,0.609 1.32,-0.609 1.27,-0.545" color="#2fae74"/>
  <sensor id="pocket-1" x="-1.295" y="0.66" r="0.068" action="remove"/>
  <sensor id="pocket-2" x="0" y="0.691" r="0.062" action="remove"/>
  <sensor id="pocket-3" x="1.295" y="0.66" r="0.068" action="remove"/>
  <sensor id="pocket-4" x="-1.295" y="-0.66" r="0.068" action="remove"/>
  <sensor id="pocket-5" x="0" y="-0.691" r="0.062" action="remove"/>
  <sensor id="pocket-6" x="1.295" y="-0.66" r="0.068" action="remove"/>
  <circle id="cue" x="-0.635" y="0" r="0.028575" mass="0.17" respawn="true" color="#f2f0e6"/>
  <circle id="ball-1" x="0.635" y="0" r="0.028575" mass="0.17" color="#f5c518"/>
  <circle id="ball-10" x="0.68458" y="-0.028625" r="0.028575" mass="0.17" color="#9dbcf7"/>
  <circle id="ball-2" x="0.68458" y="0.028625" r="0.028575" mass="0.17" color="#2f6fed"/>
  <circle id="ball-3" x="0.73416" y="-0.05725" r="0.028575" mass="0.17" color="#e5383b"/>
  <circle id="ball-8" x="0.73416" y="0" r="0.028575" mass="0.17" color="#565a69"/>
  <circle id="ball-11" x="0.73416" y="0.05725" r="0.028575" mass="0.17" color="#f49fa0"/>
  <circle id="ball-12" x="0.78374" y="-0.085875" r="0.028575" mass="0.17" color="#c8aaeb"/>
  <circle id="ball-6" x="0.78374" y="-0.028625" r="0.028575" mass="0.17" color="#1fa35c"/>
  <circle id="ball-14" x="0.78374" y="0.028625" r="0.028575" mass="0.17" color="#92d6b0"/>
  <circle id="ball-4" x="0.78374" y="0.085875" r="0.028575" mass="0.17" color="#8e4fd6"/>
  <circle id="ball-5" x="0.83332" y="-0.1145" r="0.028575" mass="0.17" color="#fb8500"/>
  <circle id="ball-13" x="0.83332" y="-0.05725" r="0.028575" mass="0.17" color="#fdc382"/>
  <circle id="ball-15" x="0.83332" y="0" r="0.028575" mass="0.17" color="#d39f9b"/>
  <circle id="ball-7" x="0.83332" y="0.05725" r="0.028575" mass="0.17" color="#a4403a"/>
  <circle id="ball-9" x="0.83332" y="0.1145" r="0.028575" mass="0.17" color="#fbe38a"/>
</scene>
