test('library', python, args: files('test_library.py'), depends: [libcarom, public_headers],
  suite: 'install', kwargs: test_defaults)

# This builds Carom afresh, so it starts first and may take long.
test('embedding', python, args: files('test_embedding.py'), depends: carom_cli, suite: 'install',
  kwargs: test_defaults + {'timeout': 1800, 'priority': 10})
if get_option('editor') and has_html and find_program('dpkg-deb', required: false).found()
  test('packages', python, args: files('test_packages.py'), depends: [carom_editor, carom_cli, libcarom],
    suite: 'install', kwargs: test_defaults)
endif
