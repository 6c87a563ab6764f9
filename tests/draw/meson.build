studio_lib = static_library('studio', 'draw-fixture.c', dependencies: draw_dep)
studio_dep = declare_dependency(link_with: studio_lib, include_directories: '.', dependencies: draw_dep)

executable('bench-canvas', 'bench-canvas.c', dependencies: studio_dep)

foreach name : ['geometry', 'renderer']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: studio_dep)
  test(name, program, suite: 'draw', kwargs: test_defaults)
endforeach

test('exports', python, args: files('test_exports.py'), depends: carom_cli, suite: 'draw',
  kwargs: test_defaults,
)
