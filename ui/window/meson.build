window_sources = files()

window_deps = [panels_dep, timeline_dep, view3d_dep, formats_dep]
window_lib = static_library('carom-window', window_sources, dependencies: window_deps)
window_dep = declare_dependency(link_with: window_lib, dependencies: window_deps)
