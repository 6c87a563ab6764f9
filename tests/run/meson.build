run_scenes_dep = declare_dependency(
  link_with: static_library('run-scenes', 'scenes.c', dependencies: app_base_dep),
  include_directories: '.',
  dependencies: app_base_dep,
)

test('run', executable('test-run', 'test-run.c', dependencies: run_scenes_dep),
  suite: 'run', kwargs: test_defaults)
test('free-body', executable('test-free-body', 'test-free-body.c', dependencies: run_scenes_dep),
  suite: 'run', kwargs: test_defaults)
test('probes', executable('test-probes', 'test-probes.c', dependencies: run_scenes_dep),
  suite: 'run', kwargs: test_defaults)
test('run-rules', executable('test-rules', 'test-rules.c', dependencies: run_scenes_dep),
  suite: 'run', kwargs: test_defaults)
