editor_fixture_deps = [test_scenes_dep, editor_dep]
editor_fixture_lib = static_library('editor-fixture', 'editor-fixture.c', dependencies: editor_fixture_deps)

foreach name : ['commands', 'convert', 'follow', 'gestures', 'joints', 'live-edits', 'pins', 'view']
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: editor_fixture_lib, dependencies: editor_fixture_deps)
  test(name, program, suite: 'editor', kwargs: test_defaults)
endforeach

test('references', executable('test-references', 'test-references.c',
  link_with: editor_fixture_lib, dependencies: [editor_fixture_deps, extra_kinds_dep]),
  suite: 'editor', kwargs: test_defaults)
