/* The difference between two states of a scene: one edit, or a whole undo step.
 *
 * An object's order says where in the scene it belongs, so a step needs to hold nothing about the
 * objects that it leaves alone. */
#ifndef CAROM_STEP_H
#define CAROM_STEP_H

#include "document.h"

typedef struct {
    char *label;
    GArray *objects;    /* CaromObjectDelta, each key once; it holds references. */
    GHashTable *places; /* By key, 1 + the index in `objects`; only while steps are absorbed. */
    /* Scenes without objects that carry the settings and the info; NULL if neither is touched. */
    const CaromScene *header_before, *header_after;
    uint64_t revision; /* Of the state that it leads to. */
} CaromStep;

CaromStep *carom_step_new(const char *label);
void carom_step_free(CaromStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromStep, carom_step_free)

/* For a key that the step does not hold yet. Either object may be NULL. */
void carom_step_note_object(CaromStep *step, const CaromObject *before, const CaromObject *after);
void carom_step_note_header(CaromStep *step, const CaromScene *before,
                            const CaromSettings *settings, const CaromSceneInfo *info);

/* Makes `step` lead to where `next` does. */
void carom_step_absorb(CaromStep *step, const CaromStep *next);

/* Forgets whatever ends as it began. */
void carom_step_compact(CaromStep *step);
bool carom_step_is_empty(const CaromStep *step);

CaromStep *carom_step_invert(const CaromStep *step);
void carom_step_apply(const CaromStep *step, CaromScene *scene);

/* Borrows from the step. */
CaromDelta carom_step_get_delta(const CaromStep *step);

#endif
