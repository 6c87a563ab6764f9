test('charts', executable('test-charts', 'test-charts.c', dependencies: [timeline_dep, playback_fixture_dep]),
  suite: 'timeline', kwargs: test_defaults)
test('lesson', python, args: files('test_lesson.py'), depends: carom_editor, suite: 'timeline',
  is_parallel: false, kwargs: test_defaults)
