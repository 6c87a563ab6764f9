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
# Every test speaks TAP, so that each case is counted.
test_defaults = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

foreach area : ['core', 'overlap', 'scene', 'run', 'draw', 'formats', 'cli', 'document', 'storage', 'playback',
  'editor', 'tools', 'kinds', 'acceptance', 'examples', 'web', 'install', 'fuzz', 'bench', 'project',
  'support']
  subdir(area)
endforeach

if get_option('editor')
  foreach area : ['pane', 'timeline', 'view3d', 'e2e']
    subdir(area)
  endforeach
endif
