test('time-limits', python, args: files('test_tap.py'), suite: 'project', kwargs: test_defaults)
