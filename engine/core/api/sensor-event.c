/* Carries out a sensor's event, which may remove a body or respawn it. */
#include "api/sensor-event.h"

#include "api/body.h"
#include "predict/sensor-crossing.h"
#include "sensors/sensor.h"
#include "state/clock.h"
#include "state/events.h"
#include "state/path.h"

/* A body that would respawn this close to a removing sensor, as a share of its size, is removed
 * instead: it would respawn without end. */
#define RESPAWN_MARGIN 0.01

static void remove_or_respawn(CaromWorld *world, uint32_t body)
{
    const CoreSensing *sensing = &world->sensing.at[body];
    for (uint32_t overlap = sensing->first_overlap; overlap;
         overlap = world->overlaps.at[overlap].next)
        if (world->overlaps.at[overlap].slot != sensing->remover)
            core_record_event(world, CAROM_EVENT_LEAVE, world->overlaps.at[overlap].slot, body);
    core_record_event(world, CAROM_EVENT_REMOVE, sensing->remover, body);
    if (!(world->paths.at[body].flags & CORE_RESPAWNS) ||
        core_sensors_would_remove(world, body, world->spawn_motions.at[body].position,
                                  RESPAWN_MARGIN * core_body_size(world, body))) {
        core_body_remove(world, body);
        return;
    }
    CaromMotion spawn = world->spawn_motions.at[body];
    spawn.velocity = vec_scale(spawn.velocity, 1 / core_clock_time_scale(world));
    spawn.spin /= core_clock_time_scale(world);
    if (world->grabbed == body)
        carom_world_release(world);
    core_body_remove_joints(world, body);
    core_sensors_remove_body(world, body);
    core_body_set_motion(world, body, &spawn);
}

bool core_sensors_process(CaromWorld *world, uint32_t body)
{
    if (!core_sensors_update_body(world, body))
        return false;
    const CoreSensing *sensing = &world->sensing.at[body];
    if (sensing->remover && sensing->removal_time <= world->now)
        remove_or_respawn(world, body);
    else
        core_sensors_predict_crossings(world, body);
    return true;
}
