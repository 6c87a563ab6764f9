core_fixture_lib = static_library('core-fixture', 'checker.c', 'failing-alloc.c', 'fixture.c', 'joint-check.c', 'measure.c', 'random-machine.c',
  'random-scene.c', 'script.c',
  dependencies: [core_dep, gio_dep],
)
core_fixture_dep = declare_dependency(
  link_whole: core_fixture_lib,
  link_args: '-Wl,--wrap=malloc,--wrap=aligned_alloc',
  dependencies: [core_dep, gio_dep],
)

foreach name : ['impacts', 'changes', 'sensors', 'piles', 'determinism', 'failures', 'regressions', 'extremes',
  'properties', 'queue', 'mixtures', 'budget', 'polygons', 'joints', 'chains', 'heaps',
  'loads', 'spreading', 'dragging', 'queries', 'games', 'forces', 'rules', 'sampling', 'long-ticks', 'neighbours',
  'kept-paths', 'flying-pairs']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: core_fixture_dep),
    suite: 'core', kwargs: test_defaults)
endforeach

print_hashes = executable('print-hashes', 'print-hashes.c', dependencies: core_fixture_dep)
test('hashes', python, args: files('test_hashes.py'), depends: print_hashes, suite: 'compilers',
  kwargs: test_defaults)
run_target('record-hashes', command: [python, files('test_hashes.py'), '--record'],
  depends: print_hashes, env: test_env)
