/* The bodies that emitters release. They are in no scene, so the scene never grows with them: each
 * has a key from CAROM_FIRST_EMITTED_TAG up, and an object that is made when it is wanted. */
#ifndef CAROM_EMITTED_H
#define CAROM_EMITTED_H

#include "scene/buffer.h"
#include "sim.h"

/* Start from a zeroed struct, and clear `name` at the end. */
typedef struct {
    CaromObject draft; /* A circle named ID-1, ID-2 and so on, with its emitter's colour. */
    CaromBodyState state;
    CaromBuffer name;
    size_t cursor;
} CaromEmittedIterator;

/* Moves on to the next body, oldest first. False after the last. */
bool carom_sim_next_emitted(const CaromSim *sim, CaromEmittedIterator *iterator);

/* A new reference to the object with this key, emitted or not. NULL if there is none, or when
 * memory runs out. */
const CaromObject *carom_sim_ref_object(const CaromSim *sim, CaromKey key);

/* "impact", "emit" and so on, as tables and scripts have it. */
const char *carom_event_get_type_name(const CaromEvent *event);

/* These take the party `a` (side 0) or `b` (side 1) of an event, which may be long gone. */

/* Its object in the scene or, for an emitted body, its emitter. NULL if the scene lacks that. */
const CaromObject *carom_event_find_object(const CaromEvent *event, int side,
                                           const CaromScene *scene);

/* Its id, or "" if that is not known. The text may lie in `scratch`. */
const char *carom_event_get_name(const CaromEvent *event, int side, const CaromScene *scene,
                                 CaromBuffer *scratch);

/* The circle that an emitter releases, with no key or id. */
CaromObject carom_emitter_draft_body(const CaromObject *emitter);

#endif
