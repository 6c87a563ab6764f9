desk_lib = static_library('desk', 'desk.c', dependencies: tools_dep)

foreach name : ['drawing', 'snapping', 'select', 'generating', 'hands', 'monkey']
  program = executable('test-' + name, f'test-@name@.c', link_with: desk_lib, dependencies: tools_dep)
  test('tools-' + name, program, suite: 'tools', kwargs: test_defaults)
endforeach
