/* The handles of one selected label, ruler or protractor. Each function takes the object as
 * carom_editor_get_object gives it. */
#ifndef CAROM_ANNOTATION_HANDLES_H
#define CAROM_ANNOTATION_HANDLES_H

#include "anchor.h"
#include "handles.h"

/* Appends CaromHandle. False for any other object. */
bool carom_annotation_handles_add(GArray *handles, const CaromToolContext *context,
                                  const CaromObject *object);

/* Alters the object as it was at the press so that the handle is at the pointer, and returns what
 * that has snapped to. */
CaromSnap carom_annotation_handles_drag(const CaromToolContext *context, CaromObject *draft,
                                        const CaromHandle *handle);

/* Puts one point of a ruler or protractor at the anchor, on the body that is there. */
void carom_gauge_attach(CaromObject *gauge, size_t index, const CaromAnchor *anchor);

#endif
