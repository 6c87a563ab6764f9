/* A canvas that draws with cairo and Pango. */
#ifndef CAROM_DRAW_CAIRO_CANVAS_H
#define CAROM_DRAW_CAIRO_CANVAS_H

#include "canvas.h"

#include <pango/pangocairo.h>

/* Start with only `cr` set. Its fill rule and line joins are the caller's to choose. */
struct CaromCanvas {
    cairo_t *cr;
    PangoLayout *layout; /* Made for the first text. */
};

static inline void carom_canvas_clear(CaromCanvas *canvas)
{
    g_clear_object(&canvas->layout);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromCanvas, carom_canvas_clear)

#endif
