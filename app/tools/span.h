/* A drag from one snapped point to another, which most drawing tools begin with. */
#ifndef CAROM_SPAN_H
#define CAROM_SPAN_H

#include "snap.h"

typedef struct {
    CaromVec start;
    CaromSnap end; /* Follows the pointer, pressed or not. */
} CaromSpan;

/* These read the context's pointer. */
void carom_span_hover(CaromSpan *span, const CaromToolContext *context);
void carom_span_start(CaromSpan *span, const CaromToolContext *context);

/* Moves the end, with angles measured at the start. */
void carom_span_drag_line(CaromSpan *span, const CaromToolContext *context);

/* Moves the end to the opposite corner. Shift makes a square; Alt makes the start the centre. */
CaromBounds carom_span_drag_corner(CaromSpan *span, const CaromToolContext *context);

/* Whether both sides are long enough to have been meant. */
bool carom_span_has_area(CaromBounds bounds, const CaromToolContext *context);

/* Gives a box or a sensor these edges. */
void carom_span_fit_rectangle(CaromObject *draft, CaromBounds bounds, double pixel);

#endif
