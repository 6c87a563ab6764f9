/* Velocity arrows. Where there is no room for all, the selection comes first. */
#include "layers.h"
#include "quantity.h"

#include <glib.h>

/* Pixels for the scene's top speed. Crowds get short arrows, and only one in each cell. */
#define LONG_ARROW 150.0
#define SHORT_ARROW 40.0
#define MAX_SPARSE_BODIES 40
#define CELL_PIXELS 28.0
#define LEAST_ARROW 3.0
#define MAX_CROWD_LABELS 12
/* An arrow that falls by less than this share of its length is labelled above. */
#define LEVEL_SLOPE 0.1

static bool label_arrow(const CaromDrawContext *context, const CaromFrameBody *body, CaromVec tip)
{
    double speed = vec_length(body->motion.velocity);
    CaromVec heading = vec(body->motion.velocity.x / speed, -body->motion.velocity.y / speed);
    /* Off a level arrow's line, where the path and the selection's handles lie. */
    CaromVec aside =
        vec(heading.x, heading.y + (heading.y > LEVEL_SLOPE ? 2 : -2) * fabs(heading.x));
    aside = vec_scale(aside, 1 / vec_length(aside));
    CaromLabel label = {vec_add_scaled(tip, aside, 7),
                        {0.5 - aside.x / 2, 0.5 - aside.y / 2},
                        context->palette->text};
    char text[CAROM_QUANTITY_SIZE];
    return carom_labels_have_room(context->labels, label.at) &&
           carom_labels_add(context->labels, label,
                            carom_paint_format_quantity(speed, "m/s", text));
}

typedef struct {
    const CaromDrawContext *context;
    bool sparse;
    double pixels_per_speed, width;
    double cell; /* In the world. */
    size_t columns;
    bool *taken; /* Cells that have an arrow. */
    size_t labels_left;
} ArrowLayout;

static void add_arrow(ArrowLayout *layout, const CaromFrameBody *body, bool selected)
{
    const CaromDrawContext *context = layout->context;
    CaromVec position = body->motion.position;
    if (!carom_bounds_contain(context->view, (CaromBounds){position, position}))
        return;
    CaromVec place = vec_scale(vec_sub(position, context->view.min), 1 / layout->cell);
    bool *here = &layout->taken[(size_t)place.y * layout->columns + (size_t)place.x];
    CaromVec arrow = vec_scale(body->motion.velocity, layout->pixels_per_speed);
    if ((*here && !layout->sparse) || vec_length(arrow) < LEAST_ARROW ||
        carom_draw_context_is_selected(context, body->object) != selected ||
        body->object->key == context->picture->without_arrow)
        return;
    *here = true;
    CaromVec from = carom_draw_context_project(context, position);
    CaromVec tip = vec(from.x + arrow.x, from.y - arrow.y);
    carom_draw_context_draw_arrow(context, from, tip, 5 * layout->width,
                                  (CaromStyle){context->palette->text, 0.9, layout->width});
    if (layout->labels_left > 0)
        layout->labels_left -= label_arrow(context, body, tip);
}

static size_t count_in_view(const CaromDrawContext *context, size_t enough)
{
    const CaromFrame *frame = context->picture->frame;
    size_t count = 0;
    for (size_t i = 0; i < frame->body_count && count < enough; i++) {
        CaromVec position = frame->bodies[i].motion.position;
        count += carom_bounds_contain(context->view, (CaromBounds){position, position});
    }
    return count;
}

/* The scale must not depend on what is in view, or arrows would jump as bodies come and go. */
double carom_picture_suggest_arrow_scale(const CaromFrame *frame, double speed)
{
    return (frame->body_count <= MAX_SPARSE_BODIES ? LONG_ARROW : SHORT_ARROW) / speed;
}

void carom_layer_draw_velocities(const CaromDrawContext *context)
{
    const CaromPicture *picture = context->picture;
    const CaromFrame *frame = picture->frame;
    if (!picture->options.velocities)
        return;
    bool sparse = count_in_view(context, MAX_SPARSE_BODIES + 1) <= MAX_SPARSE_BODIES;
    ArrowLayout layout = {
        .context = context,
        .sparse = sparse,
        .pixels_per_speed = picture->arrow_scale > 0 ? picture->arrow_scale
                                                     : carom_picture_suggest_arrow_scale(
                                                           frame, context->analysis->top_speed),
        .width = (sparse ? 1.5 : 1) * (picture->large_text ? 1.6 : 1),
        .cell = CELL_PIXELS / picture->viewport.zoom,
        .labels_left = sparse ? MAX_SPARSE_BODIES : MAX_CROWD_LABELS,
    };
    CaromVec cells = vec_scale(carom_bounds_size(context->view), 1 / layout.cell);
    layout.columns = (size_t)cells.x + 1;
    size_t rows = (size_t)cells.y + 1;
    layout.taken = g_new0(bool, rows *layout.columns);
    uint64_t stride = carom_labels_get_stride(frame->body_count);
    for (int selected = picture->selected_count > 0; selected >= 0; selected--)
        for (size_t i = 0; i < frame->body_count; i++)
            add_arrow(&layout, &frame->bodies[i * stride % frame->body_count], selected);
    g_free(layout.taken);
}
