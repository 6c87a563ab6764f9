/* Gives contacts lanes in the heap solver's blocks, and takes them away. */
#ifndef CORE_STATE_HEAP_LANES_H
#define CORE_STATE_HEAP_LANES_H

#include "state/world.h"

/* `heap_lane` counts from 1, as 0 stands for "none". */
static inline CoreHeapBlock *core_heap_block(const CoreHeap *heap, const CoreContact *contact)
{
    return &heap->blocks.at[(contact->heap_lane - 1) / CORE_FLOAT_LANES];
}

static inline uint32_t core_heap_lane(const CoreContact *contact)
{
    return (contact->heap_lane - 1) % CORE_FLOAT_LANES;
}

/* Makes room for every contact. */
bool core_heap_reserve_lanes(CaromWorld *world);

/* Gives a lane to a contact whose sides are members or ground, unless its bodies have used every
 * colour. The next tick fills it. */
void core_heap_take_lane(CaromWorld *world, CoreContact *contact);

/* Moves another contact into its lane. */
void core_heap_free_lane(CaromWorld *world, CoreContact *contact);

/* Brings a contact up to date with its lane, if it has one that has been filled. */
void core_heap_read(const CaromWorld *world, CoreContact *contact);

/* Reads and frees a contact's lane, if it has one. The next tick assigns it afresh. */
void core_heap_evict(CaromWorld *world, CoreContact *contact);

/* Has the next tick look at the contacts of a body, if it is a member. */
static inline void core_heap_list_unassigned(CaromWorld *world, uint32_t body)
{
    if (!(world->paths.at[body].flags & CORE_IN_HEAP) || world->rigid_states.at[body].unassigned)
        return;
    world->rigid_states.at[body].unassigned = true;
    world->heap.unassigned.at[world->heap.unassigned.count++] = body;
}

/* For an awake body that has its own tick and no joint, while the heap has a next tick. */
void core_heap_join(CaromWorld *world, uint32_t body);

/* Does nothing if the body is no member. The caller sees to its next tick. */
void core_heap_leave(CaromWorld *world, uint32_t body);

#endif
