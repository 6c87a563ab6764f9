overlap_sources = files('pairs.c', 'sweep.c', 'tracker.c')

overlap_deps = [core_dep]
overlap_lib = static_library('carom-overlap', overlap_sources, dependencies: overlap_deps,
  gnu_symbol_visibility: 'hidden', pic: true)
overlap_dep = declare_dependency(link_with: overlap_lib, dependencies: overlap_deps)
