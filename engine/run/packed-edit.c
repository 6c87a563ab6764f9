#include "packed-edit.h"

#include <stdlib.h>
#include <string.h>

/* The part of a CaromChange that its kind uses. */
static size_t get_packed_size(CaromChangeKind kind)
{
    static const size_t payloads[] = {
        [CAROM_CHANGE_SETTINGS] = sizeof(CaromSettings), [CAROM_CHANGE_PUT] = sizeof(CaromObject *),
        [CAROM_CHANGE_MOTION] = sizeof(CaromMotion),     [CAROM_CHANGE_GRAB] = sizeof(CaromVec),
        [CAROM_CHANGE_BLAST] = sizeof(CaromBlast),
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
    CaromPackedEdit *parcel = malloc(size);
    if (!parcel)
        return NULL;
    atomic_init(&parcel->references, 1);
    parcel->count = count;
    parcel->bytes = size;
    unsigned char *position = parcel->packed;
    for (size_t i = 0; i < count; i++) {
        CaromChange change = changes[i];
        if (change.kind == CAROM_CHANGE_PUT) {
            change.key = carom_object_ref(change.object)->key;
            parcel->bytes += sizeof(CaromObject) + change.object->point_count * sizeof(CaromVec);
        }
        memcpy(position, &change, get_packed_size(change.kind));
        position += get_packed_size(change.kind);
    }
    parcel->edit = (CaromEdit){edit->time, edit->origin, memcpy(position, label, label_size)};
    return parcel;
}

const unsigned char *carom_packed_edit_read(const unsigned char *position, CaromChange *change)
{
    memcpy(&change->kind, position, sizeof change->kind);
    size_t size = get_packed_size(change->kind);
    memcpy(change, position, size);
    return position + size;
}

void carom_packed_edit_unref(const CaromPackedEdit *parcel)
{
    if (!parcel || !shared_release(&parcel->references))
        return;
    const unsigned char *position = parcel->packed;
    for (size_t i = 0; i < parcel->count; i++) {
        CaromChange change;
        position = carom_packed_edit_read(position, &change);
        if (change.kind == CAROM_CHANGE_PUT)
            carom_object_unref(change.object);
    }
    free((CaromPackedEdit *)parcel);
}

bool carom_packed_edit_supersedes(const CaromPackedEdit *parcel, const CaromPackedEdit *earlier)
{
    if (parcel->edit.time != earlier->edit.time || parcel->edit.origin != earlier->edit.origin ||
        parcel->count != earlier->count)
        return false;
    const unsigned char *position = parcel->packed, *earlier_position = earlier->packed;
    for (size_t i = 0; i < parcel->count; i++) {
        CaromChange change, old;
        position = carom_packed_edit_read(position, &change);
        earlier_position = carom_packed_edit_read(earlier_position, &old);
        if (change.kind != old.kind || change.key != old.key || change.kind == CAROM_CHANGE_BLAST)
            return false;
    }
    return true;
}

/* Visits the changes of the document's edits, in order. */
typedef struct {
    const CaromPackedEdit *const *parcels, *const *end;
    const unsigned char *position;
    size_t left;
    const char *label;
} Walk;

static bool walk_next(Walk *walk, CaromChange *change)
{
    while (!walk->left) {
        if (walk->parcels == walk->end)
            return false;
        const CaromPackedEdit *parcel = *walk->parcels++;
        if (parcel->edit.origin != CAROM_ORIGIN_DOCUMENT)
            continue;
        walk->position = parcel->packed;
        walk->left = parcel->count;
        walk->label = parcel->edit.label;
    }
    walk->left--;
    walk->position = carom_packed_edit_read(walk->position, change);
    return true;
}

/* Of the changes that share a slot, only the last counts. */
static size_t get_slot(const CaromChange *change)
{
    if (change->kind == CAROM_CHANGE_SETTINGS)
        return 0;
    bool is_whole = change->kind == CAROM_CHANGE_PUT || change->kind == CAROM_CHANGE_REMOVE;
    return 2 * (size_t)change->key + (is_whole ? 1 : 2);
}

const CaromPackedEdit *carom_packed_edit_merge(const CaromPackedEdit *const *parcels, size_t count,
                                               double time)
{
    const Walk start = {.parcels = parcels, .end = parcels + count};
    CaromChange change;
    size_t slots = 1, kept = 0;
    for (Walk walk = start; walk_next(&walk, &change);)
        slots = get_slot(&change) < slots ? slots : get_slot(&change) + 1;
    size_t *places = calloc(slots, sizeof *places); /* Counted from 1. */
    if (!places)
        return NULL;
    for (Walk walk = start; walk_next(&walk, &change);)
        if (!places[get_slot(&change)])
            places[get_slot(&change)] = ++kept;

    const CaromPackedEdit *merged = NULL;
    CaromChange *changes = calloc(kept + 1, sizeof *changes);
    if (changes) {
        Walk walk = start;
        while (walk_next(&walk, &change))
            changes[places[get_slot(&change)] - 1] = change;
        CaromEdit edit = {time, CAROM_ORIGIN_DOCUMENT, walk.label};
        merged = carom_packed_edit_new(&edit, changes, kept);
    }
    free(changes);
    free(places);
    return merged;
}

CaromStatus carom_packed_edit_apply(const CaromPackedEdit *parcel, CaromSim *sim)
{
    CaromChange *changes = malloc((parcel->count + 1) * sizeof *changes);
    if (!changes)
        return CAROM_NO_MEMORY;
    const unsigned char *position = parcel->packed;
    for (size_t i = 0; i < parcel->count; i++)
        position = carom_packed_edit_read(position, &changes[i]);
    CaromStatus status = carom_sim_apply(sim, changes, parcel->count);
    free(changes);
    return status;
}
