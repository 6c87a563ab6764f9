/* The public calls that push a body with an impulse or a lasting force. */
#include "api/body.h"
#include "api/validate.h"
#include "state/clock.h"
#include "state/slot.h"

CaromStatus carom_world_apply_impulse(CaromWorld *world, CaromId body, CaromVec impulse,
                                      const CaromVec *point)
{
    uint32_t index;
    CaromStatus status = core_slot_find_body(world, body, &index);
    if (status != CAROM_OK)
        return status;
    if (point && !core_vec_valid(*point))
        return core_refuse("point");
    const CoreShape *shape = &world->shapes.at[index];
    CaromMotion motion = core_clock_true_motion(world, index);
    motion.velocity = vec_add_scaled(motion.velocity, impulse, 1 / shape->mass);
    if (point)
        motion.spin +=
            vec_cross(vec_sub(*point, motion.position), impulse) * shape->inverse_inertia;
    if (!core_vec_valid(motion.velocity) ||
        !core_rim_valid(motion.spin, world->paths.at[index].radius))
        return core_refuse("impulse");
    if (core_is_zero(impulse))
        return CAROM_OK;
    core_clock_sync(world, world->time);
    core_body_set_motion(world, index, &motion);
    return CAROM_OK;
}

CaromStatus carom_world_set_force(CaromWorld *world, CaromId body, CaromVec force, double torque)
{
    uint32_t index;
    CaromStatus status = core_slot_find_body(world, body, &index);
    if (status != CAROM_OK)
        return status;
    const CoreShape *shape = &world->shapes.at[index];
    double rim_acceleration = torque * shape->inverse_inertia * world->paths.at[index].radius;
    if (!core_require(core_vec_valid(vec_scale(force, 1 / shape->mass)), "force") ||
        !core_require(core_vec_valid(vec(rim_acceleration, 0)), "torque"))
        return CAROM_BAD_VALUE;
    CoreTwist old = core_applied_force(world, index);
    if (vec_equal(force, old.linear) && torque == old.angular)
        return CAROM_OK;
    if (!core_world_reserve_rigid(world) || !CORE_EXTEND(world->applied_forces, (size_t)index + 1))
        return CAROM_NO_MEMORY;
    core_clock_sync(world, world->time);
    world->applied_forces.at[index] = (CoreTwist){force, torque};
    core_body_disturb(world, index);
    return CAROM_OK;
}
