draw_fixture_lib = static_library('draw-fixture', 'draw-fixture.c', dependencies: draw_dep)
draw_fixture_dep = declare_dependency(link_with: draw_fixture_lib, include_directories: '.', dependencies: draw_dep)

executable('bench-canvas', 'bench-canvas.c', dependencies: draw_fixture_dep)

foreach name : ['geometry', 'legibility', 'machines', 'renderer']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: draw_fixture_dep)
  test(name, program, suite: 'draw', kwargs: test_defaults)
endforeach

test('exports', python, args: files('test_exports.py'), depends: carom_cli, suite: 'draw',
  kwargs: test_defaults,
)
