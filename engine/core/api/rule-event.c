/* Removes what has taken all its hits or been caught, and calls on spreading, emitters and
 * attraction in turn.
 */
#include "api/rule-event.h"

#include "api/emitter.h"
#include "api/moving-wall.h"
#include "api/spreading.h"
#include "api/take-out.h"
#include "api/wall.h"
#include "solver/attraction-step.h"
#include "state/events.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/slot.h"
#include "state/work.h"

static void take_caught(CaromWorld *world, uint32_t slot, CaromId catcher)
{
    uint32_t body = world->slots.at[slot].index;
    bool has_moved =
        world->paths.at[body].flags & CORE_RESPAWNS &&
        vec_distance(core_position(world, body), world->spawn_motions.at[body].position) >
            CORE_RESPAWN_MARGIN * core_body_size(world, body);
    /* The catcher may have gone at the same instant. */
    core_body_take_out(
        world, body, core_slot_check(world, catcher) == CAROM_OK ? catcher.slot : slot, has_moved);
}

static void remove_spent_wall(CaromWorld *world, uint32_t slot)
{
    core_record_wall_removal(world, slot);
    core_rules_clear(world, slot);
    core_moving_wall_forget(world, slot);
    core_wall_remove(world, slot);
    core_slot_release(world, slot);
}

static bool remove_spent(CaromWorld *world)
{
    CoreRules *rules = &world->rules;
    while (rules->first_spent) {
        if (!core_record_reserve(world, world->sensors.count + 1))
            return false;
        uint32_t slot = rules->first_spent;
        CoreRule *rule = &rules->by_slot.at[slot];
        rules->first_spent = rule->next_spent;
        rule->listed = false;
        CaromId catcher = rule->catcher;
        rule->catcher = (CaromId){0};
        /* A change since the impact may have removed it, or given it more hits. */
        if (rule->hits == 0 || rule->hits_taken < rule->hits) {
            if (catcher.generation)
                take_caught(world, slot, catcher);
        } else if (core_kind_is_body(world->slots.at[slot].kind)) {
            core_body_take_out(world, world->slots.at[slot].index, slot, false);
        } else {
            remove_spent_wall(world, slot);
        }
    }
    return true;
}

/* NULL if there is none. */
static CoreEmitter *first_emitter(CaromWorld *world)
{
    CoreEmitter *first = NULL;
    for (size_t i = 0; i < world->rules.emitters.count; i++)
        if (!first || world->rules.emitters.at[i].next < first->next)
            first = &world->rules.emitters.at[i];
    world->work += world->rules.emitters.count / CORE_TESTS_PER_WORK;
    return first;
}

bool core_rules_process(CaromWorld *world)
{
    CoreEmitter *emitter = first_emitter(world);
    bool done = true;
    if (world->rules.first_spent)
        done = remove_spent(world);
    else if (world->spreading.seed)
        done = core_spreading_start(world);
    else if (world->spreading.next <= world->now)
        core_spreading_step(world);
    else if (emitter && emitter->next <= world->now)
        done = core_emitter_release(world, emitter);
    else if (world->attraction.next <= world->now)
        done = core_attraction_step(world);
    if (!done)
        return false;
    emitter = first_emitter(world);
    world->rules.next =
        world->spreading.seed
            ? 0
            : core_min(core_min(emitter ? emitter->next : CORE_NEVER, world->attraction.next),
                       world->spreading.next);
    return true;
}

const CaromStrike *carom_world_get_strikes(const CaromWorld *world, size_t *count)
{
    *count = world->rules.strike_count < CAROM_MAX_STRIKES ? world->rules.strike_count
                                                           : CAROM_MAX_STRIKES;
    return world->rules.strikes.at;
}

bool carom_world_get_hits(const CaromWorld *world, CaromId id, uint32_t *taken)
{
    *taken = core_rule_of(world, id.slot)->hits_taken;
    return core_slot_check(world, id) == CAROM_OK;
}
