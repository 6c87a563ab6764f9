/* Draws labels, rulers and protractors, in the flat view or in perspective. */
#ifndef CAROM_DRAW_ANNOTATIONS_H
#define CAROM_DRAW_ANNOTATIONS_H

#include "draw-context.h"
#include "projector.h"
#include "quantity.h"

/* All those of the frame. Of the context's viewport this uses only the size. */
void carom_annotations_draw(const CaromDrawContext *context, CaromProjector project,
                            const void *data);

/* What a ruler or protractor reads: "2.35 m" or "35.0°". Returns `text`. */
char *carom_gauge_format_reading(const CaromObject *gauge, char text[CAROM_QUANTITY_SIZE]);

#endif
