<?xml version="1.0" encoding="UTF-8"?>
<scene version="3" name="Solar system">
  <description>Only attraction moves these bodies. Earth goes round in 8 seconds, and the further a planet is, the longer its year. Jupiter keeps a moon, and two swarms that travel 60° ahead and behind. The comet is fastest nearest the Sun.</description>
  <world restitution="0.5"/>
  <fixed-circle id="mercury-orbit" x="0" y="0" r="0.85" layers="32" color="#4a5068" locked="true"/>
  <fixed-circle id="venus-orbit" x="0" y="0" r="1.4" layers="32" color="#4a5068" locked="true"/>
  <fixed-circle id="earth-orbit" x="0" y="0" r="2" layers="32" color="#4a5068" locked="true"/>
  <fixed-circle id="mars-orbit" x="0" y="0" r="2.7" layers="32" color="#4a5068" locked="true"/>
  <fixed-circle id="jupiter-orbit" x="0" y="0" r="5.6" layers="32" color="#4a5068" locked="true"/>
  <circle id="sun" x="0" y="0" vx="0.001583" vy="-0.003394" r="0.34" mass="1000" attraction="4.9348" color="#ffc83d"/>
  <circle id="mercury" x="-0.798739" y="-0.290717" vx="0.825677" vy="-2.26757" r="0.055" mass="0.001" color="#b8b2a8"/>
  <circle id="venus" x="-0.591666" y="1.26883" vx="-1.69998" vy="-0.796843" r="0.09" mass="0.001" color="#f0d9a0"/>
  <circle id="earth" x="1.81262" y="-0.845237" vx="0.66543" vy="1.42023" r="0.1" mass="0.001" color="#5aa9ff"/>
  <circle id="mars" x="-1.54866" y="-2.21171" vx="1.10901" vy="-0.778827" r="0.075" mass="0.001" color="#ef6461"/>
  <circle id="jupiter" x="5.07532" y="2.36666" vx="-0.395934" vy="0.849084" r="0.15" mass="4" attraction="0.0197392" color="#e8a56b"/>
  <circle id="moon" x="4.8498" y="2.28458" vx="-0.297847" vy="0.579593" r="0.035" mass="0.0001" color="#e6e8f0"/>
  <circle id="comet" x="-4.04068" y="1.47069" vx="-0.17291" vy="-0.482809" r="0.05" mass="0.0001" layers="2" color="#7fe8e0"/>
  <circle id="asteroid-1" x="3.01795" y="-0.111276" vx="0.048683" vy="1.27404" r="0.02" mass="0.00001" layers="3" color="#9a9eb0"/>
  <circle id="asteroid-2" x="3.06494" y="0.708708" vx="-0.280583" vy="1.21689" r="0.035" mass="0.00001" layers="4" color="#9a9eb0"/>
  <circle id="asteroid-3" x="3.07936" y="1.10498" vx="-0.413225" vy="1.1526" r="0.02" mass="0.00001" layers="5" color="#9a9eb0"/>
  <circle id="asteroid-4" x="2.67652" y="1.5396" vx="-0.628766" vy="1.09244" r="0.03" mass="0.00001" layers="6" color="#9a9eb0"/>
  <circle id="asteroid-5" x="2.17502" y="2.36562" vx="-0.910643" vy="0.835335" r="0.02" mass="0.00001" layers="7" color="#9a9eb0"/>
  <circle id="asteroid-6" x="1.77971" y="2.45185" vx="-1.03126" vy="0.74631" r="0.03" mass="0.00001" layers="8" color="#9a9eb0"/>
  <circle id="asteroid-7" x="1.29785" y="2.87622" vx="-1.1383" vy="0.510958" r="0.025" mass="0.00001" layers="9" color="#9a9eb0"/>
  <circle id="asteroid-8" x="0.492652" y="3.2441" vx="-1.21086" vy="0.180729" r="0.03" mass="0.00001" layers="10" color="#9a9eb0"/>
  <circle id="asteroid-9" x="0.123484" y="3.09496" vx="-1.25964" vy="0.046926" r="0.02" mass="0.00001" layers="11" color="#9a9eb0"/>
  <circle id="asteroid-10" x="-0.773291" y="3.12909" vx="-1.19962" vy="-0.300247" r="0.03" mass="0.00001" layers="12" color="#9a9eb0"/>
  <circle id="asteroid-11" x="-1.27985" y="2.75675" vx="-1.15416" vy="-0.539958" r="0.025" mass="0.00001" layers="13" color="#9a9eb0"/>
  <circle id="asteroid-12" x="-1.63342" y="2.71112" vx="-1.06794" vy="-0.647771" r="0.03" mass="0.00001" layers="14" color="#9a9eb0"/>
  <circle id="asteroid-13" x="-2.36795" y="2.28545" vx="-0.848811" vy="-0.884489" r="0.03" mass="0.00001" layers="15" color="#9a9eb0"/>
  <circle id="asteroid-14" x="-2.4796" y="1.87233" vx="-0.757843" vy="-1.00913" r="0.03" mass="0.00001" layers="16" color="#9a9eb0"/>
  <circle id="asteroid-15" x="-3.01561" y="1.16522" vx="-0.443719" vy="-1.15584" r="0.025" mass="0.00001" layers="17" color="#9a9eb0"/>
  <circle id="asteroid-16" x="-2.96067" y="0.728727" vx="-0.302475" vy="-1.23872" r="0.035" mass="0.00001" layers="18" color="#9a9eb0"/>
  <circle id="asteroid-17" x="-3.17334" y="0.09751" vx="-0.036708" vy="-1.24954" r="0.03" mass="0.00001" layers="19" color="#9a9eb0"/>
  <circle id="asteroid-18" x="-3.27384" y="-0.419835" vx="0.157113" vy="-1.2162" r="0.03" mass="0.00001" layers="20" color="#9a9eb0"/>
  <circle id="asteroid-19" x="-2.86733" y="-1.22177" vx="0.494833" vy="-1.16098" r="0.03" mass="0.00001" layers="21" color="#9a9eb0"/>
  <circle id="asteroid-20" x="-2.60541" y="-1.93032" vx="0.735976" vy="-0.994626" r="0.025" mass="0.00001" layers="22" color="#9a9eb0"/>
  <circle id="asteroid-21" x="-2.18866" y="-2.13669" vx="0.88888" vy="-0.912274" r="0.03" mass="0.00001" layers="23" color="#9a9eb0"/>
  <circle id="asteroid-22" x="-1.79463" y="-2.63067" vx="1.02992" vy="-0.704923" r="0.025" mass="0.00001" layers="24" color="#9a9eb0"/>
  <circle id="asteroid-23" x="-1.37982" y="-3.00904" vx="1.11141" vy="-0.512317" r="0.03" mass="0.00001" layers="25" color="#9a9eb0"/>
  <circle id="asteroid-24" x="-0.475567" y="-3.09007" vx="1.24331" vy="-0.194497" r="0.02" mass="0.00001" layers="26" color="#9a9eb0"/>
  <circle id="asteroid-25" x="-0.190126" y="-3.2467" vx="1.23128" vy="-0.075405" r="0.035" mass="0.00001" layers="27" color="#9a9eb0"/>
  <circle id="asteroid-26" x="0.651609" y="-2.9984" vx="1.24083" vy="0.265918" r="0.03" mass="0.00001" layers="28" color="#9a9eb0"/>
  <circle id="asteroid-27" x="1.23014" y="-2.94782" vx="1.14866" vy="0.475287" r="0.035" mass="0.00001" layers="29" color="#9a9eb0"/>
  <circle id="asteroid-28" x="1.92118" y="-2.70767" vx="0.995895" vy="0.702105" r="0.025" mass="0.00001" layers="30" color="#9a9eb0"/>
  <circle id="asteroid-29" x="2.36608" y="-2.05838" vx="0.824906" vy="0.943005" r="0.025" mass="0.00001" layers="3" color="#9a9eb0"/>
  <circle id="asteroid-30" x="2.59759" y="-1.973" vx="0.745542" vy="0.97608" r="0.025" mass="0.00001" layers="4" color="#9a9eb0"/>
  <circle id="asteroid-31" x="2.86546" y="-1.12411" vx="0.463992" vy="1.17534" r="0.035" mass="0.00001" layers="5" color="#9a9eb0"/>
  <circle id="asteroid-32" x="3.12126" y="-0.722869" vx="0.281599" vy="1.20568" r="0.03" mass="0.00001" layers="6" color="#9a9eb0"/>
  <circle id="trojan-1" x="4.04109" y="-3.8685" vx="0.652358" vy="0.676414" r="0.035" mass="0.00001" layers="3" color="#c9a98a"/>
  <circle id="trojan-2" x="1.32722" y="5.42391" vx="-0.913381" vy="0.220496" r="0.035" mass="0.00001" layers="4" color="#c9a98a"/>
  <circle id="trojan-3" x="4.2535" y="-3.60085" vx="0.610801" vy="0.716243" r="0.03" mass="0.00001" layers="5" color="#c9a98a"/>
  <circle id="trojan-4" x="0.990122" y="5.47545" vx="-0.92698" vy="0.164518" r="0.025" mass="0.00001" layers="6" color="#c9a98a"/>
  <circle id="trojan-5" x="4.50197" y="-3.36178" vx="0.563436" vy="0.749018" r="0.03" mass="0.00001" layers="7" color="#c9a98a"/>
  <circle id="trojan-6" x="0.661002" y="5.58478" vx="-0.930528" vy="0.106929" r="0.035" mass="0.00001" layers="8" color="#c9a98a"/>
  <circle id="trojan-7" x="4.71033" y="-3.08823" vx="0.515823" vy="0.780953" r="0.025" mass="0.00001" layers="9" color="#c9a98a"/>
  <circle id="trojan-8" x="0.316621" y="5.57588" vx="-0.938782" vy="0.050004" r="0.025" mass="0.00001" layers="10" color="#c9a98a"/>
  <circle id="trojan-9" x="4.84565" y="-2.76952" vx="0.46911" vy="0.814608" r="0.025" mass="0.00001" layers="11" color="#c9a98a"/>
  <circle id="trojan-10" x="-0.024256" y="5.55898" vx="-0.942473" vy="-0.007513" r="0.035" mass="0.00001" layers="12" color="#c9a98a"/>
  <circle id="trojan-11" x="4.98895" y="-2.46028" vx="0.418998" vy="0.843041" r="0.03" mass="0.00001" layers="13" color="#c9a98a"/>
  <circle id="trojan-12" x="-0.367634" y="5.60901" vx="-0.93525" vy="-0.064797" r="0.03" mass="0.00001" layers="14" color="#c9a98a"/>
  <label id="mercury-name" text="Mercury" x="-0.8" y="-0.07" size="0.16" on="mercury"/>
  <label id="venus-name" text="Venus" x="-0.59" y="1.53" size="0.16" on="venus"/>
  <label id="earth-name" text="Earth" x="1.81" y="-0.58" size="0.16" on="earth"/>
  <label id="mars-name" text="Mars" x="-1.55" y="-1.97" size="0.16" on="mars"/>
  <label id="jupiter-name" text="Jupiter" x="5.08" y="2.81" size="0.16" on="jupiter"/>
  <label id="comet-name" text="Comet" x="-4.04" y="1.69" size="0.16" on="comet"/>
</scene>
