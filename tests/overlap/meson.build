# The linker sends the tracker's allocations through the test, which counts and refuses them.
test_tracker = executable('test-tracker', 'test-tracker.c',
  dependencies: [overlap_dep, gio_dep],
  link_args: ['-Wl,--wrap=calloc', '-Wl,--wrap=realloc', '-Wl,--wrap=malloc'],
)
test('tracker', test_tracker, suite: 'overlap', kwargs: test_defaults)
