project('scoreboard', 'c', default_options: ['c_std=c11', 'buildtype=release'])

executable('scoreboard', 'scoreboard.c',
  dependencies: [dependency('carom'), meson.get_compiler('c').find_library('m', required: false)],
)
