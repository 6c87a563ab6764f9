draw_sources = files(
  'backdrop.c',
  'bodies.c',
  'debug.c',
  'hud.c',
  'labels.c',
  'marks.c',
  'paint.c',
  'paths.c',
  'raster.c',
  'renderer.c',
  'sensors.c',
  'draw-context.c',
  'scene-analysis.c',
  'text.c',
  'trace.c',
  'velocities.c',
  'view-options.c',
  'viewport.c',
)

draw_deps = [app_base_dep, cairo_dep, libm_dep]
draw_lib = static_library('carom-draw', draw_sources, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
