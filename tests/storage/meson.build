# GLib has no frame pointers, so only the slow unwinder lets tools/leaks.supp name its functions.
unwinding_env = test_env
unwinding_env.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

test('storage',
  executable('test-storage', 'test-storage.c', dependencies: [storage_dep, test_scenes_dep]),
  suite: 'document', kwargs: test_defaults + {'env': unwinding_env})
