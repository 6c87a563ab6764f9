editor_sources = files(
  'add-image.c',
  'aiming.c',
  'arrange.c',
  'change-label.c',
  'changes.c',
  'clipboard.c',
  'commands.c',
  'convert.c',
  'decimal.c',
  'duplicate.c',
  'editor.c',
  'edits.c',
  'joint-defaults.c',
  'keep-state.c',
  'keys.c',
  'live-joints.c',
  'live-riders.c',
  'live-sync.c',
  'organise.c',
  'overlap-search.c',
  'pins.c',
  'placement.c',
  'presets.c',
  'run-state.c',
  'view.c',
  'wedge-warning.c',
)

editor_deps = [document_dep, playback_dep, draw_dep, files_dep]
editor_lib = static_library('carom-editor', editor_sources,
  c_pch: '../pch/app-pch.h', dependencies: editor_deps)
editor_dep = declare_dependency(link_with: editor_lib, dependencies: editor_deps)
