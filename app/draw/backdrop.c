/* The background, the grid and the walls. */
#include "layers.h"
#include "solid-writer.h"
#include "trace.h"

#include <glib.h>

#define FINE_LINE_ALPHA 0.055
#define STRONG_LINE_ALPHA 0.13
#define AXIS_ALPHA 0.3
#define WALL_WIDTH 2.0
#define WALL_TINT 0.25
#define HATCH_ALPHA 0.3
/* In pixels. */
#define HATCH_SPACING 9.0
#define LEAST_HATCHED_SIZE 24.0

/* On whole real pixels, so that the line is sharp. */
static void draw_grid_line(const CaromDrawContext *context, bool vertical, double place,
                           double alpha)
{
    const CaromViewport *viewport = &context->picture->viewport;
    double scale = context->device_scale;
    double width = fmax(floor(scale), 1) / scale,
           start = round((place - width / 2) * scale) / scale;
    CaromBounds box = vertical ? (CaromBounds){{start, 0}, {start + width, viewport->height}}
                               : (CaromBounds){{0, start}, {viewport->width, start + width}};
    carom_draw_context_fill_box(context, box, (CaromStyle){context->palette->grid, alpha, 0});
}

static void draw_grid_lines(const CaromDrawContext *context, bool vertical, double low, double high)
{
    const CaromViewport *viewport = &context->picture->viewport;
    double step = carom_viewport_get_grid_step(viewport), first = ceil(low / step);
    int group = carom_viewport_get_grid_group(viewport), count = (int)((high - low) / step) + 1;
    for (int i = 0; i < count; i++) {
        double index = first + i;
        double alpha = index == 0                ? AXIS_ALPHA
                       : fmod(index, group) == 0 ? STRONG_LINE_ALPHA
                                                 : FINE_LINE_ALPHA;
        CaromVec place = carom_draw_context_project(context, vec(index * step, index * step));
        draw_grid_line(context, vertical, vertical ? place.x : place.y, alpha);
    }
}

static uint32_t get_wall_color(const CaromDrawContext *context, const CaromObject *wall)
{
    return wall->color == CAROM_COLOR_AUTO ? context->palette->wall : wall->color;
}

/* As in a technical drawing, hatching marks what is fixed. It moves with the world. */
static void hatch(const CaromDrawContext *context, const CaromShape *shape, uint32_t color)
{
    CaromBounds bounds = carom_shape_get_bounds(shape), view = context->view;
    CaromVec size = carom_bounds_size(bounds);
    if (MAX(size.x, size.y) * context->picture->viewport.zoom < LEAST_HATCHED_SIZE ||
        !carom_bounds_overlap(view, bounds))
        return;
    CaromBounds visible = {{MAX(bounds.min.x, view.min.x), MAX(bounds.min.y, view.min.y)},
                           {MIN(bounds.max.x, view.max.x), MIN(bounds.max.y, view.max.y)}};
    CaromBounds box = carom_draw_context_project_bounds(context, visible);
    CaromVec origin = carom_draw_context_project(context, vec(0, 0));
    /* Each line holds the points with one sum of x and y. */
    double first = box.min.x + box.min.y, last = box.max.x + box.max.y;
    first += fmod(origin.x + origin.y - first, HATCH_SPACING);
    carom_trace_shape(context->canvas, &context->picture->viewport, shape);
    carom_canvas_begin_clip(context->canvas);
    for (int i = 0; first + i * HATCH_SPACING < last; i++) {
        double sum = first + i * HATCH_SPACING;
        carom_canvas_move_to(context->canvas, vec(sum - box.min.y + 1, box.min.y - 1));
        carom_canvas_line_to(context->canvas, vec(sum - box.max.y - 1, box.max.y + 1));
    }
    carom_canvas_stroke(context->canvas, (CaromStyle){color, HATCH_ALPHA, 1}, 0, CAROM_CAP_FLAT);
    carom_canvas_end_clip(context->canvas);
}

static void draw_wall_inside(const CaromDrawContext *context, const CaromObject *wall)
{
    const CaromSolidWriter *solids = context->picture->solids;
    bool is_solid = carom_scene_analysis_is_solid(context->analysis, wall);
    if (!is_solid && !solids)
        return;
    uint32_t color = wall->color == CAROM_COLOR_AUTO
                         ? context->palette->wall_fill
                         : carom_paint_mix(context->palette->background, wall->color, WALL_TINT);
    CaromShape shape = carom_object_get_shape(wall);
    CaromStyle fill = {color, is_solid, 0};
    /* An element's line cannot stay inside it, so a peg gets a thin one. */
    double width = is_solid && shape.type == CAROM_SHAPE_DISC ? 1 : WALL_WIDTH;
    if (solids)
        solids->take(solids->data, wall, &shape, fill,
                     (CaromStyle){get_wall_color(context, wall), 1, width});
    else
        carom_draw_context_fill(context, &shape, fill);
    if (is_solid)
        hatch(context, &shape, get_wall_color(context, wall));
}

void carom_layer_draw_wall_edge(const CaromDrawContext *context, const CaromObject *wall)
{
    bool solid = carom_scene_analysis_is_solid(context->analysis, wall);
    CaromStyle style = {get_wall_color(context, wall), 1, WALL_WIDTH};
    CaromShape shape = carom_object_get_shape(wall);
    double inset = 0;
    if (solid && shape.type == CAROM_SHAPE_DISC) {
        /* The line stays inside a peg, so that pegs keep their true size when they are tiny. */
        style.width = CLAMP(shape.radius * context->picture->viewport.zoom / 3, 1, WALL_WIDTH);
        inset = fmin(style.width, shape.radius * context->picture->viewport.zoom) / 2;
    }
    carom_draw_context_stroke(context, &shape, -inset, style);
}

void carom_layer_draw_backdrop(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    carom_layer_draw_images(context, false);
    if (context->picture->options.grid) {
        CaromBounds view = carom_viewport_get_bounds(&context->picture->viewport);
        draw_grid_lines(context, true, view.min.x, view.max.x);
        draw_grid_lines(context, false, view.min.y, view.max.y);
    }
    const CaromSolidWriter *solids = context->picture->solids;
    if (solids)
        solids->begin(solids->data, context->canvas, &context->picture->viewport);
    for (size_t i = 0; i < frame->wall_count; i++)
        draw_wall_inside(context, frame->walls[i]);
    for (size_t i = 0; i < frame->wall_count && !solids; i++)
        carom_layer_draw_wall_edge(context, frame->walls[i]);
    carom_layer_draw_axes(context);
}
