/* Something done to a simulation at one moment. */
#ifndef CAROM_CHANGE_H
#define CAROM_CHANGE_H

#include "scene/scene.h"

typedef enum {
    CAROM_CHANGE_SETTINGS,
    CAROM_CHANGE_PUT, /* Adds `object`, or updates the one with its key; a body keeps moving. */
    CAROM_CHANGE_REMOVE,
    CAROM_CHANGE_MOTION,
    CAROM_CHANGE_GRAB,    /* Holds `key` and pulls it towards `target`. */
    CAROM_CHANGE_RELEASE, /* Lets go; a CAROM_CHANGE_MOTION after it makes a throw. */
    CAROM_CHANGE_BLAST,
    CAROM_CHANGE_GRAB_AT, /* Holds `key` by the world point `target`, which later grabs pull. */
    CAROM_CHANGE_KEY,     /* A key that works motors goes down or up. */
    CAROM_CHANGE_AIM,     /* Aims the emitter `key`, and may fire it: see aim.h. */
} CaromChangeKind;

/* At distance d a body gains speed / (1 + (d / reach)^2), away from the centre; a body that covers
 * the centre goes in a random direction. */
typedef struct {
    CaromVec centre;
    double speed, reach;
    double randomness; /* 0 to 1. */
    uint32_t seed;
} CaromBlast;

/* A change to something that is no longer there does nothing, and a joint that broke stays broken.
 * A joint is given as scene/joint.h says, and is attached after the other changes of its edit. */
typedef struct {
    CaromChangeKind kind;
    CaromKey key;
    union {
        CaromSettings settings;
        struct {
            const CaromObject *object; /* Stored; whoever keeps the change adds a reference. */
            /* How long a wall took to get there, so that it strikes; 0 for a jump. */
            double seconds;
        };
        struct {
            uint32_t motor_key; /* See scene/motor-keys.h. */
            bool down;
        };
        struct {
            CaromVec aim; /* A velocity. */
            bool fires;
        };
        CaromMotion motion;
        CaromVec target;
        CaromBlast blast;
    };
} CaromChange;

#endif
