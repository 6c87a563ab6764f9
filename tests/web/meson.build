if has_html
  foreach name : ['page', 'play']
    test(name, python, args: files(f'test_@name@.py'), depends: carom_cli, suite: 'web',
      kwargs: test_defaults)
  endforeach
endif
