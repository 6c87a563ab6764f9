test('readers',
  executable('test-readers', 'test-readers.c', dependencies: [formats_dep, scene_support_dep]),
  suite: 'formats', kwargs: test_defaults)
