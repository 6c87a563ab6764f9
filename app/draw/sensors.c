#include "layers.h"

#include <glib.h>

#define FILL_ALPHA 0.1
#define POCKET_ALPHA 0.75
#define DASH 3.5
#define LEAST_DASHED_SIZE 12.0
#define MAX_DASHED_SENSORS 200
/* Keeps the dashes of a bin off the walls around it. */
#define EDGE_INSET 2.0
#define LABEL_INSET 7.0

/* The id and the count where both fit inside, else the count alone. */
static void label_sensor(const CaromDrawContext *context, const CaromFrameSensor *sensor,
                         CaromBounds box, uint32_t color)
{
    CaromVec size = carom_bounds_size(box);
    if (MAX(size.x, size.y) < context->text_size)
        return;
    bool is_round = carom_object_has_radius(sensor->object);
    CaromLabel label = {carom_bounds_centre(box), {0.5, 0.5}, color};
    if (!is_round && size.y > 3 * context->text_size) {
        label.at.y = MIN(MAX(box.min.y, 0) + LABEL_INSET, label.at.y);
        label.anchor.y = 0;
    }
    g_autofree char *count = g_strdup_printf("%" G_GUINT64_FORMAT, sensor->entered);
    g_autofree char *both = g_strconcat(sensor->object->id, " ", count, NULL);
    if (carom_labels_estimate_width(context->labels, both) + 2 * LABEL_INSET > size.x) {
        carom_labels_add(context->labels, label, count);
        return;
    }
    if (!is_round) {
        label.at.x = MAX(box.min.x, 0) + LABEL_INSET;
        label.anchor.x = 0;
    }
    carom_labels_add(context->labels, label, both);
}

void carom_layer_draw_sensors(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    for (size_t i = 0; i < frame->sensor_count; i++) {
        const CaromObject *object = frame->sensors[i].object;
        CaromBounds bounds = carom_object_get_bounds(object);
        if (!carom_bounds_overlap(context->view, bounds))
            continue;
        uint32_t color = object->color == CAROM_COLOR_AUTO
                             ? context->palette->sensor
                             : carom_paint_legible(context->palette, object->color);
        if (object->action == CAROM_SENSOR_REMOVE) {
            uint32_t depth = carom_paint_mix(context->palette->background, 0, 0.25);
            carom_draw_context_fill(context, object, (CaromStyle){depth, POCKET_ALPHA, 0});
        }
        double glow = frame->sensors[i].inside > 0 ? 2 : 1;
        carom_draw_context_fill(context, object, (CaromStyle){color, FILL_ALPHA * glow, 0});

        CaromBounds box = carom_draw_context_project_bounds(context, bounds);
        CaromStyle edge = {color, 0.75, 1};
        if (frame->sensor_count > MAX_DASHED_SENSORS ||
            vec_length(carom_bounds_size(box)) < LEAST_DASHED_SIZE) {
            carom_draw_context_stroke(context, object, 0, edge);
        } else {
            CaromObject inset = *object;
            double step = EDGE_INSET / context->picture->viewport.zoom;
            inset.width = MAX(inset.width - 2 * step, 0);
            inset.height = MAX(inset.height - 2 * step, 0);
            carom_paint_trace(context->cr, &context->picture->viewport, &inset);
            carom_draw_context_stroke_path(context, edge, DASH);
        }
        label_sensor(context, &frame->sensors[i], box, color);
    }
}
