/* Where a circle, or a point, rests exactly against one or two things. */
#ifndef CAROM_TOUCH_H
#define CAROM_TOUCH_H

#include "scene/object.h"

#define CAROM_MAX_TRACKS 48

/* The centres that touch one edge or rim: all points `clearance` away from a segment, which for a
 * rim has no length. */
typedef struct {
    CaromVec from, to;
    double clearance;
    bool inside; /* The circle is in a ring, so more distance means overlap. */
} CaromTrack;

/* The tightest tracks within reach of `centre`. Set the first three fields and add obstacles. */
typedef struct {
    CaromVec centre;
    double radius;
    double reach; /* How far the circle may move. */
    CaromTrack tracks[CAROM_MAX_TRACKS];
    size_t count;
} CaromTouch;

typedef struct {
    CaromVec centre;
    CaromVec points[2]; /* Of contact. */
    size_t count;       /* Zero if nothing is in reach. */
} CaromRest;

void carom_touch_add_obstacle(CaromTouch *touch, const CaromObject *obstacle);

/* Against two things that form a corner. */
CaromRest carom_touch_two(const CaromTouch *touch);
/* Against one thing, as near to `wish` as can be. */
CaromRest carom_touch_one(const CaromTouch *touch, CaromVec wish);
/* Against one thing, with the centre on a line. */
CaromRest carom_touch_along(const CaromTouch *touch, CaromVec from, CaromVec direction);

/* The radius at which the circle touches the nearest thing without moving, and where. */
bool carom_touch_by_growing(const CaromTouch *touch, double *radius, CaromVec *point);

#endif
