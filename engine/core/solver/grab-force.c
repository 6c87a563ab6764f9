/* The force that pulls a grabbed body towards the pointer. */
#include "solver/grab-force.h"

#include "state/scales.h"

/* The share of its distance from the pointer that the body makes up each second: a lag of about two
 * frames. */
#define FOLLOW_RATE 30.0

/* The pull gives at least this many times gravity, or the scene's extent per second squared... */
#define MIN_PULL 30.0

/* ...and could lift this many typical bodies. */
#define BODIES_LIFTED 400.0

CaromVec core_grab_pull(const CaromWorld *world, CaromVec velocity, double step)
{
    const CoreScales *scales = &world->scales;
    uint32_t body = world->grabbed;
    double lifted = BODIES_LIFTED * scales->typical_mass * world->bodies.at[body].inverse_mass;
    double max_acceleration =
        core_max(scales->gravity, scales->extent) * core_max(MIN_PULL, lifted);
    CaromVec lag = vec_sub(world->grab_target, world->paths.at[body].position);
    CaromVec wanted = core_limit(vec_scale(lag, FOLLOW_RATE), core_speed_cap(world));
    return vec_add(velocity, core_limit(vec_sub(wanted, velocity), max_acceleration * step));
}
