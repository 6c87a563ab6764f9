/* Geometry that shares no code with the engine's, to judge it by. */
#ifndef TESTS_CORE_MEASURE_H
#define TESTS_CORE_MEASURE_H

#include "carom.h"

bool is_body(const CaromObjectDef *def);
bool is_wall(const CaromObjectDef *def);

/* The radius of a disc, or the smaller half-side of a box. */
double size_of(const CaromObjectDef *body);

/* How deep a body overlaps any other object, as a share of the smaller body's size. Not positive if
 * they are apart. */
double depth_between(const CaromObjectDef *body, const CaromObjectDef *other);

/* Whether a body's centre passed through a wall on a straight way from `from` to where it is. */
bool crosses(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall);

/* Whether it is on the other side of a ring or polygon than at `from`, whatever way it took. */
bool changed_sides(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall);

/* The least potential energy that a unit of mass has on any part of an object. */
double lowest_potential(const CaromObjectDef *def, CaromVec gravity);

#endif
