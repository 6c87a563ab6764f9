/* References between objects: a key in memory, and an id in a file.
 *
 * An object *depends on* the targets of its references, and goes when one of them goes. A weak
 * reference is only cleared. One that is `appearance_only`, such as to a group, is nothing to the
 * physics, and a copy can do without it. */
#ifndef CAROM_SCENE_LINKS_H
#define CAROM_SCENE_LINKS_H

#include "buffer.h"
#include "property.h"
#include "scene.h"

/* The object's reference rows that name a target. Returns their count. */
size_t carom_links_list(const CaromObject *object, const CaromProperty *rows[CAROM_MAX_TABLE_ROWS]);

bool carom_object_has_links(const CaromObject *object);

/* The same two, but for the references that the physics follows. */
size_t carom_links_list_physical(const CaromObject *object,
                                 const CaromProperty *rows[CAROM_MAX_TABLE_ROWS]);
bool carom_object_has_physical_links(const CaromObject *object);

/* Sets a reference from a file's `id` and the object that has it, or NULL if none does. An empty id
 * clears a reference that is not required. */
bool carom_links_resolve(const CaromProperty *row, CaromObject *draft, const char *id,
                         const CaromObject *target, char reason[CAROM_REASON_SIZE]);

/* Whether this reference of the draft may name `target`, which may be NULL. */
bool carom_links_check_target(const CaromProperty *row, const CaromObject *draft,
                              const CaromObject *target, char reason[CAROM_REASON_SIZE]);

/* The rest returns false only when memory runs out. */

/* For copy and duplicate: drops the drafts that depend on an object outside the batch, and closes
 * up the rest in order. */
bool carom_links_drop_outside(CaromObject *drafts, size_t *count);

/* The same for copies that stay in their scene, and so in their groups and on their bodies. */
bool carom_links_drop_detached(CaromObject *drafts, size_t *count);

/* Gives the drafts the keys from `first_key` up, and that order. A reference to a draft's old key
 * follows it, and any other stays as it is. */
bool carom_links_assign_keys(CaromObject *drafts, size_t count, CaromKey first_key);

/* Appends to `keys`, a buffer of CaromKey, every object that depends on those in it, directly or
 * through others. */
bool carom_links_add_dependants(const CaromScene *scene, CaromBuffer *keys);

#endif
