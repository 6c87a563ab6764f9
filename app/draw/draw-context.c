/* Chooses between the rasteriser and the canvas for each shape. */
#include "draw-context.h"

#include "trace.h"

#include <glib.h>

/* Cairo is as quick for larger circles, and rounder than single precision allows. */
#define MAX_RASTER_RADIUS 200.0
#define OFF_SCREEN_MARGIN 16.0
/* Strokes and marks reach this many pixels beyond their objects. */
#define VIEW_MARGIN 8.0

CaromDrawContext carom_draw_context_make(CaromCanvas *canvas, const CaromPicture *picture,
                                         CaromSceneAnalysis *analysis)
{
    const CaromViewport *viewport = &picture->viewport;
    carom_scene_analysis_update(analysis, picture->frame->scene);
    return (CaromDrawContext){
        .picture = picture,
        .palette = carom_palette_get(picture->options.theme),
        .analysis = analysis,
        .view =
            carom_bounds_grow(carom_viewport_get_bounds(viewport), VIEW_MARGIN / viewport->zoom),
        .text_size = carom_picture_get_text_size(picture),
        .canvas = canvas,
        .device_scale = 1,
    };
}

CaromBounds carom_draw_context_project_bounds(const CaromDrawContext *context, CaromBounds world)
{
    return carom_bounds_between(carom_draw_context_project(context, world.min),
                                carom_draw_context_project(context, world.max));
}

static CaromBounds get_screen(const CaromDrawContext *context)
{
    const CaromViewport *viewport = &context->picture->viewport;
    return carom_bounds_grow((CaromBounds){{0, 0}, {viewport->width, viewport->height}},
                             OFF_SCREEN_MARGIN);
}

static bool raster_ring(const CaromDrawContext *context, CaromVec centre, double inner,
                        double outer, CaromStyle style)
{
    if (!context->raster || outer > MAX_RASTER_RADIUS)
        return false;
    double scale = context->device_scale;
    carom_raster_fill_ring(context->raster, vec_scale(centre, scale), inner * scale, outer * scale,
                           style.color, style.alpha);
    return true;
}

static bool is_upright_rectangle(const CaromShape *shape)
{
    return shape->type == CAROM_SHAPE_RECTANGLE && shape->pose.angle == 0;
}

/* False unless the rasteriser takes the shape as a polygon, with a stroke of that width. */
static bool get_polygon(const CaromDrawContext *context, const CaromShape *shape, double width,
                        CaromRasterPolygon *polygon)
{
    if (!context->raster || shape->type == CAROM_SHAPE_DISC || !shape->closed ||
        shape->bulge_count > 0 || is_upright_rectangle(shape))
        return false;
    polygon->count = carom_shape_get_vertex_count(shape);
    if (polygon->count > CAROM_RASTER_MAX_CORNERS)
        return false;
    carom_shape_get_vertices(shape, polygon->corners);
    CaromBounds bounds = carom_bounds_empty();
    for (uint32_t i = 0; i < polygon->count; i++) {
        CaromVec *corner = &polygon->corners[i];
        *corner = vec_scale(carom_draw_context_project(context, *corner), context->device_scale);
        bounds = carom_bounds_include(bounds, *corner);
    }
    polygon->bounds = bounds;
    CaromVec size = carom_bounds_size(bounds);
    return MAX(size.x, size.y) + width <= CAROM_RASTER_MAX_POLYGON_SIZE;
}

void carom_draw_context_fill(const CaromDrawContext *context, const CaromShape *shape,
                             CaromStyle style)
{
    CaromRasterPolygon polygon;
    if (get_polygon(context, shape, 0, &polygon)) {
        carom_raster_fill_polygon(context->raster, &polygon, style.color, style.alpha);
        return;
    }
    const CaromViewport *viewport = &context->picture->viewport;
    CaromBounds bounds = carom_shape_get_bounds(shape);
    if (!carom_bounds_overlap(context->view, bounds))
        return;
    if (is_upright_rectangle(shape)) {
        carom_draw_context_fill_box(context, carom_draw_context_project_bounds(context, bounds),
                                    style);
    } else if (shape->type != CAROM_SHAPE_DISC ||
               !raster_ring(context, carom_draw_context_project(context, shape->pose.position), 0,
                            shape->radius * viewport->zoom, style)) {
        carom_trace_shape(context->canvas, viewport, shape);
        carom_canvas_fill(context->canvas, style);
    }
}

