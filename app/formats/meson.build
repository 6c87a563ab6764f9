formats_sources = files(
  'coverage.c',
  'csv.c',
  'export-renderer.c',
  'export.c',
  'ffmpeg.c',
  'format.c',
  'html.c',
  'js-item.c',
  'js-math.c',
  'js-read.c',
  'js-write.c',
  'json-read.c',
  'json-write.c',
  'lexer.c',
  'picture.c',
  'scene-formats.c',
  'tmx-object.c',
  'tmx-read.c',
  'tmx-write.c',
  'video.c',
)

formats_deps = [draw_dep, files_dep, web_dep]
formats_lib = static_library('carom-formats', formats_sources, dependencies: formats_deps)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
