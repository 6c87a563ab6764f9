panels_sources = files(
  'material-counts.c',
  'custom-list.c',
  'custom-rows.c',
  'form.c',
  'object-line.c',
  'object-list.c',
  'objects-page.c',
  'property-row.c',
  'refresher.c',
  'scene-folder.c',
  'selection-folder.c',
  'sidebar.c',
  'summary.c',
  'tool-folders.c',
  'undoable.c',
  'vertex-rows.c',
  'view-folders.c',
  'world-folder.c',
)

panels_deps = [widgets_dep, pane_dep]
panels_lib = static_library('carom-panels', panels_sources, dependencies: panels_deps)
panels_dep = declare_dependency(link_with: panels_lib, dependencies: panels_deps)
