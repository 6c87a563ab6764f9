carom_cli = executable('carom-cli', cli_sources, dependencies: formats_dep, install: true)

if get_option('editor')
  carom_editor = executable('carom', 'main.c', dependencies: window_dep, install: true,
    c_args: '-DCAROM_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')))
endif
