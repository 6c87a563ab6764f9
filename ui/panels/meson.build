panels_sources = files(
  'custom-list.c',
  'custom-rows.c',
  'drive-rows.c',
  'joint-readings.c',
  'joint-values.c',
  'key-control.c',
  'kind-rows.c',
  'material-counts.c',
  'names.c',
  'object-chooser.c',
  'object-drag.c',
  'object-line.c',
  'object-list.c',
  'object-rows.c',
  'objects-page.c',
  'panel.c',
  'pin-menu.c',
  'pinned-folder.c',
  'pinned-row.c',
  'property-form.c',
  'property-row.c',
  'refresher.c',
  'scene-folder.c',
  'selection-folder.c',
  'sidebar.c',
  'summary.c',
  'tool-folders.c',
  'transform-folder.c',
  'velocity-rows.c',
  'vertex-rows.c',
  'view-folders.c',
  'world-folder.c',
)
panels_resources = gnome.compile_resources('panels-resources', 'panels.gresource.xml', c_name: 'carom_panels')

panels_deps = [widgets_dep, pane_dep]
panels_lib = static_library('carom-panels', panels_sources, panels_resources, dependencies: panels_deps)
panels_dep = declare_dependency(link_with: panels_lib, dependencies: panels_deps)
