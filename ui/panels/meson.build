panels_sources = files()

panels_deps = [widgets_dep, pane_dep]
panels_lib = static_library('carom-panels', panels_sources, dependencies: panels_deps)
panels_dep = declare_dependency(link_with: panels_lib, dependencies: panels_deps)
