pane_sources = files(
  'choice.c',
  'color.c',
  'expression.c',
  'field.c',
  'folder.c',
  'gesture.c',
  'number-field.c',
  'pane.c',
  'point.c',
  'range.c',
  'row.c',
  'slider.c',
  'tabs.c',
  'value.c',
  'view.c',
)

pane_deps = [ui_base_dep, gtk_dep]
pane_lib = static_library('carom-pane', pane_sources, dependencies: pane_deps)
pane_dep = declare_dependency(link_with: pane_lib, dependencies: pane_deps)
