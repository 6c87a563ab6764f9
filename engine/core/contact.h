/* Lasting contacts: pairs that a force presses together, which the solver owns. */
#ifndef CORE_CONTACT_H
#define CORE_CONTACT_H

#include "material.h"

/* However dead the material, a shock this many times faster than slow is an impact. */
#define CORE_SURE_SHOCK 4.0

/* Makes room for one more. */
static inline bool core_contact_reserve(CaromWorld *world)
{
    size_t count = world->contacts.count + 1;
    return CORE_RESERVE(world->contacts, count) && CORE_RESERVE(world->awake_contacts, count);
}

/* Needs room, and both bodies awake. Puts them on the tick list. */
CoreContact *core_contact_add(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec normal,
                              double gap, double size);

/* Takes an awake contact from its bodies. The next tick frees it. */
void core_contact_drop(CaromWorld *world, uint32_t index);

/* Wakes the body's island, then drops the body's contacts. */
void core_contacts_drop_all(CaromWorld *world, uint32_t body);

/* Wakes a sleeping body and all that it touches, directly or not. */
void core_wake(CaromWorld *world, uint32_t body);

/* Scales every stored impulse. */
void core_contacts_scale(CaromWorld *world, double factor);

/* Gives a body's contacts the friction that now applies, and wakes it. */
void core_contacts_refresh(CaromWorld *world, uint32_t body);

static inline uint32_t core_contact_other(const CoreContact *contact, uint32_t body)
{
    return contact->body ^ contact->partner ^ body;
}

static inline uint32_t core_contact_next(const CoreContact *contact, uint32_t body)
{
    return contact->next[contact->body != body];
}

/* NULL for a loose pair. */
static inline CoreContact *core_contact_find(const CaromWorld *world, uint32_t body,
                                             uint32_t partner)
{
    for (uint32_t index = world->bodies.at[body].first_contact; index;) {
        CoreContact *contact = &world->contacts.at[index];
        if (core_contact_other(contact, body) == partner)
            return contact;
        index = core_contact_next(contact, body);
    }
    return NULL;
}

/* Whether an approach at `speed` is a shock, which crosses a lasting contact as an exact impact. It
 * must come from an impact: bouncing what the solver left unsolved would make a pile boil. */
static inline bool core_contact_shocked(const CaromWorld *world, const CoreContact *contact,
                                        double speed)
{
    if (speed <= world->scales.slow || contact->jammed)
        return false;
    uint32_t other = core_partner_body(contact->partner);
    if (world->paths.at[contact->body].flags &
        world->paths.at[other ? other : contact->body].flags & CORE_SETTLED)
        return false;
    double restitution = core_restitution(world, contact->body, contact->partner);
    return speed * core_max(restitution, 1 / CORE_SURE_SHOCK) > world->scales.slow;
}

/* Notes the contact's gap, and with it how deep it may get before the next tick. */
static inline void core_contact_set_gap(CaromWorld *world, CoreContact *contact, double gap,
                                        double size)
{
    contact->gap = gap;
    contact->size = size;
    contact->wall = core_max(core_min(gap, 0) - CORE_SKIN * size,
                             core_min(-CORE_CAP * size, gap - CORE_CREEP * size));
    uint32_t body = contact->body, other = core_partner_body(contact->partner);
    if (other && !((world->paths.at[body].flags | world->paths.at[other].flags) & CORE_BOX))
        return;
    world->holds.at[body].sink = core_max(world->holds.at[body].sink, -contact->wall);
    if (other)
        world->holds.at[other].sink = core_max(world->holds.at[other].sink, -contact->wall);
}

#endif
