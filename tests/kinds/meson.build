test('kinds',
  executable('test-kinds', 'test-kinds.c', 'samples.c', link_with: editor_fixture_lib,
    dependencies: [editor_fixture_deps, formats_dep]),
  suite: 'kinds', kwargs: test_defaults)
