/* Removes a body or respawns it, with the events that say so. */
#include "api/take-out.h"

#include "api/body.h"
#include "predict/sensor-crossing.h"
#include "sensors/sensor.h"
#include "state/clock.h"
#include "state/events.h"
#include "state/path.h"

static bool can_respawn(CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & CORE_RESPAWNS &&
           !(world->sensors.count &&
             core_sensors_would_remove(world, body, world->spawn_motions.at[body].position,
                                       CORE_RESPAWN_MARGIN * core_body_size(world, body)));
}

void core_body_take_out(CaromWorld *world, uint32_t body, uint32_t taker, bool may_respawn)
{
    for (uint32_t overlap = world->sensing.count ? world->sensing.at[body].first_overlap : 0;
         overlap; overlap = world->overlaps.at[overlap].next)
        if (world->overlaps.at[overlap].slot != taker)
            core_record_event(world, CAROM_EVENT_LEAVE, world->overlaps.at[overlap].slot, body);
    core_record_event(world, CAROM_EVENT_REMOVE, taker, body);
    if (!may_respawn || !can_respawn(world, body)) {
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
