ui_base_dep = declare_dependency(include_directories: '.')
gtk_dep = declare_dependency(
  dependencies: [dependency('gtk4', version: '>= 4.8', include_type: 'system'), gio_dep, libm_dep],
  compile_args: ['-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8'],
)

subdir('widgets')
subdir('pane')
subdir('panels')
subdir('timeline')
subdir('view3d')
subdir('window')
