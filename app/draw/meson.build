draw_sources = files()

draw_deps = [app_base_dep, cairo_dep]
draw_lib = static_library('carom-draw', draw_sources, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
