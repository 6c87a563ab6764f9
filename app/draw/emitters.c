/* Emitters: a ring of the size of their bodies, with a barrel and the fan of their spread. */
#include "layers.h"
#include "scene/groups.h"
#include "trace.h"

#include <glib.h>
#include <glib/gi18n.h>

/* In pixels. */
#define LEAST_RADIUS 5.0
#define RING_GAP 2.5
#define LINE_WIDTH 2.0
#define LABEL_GAP 6.0
#define LEAST_BARREL 16.0
/* In radii, from the centre. */
#define BARREL_LENGTH 2.2
#define FAN_LENGTH 2.0 /* In barrels. */
#define FILL_ALPHA 0.2
#define FAN_ALPHA 0.12

static void draw_barrel(const CaromDrawContext *context, CaromVec centre, double radius,
                        CaromVec heading, double spread, uint32_t color)
{
    CaromCanvas *canvas = context->canvas;
    double length = MAX(BARREL_LENGTH * radius, LEAST_BARREL), angle = atan2(heading.y, heading.x);
    if (spread > 0) {
        carom_canvas_move_to(canvas, centre);
        carom_canvas_arc(canvas, centre, FAN_LENGTH * length, angle - MIN(spread, CAROM_PI),
                         angle + MIN(spread, CAROM_PI));
        carom_canvas_fill(canvas, (CaromStyle){color, FAN_ALPHA, 0});
    }
    for (int side = -1; side <= 1; side += 2) {
        CaromVec start = vec_add_scaled(centre, vec_perp(heading), side * radius);
        carom_canvas_move_to(canvas, start);
        carom_canvas_line_to(canvas, vec_add_scaled(start, heading, length));
    }
    carom_trace_chevron(canvas, vec_add_scaled(centre, heading, length), heading,
                        MIN(radius, length / 3));
    carom_canvas_stroke(canvas, (CaromStyle){color, 1, LINE_WIDTH}, 0, CAROM_CAP_ROUND);
}

static void label_bodies_left(const CaromDrawContext *context, const CaromFrameEmitter *launcher,
                              CaromVec at)
{
    unsigned count = (unsigned)launcher->object->count;
    unsigned left = count - MIN(launcher->state.released, count);
    /* Translators: the balls that the player can still fire. */
    g_autofree char *text = g_strdup_printf(ngettext("%u left", "%u left", left), left);
    carom_labels_add(context->labels, (CaromLabel){at, {0, 0.5}, context->palette->text}, text);
}

static void draw_emitter(const CaromDrawContext *context, const CaromFrameEmitter *shown)
{
    const CaromObject *emitter = shown->object;
    const CaromViewport *viewport = &context->picture->viewport;
    CaromVec centre = carom_draw_context_project(context, emitter->motion.position);
    double radius = MAX(emitter->radius * viewport->zoom + RING_GAP, LEAST_RADIUS);
    double reach = FAN_LENGTH * MAX(BARREL_LENGTH * radius, LEAST_BARREL) / viewport->zoom;
    if (!carom_bounds_overlap(context->view,
                              carom_bounds_around(emitter->motion.position, vec(reach, reach))))
        return;
    uint32_t color = carom_paint_legible(context->palette, carom_object_get_color(emitter));
    CaromShape ring =
        carom_shape_disc((CaromPose){emitter->motion.position, 0}, radius / viewport->zoom);
    carom_draw_context_fill(context, &ring, (CaromStyle){color, FILL_ALPHA, 0});
    carom_draw_context_stroke(context, &ring, 0, (CaromStyle){color, 1, LINE_WIDTH});
    if (emitter->waits && emitter->count > 0)
        label_bodies_left(
            context, shown,
            vec(centre.x + reach * viewport->zoom / FAN_LENGTH + LABEL_GAP, centre.y));
    CaromVec velocity = carom_picture_get_aim(context->picture, shown);
    double speed = vec_length(velocity);
    /* The barrel is not clipped, so it is left out of a close-up. */
    if (speed > 0 && radius < MAX(viewport->width, viewport->height))
        draw_barrel(context, centre, radius, vec(velocity.x / speed, -velocity.y / speed),
                    emitter->spread, color);
}

void carom_layer_draw_emitters(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    for (size_t i = 0; i < frame->emitter_count; i++)
        if (!carom_object_is_hidden(frame->emitters[i].object, frame->scene))
            draw_emitter(context, &frame->emitters[i]);
}
