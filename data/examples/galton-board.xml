<?xml version="1.0" encoding="UTF-8"?>
<scene version="2" name="Galton board">
  <description>Each peg sends a ball left or right, and the bins fill in the shape of a bell. Lower the air drag and the bell widens.</description>
  <world gravity-y="-9.81" restitution="0.3" wall-restitution="0.35" friction="0" air-drag="4.5"/>
  <polygon id="board" points="1.8,0 1.8,2.94 0.235,3.65 0.095,3.65 0.095,3.73 1.2,4.45 1.2,4.95 -1.2,4.95 -1.2,4.45 -0.095,3.73 -0.095,3.65 -0.235,3.65 -1.8,2.94 -1.8,0"/>
  <polyline id="divider-1" points="-1.56,0 -1.56,1.5"/>
  <polyline id="divider-2" points="-1.32,0 -1.32,1.5"/>
  <polyline id="divider-3" points="-1.08,0 -1.08,1.5"/>
  <polyline id="divider-4" points="-0.84,0 -0.84,1.5"/>
  <polyline id="divider-5" points="-0.6,0 -0.6,1.5"/>
  <polyline id="divider-6" points="-0.36,0 -0.36,1.5"/>
  <polyline id="divider-7" points="-0.12,0 -0.12,1.5"/>
  <polyline id="divider-8" points="0.12,0 0.12,1.5"/>
  <polyline id="divider-9" points="0.36,0 0.36,1.5"/>
  <polyline id="divider-10" points="0.6,0 0.6,1.5"/>
  <polyline id="divider-11" points="0.84,0 0.84,1.5"/>
  <polyline id="divider-12" points="1.08,0 1.08,1.5"/>
  <polyline id="divider-13" points="1.32,0 1.32,1.5"/>
  <polyline id="divider-14" points="1.56,0 1.56,1.5"/>
  <fixed-circle id="peg-1" x="-0.24" y="3.49" r="0.03"/>
  <fixed-circle id="peg-2" x="0" y="3.49" r="0.03"/>
  <fixed-circle id="peg-3" x="0.24" y="3.49" r="0.03"/>
  <fixed-circle id="peg-4" x="-0.6" y="3.32" r="0.03"/>
  <fixed-circle id="peg-5" x="-0.36" y="3.32" r="0.03"/>
  <fixed-circle id="peg-6" x="-0.12" y="3.32" r="0.03"/>
  <fixed-circle id="peg-7" x="0.12" y="3.32" r="0.03"/>
  <fixed-circle id="peg-8" x="0.36" y="3.32" r="0.03"/>
  <fixed-circle id="peg-9" x="0.6" y="3.32" r="0.03"/>
  <fixed-circle id="peg-10" x="-0.96" y="3.15" r="0.03"/>
  <fixed-circle id="peg-11" x="-0.72" y="3.15" r="0.03"/>
  <fixed-circle id="peg-12" x="-0.48" y="3.15" r="0.03"/>
  <fixed-circle id="peg-13" x="-0.24" y="3.15" r="0.03"/>
  <fixed-circle id="peg-14" x="0" y="3.15" r="0.03"/>
  <fixed-circle id="peg-15" x="0.24" y="3.15" r="0.03"/>
  <fixed-circle id="peg-16" x="0.48" y="3.15" r="0.03"/>
  <fixed-circle id="peg-17" x="0.72" y="3.15" r="0.03"/>
  <fixed-circle id="peg-18" x="0.96" y="3.15" r="0.03"/>
  <fixed-circle id="peg-19" x="-1.32" y="2.98" r="0.03"/>
  <fixed-circle id="peg-20" x="-1.08" y="2.98" r="0.03"/>
  <fixed-circle id="peg-21" x="-0.84" y="2.98" r="0.03"/>
  <fixed-circle id="peg-22" x="-0.6" y="2.98" r="0.03"/>
  <fixed-circle id="peg-23" x="-0.36" y="2.98" r="0.03"/>
  <fixed-circle id="peg-24" x="-0.12" y="2.98" r="0.03"/>
  <fixed-circle id="peg-25" x="0.12" y="2.98" r="0.03"/>
  <fixed-circle id="peg-26" x="0.36" y="2.98" r="0.03"/>
  <fixed-circle id="peg-27" x="0.6" y="2.98" r="0.03"/>
  <fixed-circle id="peg-28" x="0.84" y="2.98" r="0.03"/>
  <fixed-circle id="peg-29" x="1.08" y="2.98" r="0.03"/>
  <fixed-circle id="peg-30" x="1.32" y="2.98" r="0.03"/>
  <fixed-circle id="peg-31" x="-1.68" y="2.81" r="0.03"/>
  <fixed-circle id="peg-32" x="-1.44" y="2.81" r="0.03"/>
  <fixed-circle id="peg-33" x="-1.2" y="2.81" r="0.03"/>
  <fixed-circle id="peg-34" x="-0.96" y="2.81" r="0.03"/>
  <fixed-circle id="peg-35" x="-0.72" y="2.81" r="0.03"/>
  <fixed-circle id="peg-36" x="-0.48" y="2.81" r="0.03"/>
  <fixed-circle id="peg-37" x="-0.24" y="2.81" r="0.03"/>
  <fixed-circle id="peg-38" x="0" y="2.81" r="0.03"/>
  <fixed-circle id="peg-39" x="0.24" y="2.81" r="0.03"/>
  <fixed-circle id="peg-40" x="0.48" y="2.81" r="0.03"/>
  <fixed-circle id="peg-41" x="0.72" y="2.81" r="0.03"/>
  <fixed-circle id="peg-42" x="0.96" y="2.81" r="0.03"/>
  <fixed-circle id="peg-43" x="1.2" y="2.81" r="0.03"/>
  <fixed-circle id="peg-44" x="1.44" y="2.81" r="0.03"/>
  <fixed-circle id="peg-45" x="1.68" y="2.81" r="0.03"/>
  <fixed-circle id="peg-46" x="-1.56" y="2.64" r="0.03"/>
  <fixed-circle id="peg-47" x="-1.32" y="2.64" r="0.03"/>
  <fixed-circle id="peg-48" x="-1.08" y="2.64" r="0.03"/>
  <fixed-circle id="peg-49" x="-0.84" y="2.64" r="0.03"/>
  <fixed-circle id="peg-50" x="-0.6" y="2.64" r="0.03"/>
  <fixed-circle id="peg-51" x="-0.36" y="2.64" r="0.03"/>
  <fixed-circle id="peg-52" x="-0.12" y="2.64" r="0.03"/>
  <fixed-circle id="peg-53" x="0.12" y="2.64" r="0.03"/>
  <fixed-circle id="peg-54" x="0.36" y="2.64" r="0.03"/>
  <fixed-circle id="peg-55" x="0.6" y="2.64" r="0.03"/>
  <fixed-circle id="peg-56" x="0.84" y="2.64" r="0.03"/>
  <fixed-circle id="peg-57" x="1.08" y="2.64" r="0.03"/>
  <fixed-circle id="peg-58" x="1.32" y="2.64" r="0.03"/>
  <fixed-circle id="peg-59" x="1.56" y="2.64" r="0.03"/>
  <fixed-circle id="peg-60" x="-1.68" y="2.47" r="0.03"/>
  <fixed-circle id="peg-61" x="-1.44" y="2.47" r="0.03"/>
  <fixed-circle id="peg-62" x="-1.2" y="2.47" r="0.03"/>
  <fixed-circle id="peg-63" x="-0.96" y="2.47" r="0.03"/>
  <fixed-circle id="peg-64" x="-0.72" y="2.47" r="0.03"/>
  <fixed-circle id="peg-65" x="-0.48" y="2.47" r="0.03"/>
  <fixed-circle id="peg-66" x="-0.24" y="2.47" r="0.03"/>
  <fixed-circle id="peg-67" x="0" y="2.47" r="0.03"/>
  <fixed-circle id="peg-68" x="0.24" y="2.47" r="0.03"/>
  <fixed-circle id="peg-69" x="0.48" y="2.47" r="0.03"/>
  <fixed-circle id="peg-70" x="0.72" y="2.47" r="0.03"/>
  <fixed-circle id="peg-71" x="0.96" y="2.47" r="0.03"/>
  <fixed-circle id="peg-72" x="1.2" y="2.47" r="0.03"/>
  <fixed-circle id="peg-73" x="1.44" y="2.47" r="0.03"/>
  <fixed-circle id="peg-74" x="1.68" y="2.47" r="0.03"/>
  <fixed-circle id="peg-75" x="-1.56" y="2.3" r="0.03"/>
  <fixed-circle id="peg-76" x="-1.32" y="2.3" r="0.03"/>
  <fixed-circle id="peg-77" x="-1.08" y="2.3" r="0.03"/>
  <fixed-circle id="peg-78" x="-0.84" y="2.3" r="0.03"/>
  <fixed-circle id="peg-79" x="-0.6" y="2.3" r="0.03"/>
  <fixed-circle id="peg-80" x="-0.36" y="2.3" r="0.03"/>
  <fixed-circle id="peg-81" x="-0.12" y="2.3" r="0.03"/>
  <fixed-circle id="peg-82" x="0.12" y="2.3" r="0.03"/>
  <fixed-circle id="peg-83" x="0.36" y="2.3" r="0.03"/>
  <fixed-circle id="peg-84" x="0.6" y="2.3" r="0.03"/>
  <fixed-circle id="peg-85" x="0.84" y="2.3" r="0.03"/>
  <fixed-circle id="peg-86" x="1.08" y="2.3" r="0.03"/>
  <fixed-circle id="peg-87" x="1.32" y="2.3" r="0.03"/>
  <fixed-circle id="peg-88" x="1.56" y="2.3" r="0.03"/>
  <fixed-circle id="peg-89" x="-1.68" y="2.13" r="0.03"/>
  <fixed-circle id="peg-90" x="-1.44" y="2.13" r="0.03"/>
  <fixed-circle id="peg-91" x="-1.2" y="2.13" r="0.03"/>
  <fixed-circle id="peg-92" x="-0.96" y="2.13" r="0.03"/>
  <fixed-circle id="peg-93" x="-0.72" y="2.13" r="0.03"/>
  <fixed-circle id="peg-94" x="-0.48" y="2.13" r="0.03"/>
  <fixed-circle id="peg-95" x="-0.24" y="2.13" r="0.03"/>
  <fixed-circle id="peg-96" x="0" y="2.13" r="0.03"/>
  <fixed-circle id="peg-97" x="0.24" y="2.13" r="0.03"/>
  <fixed-circle id="peg-98" x="0.48" y="2.13" r="0.03"/>
  <fixed-circle id="peg-99" x="0.72" y="2.13" r="0.03"/>
  <fixed-circle id="peg-100" x="0.96" y="2.13" r="0.03"/>
  <fixed-circle id="peg-101" x="1.2" y="2.13" r="0.03"/>
  <fixed-circle id="peg-102" x="1.44" y="2.13" r="0.03"/>
  <fixed-circle id="peg-103" x="1.68" y="2.13" r="0.03"/>
  <fixed-circle id="peg-104" x="-1.56" y="1.96" r="0.03"/>
  <fixed-circle id="peg-105" x="-1.32" y="1.96" r="0.03"/>
  <fixed-circle id="peg-106" x="-1.08" y="1.96" r="0.03"/>
  <fixed-circle id="peg-107" x="-0.84" y="1.96" r="0.03"/>
  <fixed-circle id="peg-108" x="-0.6" y="1.96" r="0.03"/>
  <fixed-circle id="peg-109" x="-0.36" y="1.96" r="0.03"/>
  <fixed-circle id="peg-110" x="-0.12" y="1.96" r="0.03"/>
  <fixed-circle id="peg-111" x="0.12" y="1.96" r="0.03"/>
  <fixed-circle id="peg-112" x="0.36" y="1.96" r="0.03"/>
  <fixed-circle id="peg-113" x="0.6" y="1.96" r="0.03"/>
  <fixed-circle id="peg-114" x="0.84" y="1.96" r="0.03"/>
  <fixed-circle id="peg-115" x="1.08" y="1.96" r="0.03"/>
  <fixed-circle id="peg-116" x="1.32" y="1.96" r="0.03"/>
  <fixed-circle id="peg-117" x="1.56" y="1.96" r="0.03"/>
  <fixed-circle id="peg-118" x="-1.68" y="1.79" r="0.03"/>
  <fixed-circle id="peg-119" x="-1.44" y="1.79" r="0.03"/>
  <fixed-circle id="peg-120" x="-1.2" y="1.79" r="0.03"/>
  <fixed-circle id="peg-121" x="-0.96" y="1.79" r="0.03"/>
  <fixed-circle id="peg-122" x="-0.72" y="1.79" r="0.03"/>
  <fixed-circle id="peg-123" x="-0.48" y="1.79" r="0.03"/>
  <fixed-circle id="peg-124" x="-0.24" y="1.79" r="0.03"/>
  <fixed-circle id="peg-125" x="0" y="1.79" r="0.03"/>
  <fixed-circle id="peg-126" x="0.24" y="1.79" r="0.03"/>
  <fixed-circle id="peg-127" x="0.48" y="1.79" r="0.03"/>
  <fixed-circle id="peg-128" x="0.72" y="1.79" r="0.03"/>
  <fixed-circle id="peg-129" x="0.96" y="1.79" r="0.03"/>
  <fixed-circle id="peg-130" x="1.2" y="1.79" r="0.03"/>
  <fixed-circle id="peg-131" x="1.44" y="1.79" r="0.03"/>
  <fixed-circle id="peg-132" x="1.68" y="1.79" r="0.03"/>
  <fixed-circle id="peg-133" x="-1.56" y="1.62" r="0.03"/>
  <fixed-circle id="peg-134" x="-1.32" y="1.62" r="0.03"/>
  <fixed-circle id="peg-135" x="-1.08" y="1.62" r="0.03"/>
  <fixed-circle id="peg-136" x="-0.84" y="1.62" r="0.03"/>
  <fixed-circle id="peg-137" x="-0.6" y="1.62" r="0.03"/>
  <fixed-circle id="peg-138" x="-0.36" y="1.62" r="0.03"/>
  <fixed-circle id="peg-139" x="-0.12" y="1.62" r="0.03"/>
  <fixed-circle id="peg-140" x="0.12" y="1.62" r="0.03"/>
  <fixed-circle id="peg-141" x="0.36" y="1.62" r="0.03"/>
  <fixed-circle id="peg-142" x="0.6" y="1.62" r="0.03"/>
  <fixed-circle id="peg-143" x="0.84" y="1.62" r="0.03"/>
  <fixed-circle id="peg-144" x="1.08" y="1.62" r="0.03"/>
  <fixed-circle id="peg-145" x="1.32" y="1.62" r="0.03"/>
  <fixed-circle id="peg-146" x="1.56" y="1.62" r="0.03"/>
  <sensor id="bin-1" x="-1.68" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-2" x="-1.44" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-3" x="-1.2" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-4" x="-0.96" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-5" x="-0.72" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-6" x="-0.48" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-7" x="-0.24" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-8" x="0" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-9" x="0.24" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-10" x="0.48" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-11" x="0.72" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-12" x="0.96" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-13" x="1.2" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-14" x="1.44" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <sensor id="bin-15" x="1.68" y="0.75" width="0.2" height="1.5" shows="occupants"/>
  <circle id="ball-1" x="-0.162" y="3.85" r="0.028" color="#f2b134"/>
  <circle id="ball-2" x="-0.096" y="3.85" r="0.028" color="#f2b134"/>
  <circle id="ball-3" x="-0.033" y="3.85" r="0.028" color="#f2b134"/>
  <circle id="ball-4" x="0.033" y="3.85" r="0.028" color="#f2b134"/>
  <circle id="ball-5" x="0.097" y="3.85" r="0.028" color="#f2b134"/>
  <circle id="ball-6" x="0.157" y="3.85" r="0.028" color="#f2b134"/>
  <circle id="ball-7" x="-0.259" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-8" x="-0.19" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-9" x="-0.129" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-10" x="-0.066" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-11" x="0.003" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-12" x="0.064" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-13" x="0.13" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-14" x="0.192" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-15" x="0.257" y="3.906" r="0.028" color="#f1a33c"/>
  <circle id="ball-16" x="-0.354" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-17" x="-0.287" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-18" x="-0.222" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-19" x="-0.16" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-20" x="-0.095" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-21" x="-0.031" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-22" x="0.029" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-23" x="0.098" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-24" x="0.161" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-25" x="0.223" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-26" x="0.285" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-27" x="0.354" y="3.962" r="0.028" color="#f19644"/>
  <circle id="ball-28" x="-0.448" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-29" x="-0.383" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-30" x="-0.318" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-31" x="-0.255" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-32" x="-0.189" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-33" x="-0.129" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-34" x="-0.062" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-35" x="0" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-36" x="0.067" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-37" x="0.13" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-38" x="0.19" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-39" x="0.254" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-40" x="0.318" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-41" x="0.387" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-42" x="0.448" y="4.018" r="0.028" color="#f0884c"/>
  <circle id="ball-43" x="-0.543" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-44" x="-0.481" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-45" x="-0.416" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-46" x="-0.353" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-47" x="-0.289" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-48" x="-0.223" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-49" x="-0.159" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-50" x="-0.094" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-51" x="-0.031" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-52" x="0.035" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-53" x="0.098" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-54" x="0.163" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-55" x="0.225" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-56" x="0.286" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-57" x="0.354" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-58" x="0.419" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-59" x="0.482" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-60" x="0.544" y="4.074" r="0.028" color="#f07b54"/>
  <circle id="ball-61" x="-0.639" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-62" x="-0.578" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-63" x="-0.51" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-64" x="-0.448" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-65" x="-0.385" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-66" x="-0.323" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-67" x="-0.254" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-68" x="-0.189" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-69" x="-0.13" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-70" x="-0.062" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-71" x="-0.001" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-72" x="0.062" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-73" x="0.127" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-74" x="0.194" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-75" x="0.258" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-76" x="0.317" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-77" x="0.385" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-78" x="0.445" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-79" x="0.513" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-80" x="0.575" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-81" x="0.642" y="4.13" r="0.028" color="#ef6d5c"/>
  <circle id="ball-82" x="-0.733" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-83" x="-0.672" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-84" x="-0.605" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-85" x="-0.545" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-86" x="-0.483" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-87" x="-0.415" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-88" x="-0.355" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-89" x="-0.29" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-90" x="-0.225" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-91" x="-0.159" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-92" x="-0.098" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-93" x="-0.035" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-94" x="0.034" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-95" x="0.095" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-96" x="0.163" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-97" x="0.226" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-98" x="0.287" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-99" x="0.352" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-100" x="0.416" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-101" x="0.481" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-102" x="0.545" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-103" x="0.608" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-104" x="0.673" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-105" x="0.739" y="4.186" r="0.028" color="#eb666a"/>
  <circle id="ball-106" x="-0.768" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-107" x="-0.704" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-108" x="-0.639" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-109" x="-0.578" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-110" x="-0.513" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-111" x="-0.445" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-112" x="-0.384" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-113" x="-0.32" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-114" x="-0.259" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-115" x="-0.193" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-116" x="-0.128" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-117" x="-0.067" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-118" x="0.001" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-119" x="0.065" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-120" x="0.125" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-121" x="0.193" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-122" x="0.256" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-123" x="0.321" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-124" x="0.383" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-125" x="0.449" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-126" x="0.513" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-127" x="0.573" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-128" x="0.637" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-129" x="0.705" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-130" x="0.771" y="4.242" r="0.028" color="#e06d86"/>
  <circle id="ball-131" x="-0.865" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-132" x="-0.8" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-133" x="-0.735" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-134" x="-0.673" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-135" x="-0.609" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-136" x="-0.545" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-137" x="-0.481" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-138" x="-0.415" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-139" x="-0.353" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-140" x="-0.289" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-141" x="-0.222" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-142" x="-0.163" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-143" x="-0.096" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-144" x="-0.031" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-145" x="0.031" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-146" x="0.094" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-147" x="0.162" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-148" x="0.222" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-149" x="0.286" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-150" x="0.352" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-151" x="0.417" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-152" x="0.478" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-153" x="0.543" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-154" x="0.607" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-155" x="0.674" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-156" x="0.736" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-157" x="0.802" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-158" x="0.862" y="4.298" r="0.028" color="#d574a2"/>
  <circle id="ball-159" x="-0.961" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-160" x="-0.895" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-161" x="-0.83" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-162" x="-0.768" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-163" x="-0.706" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-164" x="-0.642" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-165" x="-0.576" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-166" x="-0.514" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-167" x="-0.446" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-168" x="-0.382" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-169" x="-0.322" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-170" x="-0.257" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-171" x="-0.19" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-172" x="-0.127" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-173" x="-0.062" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-174" x="-0.001" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-175" x="0.062" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-176" x="0.127" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-177" x="0.194" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-178" x="0.255" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-179" x="0.319" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-180" x="0.384" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-181" x="0.448" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-182" x="0.511" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-183" x="0.579" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-184" x="0.638" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-185" x="0.701" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-186" x="0.771" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-187" x="0.834" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-188" x="0.899" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-189" x="0.96" y="4.354" r="0.028" color="#cb7cbe"/>
  <circle id="ball-190" x="-1.053" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-191" x="-0.989" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-192" x="-0.93" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-193" x="-0.863" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-194" x="-0.798" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-195" x="-0.735" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-196" x="-0.672" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-197" x="-0.609" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-198" x="-0.545" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-199" x="-0.482" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-200" x="-0.419" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-201" x="-0.351" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-202" x="-0.289" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-203" x="-0.222" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-204" x="-0.163" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-205" x="-0.094" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-206" x="-0.031" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-207" x="0.035" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-208" x="0.098" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-209" x="0.162" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-210" x="0.224" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-211" x="0.285" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-212" x="0.353" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-213" x="0.414" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-214" x="0.479" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-215" x="0.545" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-216" x="0.608" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-217" x="0.671" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-218" x="0.739" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-219" x="0.801" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-220" x="0.863" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-221" x="0.927" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-222" x="0.994" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-223" x="1.056" y="4.41" r="0.028" color="#c083da"/>
  <circle id="ball-224" x="-1.15" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-225" x="-1.089" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-226" x="-1.026" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-227" x="-0.96" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-228" x="-0.894" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-229" x="-0.834" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-230" x="-0.766" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-231" x="-0.701" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-232" x="-0.638" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-233" x="-0.574" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-234" x="-0.515" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-235" x="-0.447" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-236" x="-0.382" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-237" x="-0.323" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-238" x="-0.257" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-239" x="-0.193" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-240" x="-0.128" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-241" x="-0.064" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-242" x="0" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-243" x="0.066" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-244" x="0.125" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-245" x="0.189" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-246" x="0.254" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-247" x="0.318" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-248" x="0.381" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-249" x="0.451" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-250" x="0.514" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-251" x="0.574" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-252" x="0.64" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-253" x="0.703" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-254" x="0.767" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-255" x="0.831" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-256" x="0.897" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-257" x="0.961" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-258" x="1.023" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-259" x="1.086" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-260" x="1.151" y="4.466" r="0.028" color="#b58af6"/>
  <circle id="ball-261" x="-1.122" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-262" x="-1.056" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-263" x="-0.991" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-264" x="-0.929" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-265" x="-0.867" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-266" x="-0.802" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-267" x="-0.737" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-268" x="-0.671" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-269" x="-0.606" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-270" x="-0.545" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-271" x="-0.478" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-272" x="-0.415" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-273" x="-0.352" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-274" x="-0.289" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-275" x="-0.224" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-276" x="-0.159" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-277" x="-0.096" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-278" x="-0.031" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-279" x="0.032" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-280" x="0.094" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-281" x="0.16" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-282" x="0.225" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-283" x="0.285" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-284" x="0.352" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-285" x="0.416" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-286" x="0.482" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-287" x="0.547" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-288" x="0.607" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-289" x="0.674" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-290" x="0.738" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-291" x="0.799" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-292" x="0.864" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-293" x="0.926" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-294" x="0.994" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-295" x="1.057" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-296" x="1.122" y="4.522" r="0.028" color="#a78fff"/>
  <circle id="ball-297" x="-1.15" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-298" x="-1.087" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-299" x="-1.023" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-300" x="-0.96" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-301" x="-0.898" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-302" x="-0.831" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-303" x="-0.771" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-304" x="-0.706" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-305" x="-0.638" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-306" x="-0.579" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-307" x="-0.514" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-308" x="-0.45" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-309" x="-0.382" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-310" x="-0.322" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-311" x="-0.259" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-312" x="-0.19" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-313" x="-0.13" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-314" x="-0.062" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-315" x="0.001" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-316" x="0.066" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-317" x="0.131" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-318" x="0.192" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-319" x="0.258" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-320" x="0.317" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-321" x="0.386" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-322" x="0.448" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-323" x="0.513" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-324" x="0.574" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-325" x="0.641" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-326" x="0.707" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-327" x="0.765" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-328" x="0.831" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-329" x="0.896" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-330" x="0.962" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-331" x="1.022" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-332" x="1.086" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-333" x="1.15" y="4.578" r="0.028" color="#9795ff"/>
  <circle id="ball-334" x="-1.119" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-335" x="-1.054" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-336" x="-0.993" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-337" x="-0.929" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-338" x="-0.865" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-339" x="-0.801" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-340" x="-0.736" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-341" x="-0.675" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-342" x="-0.608" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-343" x="-0.541" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-344" x="-0.481" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-345" x="-0.415" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-346" x="-0.354" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-347" x="-0.287" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-348" x="-0.222" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-349" x="-0.159" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-350" x="-0.096" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-351" x="-0.032" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-352" x="0.033" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-353" x="0.098" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-354" x="0.158" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-355" x="0.222" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-356" x="0.289" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-357" x="0.354" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-358" x="0.416" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-359" x="0.48" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-360" x="0.545" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-361" x="0.606" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-362" x="0.671" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-363" x="0.734" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-364" x="0.801" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-365" x="0.863" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-366" x="0.926" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-367" x="0.993" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-368" x="1.059" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-369" x="1.119" y="4.634" r="0.028" color="#889aff"/>
  <circle id="ball-370" x="-1.151" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-371" x="-1.089" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-372" x="-1.022" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-373" x="-0.959" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-374" x="-0.897" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-375" x="-0.834" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-376" x="-0.771" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-377" x="-0.704" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-378" x="-0.641" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-379" x="-0.578" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-380" x="-0.513" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-381" x="-0.449" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-382" x="-0.382" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-383" x="-0.322" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-384" x="-0.253" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-385" x="-0.192" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-386" x="-0.127" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-387" x="-0.064" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-388" x="0.002" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-389" x="0.066" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-390" x="0.128" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-391" x="0.192" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-392" x="0.257" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-393" x="0.322" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-394" x="0.383" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-395" x="0.449" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-396" x="0.515" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-397" x="0.576" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-398" x="0.638" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-399" x="0.702" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-400" x="0.769" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-401" x="0.833" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-402" x="0.899" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-403" x="0.962" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-404" x="1.022" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-405" x="1.086" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-406" x="1.151" y="4.69" r="0.028" color="#799fff"/>
  <circle id="ball-407" x="-1.122" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-408" x="-1.055" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-409" x="-0.99" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-410" x="-0.926" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-411" x="-0.865" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-412" x="-0.798" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-413" x="-0.737" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-414" x="-0.672" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-415" x="-0.607" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-416" x="-0.546" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-417" x="-0.482" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-418" x="-0.414" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-419" x="-0.353" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-420" x="-0.289" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-421" x="-0.224" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-422" x="-0.159" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-423" x="-0.099" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-424" x="-0.033" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-425" x="0.032" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-426" x="0.096" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-427" x="0.158" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-428" x="0.225" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-429" x="0.291" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-430" x="0.351" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-431" x="0.416" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-432" x="0.478" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-433" x="0.543" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-434" x="0.609" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-435" x="0.67" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-436" x="0.738" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-437" x="0.802" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-438" x="0.862" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-439" x="0.931" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-440" x="0.991" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-441" x="1.058" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-442" x="1.122" y="4.746" r="0.028" color="#69a4ff"/>
  <circle id="ball-443" x="-1.153" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-444" x="-1.087" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-445" x="-1.023" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-446" x="-0.958" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-447" x="-0.897" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-448" x="-0.83" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-449" x="-0.765" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-450" x="-0.703" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-451" x="-0.64" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-452" x="-0.578" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-453" x="-0.512" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-454" x="-0.449" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-455" x="-0.383" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-456" x="-0.319" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-457" x="-0.256" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-458" x="-0.194" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-459" x="-0.127" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-460" x="-0.063" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-461" x="-0.002" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-462" x="0.066" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-463" x="0.129" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-464" x="0.19" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-465" x="0.259" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-466" x="0.318" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-467" x="0.383" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-468" x="0.449" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-469" x="0.513" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-470" x="0.576" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-471" x="0.641" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-472" x="0.704" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-473" x="0.767" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-474" x="0.83" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-475" x="0.893" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-476" x="0.961" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-477" x="1.026" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-478" x="1.088" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-479" x="1.153" y="4.802" r="0.028" color="#5aa9ff"/>
  <circle id="ball-480" x="-1.121" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-481" x="-1.057" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-482" x="-0.993" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-483" x="-0.926" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-484" x="-0.867" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-485" x="-0.8" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-486" x="-0.738" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-487" x="-0.67" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-488" x="-0.609" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-489" x="-0.545" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-490" x="-0.481" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-491" x="-0.416" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-492" x="-0.35" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-493" x="-0.289" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-494" x="-0.222" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-495" x="-0.162" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-496" x="-0.097" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-497" x="-0.034" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-498" x="0.03" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-499" x="0.098" y="4.858" r="0.028" color="#5aa9ff"/>
  <circle id="ball-500" x="0.161" y="4.858" r="0.028" color="#5aa9ff"/>
</scene>
