/* Collects what a pen draws as outlines of segments and circular arcs. */
#ifndef CAROM_SVG_OUTLINE_H
#define CAROM_SVG_OUTLINE_H

#include "matrix.h"
#include "scene/edge.h"

#include <glib.h>

/* Each edge starts where the one before ends, and a closed outline ends where it starts. */
typedef void (*CaromEdgesFunc)(const CaromEdge *edges, size_t count, bool closed, void *data);

/* Set the first five, and end with carom_pen_finish. */
typedef struct {
    cairo_matrix_t matrix; /* From the points that the pen is given to those of its edges. */
    CaromEdgesFunc take;
    void *data;
    bool closes;           /* Every outline, as a fill does. */
    size_t edges_left;     /* Once it is 0, no more are drawn. */
    CaromVec start, point; /* Before the matrix. */
    GArray *edges;
} CaromPen;

void carom_pen_move(CaromPen *pen, CaromVec to);
void carom_pen_line(CaromPen *pen, CaromVec to);
void carom_pen_curve(CaromPen *pen, CaromVec first, CaromVec second, CaromVec to);
/* As SVG's command A. */
void carom_pen_arc(CaromPen *pen, CaromVec radii, double degrees, bool is_large, bool sweeps,
                   CaromVec to);
void carom_pen_close(CaromPen *pen);
void carom_pen_finish(CaromPen *pen);

/* svg-path.c: draws path data as far as it is valid. Returns where it goes wrong, or NULL. */
const char *carom_pen_draw_path(CaromPen *pen, const char *data);

#endif
