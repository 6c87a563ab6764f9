scene_sources = files(
  'buffer.c',
  'builder.c',
  'carom-scene.c',
  'check.c',
  'customs.c',
  'file.c',
  'id-table.c',
  'kind.c',
  'kinds/box.c',
  'kinds/circle.c',
  'kinds/fixed-circle.c',
  'kinds/kinds.c',
  'kinds/polygon.c',
  'kinds/polyline.c',
  'kinds/rows.c',
  'kinds/sensor.c',
  'links.c',
  'number.c',
  'object.c',
  'output.c',
  'overlaps.c',
  'points.c',
  'property.c',
  'report.c',
  'scene.c',
  'shape.c',
  'source.c',
  'text.c',
  'transform.c',
  'value.c',
  'world.c',
  'world-properties.c',
  'xml-escape.c',
  'xml-read.c',
  'xml-scout.c',
  'xml-stream.c',
  'xml-write.c',
)

# libxml2's include folder may hold GNU libiconv's header, which then hides the C library's.
iconv_deps = []
if not cc.links('#include <iconv.h>\nint main(void) { return !iconv_open("", ""); }',
  dependencies: libxml_dep, name: 'iconv in the C library')
  iconv_deps = cc.find_library('iconv', dirs: libxml_dep.get_variable('libdir'))
endif

scene_deps = [core_dep, overlap_dep, libxml_dep, iconv_deps, dependency('threads')]
scene_lib = static_library('carom-scene', scene_sources, dependencies: scene_deps,
  gnu_symbol_visibility: 'hidden', pic: true)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: scene_deps)
