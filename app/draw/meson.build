# These draw on a CaromCanvas. The web page compiles them too, so they use no cairo, and of GLib only
# what data/web/include provides.
picture_sources = files(
  'annotations.c',
  'axes.c',
  'backdrop.c',
  'bodies.c',
  'chart-draw.c',
  'chart.c',
  'color.c',
  'conveyors.c',
  'cue-stick.c',
  'debug.c',
  'draw-context.c',
  'emitters.c',
  'forces.c',
  'images.c',
  'graph-plan.c',
  'graph-plot.c',
  'joint-figure.c',
  'joints.c',
  'labels.c',
  'layers.c',
  'link-path.c',
  'marks.c',
  'motors.c',
  'overdraw.c',
  'parameter-text.c',
  'paths.c',
  'picture.c',
  'quantity.c',
  'raster-polygon.c',
  'raster.c',
  'scales.c',
  'scene-analysis.c',
  'score.c',
  'sensors.c',
  'trace.c',
  'velocities.c',
  'viewport.c',
)
draw_sources = picture_sources + files(
  'cairo-canvas.c',
  'hud.c',
  'image-file.c',
  'paint.c',
  'renderer.c',
  'text.c',
  'view-options.c',
)

draw_deps = [app_base_dep, cairo_dep, dependency('gdk-pixbuf-2.0', include_type: 'system'), libm_dep]
draw_lib = static_library('carom-draw', draw_sources, dependencies: draw_deps)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
