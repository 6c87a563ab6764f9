/* Marks that the renderer and the tools share. Positions are logical pixels. */
#ifndef CAROM_PAINT_H
#define CAROM_PAINT_H

#include "view-options.h"
#include "viewport.h"

#include <cairo.h>

typedef struct {
    uint32_t background, grid, wall, wall_fill, text, dim_text, accent, warning, sensor;
} CaromPalette;

const CaromPalette *carom_palette_get(CaromTheme theme);

void carom_paint_color(cairo_t *cr, uint32_t color, double alpha);

/* `anchor` is the part of the text that lands on `at`: (0,0) top left, (0.5,0.5) its centre. */
void carom_paint_text(cairo_t *cr, CaromVec at, CaromVec anchor, double size, const char *text);

/* Stroked with the current source and line width. */
void carom_paint_arrow(cairo_t *cr, CaromVec from, CaromVec to);

/* Adds the object's edge to the current path. Accepts drafts. */
void carom_paint_trace(cairo_t *cr, const CaromViewport *viewport, const CaromObject *object);

/* "3.0 m/s": about three significant digits, a decimal point in any locale. Returns `text`. */
#define CAROM_QUANTITY_SIZE 48
char *carom_paint_format_quantity(double value, const char *unit, char text[CAROM_QUANTITY_SIZE]);

#endif
