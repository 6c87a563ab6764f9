/* The position, size and angle of a selection as a whole, for typing. */
#ifndef CAROM_PLACEMENT_H
#define CAROM_PLACEMENT_H

#include "editor.h"

typedef struct {
    CaromVec position; /* The middle of its bounds. */
    CaromVec size;     /* Of those, but along its own sides for a lone rectangle. */
    /* Of an outline, that from its start to its end, or of its first edge if it is closed. Of a
     * lone circle, its bearing from the pivot. Several objects have none of their own, and get 0.
     */
    double angle;
    CaromVec pivot;
} CaromPlacementValues;

/* In the order x, y, width, height, angle, pivot-x and pivot-y. */
extern const CaromPropertyTable carom_placement_properties;

/* False if nothing that is selected has a shape. */
bool carom_placement_measure(CaromEditor *editor, CaromPlacementValues *values);

/* Moves, stretches or turns the originals of a batch from carom_editor_get_selected, and stores
 * them. `before` and `after` differ in one of those ways. Circles stay round, so a stretch comes as
 * near as it can. */
bool carom_placement_apply(CaromEditor *editor, CaromBatch *batch,
                           const CaromPlacementValues *before, const CaromPlacementValues *after,
                           const char *label);

#endif
