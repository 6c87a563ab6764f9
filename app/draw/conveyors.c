/* Chevrons that travel along a wall at its surface speed. */
#include "layers.h"
#include "trace.h"

#include <glib.h>

/* In pixels. */
#define SPACING 24.0
#define CHEVRON_LENGTH 4.0
#define CHEVRON_WIDTH 1.5
#define LEAST_RADIUS 6.0
#define LEAST_ROUND_COUNT 3
#define MAX_ROUND_COUNT 1000

/* `heading` is a unit vector in the world. */
static void add_chevron(const CaromDrawContext *context, CaromVec point, CaromVec heading)
{
    if (!carom_bounds_contain(context->view, (CaromBounds){point, point}))
        return;
    CaromVec forwards = vec(heading.x, -heading.y);
    CaromVec tip =
        vec_add_scaled(carom_draw_context_project(context, point), forwards, CHEVRON_LENGTH / 2);
    carom_trace_chevron(context->canvas, tip, forwards, CHEVRON_LENGTH);
}

static void trace_round(const CaromDrawContext *context, const CaromShape *disc, double travel,
                        double sign)
{
    double radius = disc->radius * context->picture->viewport.zoom;
    if (radius < LEAST_RADIUS)
        return;
    int count = (int)CLAMP(2 * CAROM_PI * radius / SPACING, LEAST_ROUND_COUNT, MAX_ROUND_COUNT);
    for (int i = 0; i < count; i++) {
        double angle = travel / disc->radius + 2 * CAROM_PI * i / count;
        CaromVec outwards = vec(cos(angle), sin(angle));
        add_chevron(context, vec_add_scaled(disc->pose.position, outwards, disc->radius),
                    vec_scale(vec_perp(outwards), sign));
    }
}

static void trace_edges(const CaromDrawContext *context, const CaromShape *path, double travel,
                        double sign)
{
    double spacing = SPACING / context->picture->viewport.zoom;
    CaromVec view_centre = carom_bounds_centre(context->view);
    double view_radius = vec_length(carom_bounds_size(context->view)) / 2;
    for (uint32_t i = 0, count = carom_shape_get_edge_count(path); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(path, i);
        double length = vec_distance(edge.from, edge.to);
        if (length == 0)
            continue;
        CaromVec along = vec_scale(vec_sub(edge.to, edge.from), 1 / length);
        /* Only the stretch that passes the view, so that any zoom costs the same. */
        double nearest = vec_dot(vec_sub(view_centre, edge.from), along);
        double from = fmax(nearest - view_radius, 0), to = fmin(nearest + view_radius, length);
        double first = from + fmod(fmod(travel - from, spacing) + spacing, spacing);
        for (int k = 0; k * spacing < to - first; k++)
            add_chevron(context, vec_add_scaled(edge.from, along, first + k * spacing),
                        vec_scale(along, sign));
        travel -= length;
    }
}

void carom_layer_draw_conveyors(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    for (size_t i = 0; context->analysis->has_conveyors && i < frame->wall_count; i++) {
        const CaromObject *wall = frame->walls[i];
        if (wall->surface_speed == 0)
            continue;
        CaromShape shape = carom_object_get_shape(wall);
        double travel = wall->surface_speed * frame->time, sign = copysign(1, wall->surface_speed);
        if (shape.type == CAROM_SHAPE_DISC)
            trace_round(context, &shape, travel, sign);
        else
            trace_edges(context, &shape, travel, sign);
        carom_canvas_stroke(context->canvas, (CaromStyle){context->palette->text, 1, CHEVRON_WIDTH},
                            0, CAROM_CAP_ROUND);
    }
}
