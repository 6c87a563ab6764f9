<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Pendulum wave">
  <description>In 40 seconds the longest pendulum swings 18 times, the next 19, and so on. They fall into waves, form two rows at half time, and line up again.</description>
  <world gravity-y="-9.81"/>
  <polygon id="beam" points="-0.8,0 0.8,0 0.8,0.04 -0.8,0.04" color="#c98a4b"/>
  <polygon id="base" points="-0.8,-1.32 0.8,-1.32 0.8,-1.28 -0.8,-1.28" color="#c98a4b"/>
  <circle id="bob-1" x="-0.662106" y="-0.967798" r="0.05" color="#ef6461"/>
  <circle id="bob-2" x="-0.594245" y="-0.868605" r="0.043" color="#f08051"/>
  <circle id="bob-3" x="-0.536306" y="-0.783916" r="0.037" color="#f19c40"/>
  <circle id="bob-4" x="-0.486445" y="-0.711035" r="0.032" color="#e2b43c"/>
  <circle id="bob-5" x="-0.443228" y="-0.647864" r="0.028" color="#a0bf5d"/>
  <circle id="bob-6" x="-0.405524" y="-0.592753" r="0.025" color="#5fca7e"/>
  <circle id="bob-7" x="-0.372435" y="-0.544386" r="0.022" color="#43c8a3"/>
  <circle id="bob-8" x="-0.343236" y="-0.501706" r="0.019" color="#4dbacc"/>
  <circle id="bob-9" x="-0.317341" y="-0.463856" r="0.017" color="#57acf5"/>
  <circle id="bob-10" x="-0.294269" y="-0.430132" r="0.015" color="#72a1ff"/>
  <circle id="bob-11" x="-0.273625" y="-0.399957" r="0.014" color="#9197ff"/>
  <circle id="bob-12" x="-0.25508" y="-0.372849" r="0.012" color="#b18cff"/>
  <rod id="rod-1" a="bob-1" bx="0" by="0" color="#66738a"/>
  <rod id="rod-2" a="bob-2" bx="0" by="0" color="#66738a"/>
  <rod id="rod-3" a="bob-3" bx="0" by="0" color="#66738a"/>
  <rod id="rod-4" a="bob-4" bx="0" by="0" color="#66738a"/>
  <rod id="rod-5" a="bob-5" bx="0" by="0" color="#66738a"/>
  <rod id="rod-6" a="bob-6" bx="0" by="0" color="#66738a"/>
  <rod id="rod-7" a="bob-7" bx="0" by="0" color="#66738a"/>
  <rod id="rod-8" a="bob-8" bx="0" by="0" color="#66738a"/>
  <rod id="rod-9" a="bob-9" bx="0" by="0" color="#66738a"/>
  <rod id="rod-10" a="bob-10" bx="0" by="0" color="#66738a"/>
  <rod id="rod-11" a="bob-11" bx="0" by="0" color="#66738a"/>
  <rod id="rod-12" a="bob-12" bx="0" by="0" color="#66738a"/>
</scene>
