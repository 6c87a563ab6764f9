stage_lib = static_library('stage', 'fuse.c', 'measure.c', 'referee.c', 'scribble.c', 'script.c',
  'stage.c',
  dependencies: [core_dep, gio_dep],
)
stage_dep = declare_dependency(
  link_whole: stage_lib,
  link_args: '-Wl,--wrap=malloc,--wrap=aligned_alloc',
  dependencies: [core_dep, gio_dep],
)

foreach name : ['impacts', 'changes', 'sensors', 'piles', 'determinism', 'failures', 'abuse', 'extremes',
  'properties', 'queue', 'mixtures', 'budget']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: stage_dep),
    suite: 'core', kwargs: test_defaults)
endforeach

print_hashes = executable('print-hashes', 'print-hashes.c', dependencies: stage_dep)
test('hashes', python, args: files('test_hashes.py'), depends: print_hashes, suite: 'compilers',
  kwargs: test_defaults)
run_target('record-hashes', command: [python, files('test_hashes.py'), '--record'],
  depends: print_hashes, env: test_env)
