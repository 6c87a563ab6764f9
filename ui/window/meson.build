window_sources = files(
  'action-table.c',
  'actions.c',
  'application.c',
  'canvas.c',
  'export-job.c',
  'gallery.c',
  'help.c',
  'key-hint.c',
  'menus.c',
  'motor-keys.c',
  'pending-action.c',
  'preferences.c',
  'progress.c',
  'recent-files.c',
  'report-text.c',
  'toast.c',
  'toolbar.c',
  'window-3d.c',
  'window-clipboard.c',
  'window-export.c',
  'window-open.c',
  'window-recovery.c',
  'window-save.c',
  'window-warning.c',
  'window.c',
)

window_deps = [panels_dep, timeline_dep, view3d_dep, storage_dep]
window_lib = static_library('carom-window', window_sources, ui_resources,
  dependencies: window_deps,
  include_directories: data_includes,
)
window_dep = declare_dependency(link_with: window_lib, dependencies: window_deps)
