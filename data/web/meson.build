wasm_clang = find_program('clang', native: true, required: get_option('html'))
wasm_command = [
  wasm_clang, '--target=wasm32-wasi', '-std=c11', '-O2', '-DNDEBUG', same_bits_args,
  '-nostartfiles', '-Wl,--no-entry', '-Wl,--strip-all', '-Wl,--stack-first',
  '-Wl,-z,stack-size=1048576',
]

# Clang alone is not enough: it needs lld, and a C library and runtime for WebAssembly.
has_html = wasm_clang.found() and run_command(
  wasm_command, '-xc', '-include', 'stdlib.h', '/dev/null',
  '-o', meson.current_build_dir() / 'probe.wasm', check: false,
).returncode() == 0

page_inputs = []
if has_html
  engine_wasm = custom_target('engine.wasm',
    input: ['glue.c', core_sources],
    output: 'engine.wasm',
    command: [wasm_command, '-I', meson.project_source_root() / 'engine/core', '@INPUT@',
      '-o', '@OUTPUT@'],
    # Rebuilding with the native library catches changes to the headers.
    depends: core_lib,
  )
  page_inputs = [engine_wasm, files('page.html', 'page.css', 'scene.js', 'engine.js', 'camera.js',
    'painter.js', 'debug.js', 'hand.js', 'player.js', 'gestures.js', 'controls.js', 'main.js')]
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
