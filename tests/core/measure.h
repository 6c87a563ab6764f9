/* Geometry that shares no code with the engine's, to judge it by. */
#ifndef TESTS_CORE_MEASURE_H
#define TESTS_CORE_MEASURE_H

#include "carom.h"

/* Here a moving polygon's points are about its centroid, from which all of its outline is in sight.
 */

bool is_body(const CaromObjectDef *def);
bool is_rotating_polygon(const CaromObjectDef *def);
bool is_wall(const CaromObjectDef *def);

/* The radius of a disc, the smaller half-side of a box, or twice a polygon's area over its
 * perimeter. */
double size_of(const CaromObjectDef *body);

/* The radius of the bounding circle. */
double reach_of(const CaromObjectDef *def);

/* About the centroid, for a mass of 1. */
double unit_inertia_of(const CaromObjectDef *body);

/* How deep a body overlaps any other object, as a share of the smaller body's size. Not positive if
 * they are apart. */
double depth_between(const CaromObjectDef *body, const CaromObjectDef *other);

/* Whether a body's centre passed through a wall on a straight way from `from` to where it is. */
bool crosses(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall);

/* Whether it is on the other side of a ring or polygon than at `from`, whatever way it took. */
bool changed_sides(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall);

/* At most the least potential energy that a unit of mass has on any part of an object. */
double lowest_potential(const CaromObjectDef *def, CaromVec gravity);

#endif
