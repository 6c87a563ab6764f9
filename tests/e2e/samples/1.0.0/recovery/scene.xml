<?xml version="1.0" encoding="UTF-8"?>
<scene version="1">
  <world/>
  <polygon id="room" points="-5,-4 5,-4 5,4 -5,4"/>
  <box id="west" x="-4.5" y="-3.8" width="0.4" height="0.4" color="#ff00fe"/>
  <box id="east" x="4.5" y="-3.8" width="0.4" height="0.4" color="#00fffe"/>
  <fixed-circle id="fixed-circle-1" x="2" y="2" r="1"/>
</scene>
