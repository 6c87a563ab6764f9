/* Builds arrays of changes for a run. */
#include "changes.h"

#include "document/storing.h"

static void clear_change(void *element)
{
    const CaromChange *change = element;
    if (change->kind == CAROM_CHANGE_PUT)
        carom_object_unref(change->object);
}

GArray *carom_changes_new(void)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(CaromChange));
    g_array_set_clear_func(changes, clear_change);
    return changes;
}

void carom_changes_put(GArray *changes, const CaromObject *stored)
{
    CaromChange change = {CAROM_CHANGE_PUT, stored->key, .object = carom_object_ref(stored)};
    g_array_append_val(changes, change);
}

void carom_changes_put_draft(GArray *changes, const CaromObject *draft)
{
    CaromChange change = {CAROM_CHANGE_PUT, draft->key, .object = carom_object_store(draft)};
    g_array_append_val(changes, change);
}

void carom_changes_remove(GArray *changes, CaromKey key)
{
    CaromChange change = {.kind = CAROM_CHANGE_REMOVE, .key = key};
    g_array_append_val(changes, change);
}

void carom_changes_move(GArray *changes, CaromKey key, const CaromMotion *motion)
{
    CaromChange change = {CAROM_CHANGE_MOTION, key, .motion = *motion};
    g_array_append_val(changes, change);
}
