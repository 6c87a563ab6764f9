view3d_sources = files(
  'balls.c',
  'camera.c',
  'captions.c',
  'culling.c',
  'decals.c',
  'drag-plane.c',
  'gpu.c',
  'image-quads.c',
  'joint-meshes.c',
  'mesh.c',
  'navigation.c',
  'options.c',
  'pinned-bodies.c',
  'table-layout.c',
  'table-meshes.c',
  'table-renderer.c',
  'view3d.c',
)
view3d_sources += import('gnome').compile_resources('shader-resources', 'shaders/shaders.gresource.xml',
  source_dir: 'shaders', c_name: 'carom_shaders',
)

view3d_deps = [widgets_dep, dependency('epoxy', include_type: 'system')]
view3d_lib = static_library('carom-view3d', view3d_sources,
  c_pch: '../pch/ui-pch.h', dependencies: view3d_deps)
view3d_dep = declare_dependency(link_with: view3d_lib, dependencies: view3d_deps)
