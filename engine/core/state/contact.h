/* Persistent contacts: pairs that a force presses together, which the solver owns. */
#ifndef CORE_STATE_CONTACT_H
#define CORE_STATE_CONTACT_H

#include "state/contact-list.h"
#include "state/heap-lanes.h"
#include "state/material.h"
#include "state/pile-rows.h"

#include <string.h>

/* Whatever the restitution, an approach at this many times the slow speed is a shock. */
#define CORE_SHOCK_FACTOR 4.0

static inline bool core_contact_reserve(CaromWorld *world, size_t more)
{
    size_t count = world->contacts.count + more;
    return CORE_RESERVE(world->contacts, count) && CORE_RESERVE(world->awake_contacts, count);
}

/* Needs core_contact_reserve, and both bodies awake. Either both have their own tick or neither. */
CoreContact *core_contact_add(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec normal,
                              double gap, double size);

/* Takes a contact from its bodies. The caller wakes a sleeper that it loaded. If it is on the awake
 * list, the next tick frees it. */
void core_contact_drop(CaromWorld *world, uint32_t index);

/* Gives a contact with a wall another edge, or the new index of its own. */
void core_contact_renumber(CaromWorld *world, CoreContact *contact, uint32_t partner);

void core_contact_free(CaromWorld *world, uint32_t index);

/* Takes contacts with no awake body off the awake list. */
void core_contacts_unlist_sleeping(CaromWorld *world);

/* Updates the gap, size and curvature speed of a contact whose awake bodies' paths start at
 * present, with their physical velocities. Returns its normal. */
CaromVec core_contact_measure(const CaromWorld *world, CoreContact *contact);

/* Marks or unmarks the partners of a body, for core_contact_exists. */
void core_contacts_mark_partners(CaromWorld *world, uint32_t body, bool marked);

/* Scales every stored impulse. */
void core_contacts_scale(CaromWorld *world, double factor);

static inline uint32_t core_contact_other(const CoreContact *contact, uint32_t body)
{
    return contact->body ^ contact->partner ^ body;
}

static inline void core_contact_note_rest(CoreContact *contact)
{
    contact->load_at_rest = (CoreContactLoad){contact->normal_impulse, contact->friction_impulse,
                                              contact->normal_lever};
}

typedef uint32_t CoreFourPartners __attribute__((vector_size(4 * sizeof(uint32_t))));

/* False only if they have no persistent contact. */
static inline bool core_partners_may_contain(const CorePartners *partners, uint32_t partner)
{
    typedef uint64_t Two __attribute__((vector_size(sizeof(CoreFourPartners))));
    CoreFourPartners halves[2];
    memcpy(halves, partners, sizeof halves);
    Two found = (Two)((halves[0] == partner) | (halves[1] == partner));
    return found[0] | found[1] | partners->unknown;
}

static inline uint32_t core_partner_count(const CorePartners *partners)
{
    CoreFourPartners halves[2];
    memcpy(halves, partners, sizeof halves);
    /* A comparison gives -1 for true. The last entry is `unknown` itself. */
    CoreFourPartners used = -(CoreFourPartners)((halves[0] != 0) + (halves[1] != 0));
    return used[0] + used[1] + used[2] + used[3] + partners->unknown - (partners->unknown != 0);
}

/* NULL if the pair has no persistent contact. */
static inline CoreContact *core_contact_find(const CaromWorld *world, uint32_t body,
                                             uint32_t partner)
{
    if (!world->bodies.at[body].first_contact ||
        !core_partners_may_contain(&world->partners.at[body], partner))
        return NULL;
    for (uint32_t index = world->bodies.at[body].first_contact; index;) {
        CoreContact *contact = &world->contacts.at[index];
        if (core_contact_other(contact, body) == partner)
            return contact;
        index = core_contact_next(contact, body);
    }
    return NULL;
}

