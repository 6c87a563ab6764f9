/* Moves contacts between the awake list and the pile solver's rows. */
#ifndef CORE_STATE_PILE_ROWS_H
#define CORE_STATE_PILE_ROWS_H

#include "state/world.h"

/* Moves an awake contact that has just left the awake list into a lane. */
bool core_pile_insert(CaromWorld *world, uint32_t index);

/* Brings a contact up to date with its lane. */
void core_pile_read(const CorePile *pile, CoreContact *contact);

/* Frees a contact's lane. */
void core_pile_free_lane(CorePile *pile, CoreContact *contact);

/* Moves a contact back to the awake list, if it is in the pile solver. The next tick assigns it
 * afresh. */
void core_pile_evict(CaromWorld *world, uint32_t index);

/* Evicts the last blocks' contacts until no more than `count` blocks are left. */
void core_pile_truncate(CaromWorld *world, size_t count);

/* `pile_lane` counts from 1, as 0 stands for "not in the pile solver". */
static inline uint32_t core_pile_block(const CoreContact *contact)
{
    return (contact->pile_lane - 1) / CORE_FLOAT_LANES;
}

static inline uint32_t core_pile_lane(const CoreContact *contact)
{
    return (contact->pile_lane - 1) % CORE_FLOAT_LANES;
}

#endif
