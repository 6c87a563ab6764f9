wasm_clang = find_program('clang', native: true, required: get_option('html'))
wasm_target = '--target=wasm32-wasi'
wasm_link = [
  wasm_clang, wasm_target, '-nostartfiles', '-Wl,--no-entry', '-Wl,--strip-all', '-Wl,--stack-first',
  '-Wl,-z,stack-size=1048576',
]

# Clang alone is not enough: it needs lld, and a C library and runtime for WebAssembly.
has_html = wasm_clang.found() and run_command(
  wasm_link, '-xc', '-include', 'stdlib.h', '/dev/null',
  '-o', meson.current_build_dir() / 'probe.wasm', check: false,
).returncode() == 0

page_inputs = []
if has_html
  root = meson.project_source_root()
  # A build under sanitizers writes pages but never plays them, and this compiles three times as fast.
  wasm_optimisation = get_option('b_sanitize') == 'none' ? '-O2' : '-O0'
  wasm_arguments = [wasm_target, '-std=c11', wasm_optimisation, '-DNDEBUG', '-D_GNU_SOURCE', same_bits_args, version_arg,
    '-Wall', '-Werror=implicit-function-declaration']
  foreach folder : ['engine', 'engine/core', 'app', 'data/web/include']
    wasm_arguments += '-I' + root / folder
  endforeach
  # Like Meson's own compilers, this one goes through ccache where there is one.
  ccache = find_program('ccache', native: true, required: false)
  wasm_compiler = generator(ccache.found() ? ccache : wasm_clang,
    arguments: (ccache.found() ? [wasm_clang.full_path()] : []) + wasm_arguments +
      ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
    output: '@PLAINNAME@.o',
    depfile: '@PLAINNAME@.d',
  )
  player_sources = files('canvas.c', 'cue.c', 'events.c', 'forecast.c', 'glib.c', 'grab.c', 'graphs.c',
    'keys.c', 'launcher.c', 'load.c', 'simulation.c', 'values.c', 'view.c')
  engine_wasm = custom_target('engine.wasm',
    input: wasm_compiler.process(
      player_sources + core_sources + scene_model_sources + run_sources + picture_sources,
      preserve_path_from: root),
    output: 'engine.wasm',
    command: [wasm_link, '@INPUT@', '-o', '@OUTPUT@'],
  )
  page_inputs = [engine_wasm, files('page.html', 'page.css', 'elements.js', 'canvas.js', 'engine.js',
    'events.js', 'grab.js', 'cue.js', 'launcher.js', 'player.js', 'gestures.js', 'keys.js', 'track.js',
    'sliders.js', 'pins.js', 'graphs.js', 'transport.js', 'main.js')]
elif get_option('html').enabled()
  error('The HTML export needs clang, lld, wasi-libc and the wasm32 compiler runtime.')
endif
summary('HTML export', has_html ? 'yes' : 'missing: it needs clang, lld, wasi-libc and the wasm32 compiler runtime')

page_source = custom_target('page.c',
  output: 'page.c',
  command: [find_program('python3', native: true), files('bundle.py'), '@OUTPUT@', page_inputs],
)
web_dep = declare_dependency(
  link_with: static_library('carom-web', page_source),
  include_directories: '..',
)
