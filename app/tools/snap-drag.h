/* A drag from one snapped point to another, which most drawing tools begin with. */
#ifndef CAROM_SNAP_DRAG_H
#define CAROM_SNAP_DRAG_H

#include "snap.h"

typedef struct {
    CaromVec start;
    CaromSnap end; /* Follows the pointer, pressed or not. */
} CaromSnapDrag;

/* These read the context's pointer. */
void carom_snap_drag_hover(CaromSnapDrag *drag, const CaromToolContext *context);
void carom_snap_drag_start(CaromSnapDrag *drag, const CaromToolContext *context);

/* Moves the end, with angles measured at the start. */
void carom_snap_drag_line(CaromSnapDrag *drag, const CaromToolContext *context);

/* Moves the end to the opposite corner. Shift makes a square; Alt makes the start the centre. */
CaromBounds carom_snap_drag_corner(CaromSnapDrag *drag, const CaromToolContext *context);

/* Whether both sides are long enough to have been meant. */
bool carom_snap_drag_has_area(CaromBounds bounds, const CaromToolContext *context);

/* Gives a box or a sensor these edges. */
void carom_snap_drag_fit_rectangle(CaromObject *draft, CaromBounds bounds, double pixel);

#endif
