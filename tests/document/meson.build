test_scenes_dep = declare_dependency(
  link_with: static_library('test-scenes', 'scenes.c', dependencies: document_dep),
  include_directories: '.',
  dependencies: document_dep,
)

# GLib has no frame pointers, so only the slow unwinder lets tools/leaks.supp name its functions.
unwinding_env = test_env
unwinding_env.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')

foreach name : ['document', 'fill', 'storage', 'transform']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_scenes_dep)
  test(name, program, suite: 'document', kwargs: test_defaults + (
    name == 'storage' ? {'env': unwinding_env} : {}))
endforeach
