/* Chevrons that travel along a wall at its surface speed. */
#include "conveyors.h"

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
/* In radii of the view. */
#define WHOLE_LENGTH 16.0

static void place(const CaromChevrons *chevrons, CaromVec point, CaromVec heading)
{
    if (carom_bounds_contain(chevrons->view, (CaromBounds){point, point}))
        chevrons->add(point, heading, chevrons->data);
}

static void place_round(const CaromChevrons *chevrons, const CaromShape *disc, double travel,
                        double sign)
{
    double radius = disc->radius * chevrons->zoom;
    if (radius < LEAST_RADIUS)
        return;
    int count = (int)CLAMP(2 * CAROM_PI * radius / SPACING, LEAST_ROUND_COUNT, MAX_ROUND_COUNT);
    for (int i = 0; i < count; i++) {
        double angle = travel / disc->radius + 2 * CAROM_PI * i / count;
        CaromVec outwards = vec(cos(angle), sin(angle));
        place(chevrons, vec_add_scaled(disc->pose.position, outwards, disc->radius),
              vec_scale(vec_perp(outwards), sign));
    }
}

static void place_along_edges(const CaromChevrons *chevrons, const CaromShape *path, double travel,
                              double sign)
{
    double spacing = SPACING / chevrons->zoom;
    CaromVec view_centre = carom_bounds_centre(chevrons->view);
    double view_radius = vec_length(carom_bounds_size(chevrons->view)) / 2;
    for (uint32_t i = 0, count = carom_shape_get_edge_count(path); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(path, i);
        double length = carom_edge_get_length(edge);
        if (length == 0)
            continue;
        /* Only the stretch that passes the view, so that any zoom costs the same. An arc that is
         * small enough to come back into view is taken whole. */
        double nearest = carom_edge_locate(edge, view_centre) * length;
        double reach = length < WHOLE_LENGTH * view_radius ? length : 2 * view_radius;
        double from = fmax(nearest - reach, 0), to = fmin(nearest + reach, length);
        double first = from + fmod(fmod(travel - from, spacing) + spacing, spacing);
        for (int k = 0; k * spacing < to - first; k++) {
            double share = (first + k * spacing) / length;
            place(chevrons, carom_edge_get_point(edge, share),
                  vec_scale(carom_edge_get_direction(edge, share), sign));
        }
        travel -= length;
    }
}

void carom_conveyor_place_chevrons(const CaromObject *wall, double time,
                                   const CaromChevrons *chevrons)
{
    if (wall->surface_speed == 0)
        return;
    CaromShape shape = carom_object_get_shape(wall);
    double travel = wall->surface_speed * time, sign = copysign(1, wall->surface_speed);
    if (shape.type == CAROM_SHAPE_DISC)
        place_round(chevrons, &shape, travel, sign);
    else
        place_along_edges(chevrons, &shape, travel, sign);
}

static void trace_chevron(CaromVec point, CaromVec heading, const void *data)
{
    const CaromDrawContext *context = data;
    CaromVec forwards = vec(heading.x, -heading.y);
    CaromVec tip =
        vec_add_scaled(carom_draw_context_project(context, point), forwards, CHEVRON_LENGTH / 2);
    carom_trace_chevron(context->canvas, tip, forwards, CHEVRON_LENGTH);
}

void carom_layer_draw_conveyors(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    CaromChevrons chevrons = {context->view, context->picture->viewport.zoom, trace_chevron,
                              context};
    for (size_t i = 0; context->analysis->has_conveyors && i < frame->wall_count; i++) {
        if (frame->walls[i]->surface_speed == 0)
            continue;
        carom_conveyor_place_chevrons(frame->walls[i], frame->time, &chevrons);
        carom_canvas_stroke(context->canvas, (CaromStyle){context->palette->text, 1, CHEVRON_WIDTH},
                            0, CAROM_CAP_ROUND);
    }
}
