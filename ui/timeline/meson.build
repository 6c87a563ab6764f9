timeline_sources = files()

timeline_deps = [widgets_dep, pane_dep, formats_dep]
timeline_lib = static_library('carom-timeline', timeline_sources, dependencies: timeline_deps)
timeline_dep = declare_dependency(link_with: timeline_lib, dependencies: timeline_deps)
