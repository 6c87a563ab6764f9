/* For the kinds that the engine takes as a CaromObjectDef: bodies, walls and sensors. */
#ifndef CAROM_SCENE_KINDS_ENGINE_OBJECT_H
#define CAROM_SCENE_KINDS_ENGINE_OBJECT_H

#include "scene/object.h"

static inline CaromStatus add_def(const CaromObject *object, const CaromWorldContext *context,
                                  CaromId *id)
{
    CaromObjectDef def = carom_object_get_def(object);
    return carom_world_add(context->world, &def, id);
}

static inline CaromStatus update_def(const CaromObject *object, const CaromWorldContext *context,
                                     CaromId id)
{
    CaromObjectDef def = carom_object_get_def(object);
    return carom_world_update(context->world, id, &def);
}

#define ENGINE_OBJECT(kind)                                                                        \
    .engine_kind = (kind), .add_to_world = add_def, .update_in_world = update_def

#endif
