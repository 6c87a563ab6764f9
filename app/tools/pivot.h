/* Placing the selection's pivot with the pointer. */
#ifndef CAROM_TOOLS_PIVOT_H
#define CAROM_TOOLS_PIVOT_H

#include "handles.h"

/* Whether a press is an Alt-click beside the handles, with something selected. */
bool carom_pivot_is_asked_for(const CaromToolContext *context, const CaromHandle *pressed);

/* Puts it where the pointer snaps to. */
void carom_pivot_follow_pointer(const CaromToolContext *context);

/* With Alt, places it. A plain click on its handle drops it, or tells how to place it. */
void carom_pivot_click(const CaromToolContext *context);

/* Its sign, about the origin, in the current colour. */
void carom_pivot_draw_sign(cairo_t *cr, double radius);

#endif
