executable('bench-view3d', 'bench-view3d.c', dependencies: [view3d_dep, studio_dep])

test_table = executable('test-table', 'test-table.c', dependencies: [view3d_dep, studio_dep])
test('table', test_table, suite: 'view3d', kwargs: test_defaults)
