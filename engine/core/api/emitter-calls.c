/* The public calls that add, change, aim, fire and read emitters. */
#include "api/emitter.h"
#include "api/validate.h"
#include "state/clock.h"
#include "state/slot.h"

static CaromStatus find_emitter(const CaromWorld *world, CaromId id, CoreEmitter **emitter)
{
    CaromStatus status = core_slot_check(world, id);
    if (status != CAROM_OK)
        return status;
    if (world->slots.at[id.slot].kind != CORE_EMITTER_SLOT)
        return CAROM_WRONG_KIND;
    *emitter = &world->rules.emitters.at[world->slots.at[id.slot].index];
    return CAROM_OK;
}

static bool is_empty(const CoreEmitter *emitter)
{
    return emitter->def.count && emitter->released >= emitter->def.count;
}

/* Makes a body due as soon as its rate allows, and counts the later times from then. */
static void start(CaromWorld *world, CoreEmitter *emitter)
{
    emitter->start = core_max(emitter->last_release + 1 / emitter->def.rate, world->now);
    emitter->period = 0;
    emitter->next = is_empty(emitter) ? CORE_NEVER : emitter->start;
    world->rules.next = core_min(world->rules.next, emitter->next);
}

CaromStatus carom_world_add_emitter(CaromWorld *world, const CaromEmitterDef *def, CaromId *id)
{
    if (!core_require(world, "world") || !core_emitter_def_valid(def))
        return CAROM_BAD_VALUE;
    CoreRules *rules = &world->rules;
    uint32_t index = core_slot_next(world);
    if (!index || !CORE_RESERVE(rules->emitters, rules->emitters.count + 1))
        return CAROM_NO_MEMORY;
    core_clock_sync(world, world->time);
    CoreSlot *slot = core_slot_take(world);
    slot->kind = CORE_EMITTER_SLOT;
    slot->tag = def->tag;
    slot->index = rules->emitters.count++;
    CoreEmitter *emitter = &rules->emitters.at[slot->index];
    *emitter = (CoreEmitter){.def = *def,
                             .slot = index,
                             .aim = def->velocity,
                             .last_release = -CORE_NEVER,
                             .next = CORE_NEVER};
    if (!def->waits)
        start(world, emitter);
    if (id)
        *id = (CaromId){index, slot->generation};
    return CAROM_OK;
}

CaromStatus carom_world_update_emitter(CaromWorld *world, CaromId emitter,
                                       const CaromEmitterDef *def)
{
    CoreEmitter *found;
    CaromStatus status =
        core_emitter_def_valid(def) ? find_emitter(world, emitter, &found) : CAROM_BAD_VALUE;
    if (status != CAROM_OK)
        return status;
    CaromEmitterDef old = found->def;
    found->def = *def;
    world->slots.at[emitter.slot].tag = def->tag;
    if (!vec_equal(old.velocity, def->velocity))
        found->aim = def->velocity;
    if (is_empty(found) || (def->waits && !old.waits))
        found->next = CORE_NEVER;
    else if (!def->waits && (old.waits || old.rate != def->rate || found->next == CORE_NEVER))
        start(world, found);
    return CAROM_OK;
}

CaromStatus carom_world_aim_emitter(CaromWorld *world, CaromId emitter, CaromVec velocity)
{
    CoreEmitter *found;
    CaromStatus status =
        core_vec_valid(velocity) ? find_emitter(world, emitter, &found) : core_refuse("velocity");
    if (status == CAROM_OK)
        found->aim = velocity;
    return status;
}

static void fire(CaromWorld *world, CoreEmitter *emitter)
{
    emitter->shot = emitter->aim;
    start(world, emitter);
}

CaromStatus carom_world_fire_emitter(CaromWorld *world, CaromId emitter)
{
    CoreEmitter *found;
    CaromStatus status = find_emitter(world, emitter, &found);
    if (status != CAROM_OK)
        return status;
    if (!found->def.waits)
        return CAROM_WRONG_KIND;
    fire(world, found);
    return CAROM_OK;
}

void core_emitters_press(CaromWorld *world, uint32_t key)
{
    for (size_t i = 0; i < world->rules.emitters.count; i++) {
        CoreEmitter *emitter = &world->rules.emitters.at[i];
        if (emitter->def.waits && emitter->def.key == key)
            fire(world, emitter);
    }
}

void core_emitter_remove(CaromWorld *world, uint32_t slot)
{
    CoreRules *rules = &world->rules;
    uint32_t index = world->slots.at[slot].index;
    rules->emitters.at[index] = rules->emitters.at[--rules->emitters.count];
    world->slots.at[rules->emitters.at[index].slot].index = index;
}

CaromStatus carom_world_get_emitter_def(const CaromWorld *world, CaromId emitter,
                                        CaromEmitterDef *def)
{
    CoreEmitter *found;
    CaromStatus status = def ? find_emitter(world, emitter, &found) : core_refuse("def");
    if (status == CAROM_OK)
        *def = found->def;
    return status;
}

CaromStatus carom_world_get_emitter(const CaromWorld *world, CaromId emitter,
                                    CaromEmitterState *state)
{
    CoreEmitter *found;
    CaromStatus status = state ? find_emitter(world, emitter, &found) : core_refuse("state");
    if (status != CAROM_OK)
        return status;
    *state = (CaromEmitterState){
        .velocity = found->aim,
        .released = found->released,
        .due = found->next != CORE_NEVER,
    };
    return CAROM_OK;
}
