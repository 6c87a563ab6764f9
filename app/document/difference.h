/* Compares values, and carries the difference between two of them over to a third. */
#ifndef CAROM_DIFFERENCE_H
#define CAROM_DIFFERENCE_H

#include "scene/property.h"
#include "scene/scene.h"

bool carom_settings_equal(const CaromSettings *a, const CaromSettings *b);
bool carom_motion_equal(const CaromMotion *a, const CaromMotion *b);
bool carom_scene_info_equal(const CaromSceneInfo *a, const CaromSceneInfo *b);

/* Whether they would make the same file: keys do not count. */
bool carom_scene_equal(const CaromScene *a, const CaromScene *b);

/* The first row whose value differs, or NULL. `count` (or NULL) takes how many do. */
const CaromProperty *carom_properties_compare(const CaromPropertyTable *table, const void *a,
                                              const void *b, size_t *count);

/* The same over the scalar values that both objects have. */
const CaromProperty *carom_objects_compare(const CaromObject *a, const CaromObject *b,
                                           size_t *count);

/* `target` with the values of `after` wherever they differ from those of `before`. The two halves
 * of a vector go together. A resulting object borrows from `target` and `after`. */
CaromSettings carom_settings_rebase(const CaromSettings *target, const CaromSettings *before,
                                    const CaromSettings *after);
CaromObject carom_object_rebase(const CaromObject *target, const CaromObject *before,
                                const CaromObject *after);

#endif
