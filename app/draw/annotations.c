/* Labels, rulers and protractors. Their points are projected, and the rest is done in pixels. */
#include "annotations.h"

#include "layers.h"
#include "scene/annotation.h"
#include "trace.h"

#include <glib.h>
#include <math.h>

/* All in pixels. */
#define LINE_WIDTH 1.25
#define DASH 3.0
#define LEAST_TICK_SPACING 7.0
#define TICK 4.0
#define LONG_TICK 8.0
#define READING_GAP 7.0
#define LARGEST_ARC 56.0
#define ARC_STEPS 24
#define BOX_GAP 3.0
/* Smaller text is enlarged as far as the view has room, so that a phone shows it legibly. */
#define LEGIBLE_TEXT 12.0
#define MOST_ENLARGEMENT 2.0
#define SMALLEST_TEXT 2.0
#define LARGEST_TEXT 2000.0

typedef struct {
    const CaromDrawContext *context;
    CaromProjector project;
    const void *data;
    const CaromObject *object; /* As it is in the frame. */
    uint32_t color;
    unsigned marks;
} Drawing;

static CaromVec to_pixel(const Drawing *drawing, CaromVec world)
{
    return drawing->project(world, drawing->data).pixel;
}

static CaromVec get_screen_size(const Drawing *drawing)
{
    const CaromViewport *viewport = &drawing->context->picture->viewport;
    return vec(viewport->width, viewport->height);
}

/* Through the world and back, which clips it. */
static void trace_line(const Drawing *drawing, CaromVec from, CaromVec to)
{
    const CaromViewport *viewport = &drawing->context->picture->viewport;
    const CaromVec ends[] = {carom_viewport_to_world(viewport, from),
                             carom_viewport_to_world(viewport, to)};
    carom_trace_points(drawing->context->canvas, viewport, ends, G_N_ELEMENTS(ends), false);
}

static void stroke(const Drawing *drawing, double dash)
{
    const CaromDrawContext *context = drawing->context;
    CaromStyle style = {drawing->marks & CAROM_MARK_SELECTED ? context->palette->accent
                                                             : drawing->color,
                        1, drawing->marks ? 1.6 * LINE_WIDTH : LINE_WIDTH};
    carom_canvas_stroke(context->canvas, style, dash, CAROM_CAP_FLAT);
}

/* The nearest centre at which so large a box is on screen, if the label's own centre is. */
static double slide_in(double centre, double half, double screen)
{
    return centre < 0 || centre > screen || 2 * half > screen ? centre
                                                              : CLAMP(centre, half, screen - half);
}

static void draw_label(const Drawing *drawing)
{
    const CaromObject *label = drawing->object;
    CaromCanvas *canvas = drawing->context->canvas;
    CaromProjected place = drawing->project(label->motion.position, drawing->data);
    CaromVec screen = get_screen_size(drawing), centre = place.pixel;
    CaromVec half = vec_scale(carom_object_get_shape(label).half_size, place.zoom);
    double size = label->text_size * place.zoom;
    double growth = MIN(MIN(LEGIBLE_TEXT / size, MOST_ENLARGEMENT), screen.x / (2 * half.x));
    if (growth > 1 && !drawing->context->picture->without_labels) {
        size *= growth;
        half = vec_scale(half, growth);
        centre = vec(slide_in(centre.x, half.x, screen.x), slide_in(centre.y, half.y, screen.y));
    }
    CaromBounds box = carom_bounds_around(centre, half);
    if (!(size >= SMALLEST_TEXT && size <= LARGEST_TEXT) ||
        !carom_bounds_overlap(box, (CaromBounds){{0, 0}, screen}))
        return;
    if (drawing->marks)
        carom_draw_context_stroke_box(drawing->context, carom_bounds_grow(box, BOX_GAP),
                                      (CaromStyle){drawing->context->palette->accent,
                                                   drawing->marks & CAROM_MARK_SELECTED ? 1 : 0.5,
                                                   1});
    double step = CAROM_LABEL_LINE_HEIGHT * size, top = box.min.y;
    for (const char *start = label->text; start && top < screen.y; top += step) {
        CaromLabelLine line = carom_label_get_line(label, start);
        start = line.next;
        if (top + step < 0)
            continue;
        g_autofree char *text = g_strdup_printf("%.*s", (int)line.length, line.start);
        CaromVec room = carom_canvas_set_prose(canvas, size, text);
        carom_canvas_show_text(canvas, vec(centre.x - room.x / 2, top + (step - room.y) / 2), 0,
                               drawing->color);
    }
}

char *carom_gauge_format_reading(const CaromObject *gauge, char text[CAROM_QUANTITY_SIZE])
{
    if (carom_annotation_get_type(gauge) == CAROM_ANNOTATION_RULER)
        return carom_paint_format_quantity(carom_ruler_get_length(gauge), "m", text);
    g_ascii_formatd(text, CAROM_QUANTITY_SIZE, "%.1f",
                    fabs(carom_protractor_get_angle(gauge)) * 180 / CAROM_PI);
    g_strlcat(text, "°", CAROM_QUANTITY_SIZE);
    return text;
}

