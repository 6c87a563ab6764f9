if cli_sources.length() > 0
  carom_cli = executable('carom-cli', cli_sources, dependencies: formats_dep, install: true)
endif
