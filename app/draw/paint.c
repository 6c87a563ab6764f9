/* The shared drawing helpers, for callers that have a cairo_t. */
#include "paint.h"

#include "cairo-canvas.h"
#include "text.h"
#include "trace.h"

void carom_paint_color(cairo_t *cr, uint32_t color, double alpha)
{
    cairo_set_source_rgba(cr, carom_color_get_channel(color, 16), carom_color_get_channel(color, 8),
                          carom_color_get_channel(color, 0), alpha);
}

void carom_paint_text(cairo_t *cr, CaromVec at, CaromVec anchor, double size, const char *text)
{
    PangoLayout *layout = carom_text_new_layout(cr);
    CaromVec room = carom_text_set(layout, CAROM_FACE_FIGURES, size, text);
    carom_text_show(layout, cr, vec(at.x - anchor.x * room.x, at.y - anchor.y * room.y));
    g_object_unref(layout);
}

void carom_paint_trace(cairo_t *cr, const CaromViewport *viewport, const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    carom_trace_shape(&(CaromCanvas){.cr = cr}, viewport, &shape);
}

void carom_paint_trace_points(cairo_t *cr, const CaromViewport *viewport, const CaromVec *points,
                              size_t count, bool closed)
{
    carom_trace_points(&(CaromCanvas){.cr = cr}, viewport, points, count, closed);
}

void carom_paint_trace_rounded(cairo_t *cr, CaromBounds box, double radius)
{
    carom_trace_rounded_box(&(CaromCanvas){.cr = cr}, box, radius);
}
