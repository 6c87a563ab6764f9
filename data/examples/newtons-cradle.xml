<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Newton's cradle">
  <description>One ball comes in and one goes out, with all of its momentum. In the editor, take Grab (H) while it plays and pull two balls aside: two go out.</description>
  <world gravity-y="-9.81"/>
  <polygon id="beam" points="-0.8,1.6 0.8,1.6 0.8,1.68 -0.8,1.68" color="#c98a4b"/>
  <polygon id="base" points="-1.5,0 1.5,0 1.5,0.08 -1.5,0.08" color="#c98a4b"/>
  <circle id="striker" x="-1.255061" y="0.682189" r="0.12" mass="1" color="#f2b134"/>
  <circle id="ball-1" x="-0.241" y="0.4" r="0.12" mass="1" color="#5aa9ff"/>
  <circle id="ball-2" x="0" y="0.4" r="0.12" mass="1" color="#779fff"/>
  <circle id="ball-3" x="0.241" y="0.4" r="0.12" mass="1" color="#9496ff"/>
  <circle id="ball-4" x="0.482" y="0.4" r="0.12" mass="1" color="#b18cff"/>
  <rope id="striker-string" a="striker" bx="-0.482" by="1.6"/>
  <rope id="ball-1-string" a="ball-1" bx="-0.241" by="1.6"/>
  <rope id="ball-2-string" a="ball-2" bx="0" by="1.6"/>
  <rope id="ball-3-string" a="ball-3" bx="0.241" by="1.6"/>
  <rope id="ball-4-string" a="ball-4" bx="0.482" by="1.6"/>
</scene>
