/* Tests a probe against one edge: whether they touch, and where they first would if it moved. */
#ifndef CORE_GEOMETRY_CAST_H
#define CORE_GEOMETRY_CAST_H

#include "geometry/edge.h"

/* With one point, a disc of `radius`, which may be 0. With more, a solid polygon. */
typedef struct {
    const CaromVec *points;
    size_t count;
    double radius;
} CoreProbe;

typedef struct {
    double fraction; /* Of the translation; CORE_NEVER for a miss. */
    CaromVec point;  /* On the edge. */
    CaromVec normal; /* From the edge towards the probe. */
} CoreCastHit;

#define CORE_MISS ((CoreCastHit){.fraction = CORE_NEVER})

bool core_probe_touches(const CoreProbe *probe, const CoreEdge *edge);

/* A disc or polygon must start clear of the edge. */
CoreCastHit core_probe_cast(const CoreProbe *probe, CaromVec translation, const CoreEdge *edge);

/* A point is inside a closed outline if this is true of an odd number of its edges. `end` is the
 * start of the next edge, which rounding may set apart from the end of this one. */
bool core_edge_encloses(const CoreEdge *edge, CaromVec end, CaromVec point);

#endif
