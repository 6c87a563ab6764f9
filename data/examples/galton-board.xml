<?xml version="1.0" encoding="UTF-8"?>
<scene version="1" name="Galton board">
  <description>Each peg sends a ball left or right, and the counters in the bins add up to a bell. Raise the wall restitution and the bell widens.</description>
  <world gravity-y="-9.81" restitution="0.3" wall-restitution="0.35" friction="0" air-drag="1.2"/>
  <polygon id="board" points="1.8,0 1.8,2.79 0.215,3.5 0.075,3.5 0.075,3.58 1,4.2 1,4.8 -1,4.8 -1,4.2 -0.075,3.58 -0.075,3.5 -0.215,3.5 -1.8,2.79 -1.8,0"/>
  <polyline id="divider-1" points="-1.56,0 -1.56,1.35"/>
  <polyline id="divider-2" points="-1.32,0 -1.32,1.35"/>
  <polyline id="divider-3" points="-1.08,0 -1.08,1.35"/>
  <polyline id="divider-4" points="-0.84,0 -0.84,1.35"/>
  <polyline id="divider-5" points="-0.6,0 -0.6,1.35"/>
  <polyline id="divider-6" points="-0.36,0 -0.36,1.35"/>
  <polyline id="divider-7" points="-0.12,0 -0.12,1.35"/>
  <polyline id="divider-8" points="0.12,0 0.12,1.35"/>
  <polyline id="divider-9" points="0.36,0 0.36,1.35"/>
  <polyline id="divider-10" points="0.6,0 0.6,1.35"/>
  <polyline id="divider-11" points="0.84,0 0.84,1.35"/>
  <polyline id="divider-12" points="1.08,0 1.08,1.35"/>
  <polyline id="divider-13" points="1.32,0 1.32,1.35"/>
  <polyline id="divider-14" points="1.56,0 1.56,1.35"/>
  <fixed-circle id="peg-1" x="-0.24" y="3.34" r="0.03"/>
  <fixed-circle id="peg-2" x="0" y="3.34" r="0.03"/>
  <fixed-circle id="peg-3" x="0.24" y="3.34" r="0.03"/>
  <fixed-circle id="peg-4" x="-0.6" y="3.17" r="0.03"/>
  <fixed-circle id="peg-5" x="-0.36" y="3.17" r="0.03"/>
  <fixed-circle id="peg-6" x="-0.12" y="3.17" r="0.03"/>
  <fixed-circle id="peg-7" x="0.12" y="3.17" r="0.03"/>
  <fixed-circle id="peg-8" x="0.36" y="3.17" r="0.03"/>
  <fixed-circle id="peg-9" x="0.6" y="3.17" r="0.03"/>
  <fixed-circle id="peg-10" x="-0.96" y="3" r="0.03"/>
  <fixed-circle id="peg-11" x="-0.72" y="3" r="0.03"/>
  <fixed-circle id="peg-12" x="-0.48" y="3" r="0.03"/>
  <fixed-circle id="peg-13" x="-0.24" y="3" r="0.03"/>
  <fixed-circle id="peg-14" x="0" y="3" r="0.03"/>
  <fixed-circle id="peg-15" x="0.24" y="3" r="0.03"/>
  <fixed-circle id="peg-16" x="0.48" y="3" r="0.03"/>
  <fixed-circle id="peg-17" x="0.72" y="3" r="0.03"/>
  <fixed-circle id="peg-18" x="0.96" y="3" r="0.03"/>
  <fixed-circle id="peg-19" x="-1.32" y="2.83" r="0.03"/>
  <fixed-circle id="peg-20" x="-1.08" y="2.83" r="0.03"/>
  <fixed-circle id="peg-21" x="-0.84" y="2.83" r="0.03"/>
  <fixed-circle id="peg-22" x="-0.6" y="2.83" r="0.03"/>
  <fixed-circle id="peg-23" x="-0.36" y="2.83" r="0.03"/>
  <fixed-circle id="peg-24" x="-0.12" y="2.83" r="0.03"/>
  <fixed-circle id="peg-25" x="0.12" y="2.83" r="0.03"/>
  <fixed-circle id="peg-26" x="0.36" y="2.83" r="0.03"/>
  <fixed-circle id="peg-27" x="0.6" y="2.83" r="0.03"/>
  <fixed-circle id="peg-28" x="0.84" y="2.83" r="0.03"/>
  <fixed-circle id="peg-29" x="1.08" y="2.83" r="0.03"/>
  <fixed-circle id="peg-30" x="1.32" y="2.83" r="0.03"/>
  <fixed-circle id="peg-31" x="-1.68" y="2.66" r="0.03"/>
  <fixed-circle id="peg-32" x="-1.44" y="2.66" r="0.03"/>
  <fixed-circle id="peg-33" x="-1.2" y="2.66" r="0.03"/>
  <fixed-circle id="peg-34" x="-0.96" y="2.66" r="0.03"/>
  <fixed-circle id="peg-35" x="-0.72" y="2.66" r="0.03"/>
  <fixed-circle id="peg-36" x="-0.48" y="2.66" r="0.03"/>
  <fixed-circle id="peg-37" x="-0.24" y="2.66" r="0.03"/>
  <fixed-circle id="peg-38" x="0" y="2.66" r="0.03"/>
  <fixed-circle id="peg-39" x="0.24" y="2.66" r="0.03"/>
  <fixed-circle id="peg-40" x="0.48" y="2.66" r="0.03"/>
  <fixed-circle id="peg-41" x="0.72" y="2.66" r="0.03"/>
  <fixed-circle id="peg-42" x="0.96" y="2.66" r="0.03"/>
  <fixed-circle id="peg-43" x="1.2" y="2.66" r="0.03"/>
  <fixed-circle id="peg-44" x="1.44" y="2.66" r="0.03"/>
  <fixed-circle id="peg-45" x="1.68" y="2.66" r="0.03"/>
  <fixed-circle id="peg-46" x="-1.56" y="2.49" r="0.03"/>
  <fixed-circle id="peg-47" x="-1.32" y="2.49" r="0.03"/>
  <fixed-circle id="peg-48" x="-1.08" y="2.49" r="0.03"/>
  <fixed-circle id="peg-49" x="-0.84" y="2.49" r="0.03"/>
  <fixed-circle id="peg-50" x="-0.6" y="2.49" r="0.03"/>
  <fixed-circle id="peg-51" x="-0.36" y="2.49" r="0.03"/>
  <fixed-circle id="peg-52" x="-0.12" y="2.49" r="0.03"/>
  <fixed-circle id="peg-53" x="0.12" y="2.49" r="0.03"/>
  <fixed-circle id="peg-54" x="0.36" y="2.49" r="0.03"/>
  <fixed-circle id="peg-55" x="0.6" y="2.49" r="0.03"/>
  <fixed-circle id="peg-56" x="0.84" y="2.49" r="0.03"/>
  <fixed-circle id="peg-57" x="1.08" y="2.49" r="0.03"/>
  <fixed-circle id="peg-58" x="1.32" y="2.49" r="0.03"/>
  <fixed-circle id="peg-59" x="1.56" y="2.49" r="0.03"/>
  <fixed-circle id="peg-60" x="-1.68" y="2.32" r="0.03"/>
  <fixed-circle id="peg-61" x="-1.44" y="2.32" r="0.03"/>
  <fixed-circle id="peg-62" x="-1.2" y="2.32" r="0.03"/>
  <fixed-circle id="peg-63" x="-0.96" y="2.32" r="0.03"/>
  <fixed-circle id="peg-64" x="-0.72" y="2.32" r="0.03"/>
  <fixed-circle id="peg-65" x="-0.48" y="2.32" r="0.03"/>
  <fixed-circle id="peg-66" x="-0.24" y="2.32" r="0.03"/>
  <fixed-circle id="peg-67" x="0" y="2.32" r="0.03"/>
  <fixed-circle id="peg-68" x="0.24" y="2.32" r="0.03"/>
  <fixed-circle id="peg-69" x="0.48" y="2.32" r="0.03"/>
  <fixed-circle id="peg-70" x="0.72" y="2.32" r="0.03"/>
  <fixed-circle id="peg-71" x="0.96" y="2.32" r="0.03"/>
  <fixed-circle id="peg-72" x="1.2" y="2.32" r="0.03"/>
  <fixed-circle id="peg-73" x="1.44" y="2.32" r="0.03"/>
  <fixed-circle id="peg-74" x="1.68" y="2.32" r="0.03"/>
  <fixed-circle id="peg-75" x="-1.56" y="2.15" r="0.03"/>
  <fixed-circle id="peg-76" x="-1.32" y="2.15" r="0.03"/>
  <fixed-circle id="peg-77" x="-1.08" y="2.15" r="0.03"/>
  <fixed-circle id="peg-78" x="-0.84" y="2.15" r="0.03"/>
  <fixed-circle id="peg-79" x="-0.6" y="2.15" r="0.03"/>
  <fixed-circle id="peg-80" x="-0.36" y="2.15" r="0.03"/>
  <fixed-circle id="peg-81" x="-0.12" y="2.15" r="0.03"/>
  <fixed-circle id="peg-82" x="0.12" y="2.15" r="0.03"/>
  <fixed-circle id="peg-83" x="0.36" y="2.15" r="0.03"/>
  <fixed-circle id="peg-84" x="0.6" y="2.15" r="0.03"/>
  <fixed-circle id="peg-85" x="0.84" y="2.15" r="0.03"/>
  <fixed-circle id="peg-86" x="1.08" y="2.15" r="0.03"/>
  <fixed-circle id="peg-87" x="1.32" y="2.15" r="0.03"/>
  <fixed-circle id="peg-88" x="1.56" y="2.15" r="0.03"/>
  <fixed-circle id="peg-89" x="-1.68" y="1.98" r="0.03"/>
  <fixed-circle id="peg-90" x="-1.44" y="1.98" r="0.03"/>
  <fixed-circle id="peg-91" x="-1.2" y="1.98" r="0.03"/>
  <fixed-circle id="peg-92" x="-0.96" y="1.98" r="0.03"/>
  <fixed-circle id="peg-93" x="-0.72" y="1.98" r="0.03"/>
  <fixed-circle id="peg-94" x="-0.48" y="1.98" r="0.03"/>
  <fixed-circle id="peg-95" x="-0.24" y="1.98" r="0.03"/>
  <fixed-circle id="peg-96" x="0" y="1.98" r="0.03"/>
  <fixed-circle id="peg-97" x="0.24" y="1.98" r="0.03"/>
  <fixed-circle id="peg-98" x="0.48" y="1.98" r="0.03"/>
  <fixed-circle id="peg-99" x="0.72" y="1.98" r="0.03"/>
  <fixed-circle id="peg-100" x="0.96" y="1.98" r="0.03"/>
  <fixed-circle id="peg-101" x="1.2" y="1.98" r="0.03"/>
  <fixed-circle id="peg-102" x="1.44" y="1.98" r="0.03"/>
  <fixed-circle id="peg-103" x="1.68" y="1.98" r="0.03"/>
  <fixed-circle id="peg-104" x="-1.56" y="1.81" r="0.03"/>
  <fixed-circle id="peg-105" x="-1.32" y="1.81" r="0.03"/>
  <fixed-circle id="peg-106" x="-1.08" y="1.81" r="0.03"/>
  <fixed-circle id="peg-107" x="-0.84" y="1.81" r="0.03"/>
  <fixed-circle id="peg-108" x="-0.6" y="1.81" r="0.03"/>
  <fixed-circle id="peg-109" x="-0.36" y="1.81" r="0.03"/>
  <fixed-circle id="peg-110" x="-0.12" y="1.81" r="0.03"/>
  <fixed-circle id="peg-111" x="0.12" y="1.81" r="0.03"/>
  <fixed-circle id="peg-112" x="0.36" y="1.81" r="0.03"/>
  <fixed-circle id="peg-113" x="0.6" y="1.81" r="0.03"/>
  <fixed-circle id="peg-114" x="0.84" y="1.81" r="0.03"/>
  <fixed-circle id="peg-115" x="1.08" y="1.81" r="0.03"/>
  <fixed-circle id="peg-116" x="1.32" y="1.81" r="0.03"/>
  <fixed-circle id="peg-117" x="1.56" y="1.81" r="0.03"/>
  <fixed-circle id="peg-118" x="-1.68" y="1.64" r="0.03"/>
  <fixed-circle id="peg-119" x="-1.44" y="1.64" r="0.03"/>
  <fixed-circle id="peg-120" x="-1.2" y="1.64" r="0.03"/>
  <fixed-circle id="peg-121" x="-0.96" y="1.64" r="0.03"/>
  <fixed-circle id="peg-122" x="-0.72" y="1.64" r="0.03"/>
  <fixed-circle id="peg-123" x="-0.48" y="1.64" r="0.03"/>
  <fixed-circle id="peg-124" x="-0.24" y="1.64" r="0.03"/>
  <fixed-circle id="peg-125" x="0" y="1.64" r="0.03"/>
  <fixed-circle id="peg-126" x="0.24" y="1.64" r="0.03"/>
  <fixed-circle id="peg-127" x="0.48" y="1.64" r="0.03"/>
  <fixed-circle id="peg-128" x="0.72" y="1.64" r="0.03"/>
  <fixed-circle id="peg-129" x="0.96" y="1.64" r="0.03"/>
  <fixed-circle id="peg-130" x="1.2" y="1.64" r="0.03"/>
  <fixed-circle id="peg-131" x="1.44" y="1.64" r="0.03"/>
  <fixed-circle id="peg-132" x="1.68" y="1.64" r="0.03"/>
  <fixed-circle id="peg-133" x="-1.56" y="1.47" r="0.03"/>
  <fixed-circle id="peg-134" x="-1.32" y="1.47" r="0.03"/>
  <fixed-circle id="peg-135" x="-1.08" y="1.47" r="0.03"/>
  <fixed-circle id="peg-136" x="-0.84" y="1.47" r="0.03"/>
  <fixed-circle id="peg-137" x="-0.6" y="1.47" r="0.03"/>
  <fixed-circle id="peg-138" x="-0.36" y="1.47" r="0.03"/>
  <fixed-circle id="peg-139" x="-0.12" y="1.47" r="0.03"/>
  <fixed-circle id="peg-140" x="0.12" y="1.47" r="0.03"/>
  <fixed-circle id="peg-141" x="0.36" y="1.47" r="0.03"/>
  <fixed-circle id="peg-142" x="0.6" y="1.47" r="0.03"/>
  <fixed-circle id="peg-143" x="0.84" y="1.47" r="0.03"/>
  <fixed-circle id="peg-144" x="1.08" y="1.47" r="0.03"/>
  <fixed-circle id="peg-145" x="1.32" y="1.47" r="0.03"/>
  <fixed-circle id="peg-146" x="1.56" y="1.47" r="0.03"/>
  <sensor id="bin-1" x="-1.68" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-2" x="-1.44" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-3" x="-1.2" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-4" x="-0.96" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-5" x="-0.72" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-6" x="-0.48" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-7" x="-0.24" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-8" x="0" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-9" x="0.24" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-10" x="0.48" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-11" x="0.72" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-12" x="0.96" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-13" x="1.2" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-14" x="1.44" y="0.645" width="0.22" height="1.29"/>
  <sensor id="bin-15" x="1.68" y="0.645" width="0.22" height="1.29"/>
  <circle id="ball-1" x="-0.162" y="3.7" r="0.028" color="#f2b134"/>
  <circle id="ball-2" x="-0.096" y="3.7" r="0.028" color="#f2b134"/>
  <circle id="ball-3" x="-0.033" y="3.7" r="0.028" color="#f2b134"/>
  <circle id="ball-4" x="0.033" y="3.7" r="0.028" color="#f2b134"/>
  <circle id="ball-5" x="0.097" y="3.7" r="0.028" color="#f2b134"/>
  <circle id="ball-6" x="0.157" y="3.7" r="0.028" color="#f2b134"/>
  <circle id="ball-7" x="-0.259" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-8" x="-0.19" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-9" x="-0.129" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-10" x="-0.066" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-11" x="0.003" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-12" x="0.064" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-13" x="0.13" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-14" x="0.192" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-15" x="0.257" y="3.756" r="0.028" color="#f1a23d"/>
  <circle id="ball-16" x="-0.354" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-17" x="-0.287" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-18" x="-0.222" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-19" x="-0.16" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-20" x="-0.095" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-21" x="-0.031" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-22" x="0.029" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-23" x="0.098" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-24" x="0.161" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-25" x="0.223" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-26" x="0.285" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-27" x="0.354" y="3.812" r="0.028" color="#f19246"/>
  <circle id="ball-28" x="-0.384" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-29" x="-0.319" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-30" x="-0.254" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-31" x="-0.191" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-32" x="-0.125" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-33" x="-0.065" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-34" x="0.002" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-35" x="0.064" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-36" x="0.131" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-37" x="0.194" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-38" x="0.254" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-39" x="0.318" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-40" x="0.382" y="3.868" r="0.028" color="#f0834f"/>
  <circle id="ball-41" x="-0.477" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-42" x="-0.416" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-43" x="-0.351" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-44" x="-0.289" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-45" x="-0.224" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-46" x="-0.161" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-47" x="-0.097" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-48" x="-0.031" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-49" x="0.033" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-50" x="0.098" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-51" x="0.161" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-52" x="0.227" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-53" x="0.29" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-54" x="0.355" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-55" x="0.417" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-56" x="0.478" y="3.924" r="0.028" color="#f07358"/>
  <circle id="ball-57" x="-0.574" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-58" x="-0.509" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-59" x="-0.446" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-60" x="-0.384" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-61" x="-0.319" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-62" x="-0.258" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-63" x="-0.19" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-64" x="-0.128" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-65" x="-0.065" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-66" x="-0.003" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-67" x="0.066" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-68" x="0.131" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-69" x="0.19" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-70" x="0.258" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-71" x="0.319" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-72" x="0.382" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-73" x="0.447" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-74" x="0.514" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-75" x="0.578" y="3.98" r="0.028" color="#ef6461"/>
  <circle id="ball-76" x="-0.675" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-77" x="-0.607" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-78" x="-0.547" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-79" x="-0.479" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-80" x="-0.417" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-81" x="-0.35" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-82" x="-0.285" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-83" x="-0.224" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-84" x="-0.157" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-85" x="-0.097" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-86" x="-0.035" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-87" x="0.033" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-88" x="0.093" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-89" x="0.158" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-90" x="0.223" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-91" x="0.289" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-92" x="0.35" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-93" x="0.413" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-94" x="0.482" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-95" x="0.543" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-96" x="0.611" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-97" x="0.674" y="4.036" r="0.028" color="#e36c81"/>
  <circle id="ball-98" x="-0.769" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-99" x="-0.704" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-100" x="-0.64" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-101" x="-0.575" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-102" x="-0.511" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-103" x="-0.448" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-104" x="-0.383" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-105" x="-0.317" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-106" x="-0.256" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-107" x="-0.192" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-108" x="-0.127" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-109" x="-0.066" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-110" x="-0.001" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-111" x="0.067" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-112" x="0.128" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-113" x="0.192" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-114" x="0.253" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-115" x="0.319" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-116" x="0.384" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-117" x="0.445" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-118" x="0.513" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-119" x="0.577" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-120" x="0.637" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-121" x="0.705" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-122" x="0.768" y="4.092" r="0.028" color="#d674a0"/>
  <circle id="ball-123" x="-0.863" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-124" x="-0.801" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-125" x="-0.735" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-126" x="-0.671" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-127" x="-0.611" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-128" x="-0.547" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-129" x="-0.479" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-130" x="-0.413" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-131" x="-0.353" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-132" x="-0.288" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-133" x="-0.223" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-134" x="-0.161" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-135" x="-0.097" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-136" x="-0.033" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-137" x="0.031" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-138" x="0.097" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-139" x="0.159" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-140" x="0.223" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-141" x="0.29" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-142" x="0.349" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-143" x="0.416" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-144" x="0.481" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-145" x="0.543" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-146" x="0.606" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-147" x="0.674" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-148" x="0.734" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-149" x="0.798" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-150" x="0.864" y="4.148" r="0.028" color="#ca7cc0"/>
  <circle id="ball-151" x="-0.895" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-152" x="-0.834" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-153" x="-0.769" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-154" x="-0.705" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-155" x="-0.638" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-156" x="-0.576" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-157" x="-0.51" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-158" x="-0.45" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-159" x="-0.385" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-160" x="-0.319" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-161" x="-0.254" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-162" x="-0.192" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-163" x="-0.13" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-164" x="-0.066" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-165" x="0" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-166" x="0.062" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-167" x="0.13" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-168" x="0.194" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-169" x="0.254" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-170" x="0.319" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-171" x="0.386" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-172" x="0.449" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-173" x="0.514" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-174" x="0.575" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-175" x="0.638" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-176" x="0.703" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-177" x="0.77" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-178" x="0.831" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-179" x="0.895" y="4.204" r="0.028" color="#bd84df"/>
  <circle id="ball-180" x="-0.928" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-181" x="-0.864" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-182" x="-0.801" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-183" x="-0.733" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-184" x="-0.674" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-185" x="-0.611" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-186" x="-0.541" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-187" x="-0.478" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-188" x="-0.413" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-189" x="-0.352" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-190" x="-0.285" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-191" x="-0.221" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-192" x="-0.162" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-193" x="-0.095" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-194" x="-0.03" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-195" x="0.033" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-196" x="0.096" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-197" x="0.159" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-198" x="0.223" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-199" x="0.286" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-200" x="0.349" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-201" x="0.417" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-202" x="0.479" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-203" x="0.546" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-204" x="0.605" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-205" x="0.674" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-206" x="0.737" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-207" x="0.803" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-208" x="0.866" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-209" x="0.93" y="4.26" r="0.028" color="#b18cff"/>
  <circle id="ball-210" x="-0.96" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-211" x="-0.899" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-212" x="-0.831" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-213" x="-0.77" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-214" x="-0.705" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-215" x="-0.639" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-216" x="-0.576" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-217" x="-0.513" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-218" x="-0.445" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-219" x="-0.383" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-220" x="-0.321" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-221" x="-0.257" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-222" x="-0.19" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-223" x="-0.128" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-224" x="-0.062" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-225" x="-0.001" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-226" x="0.062" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-227" x="0.128" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-228" x="0.194" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-229" x="0.254" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-230" x="0.322" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-231" x="0.387" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-232" x="0.45" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-233" x="0.514" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-234" x="0.573" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-235" x="0.641" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-236" x="0.706" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-237" x="0.765" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-238" x="0.831" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-239" x="0.895" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-240" x="0.96" y="4.316" r="0.028" color="#a092ff"/>
  <circle id="ball-241" x="-0.928" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-242" x="-0.864" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-243" x="-0.798" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-244" x="-0.739" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-245" x="-0.675" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-246" x="-0.61" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-247" x="-0.546" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-248" x="-0.483" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-249" x="-0.413" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-250" x="-0.35" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-251" x="-0.29" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-252" x="-0.224" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-253" x="-0.161" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-254" x="-0.097" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-255" x="-0.033" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-256" x="0.033" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-257" x="0.097" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-258" x="0.159" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-259" x="0.222" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-260" x="0.287" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-261" x="0.35" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-262" x="0.416" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-263" x="0.481" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-264" x="0.543" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-265" x="0.605" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-266" x="0.67" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-267" x="0.735" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-268" x="0.801" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-269" x="0.866" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-270" x="0.927" y="4.372" r="0.028" color="#8e98ff"/>
  <circle id="ball-271" x="-0.958" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-272" x="-0.895" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-273" x="-0.832" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-274" x="-0.769" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-275" x="-0.704" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-276" x="-0.639" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-277" x="-0.576" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-278" x="-0.511" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-279" x="-0.448" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-280" x="-0.386" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-281" x="-0.32" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-282" x="-0.255" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-283" x="-0.195" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-284" x="-0.128" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-285" x="-0.064" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-286" x="0.002" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-287" x="0.067" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-288" x="0.127" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-289" x="0.194" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-290" x="0.258" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-291" x="0.319" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-292" x="0.384" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-293" x="0.446" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-294" x="0.514" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-295" x="0.577" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-296" x="0.642" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-297" x="0.706" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-298" x="0.769" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-299" x="0.833" y="4.428" r="0.028" color="#7d9dff"/>
  <circle id="ball-300" x="0.896" y="4.428" r="0.028" color="#7d9dff"/>
</scene>
