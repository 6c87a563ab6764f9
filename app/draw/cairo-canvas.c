/* The canvas operations, on cairo and Pango. */
#include "cairo-canvas.h"

#include "paint.h"
#include "text.h"

void carom_canvas_move_to(CaromCanvas *canvas, CaromVec point)
{
    cairo_move_to(canvas->cr, point.x, point.y);
}

void carom_canvas_line_to(CaromCanvas *canvas, CaromVec point)
{
    cairo_line_to(canvas->cr, point.x, point.y);
}

void carom_canvas_arc(CaromCanvas *canvas, CaromVec centre, double radius, double from, double to)
{
    cairo_arc(canvas->cr, centre.x, centre.y, radius, from, to);
}

void carom_canvas_rectangle(CaromCanvas *canvas, CaromBounds box)
{
    CaromVec size = carom_bounds_size(box);
    cairo_rectangle(canvas->cr, box.min.x, box.min.y, size.x, size.y);
}

void carom_canvas_close_path(CaromCanvas *canvas)
{
    cairo_close_path(canvas->cr);
}

void carom_canvas_fill(CaromCanvas *canvas, CaromStyle style)
{
    carom_paint_color(canvas->cr, style.color, style.alpha);
    cairo_fill(canvas->cr);
}

void carom_canvas_stroke(CaromCanvas *canvas, CaromStyle style, double dash, CaromLineCap cap)
{
    cairo_t *cr = canvas->cr;
    const double pattern[] = {dash, dash + style.width};
    carom_paint_color(cr, style.color, style.alpha);
    cairo_set_line_width(cr, style.width);
    cairo_set_line_cap(cr, cap == CAROM_CAP_FLAT ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cr, pattern, dash > 0 ? G_N_ELEMENTS(pattern) : 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

void carom_canvas_begin_clip(CaromCanvas *canvas)
{
    cairo_save(canvas->cr);
    cairo_clip(canvas->cr);
}

void carom_canvas_end_clip(CaromCanvas *canvas)
{
    cairo_restore(canvas->cr);
}

CaromVec carom_canvas_set_text(CaromCanvas *canvas, double size, const char *text)
{
    if (!canvas->layout)
        canvas->layout = carom_text_new_layout(canvas->cr);
    return carom_text_set(canvas->layout, CAROM_FACE_FIGURES, size, text);
}

void carom_canvas_show_text(CaromCanvas *canvas, CaromVec top_left, double angle, uint32_t color)
{
    cairo_t *cr = canvas->cr;
    carom_paint_color(cr, color, 1);
    if (angle == 0) {
        carom_text_show(canvas->layout, cr, top_left);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, round(top_left.x), round(top_left.y));
    cairo_rotate(cr, angle);
    pango_cairo_update_layout(cr, canvas->layout);
    carom_text_show(canvas->layout, cr, vec(0, 0));
    cairo_restore(cr);
    pango_cairo_update_layout(cr, canvas->layout);
}
