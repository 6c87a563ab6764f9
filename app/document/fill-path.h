/* Evenly spaced places along a shape's outline. */
#ifndef CAROM_FILL_PATH_H
#define CAROM_FILL_PATH_H

#include "scene/shape.h"

#include <glib.h>

typedef struct {
    double offset;        /* Into a closed shape, or to the upper side of an open one. */
    double least_spacing; /* In a straight line, below which circles would overlap. */
    double spacing;       /* Along the outline, or 0 to spread `count` places over all of it. */
    size_t count;         /* At most so many. */
} CaromPathLayout;

/* A GArray of CaromVec. A closed outline's spacing is adjusted so that it leaves no odd gap. */
GArray *carom_fill_path_list_sites(const CaromShape *shape, CaromPathLayout layout);

#endif
