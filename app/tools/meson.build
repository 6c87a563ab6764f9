tools_sources = files(
  'blast.c',
  'box.c',
  'circle.c',
  'cue-stick.c',
  'cue.c',
  'curve.c',
  'fill.c',
  'forms.c',
  'generator-history.c',
  'grab.c',
  'handles.c',
  'input.c',
  'manipulation.c',
  'outline.c',
  'overlay.c',
  'pick.c',
  'placer.c',
  'select.c',
  'sensor.c',
  'shape.c',
  'snap-drag.c',
  'snap-indicator.c',
  'snap.c',
  'table.c',
  'tangent.c',
  'tool.c',
  'toolbox.c',
  'vertices.c',
)

tools_deps = [editor_dep]
tools_lib = static_library('carom-tools', tools_sources, dependencies: tools_deps)
tools_dep = declare_dependency(link_with: tools_lib, dependencies: tools_deps)
