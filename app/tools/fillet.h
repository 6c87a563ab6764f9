/* Rounds the corner between two edges, straight or not, with an arc that joins both smoothly. */
#ifndef CAROM_FILLET_H
#define CAROM_FILLET_H

#include "path-edit.h"

/* For a corner that can be rounded: the way into it, as long as an arc of radius 1 would cut off.
 * Otherwise zero. */
CaromVec carom_fillet_get_inset(CaromEdge in, CaromEdge out);

/* 0 for such a corner, or the radius of the arc that starts at the vertex and rounds one. Otherwise
 * negative. */
double carom_fillet_get_radius(const CaromPathEdit *path, size_t vertex);

/* Gives either that radius, or the largest that its edges have room for. Returns the index of the
 * vertex afterwards. */
size_t carom_fillet_set_radius(CaromPathEdit *path, size_t vertex, double radius);

#endif
