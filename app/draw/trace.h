/* Adds outlines to a canvas's path, clipped to just outside the viewport. Any zoom is therefore
 * safe, and dashes off screen cost nothing. */
#ifndef CAROM_DRAW_TRACE_H
#define CAROM_DRAW_TRACE_H

#include "canvas.h"
#include "scene/shape.h"
#include "viewport.h"

/* In world coordinates. */
void carom_trace_shape(CaromCanvas *canvas, const CaromViewport *viewport, const CaromShape *shape);
void carom_trace_points(CaromCanvas *canvas, const CaromViewport *viewport, const CaromVec *points,
                        size_t count, bool closed);

/* In pixels, and not clipped. */
void carom_trace_circle(CaromCanvas *canvas, CaromVec centre, double radius);
void carom_trace_rounded_box(CaromCanvas *canvas, CaromBounds box, double radius);

/* An open arrowhead. `heading` is a unit vector. */
void carom_trace_chevron(CaromCanvas *canvas, CaromVec tip, CaromVec heading, double length);

#endif
