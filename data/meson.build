gnome = import('gnome')
i18n = import('i18n')

subdir('web')
subdir('examples')
subdir('install')

if get_option('editor')
  data_includes = include_directories('.')
  ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml',
    c_name: 'carom_ui',
    extra_args: '--manual-register',
  )
endif
