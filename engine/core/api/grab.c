/* The public calls that grab and release a body. */
#include "api/body.h"
#include "api/validate.h"
#include "state/clock.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/polygon.h"
#include "state/slot.h"
#include "state/wake.h"

/* `anchor` is NULL to keep the point that is held, or for a new body to hold its centre. */
static CaromStatus grab(CaromWorld *world, CaromId body, const CaromVec *anchor, CaromVec target)
{
    uint32_t index;
    CaromStatus status = core_vec_valid(target) ? core_slot_find_body(world, body, &index)
                                                : core_refuse(anchor ? "anchor" : "target");
    if (status != CAROM_OK)
        return status;
    if (!core_world_reserve_rigid(world))
        return CAROM_NO_MEMORY;
    world->grab_target = target;
    /* The target counts towards the scene's extent, which sets the pull and the speed cap. */
    world->placed_bounds = core_aabb_union(world->placed_bounds, core_aabb_around(target, 0));
    world->scales.extent = core_max(world->scales.extent, core_aabb_extent(world->placed_bounds));
    if (world->grabbed == index && !anchor)
        return CAROM_OK;
    carom_world_release(world);
    core_clock_sync(world, world->time);
    CorePose pose = core_pose(world, index);
    world->grabbed = index;
    world->grab_anchor = anchor ? core_to_local(&pose, *anchor) : vec(0, 0);
    memset(world->grab_forces, 0, sizeof world->grab_forces);
    if (world->paths.at[index].flags & (CORE_ORIENTED | CORE_OWN_TICK)) {
        core_body_disturb(world, index);
        return CAROM_OK;
    }
    core_wake(world, index);
    core_path_restart(world, index);
    world->paths.at[index].flags |= CORE_CONSTRAINED;
    core_path_start_ticking(world, index);
    core_body_changed(world, index);
    return CAROM_OK;
}

CaromStatus carom_world_grab(CaromWorld *world, CaromId body, CaromVec target)
{
    return grab(world, body, NULL, target);
}

CaromStatus carom_world_grab_at(CaromWorld *world, CaromId body, CaromVec anchor)
{
    return grab(world, body, &anchor, anchor);
}

CaromStatus carom_world_release(CaromWorld *world)
{
    if (!world)
        return core_refuse("world");
    uint32_t body = world->grabbed;
    if (!body)
        return CAROM_OK;
    world->grabbed = 0;
    /* Drag may now be the only force, which the slowing clock handles. */
    world->stale |= world->settings.air_drag > 0;
    /* Without gravity all stored impulses came from the pull, and would now push bodies apart. */
    if (world->bodies.at[body].first_contact && core_is_zero(world->settings.gravity))
        core_contacts_scale(world, 0);
    if (world->paths.at[body].flags & CORE_OWN_TICK) {
        core_body_disturb(world, body);
        return CAROM_OK;
    }
    /* Free it now: a straight path until the tick would gain energy against gravity. */
    if (!world->bodies.at[body].first_contact) {
        core_path_restart(world, body);
        world->paths.at[body].flags &= ~CORE_CONSTRAINED;
        core_body_changed(world, body);
    }
    return CAROM_OK;
}
