timeline_sources = files('chart.c', 'chart-draw.c', 'chart-file.c', 'event-details.c',
  'event-list.c', 'graph.c', 'graph-window.c', 'impact-report.c', 'measures.c', 'monitors.c', 'scrubber-draw.c',
  'scrubber.c', 'transport.c')
timeline_sources += files('clock.c')

timeline_deps = [widgets_dep, panels_dep, formats_dep]
timeline_lib = static_library('carom-timeline', timeline_sources, dependencies: timeline_deps)
timeline_dep = declare_dependency(link_with: timeline_lib, dependencies: timeline_deps)
