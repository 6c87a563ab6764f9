project('carom', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')

# Fused multiply-adds would change the last bit from one machine to the next; gcc 12 forms them in
# its vectoriser even with contraction off.
same_bits_args = ['-ffp-contract=off', '-fno-math-errno', '-fno-tree-vectorize', '-fno-tree-slp-vectorize']
version_arg = '-DCAROM_VERSION="@0@"'.format(meson.project_version())
add_project_arguments(
  cc.get_supported_arguments(same_bits_args, '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wvla', '-Wformat=2', '-Wno-unused-parameter'),
  '-D_XOPEN_SOURCE=700',
  version_arg,
  language: 'c',
)

libm_dep = cc.find_library('m', required: false)
libxml_dep = dependency('libxml-2.0', include_type: 'system')

subdir('engine')

# A project that embeds Carom wants the library alone.
if (get_option('cli') or get_option('editor')) and not meson.is_subproject()
  glib_version_pins = declare_dependency(compile_args: [
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ])
  gio_dep = declare_dependency(dependencies: [
    dependency('gio-2.0', version: '>= 2.74', include_type: 'system'), glib_version_pins,
  ])
  cairo_dep = dependency('pangocairo', include_type: 'system')
  app_base_dep = declare_dependency(include_directories: 'app', dependencies: [run_dep, gio_dep])

  subdir('app/draw') # The web page in data/ compiles some of its sources.
  subdir('data')
  # The programs in app/ link the layers of both folders, so app/ itself comes last.
  foreach layer : ['files', 'formats', 'cli', 'document', 'storage', 'playback', 'editor', 'tools']
    subdir('app' / layer)
  endforeach
  if get_option('editor')
    subdir('po')
    subdir('ui')
  endif
  subdir('app')
  if get_option('tests')
    subdir('tests')
  endif
endif
