/* The moving polygons and joints of a random scene. */
#ifndef TESTS_CORE_RANDOM_MACHINE_H
#define TESTS_CORE_RANDOM_MACHINE_H

#include "generator.h"

/* Convex or not, in either winding, within about `radius` of its centroid. */
void draw_moving_polygon(Generator *generator, Step *step, double radius);

/* Joins some of the bodies that there are, and may hang a chain among them. */
void add_machine(Generator *generator);

/* Adds, changes or removes a joint, or presses a key. */
void change_machine(Generator *generator);

#endif
