test('examples',
  executable('test-examples', 'test-examples.c', 'example.c', 'games.c', 'lessons.c', 'machines.c',
    dependencies: test_scenes_dep),
  suite: 'examples', kwargs: test_defaults)
