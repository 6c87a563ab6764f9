scene_sources = files(
  'check.c',
  'customs.c',
  'number.c',
  'object.c',
  'property.c',
  'report.c',
  'scene.c',
  'tables.c',
  'text.c',
)

scene_deps = [core_dep, overlap_dep, libxml_dep]
scene_lib = static_library('carom-scene', scene_sources, dependencies: scene_deps,
  gnu_symbol_visibility: 'hidden', pic: true)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: scene_deps)
