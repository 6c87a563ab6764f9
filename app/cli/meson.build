cli_sources = files(
  'arguments.c',
  'check.c',
  'console.c',
  'convert.c',
  'load.c',
  'main.c',
  'paths.c',
  'presses.c',
  'run.c',
)