/* Takes constant time. If some of the body's partners are `unknown`, they must all be marked. */
static inline bool core_contact_exists(const CaromWorld *world, uint32_t body, uint32_t partner)
{
    const CorePartners *partners = &world->partners.at[body];
    if (!partners->unknown)
        return core_partners_may_contain(partners, partner);
    if (partner & CORE_FIXED)
        return core_partner_edge(world, partner)->marked;
    return world->paths.at[partner].flags & CORE_MARKED;
}

static inline bool core_contact_is_undisturbed(const CaromWorld *world, const CoreContact *contact)
{
    uint32_t other = core_partner_body(contact->partner);
    return world->paths.at[contact->body].flags &
           world->paths.at[other ? other : contact->body].flags & CORE_UNDISTURBED;
}

/* How many times the tick a pair of this size would have in a scene of its own. In a pile or the
 * heap that says what is slow for it, or a few grains would have every boulder rattle. */
static inline double core_size_factor(const CaromWorld *world, double size)
{
    return core_clamp(sqrt(size / world->scales.smallest), 1, CORE_MAX_TICK / world->scales.tick);
}

/* The same for two discs, or a disc and a wall. */
static inline double core_disc_size_factor(const CaromWorld *world, double size)
{
    return world->pile.active ? core_size_factor(world, size) : 1;
}

static inline bool core_speed_is_shock(const CaromWorld *world, uint32_t body, uint32_t partner,
                                       double size, double speed)
{
    double slow = world->scales.slow_speed;
    return speed > slow &&
           speed * core_max(core_restitution(world, body, partner), 1 / CORE_SHOCK_FACTOR) >
               slow * core_disc_size_factor(world, size);
}

/* Whether an approach at `speed` is a shock, which crosses a persistent contact as an exact impact.
 * It must come from an impact: bouncing the solver's residual would keep a pile jittering. */
static inline bool core_contact_is_shock(const CaromWorld *world, const CoreContact *contact,
                                         double speed)
{
    return core_speed_is_shock(world, contact->body, contact->partner, contact->size, speed) &&
           contact->jammed != world->tick_count && !core_contact_is_undisturbed(world, contact);
}

/* The negative gap at which the contact gets an event again. */
static inline double core_contact_depth_limit(const CaromWorld *world, const CoreContact *contact)
{
    if (contact->heap_lane)
        return core_heap_block(&world->heap, contact)->details.depth_limit[core_heap_lane(contact)];
    if (!contact->pile_lane)
        return contact->depth_limit;
    return world->pile.details.at[core_pile_block(contact)].depth_limit[core_pile_lane(contact)];
}

/* The share of their size by which two ticked discs in contact may always overlap. */
static inline double core_disc_skin(const CaromWorld *world)
{
    return world->pile.active ? CORE_MAX_DEPTH : CORE_SKIN;
}

/* How deep a contact with this gap may get before the next tick. */
static inline double core_depth_limit(double gap, double size, double skin)
{
    return core_max(core_min(gap, 0) - skin * size,
                    core_min(-CORE_MAX_DEPTH * size, gap - CORE_MIN_SKIN * size));
}

/* A body that may sink into a face must clear the corners that are flush with it. */
static inline void core_contact_widen_seams(CaromWorld *world, const CoreContact *contact)
{
    uint32_t body = contact->body, other = core_partner_body(contact->partner);
    if (other && !((world->paths.at[body].flags | world->paths.at[other].flags) & CORE_POLYGON))
        return;
    world->resting_states.at[body].seam_margin =
        core_max(world->resting_states.at[body].seam_margin, -contact->depth_limit);
    if (other)
        world->resting_states.at[other].seam_margin =
            core_max(world->resting_states.at[other].seam_margin, -contact->depth_limit);
}

static inline void core_contact_set_depth_limit(CaromWorld *world, CoreContact *contact)
{
    contact->depth_limit = core_depth_limit(contact->gap, contact->size, CORE_SKIN);
    core_contact_widen_seams(world, contact);
}

#endif
