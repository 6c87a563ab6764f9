executable('bench-view3d', 'bench-view3d.c', dependencies: [view3d_dep, draw_fixture_dep])

test_table = executable('test-table', 'test-table.c', dependencies: [view3d_dep, draw_fixture_dep])
test('table', test_table, suite: 'view3d', kwargs: test_defaults)

project_ball = executable('project-ball', 'project-ball.c', dependencies: view3d_dep)
test('window', python, args: files('test_window.py'), depends: [carom_editor, project_ball],
  suite: 'view3d', is_parallel: false, kwargs: test_defaults,
)
