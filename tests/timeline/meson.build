test('charts', executable('test-charts', 'test-charts.c', dependencies: [timeline_dep, drive_dep]),
  suite: 'timeline', kwargs: test_defaults)
