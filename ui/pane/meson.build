pane_sources = files(
  'checkbox.c',
  'choice.c',
  'color.c',
  'control.c',
  'drag-area.c',
  'expression.c',
  'field.c',
  'folder.c',
  'gesture.c',
  'note.c',
  'number-field.c',
  'pane.c',
  'point.c',
  'range.c',
  'row.c',
  'slider.c',
  'tabs.c',
  'value.c',
)
pane_resources = gnome.compile_resources('pane-resources', 'pane.gresource.xml', c_name: 'carom_pane')

pane_deps = [ui_base_dep, gtk_dep]
pane_lib = static_library('carom-pane', pane_sources, pane_resources,
  c_pch: '../pch/ui-pch.h', dependencies: pane_deps)
pane_dep = declare_dependency(link_with: pane_lib, dependencies: pane_deps)
