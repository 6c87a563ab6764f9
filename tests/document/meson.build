test_scenes_dep = declare_dependency(
  link_with: static_library('test-scenes', 'scenes.c', dependencies: document_dep),
  include_directories: '.',
  dependencies: document_dep,
)

foreach name : ['document', 'fill', 'transform']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_scenes_dep)
  test(name, program, suite: 'document', kwargs: test_defaults)
endforeach

test('links', executable('test-links', 'test-links.c',
  dependencies: [test_scenes_dep, extra_kinds_dep]), suite: 'document', kwargs: test_defaults)
