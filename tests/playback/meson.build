playback_fixture_dep = declare_dependency(
  link_with: static_library('playback-fixture', 'playback-fixture.c', dependencies: [playback_dep, run_scenes_dep]),
  include_directories: '.',
  dependencies: [playback_dep, run_scenes_dep],
)

foreach name : ['exactness', 'liveness', 'measuring', 'playback']
  test(name, executable('test-' + name, 'test-' + name + '.c',
      dependencies: [playback_fixture_dep, files_dep]),
    depends: carom_cli, suite: 'playback', kwargs: test_defaults)
endforeach

executable('bench-playback', 'bench-playback.c', dependencies: playback_fixture_dep, build_by_default: false)
