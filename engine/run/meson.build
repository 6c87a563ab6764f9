run_sources = files('aim.c', 'blast.c', 'emitted.c', 'forces.c', 'forecast.c', 'frame-rules.c', 'frame.c',
  'packed-edit.c', 'paths.c', 'probe.c', 'recorder.c', 'run.c', 'samples.c', 'sim.c',
  'tracks.c', 'trails.c')

run_deps = [scene_dep]
run_lib = static_library('carom-run', run_sources, dependencies: run_deps)
run_dep = declare_dependency(link_with: run_lib, dependencies: run_deps)
