project('breakout', 'c', default_options: ['c_std=c11', 'buildtype=release'])

executable('breakout', 'breakout.c',
  dependencies: [
    dependency('carom'),
    dependency('sdl2', version: '>= 2.0.18'),
    meson.get_compiler('c').find_library('m', required: false),
  ],
)
