/* One edge of an outline: a straight segment or a circular arc. A place on an edge is a *share* of
 * its length, from 0 to 1. Nothing here loses digits on an arc that is nearly flat. */
#ifndef CAROM_SCENE_EDGE_H
#define CAROM_SCENE_EDGE_H

#include "bounds.h"

/* As a tolerance: segments that turn by two degrees each, whatever the arc's size. */
#define CAROM_FINE_SEGMENTS 0.0

typedef struct {
    CaromVec from, to;
    /* As in DXF: tan(turn / 4). A positive one turns left, so it swells to the chord's right. */
    double bulge;
} CaromEdge;

/* The arc that passes through `via`, and the one that leaves `from` along `direction`. Either is
 * straight if no arc does. */
CaromEdge carom_edge_through(CaromVec from, CaromVec via, CaromVec to);
CaromEdge carom_edge_leaving(CaromVec from, CaromVec direction, CaromVec to);

/* Two arcs that join smoothly, leave `from` along `start` and reach `to` along `end`. They meet in
 * the direction `middle` if they can. Directions need not be unit vectors; `middle` may be zero. */
void carom_edge_make_biarc(CaromVec from, CaromVec start, CaromVec middle, CaromVec to,
                           CaromVec end, CaromEdge arcs[2]);

static inline CaromEdge carom_edge_reverse(CaromEdge edge)
{
    return (CaromEdge){edge.to, edge.from, 0 - edge.bulge};
}

/* Half a turn gives exactly 1. */
double carom_bulge_from_turn(double turn);

double carom_edge_get_turn(CaromEdge edge);      /* Counter-clockwise radians. */
double carom_edge_get_curvature(CaromEdge edge); /* 1 / radius, with the sign of the turn. */
CaromVec carom_edge_get_centre(CaromEdge arc);
double carom_edge_get_length(CaromEdge edge);

CaromVec carom_edge_get_point(CaromEdge edge, double share);
CaromVec carom_edge_get_direction(CaromEdge edge, double share); /* A unit vector. */
CaromEdge carom_edge_get_part(CaromEdge edge, double from_share, double to_share);

/* The share of the point that is nearest to `point`, and that point. */
double carom_edge_locate(CaromEdge edge, CaromVec point);
CaromVec carom_edge_get_nearest(CaromEdge edge, CaromVec point);

/* The point with the largest dot product with `direction`. */
CaromVec carom_edge_get_extreme(CaromEdge edge, CaromVec direction);
CaromBounds carom_edge_get_bounds(CaromEdge edge);

/* Whether `after` goes on in the direction in which `before` ends. */
bool carom_edges_join_smoothly(CaromEdge before, CaromEdge after);

/* How many equal segments stay within `tolerance` of it: at least 1, and at most 4 a degree. */
uint32_t carom_edge_count_segments(CaromEdge edge, double tolerance);

#endif
