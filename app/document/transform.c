/* Keeps a batch of objects and their drafts through an edit. */
#include "transform.h"

#include "storing.h"

typedef struct {
    const CaromObject *object;
    CaromVec *draft_points;
} Original;

struct CaromBatch {
    GArray *originals, *drafts;
    CaromBounds bounds;
};

static void clear_original(void *element)
{
    Original *original = element;
    carom_object_unref(original->object);
    g_free(original->draft_points);
}

CaromBatch *carom_batch_new(void)
{
    CaromBatch *batch = g_new(CaromBatch, 1);
    batch->originals = g_array_new(FALSE, FALSE, sizeof(Original));
    g_array_set_clear_func(batch->originals, clear_original);
    batch->drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    batch->bounds = carom_bounds_empty();
    return batch;
}

void carom_batch_free(CaromBatch *batch)
{
    if (!batch)
        return;
    g_array_unref(batch->originals);
    g_array_unref(batch->drafts);
    g_free(batch);
}

void carom_batch_add(CaromBatch *batch, const CaromObject *object)
{
    Original original = {carom_object_new_draft(object),
                         g_new(CaromVec, carom_transform_get_room(object))};
    carom_require_memory(original.object != NULL);
    g_array_append_val(batch->originals, original);
    g_array_append_vals(batch->drafts, original.object, 1);
    batch->bounds = carom_bounds_union(batch->bounds, carom_object_get_bounds(object));
}

size_t carom_batch_get_count(const CaromBatch *batch)
{
    return batch->drafts->len;
}

CaromBounds carom_batch_get_bounds(const CaromBatch *batch)
{
    return batch->bounds;
}

CaromObject *carom_batch_get_drafts(CaromBatch *batch)
{
    return (CaromObject *)batch->drafts->data;
}

void carom_batch_transform(CaromBatch *batch, size_t index, const CaromTransform *transform)
{
    const Original *original = &g_array_index(batch->originals, Original, index);
    CaromObject *draft = &carom_batch_get_drafts(batch)[index];
    *draft = *original->object;
    const CaromKindClass *kind = carom_object_get_kind(draft);
    if (kind->transform)
        kind->transform(draft, transform, original->draft_points);
}
