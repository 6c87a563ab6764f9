/* Transforms many object drafts at once. */
#ifndef CAROM_TRANSFORM_H
#define CAROM_TRANSFORM_H

#include "scene/transform.h"

#include <glib.h>

/* Copies of some objects as they were when an edit began, each with a draft to alter. It depends on
 * no scene or frame, so it lasts through a drag. */
typedef struct CaromBatch CaromBatch;

CaromBatch *carom_batch_new(void);
void carom_batch_free(CaromBatch *batch); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromBatch, carom_batch_free)

/* Copies the object, which may be a draft, and all that it points to. */
void carom_batch_add(CaromBatch *batch, const CaromObject *object);

size_t carom_batch_get_count(const CaromBatch *batch);

/* Of the originals. */
CaromBounds carom_batch_get_bounds(const CaromBatch *batch);

/* In the order added, and borrowed until the next addition. They start equal to the originals. */
CaromObject *carom_batch_get_drafts(CaromBatch *batch);

/* Makes a draft the image of its original, so that a drag gathers no error. */
void carom_batch_transform(CaromBatch *batch, size_t index, const CaromTransform *transform);

#endif
