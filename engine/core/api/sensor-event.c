/* Carries out a sensor's event, which may remove a body or respawn it. */
#include "api/sensor-event.h"

#include "api/body.h"
#include "predict/sensor-crossing.h"
#include "sensors/sensor.h"
#include "state/clock.h"
#include "state/events.h"
#include "state/path.h"

/* A body whose start is this close to a removing sensor, as a share of its size, is gone for good:
 * it would be sent back without end. */
#define RESPAWN_MARGIN 0.01

static void drain(CaromWorld *world, uint32_t body)
{
    const CoreWatch *watch = &world->watches.at[body];
    for (uint32_t visit = watch->first_visit; visit; visit = world->visits.at[visit].next)
        if (world->visits.at[visit].slot != watch->drain)
            core_record_sensing(world, CAROM_EVENT_LEAVE, world->visits.at[visit].slot, body);
    core_record_sensing(world, CAROM_EVENT_REMOVE, watch->drain, body);
    if (!(world->paths.at[body].flags & CORE_RESPAWNS) ||
        core_sensors_would_remove(world, world->homes.at[body].position,
                                  RESPAWN_MARGIN * core_body_size(world, body))) {
        core_body_remove(world, body);
        return;
    }
    CaromMotion home = world->homes.at[body];
    home.velocity = vec_scale(home.velocity, 1 / core_clock_pace(world));
    home.spin /= core_clock_pace(world);
    if (world->grabbed == body)
        carom_world_release(world);
    core_sensors_forget_body(world, body);
    core_body_set_motion(world, body, &home);
}

bool core_sensors_serve(CaromWorld *world, uint32_t body)
{
    if (!core_sensors_settle_body(world, body))
        return false;
    const CoreWatch *watch = &world->watches.at[body];
    if (watch->drain && watch->removal <= world->now)
        drain(world, body);
    else
        core_sensors_watch_crossings(world, body);
    return true;
}
