<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom">
    <file>ui/window.ui</file>
    <file>themes/dark.css</file>
    <file>themes/dark-contrast.css</file>
    <file>themes/light.css</file>
    <file>themes/light-contrast.css</file>
    <file>window.css</file>
    <file>pane.css</file>
    <file>timeline.css</file>
  </gresource>
  <gresource prefix="/org/carom/Carom/icons/scalable/apps">
    <file alias="org.carom.Carom.svg">install/org.carom.Carom.svg</file>
  </gresource>
  <gresource prefix="/org/carom/Carom/icons/scalable/actions">
    <file alias="carom-blast-symbolic.svg">icons/carom-blast-symbolic.svg</file>
    <file alias="carom-box-symbolic.svg">icons/carom-box-symbolic.svg</file>
    <file alias="carom-circle-symbolic.svg">icons/carom-circle-symbolic.svg</file>
    <file alias="carom-aim-symbolic.svg">icons/carom-aim-symbolic.svg</file>
    <file alias="carom-emitter-symbolic.svg">icons/carom-emitter-symbolic.svg</file>
    <file alias="carom-cue-symbolic.svg">icons/carom-cue-symbolic.svg</file>
    <file alias="carom-fill-symbolic.svg">icons/carom-fill-symbolic.svg</file>
    <file alias="carom-fixed-circle-symbolic.svg">icons/carom-fixed-circle-symbolic.svg</file>
    <file alias="carom-grab-symbolic.svg">icons/carom-grab-symbolic.svg</file>
    <file alias="carom-hinge-symbolic.svg">icons/carom-hinge-symbolic.svg</file>
    <file alias="carom-label-symbolic.svg">icons/carom-label-symbolic.svg</file>
    <file alias="carom-link-symbolic.svg">icons/carom-link-symbolic.svg</file>
    <file alias="carom-moving-polygon-symbolic.svg">icons/carom-moving-polygon-symbolic.svg</file>
    <file alias="carom-polygon-symbolic.svg">icons/carom-polygon-symbolic.svg</file>
    <file alias="carom-protractor-symbolic.svg">icons/carom-protractor-symbolic.svg</file>
    <file alias="carom-ruler-symbolic.svg">icons/carom-ruler-symbolic.svg</file>
    <file alias="carom-segments-symbolic.svg">icons/carom-segments-symbolic.svg</file>
    <file alias="carom-select-symbolic.svg">icons/carom-select-symbolic.svg</file>
    <file alias="carom-sensor-symbolic.svg">icons/carom-sensor-symbolic.svg</file>
    <file alias="carom-shape-symbolic.svg">icons/carom-shape-symbolic.svg</file>
  </gresource>
</gresources>
