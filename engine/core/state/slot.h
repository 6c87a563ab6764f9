/* Ids, and what they name. */
#ifndef CORE_STATE_SLOT_H
#define CORE_STATE_SLOT_H

#include "base/refusal.h"
#include "state/world.h"

static inline bool core_kind_is_body(uint32_t kind)
{
    return kind == CAROM_CIRCLE || kind == CAROM_BOX || kind == CAROM_MOVING_POLYGON;
}

static inline bool core_kind_is_wall(uint32_t kind)
{
    return kind == CAROM_FIXED_CIRCLE || kind == CAROM_POLYLINE || kind == CAROM_POLYGON;
}

/* The slot that the next core_slot_take will use, with room made for it; 0 if there is none. */
static inline uint32_t core_slot_next(CaromWorld *world)
{
    if (world->free_slot)
        return world->free_slot;
    if (!CORE_RESERVE(world->slots, world->slots.count + 1))
        return 0;
    world->slots.at[world->slots.count] = (CoreSlot){0};
    return world->slots.count;
}

static inline CoreSlot *core_slot_take(CaromWorld *world)
{
    CoreSlot *slot = &world->slots.at[world->free_slot ? world->free_slot : world->slots.count++];
    world->free_slot = slot->index;
    slot->generation++;
    return slot;
}

static inline void core_slot_release(CaromWorld *world, uint32_t slot)
{
    world->slots.at[slot].generation++;
    world->slots.at[slot].index = world->free_slot;
    world->free_slot = slot;
}

static inline CaromId core_slot_id(const CaromWorld *world, uint32_t slot)
{
    return (CaromId){slot, world->slots.at[slot].generation};
}

static inline CaromStatus core_slot_check(const CaromWorld *world, CaromId id)
{
    if (!world)
        return core_refuse("world");
    bool live = id.slot < world->slots.count && id.generation % 2 == 1 &&
                world->slots.at[id.slot].generation == id.generation;
    return live ? CAROM_OK : CAROM_STALE_ID;
}

static inline CaromStatus core_slot_find_body(const CaromWorld *world, CaromId id, uint32_t *body)
{
    CaromStatus status = core_slot_check(world, id);
    if (status != CAROM_OK)
        return status;
    *body = world->slots.at[id.slot].index;
    return core_kind_is_body(world->slots.at[id.slot].kind) ? CAROM_OK : CAROM_WRONG_KIND;
}

static inline CaromStatus core_slot_find_joint(const CaromWorld *world, CaromId id,
                                               CoreJoint **joint)
{
    CaromStatus status = core_slot_check(world, id);
    if (status != CAROM_OK)
        return status;
    if (world->slots.at[id.slot].kind != CORE_JOINT_SLOT)
        return CAROM_WRONG_KIND;
    *joint = &world->joints.at[world->slots.at[id.slot].index];
    return CAROM_OK;
}

#endif
