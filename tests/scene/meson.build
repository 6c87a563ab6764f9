scene_support_dep = declare_dependency(
  link_with: static_library('scene-support', 'scene-support.c', dependencies: [scene_dep, gio_dep]),
  include_directories: '.',
  dependencies: [scene_dep, gio_dep],
)

# It holds a list of kinds, so a program takes it as a source, ahead of the library's own.
extra_kinds_dep = declare_dependency(sources: files('extra-kinds.c'), include_directories: '.')

test('shape', executable('test-shape', 'test-shape.c',
  dependencies: [scene_support_dep, extra_kinds_dep]), suite: 'scene', kwargs: test_defaults)

foreach name : ['number', 'scene', 'xml', 'mechanisms', 'groups', 'overlaps', 'wedged', 'arcs', 'file', 'public',
                'parameters']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: scene_support_dep),
    suite: 'scene', kwargs: test_defaults)
endforeach
