/* Finds where a circle, or a point, exactly touches one or two obstacles. */
#ifndef CAROM_TANGENT_H
#define CAROM_TANGENT_H

#include "scene/shape.h"

#define CAROM_MAX_OFFSET_CURVES 48

/* The centres at which the circle touches one obstacle: all points `distance` away from an edge.
 * For a round obstacle the edge is a single point. */
typedef struct {
    CaromEdge edge;
    double distance;
    bool inside; /* The circle is in a ring, so more distance means overlap. */
} CaromOffsetCurve;

/* The nearest offset curves to `centre`. Set the first three fields and add obstacles. */
typedef struct {
    CaromVec centre;
    double radius;
    double max_move; /* How far the circle may move. */
    CaromOffsetCurve curves[CAROM_MAX_OFFSET_CURVES];
    size_t count;
} CaromTangentSearch;

typedef struct {
    CaromVec centre;
    CaromVec points[2]; /* Of contact. */
    size_t count;       /* Zero if nothing is in range. */
} CaromTangency;

/* A round wall can also be touched from inside. */
void carom_tangent_add_obstacle(CaromTangentSearch *search, const CaromShape *shape, bool is_wall);

/* Against two things that form a corner. */
CaromTangency carom_tangent_to_two(const CaromTangentSearch *search);
/* Against one thing, as near to `target` as can be. */
CaromTangency carom_tangent_to_one(const CaromTangentSearch *search, CaromVec target);
/* Against one thing, with the centre on a line. */
CaromTangency carom_tangent_on_line(const CaromTangentSearch *search, CaromVec from,
                                    CaromVec direction);

/* The radius at which the circle touches the nearest thing without moving, and where. */
bool carom_tangent_find_radius(const CaromTangentSearch *search, double *radius, CaromVec *point);

#endif
