editor_sources = files(
  'arrange.c',
  'changes.c',
  'clipboard.c',
  'commands.c',
  'decimal.c',
  'duplicate.c',
  'editor.c',
  'edits.c',
  'keep-state.c',
  'change-label.c',
  'overlap-search.c',
  'run-state.c',
  'presets.c',
  'live-sync.c',
  'scales.c',
  'view.c',
)

editor_deps = [document_dep, playback_dep, draw_dep]
editor_lib = static_library('carom-editor', editor_sources, dependencies: editor_deps)
editor_dep = declare_dependency(link_with: editor_lib, dependencies: editor_deps)
