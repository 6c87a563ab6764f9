engine_includes = include_directories('.', 'core')

subdir('core')
subdir('overlap')
subdir('scene')
subdir('run')
subdir('library')
