#include "layers.h"

#include <glib.h>

/* Pixels for the scene's top speed. Crowds get short arrows, and only one in each patch. */
#define LONG_ARROW 150.0
#define SHORT_ARROW 40.0
#define MAX_SPARSE_BODIES 40
#define PATCH_PIXELS 28.0
#define LEAST_ARROW 3.0
#define MAX_CROWD_LABELS 60

static void draw_arrow(const CaromSheet *sheet, CaromVec from, CaromVec to, double width)
{
    CaromInk ink = {sheet->palette->text, 0.9, width};
    double length = vec_distance(from, to), head = MIN(5 * width, length / 2);
    CaromVec back = vec_scale(vec_sub(from, to), head / length);
    carom_sheet_draw_line(sheet, from, to, ink);
    for (int side = -1; side <= 1; side += 2)
        carom_sheet_draw_line(sheet, vec_add_scaled(vec_add(to, back), vec_perp(back), side * 0.45),
                              to, ink);
}

static bool label_arrow(const CaromSheet *sheet, const CaromFrameBody *body, CaromVec tip)
{
    double speed = vec_length(body->motion.velocity);
    CaromVec heading = vec(body->motion.velocity.x / speed, -body->motion.velocity.y / speed);
    CaromLabel label = {vec_add_scaled(tip, heading, 6),
                        {0.5 - heading.x / 2, 0.5 - heading.y / 2},
                        sheet->palette->text};
    char text[CAROM_QUANTITY_SIZE];
    return carom_labels_have_room(sheet->labels, label.at) &&
           carom_labels_add(sheet->labels, label, carom_paint_format_quantity(speed, "m/s", text));
}

static bool is_in_view(const CaromSheet *sheet, const CaromFrameBody *body)
{
    return carom_bounds_contain(sheet->view,
                                (CaromBounds){body->motion.position, body->motion.position});
}

void carom_layer_draw_velocities(const CaromSheet *sheet)
{
    const CaromPicture *picture = sheet->picture;
    const CaromFrame *frame = picture->frame;
    if (!picture->options.velocities)
        return;
    bool sparse = frame->body_count <= MAX_SPARSE_BODIES;
    double pixels_per_speed = (sparse ? LONG_ARROW : SHORT_ARROW) / sheet->survey->top_speed;
    double width = (sparse ? 1.5 : 1) * (picture->large_text ? 1.6 : 1);
    double patch = PATCH_PIXELS / picture->viewport.zoom;
    CaromVec size = carom_bounds_size(sheet->view);
    size_t columns = (size_t)(size.x / patch) + 1, labelled = 0;
    size_t rows = (size_t)(size.y / patch) + 1;
    bool *taken = g_new0(bool, rows * columns);

    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *body = &frame->bodies[i];
        if (!is_in_view(sheet, body))
            continue;
        CaromVec offset = vec_sub(body->motion.position, sheet->view.min);
        bool *here = &taken[(size_t)(offset.y / patch) * columns + (size_t)(offset.x / patch)];
        CaromVec arrow = vec_scale(body->motion.velocity, pixels_per_speed);
        if ((*here && !sparse) || vec_length(arrow) < LEAST_ARROW ||
            body->object->key == picture->steered)
            continue;
        *here = true;
        CaromVec from = carom_sheet_project(sheet, body->motion.position);
        CaromVec tip = vec(from.x + arrow.x, from.y - arrow.y);
        draw_arrow(sheet, from, tip, width);
        if (labelled < MAX_CROWD_LABELS)
            labelled += label_arrow(sheet, body, tip);
    }
    g_free(taken);
}
