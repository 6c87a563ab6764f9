/* Outlines for smooth and regular shapes. Each function replaces the CaromVec in `points`.
 *
 * A rolling marble loses a fraction of about θ² of its energy at a vertex that bends by θ, so
 * curves bend by a degree at a time. `pixel` sets how finely coordinates are rounded. */
#ifndef CAROM_CURVE_H
#define CAROM_CURVE_H

#include "vec.h"

#include <glib.h>

/* A freehand stroke without its jitter. An open one keeps its ends. */
void carom_curve_smooth(GArray *points, const GArray *stroke, bool closed, double pixel);

/* Makes a smoothed, closed stroke fit for a body: it gets few enough vertices, and loses the small
 * loops where the stroke overshot its start. */
void carom_curve_make_solid(GArray *points, double pixel);

/* Turns by `sweep` radians on its way, counter-clockwise if that is positive. */
void carom_curve_arc(GArray *points, CaromVec from, CaromVec to, double sweep, double pixel);

void carom_curve_regular(GArray *points, CaromVec centre, CaromVec vertex, int sides, double pixel);

#endif
