test('pane-numbers', executable('test-numbers', 'test-numbers.c', dependencies: pane_dep),
  suite: 'pane-logic', kwargs: test_defaults)
test('pane-models', executable('test-models', 'test-models.c', dependencies: panels_dep),
  suite: 'pane-logic', kwargs: test_defaults)

pane_controls = executable('test-controls', 'test-controls.c', dependencies: pane_dep)
test('pane-controls', python, args: [files('../support/on_desktop.py'), pane_controls],
  suite: 'pane', kwargs: test_defaults)
pane_panels = executable('test-panels', 'test-panels.c', dependencies: [panels_dep, extra_kinds_dep])
test('pane-panels', python, args: [files('../support/on_desktop.py'), pane_panels],
  suite: 'pane', kwargs: test_defaults)
test('pane-sidebar', python, args: files('test_sidebar.py'), depends: carom_editor, suite: 'pane',
  priority: 5, kwargs: test_defaults)
