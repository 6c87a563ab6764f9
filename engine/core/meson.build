core_sources = files()

core_lib = static_library('carom-core', core_sources,
  dependencies: libm_dep,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: engine_includes,
  dependencies: libm_dep,
)
