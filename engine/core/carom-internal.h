/* What the scene and engine/run know of the core beyond the public API. libcarom does not export
 * it. */
#ifndef CAROM_INTERNAL_H
#define CAROM_INTERNAL_H

#include "vec.h"

/* Squares and ratios of sizes and masses within these stay far from the limits of a double. */
#define CAROM_MIN_SIZE 1e-30
#define CAROM_MIN_MASS 1e-90
#define CAROM_MAX_MASS 1e90
/* The rim speed of the largest disc at the largest spin that a scene file allows. Friction turns
 * rim speed into motion, and far more would outrun the precision of event times. */
#define CAROM_MAX_RIM_SPEED (CAROM_MAX_MAGNITUDE * CAROM_MAX_MAGNITUDE)

#define CAROM_MAX_STRIKES 64

/* An impact on an object that has a score, hits or a kick, or an entry into a sensor that scores.
 */
typedef struct {
    uint32_t tag;
    double time, score;
    CaromVec point;
    CaromVec position; /* With `angle`, the object's pose if it is a body. */
    double angle;
} CaromStrike;

/* The latest, up to CAROM_MAX_STRIKES, in no order. Borrowed until the world next changes. */
const CaromStrike *carom_world_get_strikes(const CaromWorld *world, size_t *count);

/* The impacts that have counted towards an object's `hits`. False for a stale id. */
bool carom_world_get_hits(const CaromWorld *world, CaromId id, uint32_t *taken);

/* Steps through the emitted bodies, oldest first, from a cursor of 0. False after the last. */
bool carom_world_next_emitted(const CaromWorld *world, size_t *cursor, CaromId *body);

/* The body that an emitter gave this tag. The id is stale or zero if it is gone. */
CaromId carom_world_find_emitted(const CaromWorld *world, uint32_t tag);

/* The circle that an emitted body is now, without its motion. */
CaromObjectDef carom_world_describe_emitted(const CaromWorld *world, CaromId body);

/* The solver's time step, as the last advance chose it. */
double carom_world_get_tick(const CaromWorld *world);

/* The force and torque of CaromJointState, with the force's direction. A stale id writes nothing.
 */
void carom_world_get_joint_load(const CaromWorld *world, CaromId joint, CaromVec *force,
                                double *torque);

/* The law of attraction: a unit pulls with the offset times this. Nearer than `core`, the smaller
 * radius of the two, the pull falls to zero as it does inside a uniform sphere. */
static inline double carom_attraction_factor(CaromVec offset, double core)
{
    double squared = vec_dot(offset, offset);
    return 1 / (squared > core * core ? squared * sqrt(squared) : core * core * core);
}

/* The potential that goes with it, which is zero far away. */
static inline double carom_attraction_potential(CaromVec offset, double core)
{
    double squared = vec_dot(offset, offset);
    return squared > core * core ? -1 / sqrt(squared) : (squared / (core * core) - 3) / (2 * core);
}

#endif
