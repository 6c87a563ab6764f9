/* Numbers the strong grid lines along the picture's bottom and left edges. */
#include "layers.h"

#include <glib.h>
#include <math.h>

/* In pixels: from a number to its line and to the edge, and the least between two numbers. */
#define INSET 4.0
#define LEAST_GAP 8.0

/* A line's place has few digits, so this drops only the rounding of `index * step`. */
static CaromVec set_number(const CaromDrawContext *context, double metres, bool with_unit)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.13g", metres + 0.0);
    if (with_unit)
        g_strlcat(text, " m", sizeof text);
    return carom_canvas_set_text(context->canvas, context->text_size - 1, text);
}

/* Goes back from the far end, where the first number that fits carries the unit. */
static void number_axis(const CaromDrawContext *context, bool is_x)
{
    const CaromViewport *viewport = &context->picture->viewport;
    CaromBounds view = carom_viewport_get_bounds(viewport);
    double step = carom_viewport_get_grid_step(viewport) * carom_viewport_get_grid_group(viewport);
    double last = floor((is_x ? view.max.x : view.max.y) / step);
    int count = (int)(last - ceil((is_x ? view.min.x : view.min.y) / step)) + 1;
    CaromBounds room = {{0, 0}, {viewport->width, viewport->height}};
    if (!is_x)
        room.max.y -= carom_axes_get_height(context->picture);
    bool with_unit = true;
    for (int i = 0; i < count; i++) {
        double metres = (last - i) * step;
        CaromVec line = carom_draw_context_project(context, vec(metres, metres));
        CaromVec size = set_number(context, metres, with_unit);
        CaromVec corner = is_x ? vec(round(line.x) + INSET, viewport->height - INSET - size.y)
                               : vec(INSET, round(line.y) - size.y - 1);
        if (!carom_bounds_contain(room, (CaromBounds){corner, vec_add(corner, size)}))
            continue;
        carom_canvas_show_text(context->canvas, corner, 0, context->palette->dim_text);
        with_unit = false;
        if (is_x)
            room.max.x = corner.x - LEAST_GAP;
    }
}

double carom_axes_get_height(const CaromPicture *picture)
{
    return picture->options.grid ? carom_picture_get_text_size(picture) + 2 * INSET : 0;
}

void carom_layer_draw_axes(const CaromDrawContext *context)
{
    if (!context->picture->options.grid || context->picture->without_labels)
        return;
    number_axis(context, true);
    number_axis(context, false);
}
