/* The public calls that change a world. Each checks and reserves first, so a failure changes
 * nothing. */
#include "api/body.h"
#include "api/emitter.h"
#include "api/moving-wall.h"
#include "api/validate.h"
#include "api/wall.h"
#include "sensors/sensor.h"
#include "state/clock.h"
#include "state/contact.h"
#include "state/own-tick.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/slot.h"

static bool settings_equal(const CaromSettings *a, const CaromSettings *b)
{
    return vec_equal(a->gravity, b->gravity) && a->restitution == b->restitution &&
           a->wall_restitution == b->wall_restitution && a->friction == b->friction &&
           a->rolling_resistance == b->rolling_resistance &&
           a->table_friction == b->table_friction && a->air_drag == b->air_drag;
}

CaromStatus carom_world_set_settings(CaromWorld *world, const CaromSettings *settings)
{
    if (!core_require(world, "world") || !core_settings_valid(settings))
        return CAROM_BAD_VALUE;
    if (settings_equal(settings, &world->settings))
        return CAROM_OK;
    core_clock_sync(world, world->time);
    /* Scale stored impulses by the part of gravity that remains. Keeping them whole would burst a
     * pile, and clearing them would shake it while a slider moves. */
    CaromVec old = world->settings.gravity;
    if (vec_dot(old, old) > 0) {
        double remaining = core_clamp(vec_dot(settings->gravity, old) / vec_dot(old, old), 0, 1);
        core_contacts_scale(world, remaining);
        core_scale_tick_accelerations(world, remaining);
    }
    bool forces_change = !vec_equal(old, settings->gravity) ||
                         settings->table_friction != world->settings.table_friction ||
                         settings->air_drag != world->settings.air_drag;
    world->settings = *settings;
    world->stale = true;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        core_body_refresh_contacts(world, body);
        if (world->paths.at[body].flags & CORE_OWN_TICK) {
            world->rigid_states.at[body].struck |= forces_change;
            core_own_tick_by(world, body, world->now);
        }
    }
    return CAROM_OK;
}

static bool reserve(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    if (def->kind == CAROM_SENSOR)
        return core_sensor_reserve(world);
    return core_kind_is_body(def->kind) ? core_body_reserve(world, body, def)
                                        : core_wall_reserve(world, def);
}

CaromStatus carom_world_add(CaromWorld *world, const CaromObjectDef *def, CaromId *id)
{
    if (!core_require(world, "world") || !core_def_valid(def) ||
        !core_require(core_rules_fit(world, 0, def), "attraction"))
        return CAROM_BAD_VALUE;
    uint32_t index = core_slot_next(world);
    if (!index || !reserve(world, 0, def) || !core_rules_reserve(world, index, def))
        return CAROM_NO_MEMORY;
    CoreSlot *slot = core_slot_take(world);
    slot->kind = def->kind;
    slot->tag = def->tag;
    core_rules_define(world, index, def);
    if (def->kind == CAROM_SENSOR) {
        core_sensor_add(world, index, def);
    } else {
        core_clock_sync(world, world->time);
        if (core_kind_is_body(def->kind))
            slot->index = core_body_add(world, index, def);
        else
            core_wall_add(world, index, def);
    }
    if (id)
        *id = (CaromId){index, slot->generation};
    return CAROM_OK;
}

static bool is_outline(uint32_t kind)
{
    return kind == CAROM_POLYLINE || kind == CAROM_POLYGON;
}

/* `seconds` is how long a wall has taken to get there, or 0 for a jump. */
static CaromStatus update(CaromWorld *world, CaromId id, const CaromObjectDef *def, double seconds)
{
    CaromStatus status = core_def_valid(def) ? core_slot_check(world, id) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    CoreSlot *slot = &world->slots.at[id.slot];
    if (slot->kind != def->kind && !(is_outline(slot->kind) && is_outline(def->kind)))
        return CAROM_WRONG_KIND;
    if (!core_require(core_rules_fit(world, id.slot, def), "attraction"))
        return CAROM_BAD_VALUE;
    if (!reserve(world, slot->index, def) || !core_rules_reserve(world, id.slot, def) ||
        (seconds > 0 && !core_wall_reserve_drag(world)))
        return CAROM_NO_MEMORY;
    slot->kind = def->kind;
    slot->tag = def->tag;
    core_rules_define(world, id.slot, def);
    if (def->kind == CAROM_SENSOR) {
        core_sensor_update(world, id.slot, def);
        return CAROM_OK;
    }
    core_clock_sync(world, world->time);
    if (core_kind_is_body(def->kind))
        core_body_update(world, slot->index, def);
    else
        core_wall_update(world, id.slot, def, seconds);
    return CAROM_OK;
}

CaromStatus carom_world_update(CaromWorld *world, CaromId id, const CaromObjectDef *def)
{
    return update(world, id, def, 0);
}

CaromStatus carom_world_move_wall(CaromWorld *world, CaromId wall, const CaromObjectDef *def,
                                  double seconds)
{
    if (!core_require(def, "def") || !core_require(core_size_valid(seconds), "seconds"))
        return CAROM_BAD_VALUE;
    return core_kind_is_wall(def->kind) ? update(world, wall, def, seconds) : CAROM_WRONG_KIND;
}

CaromStatus carom_world_set_motion(CaromWorld *world, CaromId body, const CaromMotion *motion)
{
    uint32_t index;
    CaromStatus status =
        core_motion_valid(motion) ? core_slot_find_body(world, body, &index) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    const CorePath *path = &world->paths.at[index];
    if (world->shapes.at[index].inverse_inertia > 0 && !core_rim_valid(motion->spin, path->radius))
        return CAROM_BAD_VALUE;
    core_clock_sync(world, world->time);
    core_body_set_motion(world, index, motion);
    return CAROM_OK;
}

CaromStatus carom_world_remove(CaromWorld *world, CaromId id)
{
    CaromStatus status = core_slot_check(world, id);
    if (status != CAROM_OK)
        return status;
    if (!core_sensors_report_removal(world, id.slot))
        return CAROM_NO_MEMORY;
    core_moving_wall_forget(world, id.slot);
    const CoreSlot *slot = &world->slots.at[id.slot];
    if (core_kind_is_body(slot->kind)) {
        core_body_remove(world, slot->index);
        return CAROM_OK;
    }
    if (slot->kind == CORE_JOINT_SLOT) {
        core_body_remove_joint(world, &world->joints.at[slot->index]);
        return CAROM_OK;
    }
    if (slot->kind == CAROM_SENSOR)
        core_sensor_remove(world, id.slot);
    else if (slot->kind == CORE_EMITTER_SLOT)
        core_emitter_remove(world, id.slot);
    else
        core_wall_remove(world, id.slot);
    core_rules_clear(world, id.slot);
    core_slot_release(world, id.slot);
    return CAROM_OK;
}
