/* Stores each object's rules, and keeps the score and the count of hits. */
#include "state/rules.h"

#include "state/clock.h"
#include "state/path.h"
#include "state/slot.h"

bool core_contact_awaits_kick(const CaromWorld *world, const CoreContact *contact)
{
    if (core_kick_of(world, contact->partner) <= world->scales.slow_speed || contact->ghost ||
        contact->gap < -CORE_DEEP_OVERLAP * contact->size)
        return false;
    /* A body that jammed, and is still held, would rattle at every tick. */
    bool held = contact->next[0] || contact->previous[0] ||
                world->paths.at[contact->body].flags & CORE_JOINTED;
    return !contact->jammed || !held;
}

static void list_for_removal(CoreRules *rules, uint32_t slot)
{
    CoreRule *rule = &rules->by_slot.at[slot];
    if (rule->listed)
        return;
    rule->listed = true;
    rule->next_spent = rules->first_spent;
    rules->first_spent = slot;
    rules->next = 0;
}

static void try_catch(CaromWorld *world, uint32_t catcher, uint32_t slot)
{
    if (!core_rule_of(world, catcher)->catches || core_rule_of(world, slot)->catches ||
        !core_kind_is_body(world->slots.at[slot].kind))
        return;
    world->rules.by_slot.at[slot].catcher = core_slot_id(world, catcher);
    list_for_removal(&world->rules, slot);
}

/* `body` is the object itself, or the ground. */
static void strike(CaromWorld *world, uint32_t slot, uint32_t body, CaromVec point)
{
    CoreRules *rules = &world->rules;
    const CoreRule *own = core_rule_of(world, slot);
    if (own->score == 0 && own->hits == 0 && own->kick == 0)
        return;
    CaromMotion motion = core_path_motion(world, body);
    rules->strikes.at[rules->strike_count++ % CAROM_MAX_STRIKES] = (CaromStrike){
        .tag = world->slots.at[slot].tag,
        .time = core_clock_true_time(&world->clock, world->now),
        .score = own->score,
        .point = point,
        .position = motion.position,
        .angle = motion.angle,
    };
    rules->score += own->score;
    CoreRule *rule = &rules->by_slot.at[slot];
    if (rule->hits > 0 && ++rule->hits_taken >= rule->hits)
        list_for_removal(rules, slot);
}

void core_rules_note_impact(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec point)
{
    uint32_t slot = world->shapes.at[body].slot, other = core_partner_slot(world, partner);
    strike(world, slot, body, point);
    strike(world, other, core_partner_body(partner), point);
    if (world->rules.has_catchers) {
        try_catch(world, slot, other);
        try_catch(world, other, slot);
    }
}

void core_rules_note_disc_impact(CaromWorld *world, uint32_t body, uint32_t partner,
                                 CaromVec normal)
{
    core_rules_note_impact(
        world, body, partner,
        vec_add_scaled(core_position(world, body), normal, -world->paths.at[body].radius));
}

void core_rules_note_entry(CaromWorld *world, const CoreSensor *sensor, uint32_t body)
{
    strike(world, sensor->slot, 0, core_position(world, body));
}

/* Without the fields that do not apply to its kind. */
static CoreRule rule_from(const CaromObjectDef *def)
{
    bool is_circle = def->kind == CAROM_CIRCLE || def->kind == CAROM_FIXED_CIRCLE;
    return (CoreRule){
        .score = def->score,
        .kick = core_kind_is_wall(def->kind) ? def->kick : 0,
        .attraction = is_circle ? def->attraction : 0,
        .hits = def->kind == CAROM_SENSOR ? 0 : def->hits,
        .layers = def->layers,
        .catches = def->kind != CAROM_SENSOR && def->action == CAROM_SOLID_CATCH,
    };
}

bool core_rules_reserve(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    CoreRule rule = rule_from(def);
    if ((rule.catches || world->rules.has_catchers) &&
        !CORE_EXTEND(world->rules.by_slot, world->slots.count + 1))
        return false;
    bool strikes = rule.score != 0 || rule.kick != 0 || rule.hits != 0;
    if (!strikes && rule.attraction == 0 && rule.layers == 0)
        return true;
    return CORE_EXTEND(world->rules.by_slot, (size_t)slot + 1) &&
           (!strikes || CORE_EXTEND(world->rules.strikes, CAROM_MAX_STRIKES)) &&
           (rule.kick == 0 || core_world_reserve_rigid(world));
}

bool core_rules_fit(const CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    return world->attraction.count < CAROM_MAX_ATTRACTORS || rule_from(def).attraction == 0 ||
           core_rule_of(world, slot)->attraction > 0;
}

static void set_attraction(CaromWorld *world, CoreRule *rule, double attraction)
{
    if (rule->attraction == 0 && attraction == 0)
        return;
    world->attraction.count += (attraction > 0) - (rule->attraction > 0);
    world->attraction.changed = world->stale = true;
    rule->attraction = attraction;
}

void core_rules_define(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    CoreRules *rules = &world->rules;
    if (slot >= rules->by_slot.count)
        return;
    CoreRule *rule = &rules->by_slot.at[slot], given = rule_from(def);
    set_attraction(world, rule, given.attraction);
    rule->score = given.score;
    rule->kick = given.kick;
    rule->hits = given.hits;
    rule->layers = given.layers;
    rule->catches = given.catches;
    rules->has_catchers |= given.catches;
    rules->has_kicks |= given.kick > 0;
    if (given.layers && def->kind != CAROM_SENSOR && !rules->has_layers)
        rules->has_layers = world->stale = true;
}

void core_rules_clear(CaromWorld *world, uint32_t slot)
{
    if (slot >= world->rules.by_slot.count)
        return;
    CoreRule *rule = &world->rules.by_slot.at[slot];
    set_attraction(world, rule, 0);
    *rule = (CoreRule){.next_spent = rule->next_spent, .listed = rule->listed};
}
