/* Packs, merges and applies the changes of an edit. */
#include "packed-edit.h"

#include <stdlib.h>
#include <string.h>

/* The part of a CaromChange that its kind uses. */
static size_t get_packed_size(CaromChangeKind kind)
{
    static const size_t payloads[] = {
        [CAROM_CHANGE_SETTINGS] = sizeof(CaromSettings),
        [CAROM_CHANGE_PUT] =
            offsetof(CaromChange, seconds) + sizeof(double) - offsetof(CaromChange, object),
        [CAROM_CHANGE_MOTION] = sizeof(CaromMotion),
        [CAROM_CHANGE_GRAB] = sizeof(CaromVec),
        [CAROM_CHANGE_BLAST] = sizeof(CaromBlast),
        [CAROM_CHANGE_GRAB_AT] = sizeof(CaromVec),
        [CAROM_CHANGE_KEY] = 2 * sizeof(uint32_t),
        [CAROM_CHANGE_AIM] = sizeof(CaromVec) + sizeof(double),
    };
    return offsetof(CaromChange, settings) + payloads[kind];
}

const CaromPackedEdit *carom_packed_edit_new(const CaromEdit *edit, const CaromChange *changes,
                                             size_t count)
{
    const char *label = edit->label ? edit->label : "";
    size_t label_size = strlen(label) + 1, size = sizeof(CaromPackedEdit) + label_size;
    for (size_t i = 0; i < count; i++)
        size += get_packed_size(changes[i].kind);
    CaromPackedEdit *packed = malloc(size);
    if (!packed)
        return NULL;
    atomic_init(&packed->references, 1);
    packed->count = count;
    packed->bytes = size;
    unsigned char *position = packed->changes;
    for (size_t i = 0; i < count; i++) {
        CaromChange change = changes[i];
        if (change.kind == CAROM_CHANGE_PUT) {
            change.key = carom_object_ref(change.object)->key;
            packed->bytes += sizeof(CaromObject) + change.object->point_count * sizeof(CaromVec);
        }
        memcpy(position, &change, get_packed_size(change.kind));
        position += get_packed_size(change.kind);
    }
    packed->edit = (CaromEdit){edit->time, edit->origin, memcpy(position, label, label_size)};
    return packed;
}

const unsigned char *carom_packed_edit_read(const unsigned char *position, CaromChange *change)
{
    memcpy(&change->kind, position, sizeof change->kind);
    size_t size = get_packed_size(change->kind);
    memcpy(change, position, size);
    return position + size;
}

void carom_packed_edit_unref(const CaromPackedEdit *packed)
{
    if (!packed || !shared_release(&packed->references))
        return;
    const unsigned char *position = packed->changes;
    for (size_t i = 0; i < packed->count; i++) {
        CaromChange change;
        position = carom_packed_edit_read(position, &change);
        if (change.kind == CAROM_CHANGE_PUT)
            carom_object_unref(change.object);
    }
    free((CaromPackedEdit *)packed);
}

bool carom_packed_edit_supersedes(const CaromPackedEdit *packed, const CaromPackedEdit *earlier)
{
    if (packed->edit.time != earlier->edit.time || packed->edit.origin != earlier->edit.origin ||
        packed->count != earlier->count)
        return false;
    const unsigned char *position = packed->changes, *earlier_position = earlier->changes;
    for (size_t i = 0; i < packed->count; i++) {
        CaromChange change, old;
        position = carom_packed_edit_read(position, &change);
        earlier_position = carom_packed_edit_read(earlier_position, &old);
        if (change.kind != old.kind || change.key != old.key || change.kind == CAROM_CHANGE_BLAST ||
            (change.kind == CAROM_CHANGE_KEY && change.motor_key != old.motor_key) ||
            (change.kind == CAROM_CHANGE_AIM && old.fires && !change.fires))
            return false;
    }
    return true;
}

/* Visits the changes of the document's edits, in order, but for the motions that go with them. */
typedef struct {
    const CaromPackedEdit *const *edits, *const *end;
    const unsigned char *position;
    size_t left;
    const char *label;
} ChangeIterator;

static bool read_change(ChangeIterator *iterator, CaromChange *change)
{
    while (!iterator->left) {
        if (iterator->edits == iterator->end)
            return false;
        const CaromPackedEdit *packed = *iterator->edits++;
        if (packed->edit.origin != CAROM_ORIGIN_DOCUMENT)
            continue;
        iterator->position = packed->changes;
        iterator->left = packed->count;
        iterator->label = packed->edit.label;
    }
    iterator->left--;
    iterator->position = carom_packed_edit_read(iterator->position, change);
    return true;
}

static bool next_change(ChangeIterator *iterator, CaromChange *change)
{
    while (read_change(iterator, change))
        if (change->kind != CAROM_CHANGE_MOTION)
            return true;
    return false;
}

/* Of the changes that share a slot, only the last counts. */
static size_t get_slot(const CaromChange *change)
{
    if (change->kind == CAROM_CHANGE_SETTINGS)
        return 0;
    bool is_whole = change->kind == CAROM_CHANGE_PUT || change->kind == CAROM_CHANGE_REMOVE;
    return 2 * (size_t)change->key + (is_whole ? 1 : 2);
}

const CaromPackedEdit *carom_packed_edit_merge(const CaromPackedEdit *const *edits, size_t count,
                                               double time)
{
    const ChangeIterator start = {.edits = edits, .end = edits + count};
    CaromChange change;
    size_t slots = 1, kept = 0;
    for (ChangeIterator iterator = start; next_change(&iterator, &change);)
        slots = get_slot(&change) < slots ? slots : get_slot(&change) + 1;
    size_t *places = calloc(slots, sizeof *places); /* Counted from 1. */
    if (!places)
        return NULL;
    for (ChangeIterator iterator = start; next_change(&iterator, &change);)
        if (!places[get_slot(&change)])
            places[get_slot(&change)] = ++kept;

    const CaromPackedEdit *merged = NULL;
    CaromChange *changes = calloc(kept + 1, sizeof *changes);
    if (changes) {
        ChangeIterator iterator = start;
        while (next_change(&iterator, &change)) {
            /* The steps of a wall's drag come to one jump. */
            if (change.kind == CAROM_CHANGE_PUT)
                change.seconds = 0;
            changes[places[get_slot(&change)] - 1] = change;
        }
        CaromEdit edit = {time, CAROM_ORIGIN_DOCUMENT, iterator.label};
        merged = carom_packed_edit_new(&edit, changes, kept);
    }
    free(changes);
    free(places);
    return merged;
}

CaromStatus carom_packed_edit_apply(const CaromPackedEdit *packed, CaromSim *sim)
{
    CaromChange *changes = malloc((packed->count + 1) * sizeof *changes);
    if (!changes)
        return CAROM_NO_MEMORY;
    const unsigned char *position = packed->changes;
    for (size_t i = 0; i < packed->count; i++)
        position = carom_packed_edit_read(position, &changes[i]);
    CaromStatus status = carom_sim_apply(sim, changes, packed->count);
    free(changes);
    return status;
}
