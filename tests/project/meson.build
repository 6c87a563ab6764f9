test('layers', python, args: files('test_layers.py'), suite: 'project', kwargs: test_defaults)
test('tally', python, args: files('test_tally.py'), suite: 'project', kwargs: test_defaults)
test('no-kind-tests', python, args: files('test_kinds.py'), suite: 'project', kwargs: test_defaults)
