scene_support_dep = declare_dependency(
  link_with: static_library('scene-support', 'scene-support.c', dependencies: [scene_dep, gio_dep]),
  include_directories: '.',
  dependencies: [scene_dep, gio_dep],
)

foreach name : ['number', 'scene', 'xml', 'overlaps', 'file', 'public']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: scene_support_dep),
    suite: 'scene', kwargs: test_defaults)
endforeach
