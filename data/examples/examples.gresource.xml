<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/examples">
    <file compressed="true">arena.xml</file>
    <file compressed="true">bagatelle.xml</file>
    <file compressed="true">ballistic-pendulum.xml</file>
    <file compressed="true">brownian-motion.xml</file>
    <file compressed="true">car.xml</file>
    <file compressed="true">collision.xml</file>
    <file compressed="true">coupled-springs.xml</file>
    <file compressed="true">dominoes.xml</file>
    <file compressed="true">double-pendulum.xml</file>
    <file compressed="true">galperin-pi.xml</file>
    <file compressed="true">galton-board.xml</file>
    <file compressed="true">hourglass.xml</file>
    <file compressed="true">incline.xml</file>
    <file compressed="true">kepler.xml</file>
    <file compressed="true">marble-run.xml</file>
    <file compressed="true">mass-on-a-spring.xml</file>
    <file compressed="true">newtons-cradle.xml</file>
    <file compressed="true">peg-game.xml</file>
    <file compressed="true">pendulum-wave.xml</file>
    <file compressed="true">pinball.xml</file>
    <file compressed="true">pool-break.xml</file>
    <file compressed="true">pool-table.xml</file>
    <file compressed="true">projectiles.xml</file>
    <file compressed="true">ramp-and-pegs.xml</file>
    <file compressed="true">rube-goldberg.xml</file>
    <file compressed="true">sinai-billiard.xml</file>
    <file compressed="true">solar-system.xml</file>
    <file compressed="true">toy-box.xml</file>
    <file compressed="true">trebuchet.xml</file>
    <file compressed="true">two-gases.xml</file>
    <file compressed="true">walker.xml</file>
  </gresource>
</gresources>
