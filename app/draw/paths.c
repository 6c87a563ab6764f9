/* Trails behind bodies, and the forecast ahead of them. */
#include "layers.h"
#include "trace.h"

#include <glib.h>

#define TRAIL_ALPHA 0.7
#define LEAST_TRAIL_STEP 3.0
/* With more trails than this they are drawn thin, or they would hide the bodies. */
#define MAX_BOLD_TRAILS 100
#define PATH_DASH 2.5
#define FAINTEST_GHOST 0.4
/* A tumbling body's outline is repeated along its path, as under a stroboscope. */
#define OUTLINE_INTERVAL 0.15
#define MAX_OUTLINES 12
#define MAX_OUTLINED_PATHS 8
#define OUTLINE_ALPHA 0.5
#define LEAST_OUTLINE_STEP 10.0

static void draw_trail(const CaromDrawContext *context, const CaromPath *path, double width)
{
    if (path->count < 2)
        return;
    uint32_t color = carom_paint_legible(context->palette, path->color);
    const CaromFrameBody *body = context->picture->options.color_by == CAROM_COLOR_BY_SPEED
                                     ? carom_frame_find_body(context->picture->frame, path->key)
                                     : NULL;
    if (body)
        color = carom_scene_analysis_get_body_color(context->analysis, body, CAROM_COLOR_BY_SPEED);

    CaromVec from = carom_draw_context_project(context, path->points[0]);
    for (size_t i = 1; i < path->count; i++) {
        CaromVec to = carom_draw_context_project(context, path->points[i]);
        if (i + 1 < path->count && fabs(to.x - from.x) + fabs(to.y - from.y) < LEAST_TRAIL_STEP)
            continue;
        double freshness = (double)i / (double)(path->count - 1);
        carom_draw_context_draw_line(
            context, from, to,
            (CaromStyle){color, TRAIL_ALPHA * freshness, 1 + (width - 1) * freshness});
        from = to;
    }
}

void carom_layer_draw_trails(const CaromDrawContext *context)
{
    const CaromPaths *trails = context->picture->trails;
    if (!trails || !context->picture->options.trails)
        return;
    for (size_t i = 0; i < trails->path_count; i++)
        draw_trail(context, &trails->paths[i], trails->path_count > MAX_BOLD_TRAILS ? 1.25 : 3);
}

static void draw_predicted_path(const CaromDrawContext *context, const CaromVec *points,
                                size_t count, uint32_t color, double dash)
{
    CaromStyle style = {carom_paint_legible(context->palette, color), 0.9, dash > 0 ? 1.5 : 1};
    carom_trace_points(context->canvas, &context->picture->viewport, points, count, false);
    carom_canvas_stroke(context->canvas, style, dash, CAROM_CAP_ROUND);
}

/* At fixed times, so that the outlines stand still while the body catches up with them. */
static void draw_coming_outlines(const CaromDrawContext *context, const CaromPath *path)
{
    const CaromFrameBody *body = carom_frame_find_body(context->picture->frame, path->key);
    if (!body || !path->angles || carom_body_is_disc(body->object) ||
        !carom_object_can_spin(body->object))
        return;
    CaromShape shape = carom_frame_body_get_shape(body);
    double radius = carom_shape_get_outer_radius(&shape);
    uint32_t color = carom_paint_legible(context->palette, path->color);
    int outlines = 0;
    for (size_t i = 1; i < path->count && outlines < MAX_OUTLINES; i++) {
        double step = vec_distance(path->points[i], shape.pose.position) +
                      radius * fabs(path->angles[i] - shape.pose.angle);
        if (floor(path->times[i] / OUTLINE_INTERVAL) ==
                floor(path->times[i - 1] / OUTLINE_INTERVAL) ||
            step * context->picture->viewport.zoom < LEAST_OUTLINE_STEP)
            continue;
        shape.pose = (CaromPose){path->points[i], path->angles[i]};
        double alpha = OUTLINE_ALPHA * (1 - (double)outlines++ / (MAX_OUTLINES + 2));
        carom_draw_context_stroke(context, &shape, 0, (CaromStyle){color, alpha, 1});
    }
}

void carom_layer_draw_future_paths(const CaromDrawContext *context)
{
    const CaromPaths *forecast = context->picture->forecast;
    if (!forecast)
        return;
    for (size_t i = 0; i < forecast->path_count; i++) {
        const CaromPath *path = &forecast->paths[i];
        draw_predicted_path(context, path->points, path->count, path->color, PATH_DASH);
        if (forecast->path_count <= MAX_OUTLINED_PATHS)
            draw_coming_outlines(context, path);
    }
    for (size_t i = 0; i < forecast->ghost_count; i++) {
        CaromVec ends[2];
        if (carom_ghost_get_lead(context->picture, i, ends))
            draw_predicted_path(context, ends, 2,
                                carom_object_get_color(forecast->ghosts[i].object), 0);
    }
}

bool carom_ghost_get_lead(const CaromPicture *picture, size_t index, CaromVec ends[2])
{
    const CaromPaths *forecast = picture->forecast;
    const CaromGhost *ghost = &forecast->ghosts[index];
    if (ghost->order != forecast->ghosts[0].order)
        return false;
    for (size_t i = 0; i < forecast->path_count; i++)
        if (forecast->paths[i].key == ghost->object->key)
            return false;
    const CaromFrameBody *body = carom_frame_find_body(picture->frame, ghost->object->key);
    if (!body)
        return false;
    ends[0] = body->motion.position;
    ends[1] = ghost->position;
    return true;
}

double carom_ghost_get_strength(const CaromPaths *forecast, size_t index)
{
    return 1 - (1 - FAINTEST_GHOST) * (double)index / (double)forecast->ghost_count;
}

void carom_layer_draw_ghosts(const CaromDrawContext *context)
{
    const CaromPaths *forecast = context->picture->forecast;
    for (size_t i = 0; forecast && i < forecast->ghost_count; i++) {
        const CaromGhost *ghost = &forecast->ghosts[i];
        CaromShape shape = carom_object_get_shape(ghost->object);
        shape.pose = (CaromPose){ghost->position, ghost->angle};
        uint32_t color =
            carom_paint_legible(context->palette, carom_object_get_color(ghost->object));
        double strength = carom_ghost_get_strength(forecast, i);
        carom_draw_context_fill(context, &shape, (CaromStyle){color, 0.1 * strength, 0});
        carom_draw_context_stroke(context, &shape, 0, (CaromStyle){color, strength, 1.25});

        CaromVec contact = carom_draw_context_project(context, ghost->point);
        double radius = carom_shape_get_half_thickness(&shape) * context->picture->viewport.zoom;
        carom_draw_context_draw_dot(
            context, contact,
            (CaromStyle){context->palette->text, strength, CLAMP(radius / 2, 2, 4)});
        if (i == 0)
            carom_draw_context_draw_dot(context, contact,
                                        (CaromStyle){context->palette->text, 0.22, 13});
        carom_labels_add_ghost(context->labels, forecast, i, context->picture->frame->time,
                               carom_draw_context_project(context, ghost->position), radius);
    }
}
