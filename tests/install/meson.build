test('library', python, args: files('test_library.py'), depends: [libcarom, public_headers],
  suite: 'install', kwargs: test_defaults)

# These build Carom afresh, so they start first and may take long.
slow_test_defaults = test_defaults + {'timeout': 1800, 'priority': 10}
test('embedding', python, args: files('test_embedding.py'), depends: carom_cli, suite: 'install',
  kwargs: slow_test_defaults)
if get_option('editor') and has_html and find_program('dpkg-deb', required: false).found()
  test('packages', python, args: files('test_packages.py'), depends: carom_cli, suite: 'install',
    kwargs: slow_test_defaults)
endif
