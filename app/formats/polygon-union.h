/* Merges polygons into the outlines of the area that they cover, and lines into longer ones. */
#ifndef CAROM_FORMATS_POLYGON_UNION_H
#define CAROM_FORMATS_POLYGON_UNION_H

#include "scene/bounds.h"

#include <glib.h>

/* Points are rounded to this many parts of a unit, and may be this many units from the origin. */
#define CAROM_UNION_PARTS 1e4
#define CAROM_UNION_MAX_COORDINATE 1e7

typedef struct CaromPolygonUnion CaromPolygonUnion;

/* `size` is that of a typical polygon. Work is taken from `*steps`, which several unions may share;
 * once that is negative, or a point is too far out, the calls below return false. */
CaromPolygonUnion *carom_polygon_union_new(double size, int64_t *steps);
void carom_polygon_union_free(CaromPolygonUnion *self);

/* A polygon in either winding, or an open line. */
bool carom_polygon_union_add(CaromPolygonUnion *self, const CaromVec *points, size_t count,
                             bool closed);

/* An outline has the area on the side of vec_perp, and no vertex on a straight stretch. */
typedef void (*CaromOutlineFunc)(const CaromVec *points, size_t count, bool closed, void *data);

/* Once only. On failure it calls nothing. */
bool carom_polygon_union_finish(CaromPolygonUnion *self, CaromOutlineFunc take, void *data);

#endif
