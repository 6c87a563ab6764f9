/* Draws the scale bar, with a unit that suits the zoom. */
#include "scale-bar.h"

#include "color.h"
#include "quantity.h"

#define LEFT_MARGIN 16.0
#define TICK 4.0

static char *format_length(double metres, char text[CAROM_QUANTITY_SIZE])
{
    if (metres >= 999)
        return carom_quantity_format_round(metres / 1e3, "km", text);
    if (metres >= 0.099)
        return carom_quantity_format_round(metres, "m", text);
    if (metres >= 0.00099)
        return carom_quantity_format_round(metres * 1e3, "mm", text);
    return carom_quantity_format_round(metres * 1e6, "µm", text);
}

static void trace_line(CaromCanvas *canvas, CaromVec from, CaromVec to)
{
    carom_canvas_move_to(canvas, from);
    carom_canvas_line_to(canvas, to);
}

double carom_scale_bar_draw(CaromCanvas *canvas, const CaromPicture *picture, double margin)
{
    const CaromViewport *viewport = &picture->viewport;
    uint32_t color = carom_palette_get(picture->options.theme)->dim_text;
    double length =
        carom_viewport_get_grid_step(viewport) * carom_viewport_get_grid_group(viewport);
    double left = LEFT_MARGIN + 0.5, right = left + round(length * viewport->zoom);
    double y = floor(viewport->height - margin - 2 * TICK) + 0.5;
    trace_line(canvas, vec(left, y - TICK), vec(left, y + TICK));
    trace_line(canvas, vec(left, y), vec(right, y));
    trace_line(canvas, vec(right, y - TICK), vec(right, y + TICK));
    carom_canvas_stroke(canvas, (CaromStyle){color, 1, 1}, 0, CAROM_CAP_ROUND);

    char text[CAROM_QUANTITY_SIZE];
    CaromVec size = carom_canvas_set_text(canvas, carom_picture_get_text_size(picture),
                                          format_length(length, text));
    carom_canvas_show_text(canvas, vec((left + right - size.x) / 2, y - TICK - size.y), 0, color);
    return right;
}
