# Debian's own interpreter sees the packages that `./dev` installs.
python = find_program('/usr/bin/python3', 'python3')

test_env = environment({
  'CAROM_SOURCE_DIR': meson.project_source_root(),
  'CAROM_BUILD_DIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
})

# The seconds that one test program of each area may take. tap.py also limits each Python case.
time_limits = {
  'core': 400, 'overlap': 120, 'scene': 120, 'run': 120, 'draw': 300, 'formats': 300, 'cli': 300,
  'document': 120, 'storage': 120, 'playback': 120, 'editor': 120, 'tools': 120, 'kinds': 120,
  'acceptance': 400, 'examples': 300, 'web': 600, 'install': 600, 'fuzz': 120, 'bench': 120,
  'project': 120, 'support': 60,
}
if get_option('editor')
  time_limits += {'pane': 400, 'timeline': 400, 'view3d': 600, 'e2e': 600}
endif

foreach area, seconds : time_limits
  # Every test speaks TAP, so that each case is counted.
  test_defaults = {'env': test_env, 'protocol': 'tap', 'timeout': seconds}
  subdir(area)
endforeach
