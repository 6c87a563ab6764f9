# libcarom. Its dependents see copies of the public headers, and none of the private ones.
fs = import('fs')
public_headers = []
foreach header : ['core/carom.h', 'overlap/carom-overlap.h', 'scene/carom-scene.h']
  public_headers += fs.copyfile('..' / header, fs.name(header),
    install: true, install_dir: get_option('includedir') / 'carom')
endforeach

libcarom = library('carom',
  link_whole: [core_lib, overlap_lib, scene_lib],
  dependencies: [libxml_dep, libm_dep],
  version: meson.project_version(),
  install: true,
)

carom_dep = declare_dependency(link_with: libcarom, include_directories: '.', sources: public_headers)
meson.override_dependency('carom', carom_dep)

import('pkgconfig').generate(
  name: 'Carom',
  filebase: 'carom',
  description: '2D physics with exact impacts and stable piles',
  subdirs: 'carom',
  libraries: ['-L${libdir}', '-lcarom'],
  # Only static linking needs these; naming the package would demand its headers of everyone.
  libraries_private: ['-lxml2', '-lm'],
)
