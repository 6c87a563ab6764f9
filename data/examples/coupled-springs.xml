<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Coupled springs">
  <description>A weak spring hands all the motion from one block to the other in 8 seconds, and back again. In the editor, watch the beats in the graphs under the canvas.</description>
  <world gravity-y="-9.81"/>
  <polygon id="track" points="-3.2,-0.2 3.2,-0.2 3.2,1.1 3,1.1 3,0 -3,0 -3,1.1 -3.2,1.1"/>
  <box id="left-block" x="-1.7" y="0.3" width="0.6" height="0.6" mass="1" color="#f2b134"/>
  <box id="right-block" x="1.1" y="0.3" width="0.6" height="0.6" mass="1" color="#5aa9ff"/>
  <spring id="left-spring" a="left-block" ax="-2" ay="0.3" bx="-3" by="0.3" stiffness="15.4213" length="1.6" color="#f2b134"/>
  <spring id="coupling" a="left-block" b="right-block" ax="-1.4" ay="0.3" bx="0.8" by="0.3" stiffness="1.6192" length="1.6" color="#3ecf8e"/>
  <spring id="right-spring" a="right-block" ax="1.4" ay="0.3" bx="3" by="0.3" stiffness="15.4213" length="1.6" color="#5aa9ff"/>
</scene>
