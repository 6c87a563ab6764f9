/* Sensors, each with its count and a word on what that counts. */
#include "layers.h"
#include "score.h"
#include "trace.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <inttypes.h>

#define FILL_ALPHA 0.1
#define POCKET_ALPHA 0.75
#define DASH 3.5
#define LEAST_DASHED_SIZE 12.0
#define MAX_DASHED_SENSORS 200
/* Keeps the dashes of a bin off the walls around it. */
#define EDGE_INSET 2.0
#define LABEL_INSET 7.0
#define CAPTION_GAP 3.0
#define CAPTION_STEPS 4
#define READING_COUNT (CAROM_SHOWS_OCCUPANTS + 1)

/* Sensors with room for a bare number alone share a caption above them all. */
typedef struct {
    CaromBounds covered[READING_COUNT]; /* On screen, by CaromSensorReading. */
    bool mixed; /* The scene has both readings, so bare entries are marked with a cross. */
} Captions;

/* A player needs to know what a sensor is worth more than how often it was entered. */
static bool shows_points(const CaromObject *sensor)
{
    return sensor->score != 0 && sensor->shows == CAROM_SHOWS_ENTRIES;
}

char *carom_sensor_describe(const CaromFrameSensor *sensor)
{
    if (shows_points(sensor->object))
        return carom_points_describe(sensor->object->score);
    uint64_t count = carom_frame_sensor_get_reading(sensor);
    g_autofree char *digits = g_strdup_printf("%" PRIu64, count);
    if (sensor->object->shows == CAROM_SHOWS_OCCUPANTS)
        /* Translators: the number of bodies that are in a sensor now. */
        return g_strdup_printf(ngettext("%s inside", "%s inside", count), digits);
    /* Translators: how often a body has entered a sensor. */
    return g_strdup_printf(ngettext("%s entry", "%s entries", count), digits);
}

static bool fits(const CaromDrawContext *context, const char *text, double width)
{
    return carom_labels_estimate_width(context->labels, text) <= width;
}

/* Turned on its side in a narrow bin. Returns whether it found a place. */
static bool add_bare_count(const CaromDrawContext *context, const CaromFrameSensor *sensor,
                           CaromLabel label, CaromVec size, bool mixed)
{
    bool marked = mixed && sensor->object->shows == CAROM_SHOWS_ENTRIES;
    g_autofree char *text =
        g_strdup_printf("%" PRIu64 "%s", carom_frame_sensor_get_reading(sensor), marked ? "×" : "");
    /* Not by the present count, so that a row of bins reads one way throughout a run. */
    if (size.y > 3 * context->text_size && !fits(context, "000", size.x))
        return carom_labels_add_vertical(context->labels, label.at, size.x, label.color, text);
    return carom_labels_add(context->labels, label, text);
}

/* The first that fits of "drain: 3 entries", "3 entries" and "3". */
static void label_sensor(const CaromDrawContext *context, const CaromFrameSensor *sensor,
                         CaromBounds box, uint32_t color, Captions *captions)
{
    CaromVec size = carom_bounds_size(box);
    if (MAX(size.x, size.y) < context->text_size)
        return;
    bool is_round = carom_object_is_disc(sensor->object);
    CaromLabel label = {carom_bounds_centre(box), {0.5, 0.5}, color};
    if (!is_round && size.y > 3 * context->text_size) {
        label.at.y = MIN(MAX(box.min.y, 0) + LABEL_INSET, label.at.y);
        label.anchor.y = 0;
    }
    g_autofree char *count = carom_sensor_describe(sensor);
    /* Translators: a sensor's id, then "3 entries" or "3 inside". */
    g_autofree char *named = g_strdup_printf(_("%s: %s"), sensor->object->id, count);
    if (fits(context, named, size.x - 2 * LABEL_INSET) && carom_labels_show_whole(named)) {
        if (!is_round) {
            label.at.x = MAX(box.min.x, 0) + LABEL_INSET;
            label.anchor.x = 0;
        }
        carom_labels_add(context->labels, label, named);
    } else if (shows_points(sensor->object) || fits(context, count, size.x - 2 * EDGE_INSET)) {
        carom_labels_add(context->labels, label, count);
    } else if (add_bare_count(context, sensor, label, size, captions->mixed)) {
        CaromBounds *covered = &captions->covered[sensor->object->shows];
        *covered = carom_bounds_union(*covered, box);
    }
}

