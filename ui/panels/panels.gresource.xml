<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/Carom/pane">
    <file>custom-rows.ui</file>
    <file>object-line.ui</file>
    <file>objects-page.ui</file>
    <file>scene-folder.ui</file>
    <file>selection-folder.ui</file>
    <file>sidebar.ui</file>
    <file>vertex-rows.ui</file>
    <file>world-folder.ui</file>
  </gresource>
</gresources>
