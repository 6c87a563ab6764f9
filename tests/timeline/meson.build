test('charts', executable('test-charts', 'test-charts.c', dependencies: [timeline_dep, playback_fixture_dep]),
  suite: 'timeline', kwargs: test_defaults)
foreach name : ['crowd', 'lesson']
  test(name, python, args: files(f'test_@name@.py'), depends: carom_editor, suite: 'timeline',
    is_parallel: false, kwargs: test_defaults)
endforeach