void carom_draw_context_stroke(const CaromDrawContext *context, const CaromShape *shape, double gap,
                               CaromStyle style)
{
    const CaromViewport *viewport = &context->picture->viewport;
    double growth = gap / viewport->zoom, real_width = style.width * context->device_scale;
    CaromShape grown = *shape;
    grown.radius += growth;
    grown.half_size = vec_add(grown.half_size, vec(growth, growth));
    CaromRasterPolygon polygon;
    if (real_width >= 1 && get_polygon(context, &grown, real_width, &polygon)) {
        carom_raster_stroke_polygon(context->raster, &polygon, real_width, style.color,
                                    style.alpha);
        return;
    }
    CaromBounds bounds = carom_shape_get_bounds(shape);
    if (!carom_bounds_overlap(context->view, bounds))
        return;
    if (is_upright_rectangle(shape)) {
        carom_draw_context_stroke_box(
            context, carom_bounds_grow(carom_draw_context_project_bounds(context, bounds), gap),
            style);
        return;
    }
    double radius = shape->radius * viewport->zoom + gap;
    if (shape->type == CAROM_SHAPE_DISC &&
        raster_ring(context, carom_draw_context_project(context, shape->pose.position),
                    radius - style.width / 2, radius + style.width / 2, style))
        return;
    carom_trace_shape(context->canvas, viewport, &grown);
    carom_canvas_stroke(context->canvas, style, 0, CAROM_CAP_ROUND);
}

static void trace_box(const CaromDrawContext *context, CaromBounds box)
{
    CaromBounds screen = get_screen(context);
    if (!carom_bounds_overlap(screen, box))
        return;
    CaromBounds visible = {{MAX(box.min.x, screen.min.x), MAX(box.min.y, screen.min.y)},
                           {MIN(box.max.x, screen.max.x), MIN(box.max.y, screen.max.y)}};
    carom_canvas_rectangle(context->canvas, visible);
}

void carom_draw_context_fill_box(const CaromDrawContext *context, CaromBounds box, CaromStyle style)
{
    if (context->raster) {
        CaromBounds real = {vec_scale(box.min, context->device_scale),
                            vec_scale(box.max, context->device_scale)};
        carom_raster_fill_box(context->raster, real, style.color, style.alpha);
    } else {
        trace_box(context, box);
        carom_canvas_fill(context->canvas, style);
    }
}

void carom_draw_context_stroke_box(const CaromDrawContext *context, CaromBounds box,
                                   CaromStyle style)
{
    if (!context->raster) {
        trace_box(context, box);
        carom_canvas_stroke(context->canvas, style, 0, CAROM_CAP_ROUND);
        return;
    }
    CaromBounds outer = carom_bounds_grow(box, style.width / 2),
                inner = carom_bounds_grow(box, -style.width / 2);
    const CaromBounds sides[] = {
        {outer.min, {outer.max.x, inner.min.y}},
        {{outer.min.x, inner.max.y}, outer.max},
        {{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
        {{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        carom_draw_context_fill_box(context, sides[i], style);
}

void carom_draw_context_draw_line(const CaromDrawContext *context, CaromVec from, CaromVec to,
                                  CaromStyle style)
{
    CaromBounds screen = get_screen(context), bounds = carom_bounds_between(from, to);
    if (!carom_bounds_overlap(screen, bounds))
        return;
    CaromVec size = carom_bounds_size(bounds);
    double scale = context->device_scale;
    if (context->raster && (size.x + size.y) * scale < CAROM_RASTER_MAX_SIZE) {
        carom_raster_draw_line(context->raster, vec_scale(from, scale), vec_scale(to, scale),
                               style.width * scale, style.color, style.alpha);
        return;
    }
    const CaromViewport *viewport = &context->picture->viewport;
    const CaromVec ends[] = {carom_viewport_to_world(viewport, from),
                             carom_viewport_to_world(viewport, to)};
    carom_trace_points(context->canvas, viewport, ends, G_N_ELEMENTS(ends), false);
    carom_canvas_stroke(context->canvas, style, 0, CAROM_CAP_FLAT);
}

void carom_draw_context_draw_arrow(const CaromDrawContext *context, CaromVec from, CaromVec to,
                                   double head, CaromStyle style)
{
    CaromVec back = vec_scale(vec_sub(from, to), fmin(head / vec_distance(from, to), 0.5));
    carom_draw_context_draw_line(context, from, to, style);
    for (int side = -1; side <= 1; side += 2)
        carom_draw_context_draw_line(
            context, vec_add_scaled(vec_add(to, back), vec_perp(back), side * 0.45), to, style);
}

void carom_draw_context_draw_dot(const CaromDrawContext *context, CaromVec centre, CaromStyle style)
{
    if (!carom_bounds_contain(get_screen(context), (CaromBounds){centre, centre}) ||
        raster_ring(context, centre, 0, style.width / 2, style))
        return;
    carom_canvas_arc(context->canvas, centre, style.width / 2, 0, 2 * CAROM_PI);
    carom_canvas_fill(context->canvas, style);
}
