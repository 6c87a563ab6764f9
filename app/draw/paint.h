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

/* `share` of the way from one colour to another. */
uint32_t carom_paint_mix(uint32_t from, uint32_t to, double share);

/* Whether no channel differs by more than `tolerance`. */
bool carom_paint_resembles(uint32_t a, uint32_t b, int tolerance);

/* From cold at 0 to hot at 1 and above. */
uint32_t carom_paint_heat(double share);

/* `color`, moved towards the text colour if thin marks in it would be lost on the background. */
uint32_t carom_paint_legible(const CaromPalette *palette, uint32_t color);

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

/* "3.0 m/s": about three significant digits, a decimal point in any locale. `unit` may be NULL.
 * Returns `text`. */
#define CAROM_QUANTITY_SIZE 48
char *carom_paint_format_quantity(double value, const char *unit, char text[CAROM_QUANTITY_SIZE]);

#endif
