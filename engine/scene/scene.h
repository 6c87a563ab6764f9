/* What the user wrote: world settings and objects in file order.
 *
 * Scenes are copied on write. Whoever holds a reference to a `const CaromScene` has a snapshot that
 * any thread may read. Functions that return bool fail only when memory runs out. */
#ifndef CAROM_SCENE_H
#define CAROM_SCENE_H

#include "object.h"

/* The newest version of the scene format. */
#define CAROM_NEWEST_VERSION 3
#define CAROM_MAX_OBJECTS 2000000
#define CAROM_NO_INDEX SIZE_MAX

typedef struct {
    const char *name, *description; /* Never NULL in a scene. */
    const CaromCustom *customs;
    uint32_t custom_count;
} CaromSceneInfo;

typedef struct {
    size_t index;
    const CaromObject *object;
} CaromPlacement;

CaromScene *carom_scene_new(void);
const CaromScene *carom_scene_ref(const CaromScene *scene);
void carom_scene_unref(const CaromScene *scene); /* Accepts NULL. */

/* Takes the caller's reference and returns one that may be changed: the same scene if nobody else
 * holds it, or a copy that shares its objects. On failure, NULL, and the reference is kept. */
CaromScene *carom_scene_make_writable(const CaromScene *scene);

const CaromSettings *carom_scene_get_settings(const CaromScene *scene);
const CaromSceneInfo *carom_scene_get_info(const CaromScene *scene);
size_t carom_scene_get_count(const CaromScene *scene);
const CaromObject *const *carom_scene_get_objects(const CaromScene *scene);

/* By key, in constant time: NULL or CAROM_NO_INDEX if absent. */
const CaromObject *carom_scene_find(const CaromScene *scene, CaromKey key);
size_t carom_scene_get_index(const CaromScene *scene, CaromKey key);

/* Searches every object. */
const CaromObject *carom_scene_find_id(const CaromScene *scene, const char *id);

/* Above every key that this scene has held. A file's objects get the keys 1, 2, 3... */
CaromKey carom_scene_get_next_key(const CaromScene *scene);

/* With the anchors of joints. */
CaromBounds carom_scene_get_bounds(const CaromScene *scene);
CaromBounds carom_scene_get_undecorated_bounds(const CaromScene *scene);

/* Whether anything in it scores. */
bool carom_scene_has_score(const CaromScene *scene);

/* Whether the objects that have an attraction, with so many `more`, are within the limit. */
bool carom_scene_check_attractors(const CaromScene *scene, size_t more,
                                  char reason[CAROM_REASON_SIZE]);

/* The oldest version of the scene format that can hold it, which is the one to write. */
int carom_scene_get_format_version(const CaromScene *scene);

void carom_scene_set_settings(CaromScene *scene, const CaromSettings *settings);
bool carom_scene_set_info(CaromScene *scene, const CaromSceneInfo *info); /* Copies it. */

/* These take stored objects, with keys, and add a reference of their own. */

/* Replaces the object that has the same key, or appends. */
bool carom_scene_put(CaromScene *scene, const CaromObject *object);
/* One pass for any number. Indices are the final ones, ascending. */
bool carom_scene_insert(CaromScene *scene, const CaromPlacement *placements, size_t count);
/* Puts the objects in their order again, after some were replaced by ones with another. */
void carom_scene_sort(CaromScene *scene);
/* One pass for any number. Absent keys are skipped. */
void carom_scene_remove(CaromScene *scene, const CaromKey *keys, size_t count);

#endif
