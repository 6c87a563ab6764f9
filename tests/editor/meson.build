editing_deps = [test_scenes_dep, editor_dep]
editing_lib = static_library('test-editing', 'editing.c', dependencies: editing_deps)

foreach name : ['commands', 'live-edits', 'view']
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: editing_lib, dependencies: editing_deps)
  test(name, program, suite: 'editor', kwargs: test_defaults)
endforeach
