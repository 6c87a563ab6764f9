files_lib = static_library('carom-files', 'contents.c', 'image-paths.c', 'output-file.c', 'path.c',
  'save-scene.c',
  c_args: '-D_GNU_SOURCE', # For fopencookie.
  dependencies: app_base_dep)
files_dep = declare_dependency(link_with: files_lib, dependencies: app_base_dep)
