test('layers', python, args: files('test_layers.py'), suite: 'project', kwargs: test_defaults)
test('tally', python, args: files('test_tally.py'), suite: 'project', kwargs: test_defaults)
