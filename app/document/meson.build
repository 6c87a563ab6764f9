document_sources = files(
  'clearance.c',
  'difference.c',
  'document.c',
  'edits.c',
  'examples.c',
  'fill-path.c',
  'fill-properties.c',
  'fill.c',
  'follow.c',
  'history.c',
  'id-index.c',
  'key-set.c',
  'object-properties.c',
  'rooms.c',
  'selection.c',
  'step.c',
  'transform.c',
  'tree.c',
)

document_deps = [app_base_dep]
document_lib = static_library('carom-document', document_sources, example_resources,
  dependencies: document_deps)
document_dep = declare_dependency(link_with: document_lib, dependencies: document_deps)
