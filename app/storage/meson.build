storage_sources = files(
  'autosave.c',
  'file-watch.c',
  'load.c',
  'recovery-folder.c',
  'storage.c',
)

storage_deps = [document_dep, formats_dep]
storage_lib = static_library('carom-storage', storage_sources, dependencies: storage_deps)
storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