static void add_caption(const CaromDrawContext *context, CaromBounds covered, const char *text)
{
    if (carom_bounds_is_empty(covered))
        return;
    const CaromViewport *viewport = &context->picture->viewport;
    double x = (MAX(covered.min.x, 0) + MIN(covered.max.x, viewport->width)) / 2;
    uint32_t color = context->palette->sensor;
    /* The number of a small sensor reaches beyond it, and may need a wider gap. */
    for (int step = 0; step < CAPTION_STEPS; step++) {
        double gap = CAPTION_GAP + step * context->text_size / 2;
        CaromLabel above = {{x, MAX(covered.min.y - gap, 0)}, {0.5, 1}, color};
        CaromLabel below = {{x, MIN(covered.max.y + gap, viewport->height)}, {0.5, 0}, color};
        if (carom_labels_add(context->labels, above, text) ||
            carom_labels_add(context->labels, below, text))
            return;
    }
}

static void draw_sensor(const CaromDrawContext *context, const CaromFrameSensor *sensor,
                        Captions *captions)
{
    const CaromObject *object = sensor->object;
    CaromShape shape = carom_object_get_shape(object);
    CaromBounds bounds = carom_shape_get_bounds(&shape);
    if (!carom_bounds_overlap(context->view, bounds))
        return;
    uint32_t color = object->color == CAROM_COLOR_AUTO
                         ? context->palette->sensor
                         : carom_paint_legible(context->palette, object->color);
    if (object->action == CAROM_SENSOR_REMOVE) {
        uint32_t shadow = carom_paint_mix(context->palette->background, 0, 0.25);
        carom_draw_context_fill(context, &shape, (CaromStyle){shadow, POCKET_ALPHA, 0});
    }
    double alpha = FILL_ALPHA * (sensor->inside > 0 ? 2 : 1);
    carom_draw_context_fill(context, &shape, (CaromStyle){color, alpha, 0});

    CaromBounds box = carom_draw_context_project_bounds(context, bounds);
    CaromStyle edge = {color, 0.75, 1};
    if (context->picture->frame->sensor_count > MAX_DASHED_SENSORS ||
        vec_length(carom_bounds_size(box)) < LEAST_DASHED_SIZE) {
        carom_draw_context_stroke(context, &shape, 0, edge);
    } else {
        double inset = EDGE_INSET / context->picture->viewport.zoom;
        if (shape.type == CAROM_SHAPE_RECTANGLE)
            shape.half_size =
                vec(MAX(shape.half_size.x - inset, 0), MAX(shape.half_size.y - inset, 0));
        carom_trace_shape(context->canvas, &context->picture->viewport, &shape);
        carom_canvas_stroke(context->canvas, edge, DASH, CAROM_CAP_ROUND);
    }
    label_sensor(context, sensor, box, color, captions);
}

void carom_layer_draw_sensors(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    Captions captions = {{carom_bounds_empty(), carom_bounds_empty()}, false};
    for (size_t i = 1; i < frame->sensor_count; i++)
        captions.mixed |= frame->sensors[i].object->shows != frame->sensors[0].object->shows;
    for (size_t i = 0; i < frame->sensor_count; i++)
        draw_sensor(context, &frame->sensors[i], &captions);
    /* Translators: these three say what the numbers in a row of sensors count. */
    add_caption(context, captions.covered[CAROM_SHOWS_OCCUPANTS], _("bodies inside"));
    add_caption(context, captions.covered[CAROM_SHOWS_ENTRIES],
                captions.mixed ? _("× counts entries so far") : _("entries so far"));
}
