/* Helpers for tools and widgets that draw with cairo themselves. Positions are logical pixels. */
#ifndef CAROM_PAINT_H
#define CAROM_PAINT_H

#include "color.h"
#include "quantity.h"
#include "viewport.h"

#include <cairo.h>

void carom_paint_color(cairo_t *cr, uint32_t color, double alpha);

/* `anchor` is the part of the text that lands on `at`: (0,0) top left, (0.5,0.5) its centre. */
void carom_paint_text(cairo_t *cr, CaromVec at, CaromVec anchor, double size, const char *text);

/* Adds the object's edge to the current path. Accepts drafts. */
void carom_paint_trace(cairo_t *cr, const CaromViewport *viewport, const CaromObject *object);

/* Adds a line through world points to the current path. Like carom_paint_trace, it keeps the path
 * near the viewport, so any zoom is safe and dashes off screen cost nothing. */
void carom_paint_trace_points(cairo_t *cr, const CaromViewport *viewport, const CaromVec *points,
                              size_t count, bool closed);

/* Adds a rectangle with round corners to the current path. */
void carom_paint_trace_rounded(cairo_t *cr, CaromBounds box, double radius);

#endif
