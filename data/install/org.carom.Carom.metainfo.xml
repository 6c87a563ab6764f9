<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.carom.Carom</id>
  <name>Carom</name>
  <summary>Draw a 2D physics scene, play it and tune it live</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Carom is a scene editor with a physics engine inside. Draw a machine, a game or a physics
      lesson, press play, and tune it while everything moves.
    </p>
    <ul>
      <li>Exact impacts and stable piles in one engine</li>
      <li>A timeline that scrubs both ways and predicts the next impacts</li>
      <li>Force diagrams, graphs and parameter sweeps</li>
      <li>Exports to a playable web page, Godot, JSON, Tiled, pictures, video and CSV</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.carom.Carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <binary>carom-cli</binary>
    <library>libcarom.so.1</library>
    <mediatype>application/x-carom-scene+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
