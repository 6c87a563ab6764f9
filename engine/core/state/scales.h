/* The scales of a world, from its settings and a sample of its objects. */
#ifndef CORE_STATE_SCALES_H
#define CORE_STATE_SCALES_H

#include "state/world.h"

/* Typical values from an even sample, so that no outlier sways them. */
typedef struct {
    CoreAabb middle; /* Between the first and third quartiles of position. */
    double mass;     /* The median. */
} CoreSample;

/* All zero for a world without bodies. */
CoreSample core_sample_bodies(const CaromWorld *world);

/* Derives the tick and the other scales. Every path must start at present. */
void core_scales_update(CaromWorld *world);

/* Notes that a body of this size was placed. False if the scales must then be updated. */
bool core_scales_admit(CaromWorld *world, double size);

/* Restitution above 1 adds speed only below this. */
double core_speed_cap(const CaromWorld *world);

/* A dragged wall adds speed only below this: a body that it traps would gain without end. */
static inline double core_wall_speed_cap(const CaromWorld *world)
{
    return 4 * core_speed_cap(world);
}

/* The most that a grab can give its body, and the velocity that it aims at with its anchor there.
 */
double core_grab_acceleration(const CaromWorld *world);
CaromVec core_grab_velocity(const CaromWorld *world, CaromVec anchor);

/* Bounds every wall. */
CoreAabb core_walls_aabb(const CaromWorld *world);

#endif
