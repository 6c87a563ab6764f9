kinds_lib = static_library('kinds-tests', 'test-kinds.c', 'samples.c', link_with: editor_fixture_lib,
  dependencies: [editor_fixture_deps, formats_dep])
test('kinds', executable('test-kinds', link_whole: kinds_lib), suite: 'kinds', kwargs: test_defaults)

# The tests' own kinds have references, but are neither simulated nor drawn.
with_extra_kinds = executable('test-extra-kinds', link_whole: kinds_lib,
  dependencies: [extra_kinds_dep, scene_dep])
foreach kind : ['tether', 'note']
  foreach case : ['formats', 'copy-and-paste']
    test(kind + '-' + case, with_extra_kinds, args: ['-p', '/' + kind / case], suite: 'kinds',
      kwargs: test_defaults)
  endforeach
endforeach
