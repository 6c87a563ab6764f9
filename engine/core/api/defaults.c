/* The parts of the public interface that need no world. */
#include "carom.h"

#include <math.h>

const char *carom_get_version(void)
{
    return CAROM_VERSION;
}

const char *carom_status_describe(CaromStatus status)
{
    switch (status) {
    case CAROM_OK:
        return "It worked.";
    case CAROM_UNFINISHED:
        return "The budget ran out before the time was reached.";
    case CAROM_BAD_VALUE:
        return "A value is missing, not finite or out of range.";
    case CAROM_STALE_ID:
        return "The id names no object, or one that has been removed.";
    case CAROM_WRONG_KIND:
        return "That cannot be done to this kind of object.";
    case CAROM_NO_MEMORY:
        return "There is not enough memory.";
    case CAROM_BAD_FILE:
        return "The file cannot be read or written.";
    }
    return "The status is unknown.";
}

CaromSettings carom_settings_default(void)
{
    return (CaromSettings){.restitution = 1, .wall_restitution = 1};
}

CaromObjectDef carom_object_def_default(CaromKind kind)
{
    return (CaromObjectDef){
        .kind = kind,
        .mass = CAROM_MASS_FROM_AREA,
        .restitution = CAROM_FROM_WORLD,
        .friction = CAROM_FROM_WORLD,
    };
}

CaromEmitterDef carom_emitter_def_default(void)
{
    return (CaromEmitterDef){
        .mass = CAROM_MASS_FROM_AREA,
        .restitution = CAROM_FROM_WORLD,
        .friction = CAROM_FROM_WORLD,
        .rate = 1,
    };
}

CaromJointDef carom_joint_def_default(CaromJointKind kind)
{
    return (CaromJointDef){
        .kind = kind,
        .length = CAROM_LENGTH_FROM_ANCHORS,
        .min = -INFINITY,
        .max = INFINITY,
        .break_force = INFINITY,
    };
}
