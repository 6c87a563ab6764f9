/* The handles of a wall's outline: one that bends each edge, and one that rounds each corner. */
#ifndef CAROM_CURVE_HANDLES_H
#define CAROM_CURVE_HANDLES_H

#include "handles.h"

/* Appends CaromHandles, where there is room for them. */
void carom_curve_handles_add(GArray *handles, const CaromToolContext *context,
                             const CaromObject *outline);

/* Follows the pointer, from the outline as it was at the press. Returns the edge that results. */
CaromEdge carom_curve_handles_drag(CaromToolContext *context, const CaromObject *outline,
                                   const CaromHandle *handle);

#endif
