test('physics', python, args: files('physics.py'), depends: carom_cli, suite: 'acceptance',
  kwargs: test_defaults)
