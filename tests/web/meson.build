if has_html
  test('page', python, args: files('test_page.py'), depends: carom_cli, suite: 'web',
    kwargs: test_defaults)
endif
