/* Stores objects and scenes in the manner of GLib: running out of memory ends the program, and the
 * recovery file is what protects the user. */
#ifndef CAROM_STORING_H
#define CAROM_STORING_H

#include "scene/scene.h"

#include <glib.h>

static inline void carom_require_memory(bool obtained)
{
    if (!obtained)
        g_error("Out of memory");
}

static inline const CaromObject *carom_object_store(const CaromObject *draft)
{
    const CaromObject *object = carom_object_new(draft);
    carom_require_memory(object != NULL);
    return object;
}

static inline CaromScene *carom_scene_create(void)
{
    CaromScene *scene = carom_scene_new();
    carom_require_memory(scene != NULL);
    return scene;
}

/* Makes `*scene` a scene that nobody else holds, and returns it. */
static inline CaromScene *carom_scene_edit(const CaromScene **scene)
{
    CaromScene *writable = carom_scene_make_writable(*scene);
    carom_require_memory(writable != NULL);
    *scene = writable;
    return writable;
}

/* Points `*holder` at `scene`, moving its reference. Either may be NULL. */
static inline void carom_scene_hold(const CaromScene **holder, const CaromScene *scene)
{
    const CaromScene *old = *holder;
    *holder = scene ? carom_scene_ref(scene) : NULL;
    carom_scene_unref(old);
}

#endif
