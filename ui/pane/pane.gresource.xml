<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/pane">
    <file>choice.ui</file>
    <file>color.ui</file>
    <file>folder.ui</file>
    <file>point.ui</file>
    <file>row.ui</file>
    <file>slider.ui</file>
    <file>tabs.ui</file>
  </gresource>
</gresources>
