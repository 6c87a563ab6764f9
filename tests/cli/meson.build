foreach name : ['commands', 'images', 'limits', 'machines', 'outputs']
  test(name, python, args: files('test_@0@.py'.format(name)), depends: carom_cli, suite: 'cli',
    kwargs: test_defaults)
endforeach
