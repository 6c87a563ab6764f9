/* Carries out a sensor's event, which may remove a body or respawn it. */
#include "api/sensor-event.h"

#include "api/take-out.h"
#include "predict/sensor-crossing.h"
#include "sensors/sensor.h"

bool core_sensors_process(CaromWorld *world, uint32_t body)
{
    if (!core_sensors_update_body(world, body))
        return false;
    const CoreSensing *sensing = &world->sensing.at[body];
    if (sensing->remover && sensing->removal_time <= world->now)
        core_body_take_out(world, body, sensing->remover, true);
    else
        core_sensors_predict_crossings(world, body);
    return true;
}
