# Double-clicks, flicks and held keys depend on real time, so only these may run at low priority.
untimed = ['desktop', 'files', 'window']
foreach name : ['desktop', 'drawing', 'files', 'game', 'handout', 'hands', 'import', 'machines', 'motor_keys', 'organising', 'recovery', 'rules', 'window']
  test('e2e-' + name, python, args: files('test_@0@.py'.format(name)), depends: carom_editor,
    suite: 'e2e', is_parallel: name in untimed, priority: 5, kwargs: test_defaults)
endforeach

test('actions', executable('test-actions', 'test-actions.c', dependencies: window_dep),
  suite: 'e2e', kwargs: test_defaults)

monkey = executable('test-monkey', 'test-monkey.c', dependencies: window_dep)
test('monkey', python, args: [files('../support/on_desktop.py'), monkey], suite: 'monkey',
  priority: 5, kwargs: test_defaults)

log_text = shared_module('log-text', 'log-text.c',
  dependencies: [cairo_dep, cc.find_library('dl', required: false)])
test('e2e-translation', python, args: files('test_translation.py'),
  depends: [carom_editor, text_template, log_text],
  suite: 'e2e', kwargs: test_defaults)

look = executable('test-look', 'test-look.c', dependencies: window_dep)
foreach contrast : ['normal-contrast', 'high-contrast']
  test('e2e-' + contrast, python, args: [files('../support/on_desktop.py'), look, contrast],
    suite: 'e2e', kwargs: test_defaults)
endforeach
