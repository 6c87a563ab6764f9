<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="The ballistic pendulum">
  <description>A bullet lodges in a hanging block. The impact keeps the momentum, and the swing keeps what is left of the energy.</description>
  <world gravity-y="-9.81" restitution="0" wall-restitution="0" friction="2" rolling-resistance="1"/>
  <label id="question" text="How high will the block swing?&#10;Where does the rest&#10;of the energy go?" x="-2.3" y="1.5" size="0.17"/>
  <polygon id="beam" points="-0.8,2 1.9,2 1.9,2.12 -0.8,2.12"/>
  <polygon id="gun" points="-2.7,0.1 -3.6,0.1 -3.72,-0.42 -3.5,-0.42 -3.4,-0.06 -2.7,-0.06"/>
  <moving-polygon id="block" points="-0.4,-0.25 0.4,-0.25 0.4,0.25 -0.4,0.25 -0.4,0.1 0,0.1 0,-0.1 -0.4,-0.1" mass="1.9" color="#5aa9ff"/>
  <circle id="bullet" x="-2.6" y="0.02" r="0.05" vx="40" mass="0.1" color="#f2b134"/>
  <rod id="left-rod" a="block" ax="-0.3" ay="0.25" bx="-0.3" by="2"/>
  <rod id="right-rod" a="block" ax="0.3" ay="0.25" bx="0.3" by="2"/>
  <protractor id="swing" x="0.3" y="2" ax="0.3" ay="0.6" bx="0.3" by="0.25" b="block"/>
  <control id="speed" of="bullet" value="speed" label="Bullet’s speed" min="25" max="50"/>
  <control id="bullet-mass" of="bullet" value="mass" label="Bullet’s mass" min="0.02" max="0.12"/>
  <control id="block-mass" of="block" value="mass" label="Block’s mass" min="1.5" max="5"/>
  <graph id="height" quantity="y" of="block" span="3"/>
  <graph id="momentum" quantity="momentum-x" span="3"/>
  <graph id="energy" quantity="kinetic-energy" span="3"/>
</scene>
