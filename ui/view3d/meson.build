view3d_sources = files()

view3d_deps = [widgets_dep, dependency('epoxy', include_type: 'system')]
view3d_lib = static_library('carom-view3d', view3d_sources, dependencies: view3d_deps)
view3d_dep = declare_dependency(link_with: view3d_lib, dependencies: view3d_deps)
