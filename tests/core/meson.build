stage_dep = declare_dependency(
  link_with: static_library('stage', 'stage.c', dependencies: [core_dep, gio_dep]),
  dependencies: [core_dep, gio_dep],
)

foreach name : ['impacts', 'changes', 'sensors', 'determinism']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: stage_dep),
    suite: 'core', kwargs: test_defaults)
endforeach

failures = executable('test-failures', 'test-failures.c',
  dependencies: stage_dep,
  link_args: '-Wl,--wrap=malloc,--wrap=aligned_alloc',
)
test('failures', failures, suite: 'core', kwargs: test_defaults)

print_hashes = executable('print-hashes', 'print-hashes.c', dependencies: stage_dep)
test('hashes', python, args: files('test_hashes.py'), depends: print_hashes, suite: 'compilers',
  kwargs: test_defaults)
run_target('record-hashes', command: [python, files('test_hashes.py'), '--record'],
  depends: print_hashes, env: test_env)
