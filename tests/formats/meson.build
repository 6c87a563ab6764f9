test('readers',
  executable('test-readers', 'test-readers.c', dependencies: [formats_dep, scene_support_dep]),
  suite: 'formats', kwargs: test_defaults)

print_schema = executable('print-schema', 'print-schema.c', dependencies: scene_dep)
test('consumers', python, args: files('test_consumers.py'), depends: [carom_cli, print_schema],
  suite: 'formats', kwargs: test_defaults)

test('exports',
  executable('test-exports', 'test-exports.c', dependencies: [formats_dep, scene_support_dep]),
  suite: 'formats', kwargs: test_defaults)

test('saving', executable('test-saving', 'test-saving.c', dependencies: files_dep),
  suite: 'formats', kwargs: test_defaults)