/* Beside `at`, in the direction of the unit vector `side`, or else opposite. */
static void add_reading(const Drawing *drawing, CaromVec at, CaromVec side)
{
    char text[CAROM_QUANTITY_SIZE];
    carom_gauge_format_reading(drawing->object, text);
    double reach = 2 * MAX(fabs(side.x), fabs(side.y));
    for (int sign = 1; sign >= -1; sign -= 2) {
        CaromLabel label = {vec_add_scaled(at, side, sign * READING_GAP),
                            vec_add_scaled(vec(0.5, 0.5), side, -sign / reach), drawing->color};
        if (carom_labels_add(drawing->context->labels, label, text))
            return;
    }
}

static CaromVec get_heading(CaromVec from, CaromVec to)
{
    double length = vec_distance(from, to);
    return length > 0 ? vec_scale(vec_sub(to, from), 1 / length) : vec(1, 0);
}

static void draw_ruler(const Drawing *drawing)
{
    const CaromVec *ends = drawing->object->gauge.points;
    CaromVec from = to_pixel(drawing, ends[0]), to = to_pixel(drawing, ends[1]);
    CaromVec along = get_heading(from, to), down = vec_perp(along);
    down = vec_scale(down, down.y < 0 ? -1 : 1);
    trace_line(drawing, from, to);
    trace_line(drawing, vec_add_scaled(from, down, -TICK), vec_add_scaled(from, down, LONG_TICK));
    trace_line(drawing, vec_add_scaled(to, down, -TICK), vec_add_scaled(to, down, LONG_TICK));

    /* Only the part near the screen gets ticks, as the whole may have millions. */
    double pixels = vec_distance(from, to), length = carom_ruler_get_length(drawing->object);
    CaromVec half_screen = vec_scale(get_screen_size(drawing), 0.5);
    double middle = vec_dot(vec_sub(half_screen, from), along), reach = vec_length(half_screen);
    double first = CLAMP(middle - reach, 0, pixels), last = CLAMP(middle + reach, 0, pixels);
    if (pixels > LEAST_TICK_SPACING) {
        double step = carom_round_up(LEAST_TICK_SPACING * length / pixels);
        double spacing = step * pixels / length, start = ceil(first / spacing);
        double group = round(pow(10, ceil(log10(2.5 * step))) / step);
        CaromVec stride = vec_scale(get_heading(ends[0], ends[1]), step);
        for (int i = 0; i <= (last - first) / spacing && (start + i) * spacing < pixels; i++) {
            CaromVec foot = to_pixel(drawing, vec_add_scaled(ends[0], stride, start + i));
            double size = fmod(start + i, group) == 0 ? LONG_TICK : TICK;
            trace_line(drawing, foot, vec_add_scaled(foot, down, size));
        }
    }
    stroke(drawing, 0);
    add_reading(drawing, vec_add_scaled(from, along, (first + last) / 2), vec_scale(down, -1));
}

static void draw_protractor(const Drawing *drawing)
{
    const CaromVec *points = drawing->object->gauge.points;
    CaromVec vertex = points[CAROM_PROTRACTOR_VERTEX], a = points[CAROM_PROTRACTOR_A],
             b = points[CAROM_PROTRACTOR_B];
    CaromProjected centre = drawing->project(vertex, drawing->data);
    trace_line(drawing, centre.pixel, to_pixel(drawing, a));
    trace_line(drawing, centre.pixel, to_pixel(drawing, b));
    stroke(drawing, DASH);

    double radius = MIN(LARGEST_ARC / centre.zoom,
                        0.75 * MIN(vec_distance(vertex, a), vec_distance(vertex, b)));
    double angle = carom_protractor_get_angle(drawing->object);
    CaromVec arm = vec_scale(get_heading(vertex, a), radius), arc[ARC_STEPS + 1];
    for (int i = 0; i <= ARC_STEPS; i++) {
        arc[i] = to_pixel(drawing, vec_add(vertex, carom_vec_rotate(arm, angle * i / ARC_STEPS)));
        if (i > 0)
            trace_line(drawing, arc[i - 1], arc[i]);
    }
    stroke(drawing, 0);
    add_reading(drawing, arc[ARC_STEPS / 2], get_heading(centre.pixel, arc[ARC_STEPS / 2]));
}

void carom_annotations_draw(const CaromDrawContext *context, CaromProjector project,
                            const void *data)
{
    const CaromFrame *frame = context->picture->frame;
    for (size_t i = 0; i < frame->other_count; i++) {
        const CaromObject *stored = frame->others[i];
        CaromAnnotationType type = carom_annotation_get_type(stored);
        CaromObject object;
        if (type == CAROM_ANNOTATION_NONE || !carom_frame_place(frame, stored, &object))
            continue;
        Drawing drawing = {
            .context = context,
            .project = project,
            .data = data,
            .object = &object,
            .color = object.color == CAROM_COLOR_AUTO ? context->palette->text : object.color,
            .marks = context->marks ? context->marks[object.key] : 0,
        };
        if (type == CAROM_ANNOTATION_LABEL)
            draw_label(&drawing);
        else if (type == CAROM_ANNOTATION_RULER)
            draw_ruler(&drawing);
        else
            draw_protractor(&drawing);
    }
}

void carom_layer_draw_annotations(const CaromDrawContext *context)
{
    carom_annotations_draw(context, carom_project_flat, &context->picture->viewport);
}
