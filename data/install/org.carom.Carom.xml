<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom-scene+xml">
    <comment>Carom scene</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.carom.Carom"/>
    <glob pattern="*.carom"/>
  </mime-type>
</mime-info>
