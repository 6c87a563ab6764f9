# `./dev bench` builds and runs these; the ordinary build needs none of the peers.
executable('bench-tracker', 'bench-tracker.c', dependencies: overlap_dep, build_by_default: false)

measure_lib = static_library('measure', 'accuracy.c', 'measure.c', 'peer-body.c',
  dependencies: [scene_dep, gio_dep], build_by_default: false)
bench_engines = {'carom': ['with-carom.c', []]}

# No check for its header: Meson would keep a failure from before the package was installed.
chipmunk_dep = cc.find_library('chipmunk', required: false)
if chipmunk_dep.found()
  bench_engines += {'chipmunk': ['with-chipmunk.c', chipmunk_dep]}
endif

box2d_dep = dependency('box2d', version: ['>= 2.4.1', '< 3'], method: 'pkg-config', required: false)
if box2d_dep.found() and add_languages('cpp', native: false, required: false)
  bench_engines += {'box2d': ['with-box2d.cpp', box2d_dep]}
endif

foreach name, parts : bench_engines
  executable('bench-' + name, parts[0],
    link_with: measure_lib,
    dependencies: [parts[1], core_dep, gio_dep],
    build_by_default: false,
  )
endforeach
