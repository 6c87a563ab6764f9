/* Layers, kicks, scores and hits, as the rest of the engine asks for them. */
#ifndef CORE_STATE_RULES_H
#define CORE_STATE_RULES_H

#include "state/world.h"

static inline const CoreRule *core_rule_of(const CaromWorld *world, uint32_t slot)
{
    static const CoreRule none;
    return slot < world->rules.by_slot.count ? &world->rules.by_slot.at[slot] : &none;
}

static inline uint32_t core_partner_slot(const CaromWorld *world, uint32_t partner)
{
    return partner & CORE_FIXED ? core_partner_edge(world, partner)->slot
                                : world->shapes.at[partner].slot;
}

static inline uint32_t core_body_layers(const CaromWorld *world, uint32_t body)
{
    uint32_t layers = core_rule_of(world, world->shapes.at[body].slot)->layers;
    return layers ? layers : 1;
}

/* Of a wall or sensor. */
static inline uint32_t core_fixed_layers(const CaromWorld *world, uint32_t slot)
{
    uint32_t layers = core_rule_of(world, slot)->layers;
    return layers ? layers : CAROM_ALL_LAYERS;
}

/* Whether a body shares no layer with another, or with an edge. */
static inline bool core_layers_differ(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    return world->rules.has_layers &&
           !(core_body_layers(world, body) &
             (partner & CORE_FIXED ? core_fixed_layers(world, core_partner_slot(world, partner))
                                   : core_body_layers(world, partner)));
}

static inline bool core_sensor_ignores(const CaromWorld *world, const CoreSensor *sensor,
                                       uint32_t body)
{
    return world->rules.by_slot.count &&
           !(core_body_layers(world, body) & core_fixed_layers(world, sensor->slot));
}

/* 0 for any partner but a wall that kicks. */
static inline double core_kick_of(const CaromWorld *world, uint32_t partner)
{
    return world->rules.has_kicks && partner & CORE_FIXED
               ? core_rule_of(world, core_partner_slot(world, partner))->kick
               : 0;
}

/* Whether a body has come to lie on a wall that kicks, and could leave it. Dropping the contact
 * then brings on the impact. */
bool core_contact_awaits_kick(const CaromWorld *world, const CoreContact *contact);

/* Applies the score, hits and catching of both sides, in a world that has rules. */
void core_rules_note_impact(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec point);
void core_rules_note_disc_impact(CaromWorld *world, uint32_t body, uint32_t partner,
                                 CaromVec normal);

void core_rules_note_entry(CaromWorld *world, const CoreSensor *sensor, uint32_t body);

/* Makes room for the rules of `def` in a slot. */
bool core_rules_reserve(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

/* Whether the world would then have no more than CAROM_MAX_ATTRACTORS. */
bool core_rules_fit(const CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

/* An object keeps the hits that it has taken. */
void core_rules_define(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

/* For a slot that is being freed. */
void core_rules_clear(CaromWorld *world, uint32_t slot);

#endif
