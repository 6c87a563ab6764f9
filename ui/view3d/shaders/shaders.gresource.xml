<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/shaders">
    <file>backdrop.glsl</file>
    <file>ball.glsl</file>
    <file>cloth.glsl</file>
    <file>common.glsl</file>
    <file>decal.glsl</file>
    <file>image.glsl</file>
    <file>shadow.glsl</file>
    <file>solid.glsl</file>
  </gresource>
</gresources>
