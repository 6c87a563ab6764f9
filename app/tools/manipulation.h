/* One drag of the selection or of one of its handles: one undo step. */
#ifndef CAROM_MANIPULATION_H
#define CAROM_MANIPULATION_H

#include "handles.h"

typedef struct CaromManipulation CaromManipulation;

/* Starts at the context's press. `held` is the object under it, for a move. NULL if there is
 * nothing to drag. It must end before anything else edits the document. */
CaromManipulation *carom_manipulation_begin(CaromToolContext *context, const CaromHandle *handle,
                                            CaromKey held);

/* Follows the context's pointer. */
void carom_manipulation_update(CaromManipulation *self);

/* Whether it moves bodies, which must be put back under the pointer on every frame. */
bool carom_manipulation_holds_bodies(const CaromManipulation *self);

/* Frees it. */
void carom_manipulation_end(CaromManipulation *self, bool keep);

void carom_manipulation_draw(const CaromManipulation *self, const CaromOverlay *overlay);

/* Transforms the selection at once. */
void carom_manipulation_transform(CaromToolContext *context, CaromBatch *batch,
                                  const CaromTransform *transform, const char *label);

#endif
