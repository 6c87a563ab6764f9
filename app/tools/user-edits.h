/* The user's edits of a generated set of objects, kept so that they survive its regeneration.
 *
 * An edit stays with the object's index in the set, even while the set is too small to have that
 * index. An edit of every object also applies to those that the set gains later. */
#ifndef CAROM_USER_EDITS_H
#define CAROM_USER_EDITS_H

#include "scene/scene.h"

#include <glib.h>

typedef struct CaromUserEdits CaromUserEdits;

/* Values that a generator's setting controls. */
typedef enum {
    CAROM_GENERATED_LAYOUT = 1 << 0, /* Positions, and which objects exist. */
    CAROM_GENERATED_RADIUS = 1 << 1,
    CAROM_GENERATED_VELOCITY = 1 << 2,
    CAROM_GENERATED_POINTS = 1 << 3,
} CaromGeneratedValues;

/* The first `unique_count` objects, such as a table's cushions, share no edits with the rest. */
CaromUserEdits *carom_user_edits_new(size_t unique_count);
void carom_user_edits_free(CaromUserEdits *self);

/* A copy that also has what the user has changed in `scene` since carom_user_edits_track. Edits of
 * the `overridden` values, a mask of CaromGeneratedValues, are dropped. */
CaromUserEdits *carom_user_edits_collect(const CaromUserEdits *self, const CaromScene *scene,
                                         unsigned overridden);

/* Call it once: edits newly generated drafts, and removes those that the user deleted. The drafts
 * borrow from `self`.
 */
void carom_user_edits_apply(CaromUserEdits *self, GArray *drafts);

/* Remembers the objects that those drafts became in `scene`, to compare them with later. */
void carom_user_edits_track(CaromUserEdits *self, const CaromScene *scene,
                            const CaromObject *drafts, size_t count);

/* Between a tracked object's key and its index in the set. They give CAROM_NO_INDEX and
 * CAROM_NO_KEY if there is no such object. */
size_t carom_user_edits_get_index(const CaromUserEdits *self, CaromKey key);
CaromKey carom_user_edits_get_key(const CaromUserEdits *self, size_t index);

#endif
