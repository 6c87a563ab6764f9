fixture_deps = [test_scenes_dep, tools_dep]
fixture_lib = static_library('tool-fixture', 'tool-fixture.c', dependencies: fixture_deps)

foreach name : ['annotations', 'curves', 'drawing', 'snapping', 'select', 'organising', 'placing', 'generating', 'play-tools', 'launching', 'machines', 'scales', 'monkey']
  program = executable('test-' + name, f'test-@name@.c', link_with: fixture_lib, dependencies: fixture_deps)
  test('tools-' + name, program, suite: 'tools', kwargs: test_defaults)
endforeach

executable('bench-editing', 'bench-editing.c', link_with: fixture_lib, dependencies: fixture_deps)
