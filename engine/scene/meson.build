# These need libc alone, so the web page compiles them too.
scene_model_sources = files(
  'buffer.c',
  'check.c',
  'customs.c',
  'io/builder.c',
  'io/id-table.c',
  'io/report.c',
  'io/source.c',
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
  'number-format.c',
  'number.c',
  'object.c',
  'points.c',
  'property.c',
  'scene.c',
  'shape.c',
  'text.c',
  'transform.c',
  'value.c',
  'world-properties.c',
  'world.c',
)

scene_sources = scene_model_sources + files(
  'carom-scene.c',
  'io/file.c',
  'io/xml-escape.c',
  'io/xml-read.c',
  'io/xml-stream.c',
  'io/xml-write.c',
  'overlaps.c',
)

scene_deps = [core_dep, overlap_dep, libxml_dep, dependency('threads')]
scene_lib = static_library('carom-scene', scene_sources, dependencies: scene_deps,
  gnu_symbol_visibility: 'hidden', pic: true)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: scene_deps)
