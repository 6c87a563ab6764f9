foreach name : ['readers', 'tiled', 'svg']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: [formats_dep, scene_support_dep]),
    suite: 'formats', kwargs: test_defaults)
endforeach

foreach name : ['tiled', 'svg']
  test(name + '-consumer', python, args: files('test_@0@.py'.format(name)), depends: carom_cli,
    suite: 'formats', kwargs: test_defaults)
endforeach

print_schema = executable('print-schema', 'print-schema.c', dependencies: scene_dep)
test('consumers', python, args: files('test_consumers.py'), depends: [carom_cli, print_schema],
  suite: 'formats', kwargs: test_defaults)

test('exports',
  executable('test-exports', 'test-exports.c', dependencies: [formats_dep, scene_support_dep]),
  suite: 'formats', kwargs: test_defaults)

test('saving', executable('test-saving', 'test-saving.c', dependencies: files_dep),
  suite: 'formats', kwargs: test_defaults)

foreach name : ['godot', 'javascript']
  test(name, python, args: files(f'test_@name@.py'), depends: carom_cli, suite: 'formats', kwargs: test_defaults)
endforeach
