timeline_sources = files(
  'chart-area.c',
  'chart-file.c',
  'clock.c',
  'dock.c',
  'event-details.c',
  'event-list.c',
  'graph-card.c',
  'graph-set.c',
  'graphs-page.c',
  'impact-report.c',
  'picker.c',
  'scrubber-draw.c',
  'scrubber.c',
  'sweep-form.c',
  'sweep-page.c',
  'transport.c',
)

timeline_deps = [widgets_dep, panels_dep, formats_dep]
timeline_lib = static_library('carom-timeline', timeline_sources,
  c_pch: '../pch/ui-pch.h', dependencies: timeline_deps)
timeline_dep = declare_dependency(link_with: timeline_lib, dependencies: timeline_deps)
