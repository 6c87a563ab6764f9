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
