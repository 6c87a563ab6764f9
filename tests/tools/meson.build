desk_deps = [test_scenes_dep, tools_dep]
desk_lib = static_library('desk', 'desk.c', dependencies: desk_deps)

foreach name : ['drawing', 'snapping', 'select', 'generating', 'hands', 'scales', 'monkey']
  program = executable('test-' + name, f'test-@name@.c', link_with: desk_lib, dependencies: desk_deps)
  test('tools-' + name, program, suite: 'tools', kwargs: test_defaults)
endforeach

executable('bench-editing', 'bench-editing.c', link_with: desk_lib, dependencies: desk_deps)
