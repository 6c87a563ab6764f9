/* Outlines for smooth and regular shapes. Each function replaces the CaromVec in `points`. `pixel`
 * sets how closely a stroke is followed, and how finely coordinates are rounded. */
#ifndef CAROM_CURVE_H
#define CAROM_CURVE_H

#include "vec.h"

#include <glib.h>

/* A freehand stroke without its jitter, as arcs that join smoothly. It also replaces the doubles in
 * `bulges`. An open one keeps its ends, and takes each of the two `headings` there that it nearly
 * has already. */
void carom_curve_fit_arcs(GArray *points, GArray *bulges, const GArray *stroke, bool closed,
                          const CaromVec headings[2], double pixel);

/* The same, closed and fit for a body: it has few enough segments, and loses the small loops where
 * the stroke overshot its start. */
void carom_curve_make_solid(GArray *points, const GArray *stroke, double pixel);

void carom_curve_regular(GArray *points, CaromVec centre, CaromVec vertex, int sides, double pixel);

#endif
