/* Moves contacts between the awake list and the pile solver's rows. */
#ifndef CORE_STATE_PILE_ROWS_H
#define CORE_STATE_PILE_ROWS_H

#include "state/world.h"

/* Moves an awake contact that has just left the awake list into a lane. */
bool core_bed_admit(CaromWorld *world, uint32_t index);

/* Brings a contact up to date with its lane. */
void core_bed_read(const CoreBed *bed, CoreContact *contact);

/* Frees a contact's lane. */
void core_bed_vacate(CoreBed *bed, CoreContact *contact);

/* Moves a contact back to the awake list, if it is in the bed. The next tick sorts it afresh. */
void core_bed_evict(CaromWorld *world, uint32_t index);

/* Evicts the last blocks' contacts until no more than `count` blocks are left. */
void core_bed_shorten(CaromWorld *world, size_t count);

static inline uint32_t core_bed_seat_of(uint32_t body)
{
    return body + CORE_BED_GROUNDS;
}

/* Places count from 1, as 0 stands for "not in the bed". */
static inline uint32_t core_bed_block(const CoreContact *contact)
{
    return (contact->place - 1) / CORE_BED_LANES;
}

static inline uint32_t core_bed_lane(const CoreContact *contact)
{
    return (contact->place - 1) % CORE_BED_LANES;
}

#endif
