/* Keeps the heap's members, and its lanes dense and coloured. */
#include "state/heap-lanes.h"

#include "base/constants.h"
#include "state/contact-list.h"

#include <string.h>

enum { WORDS_PER_LANE = sizeof(CoreHeapBlock) / sizeof(CoreWords) };

bool core_heap_reserve_lanes(CaromWorld *world)
{
    size_t count = world->contacts.count / CORE_FLOAT_LANES + CORE_HEAP_COLOURS;
    return CORE_RESERVE(world->heap.blocks, count) && CORE_RESERVE(world->heap.links, count) &&
           CORE_RESERVE(world->heap.order, count) && CORE_RESERVE(world->heap.gradients, count);
}

/* Copies one lane of every field. */
static void copy_lane(CoreHeapBlock *to, uint32_t to_lane, const CoreHeapBlock *from, uint32_t lane)
{
    for (size_t word = 0; word < WORDS_PER_LANE; word++)
        memcpy((char *)to + word * sizeof(CoreWords) + to_lane * sizeof(uint32_t),
               (const char *)from + word * sizeof(CoreWords) + lane * sizeof(uint32_t),
               sizeof(uint32_t));
}

static void clear_lane(CoreHeap *heap, uint32_t block, uint32_t lane)
{
    static const CoreHeapBlock empty;
    copy_lane(&heap->blocks.at[block], lane, &empty, 0);
    CoreHeapRows *rows = &heap->blocks.at[block].rows;
    rows->bodies[0][lane] = rows->bodies[1][lane] = block % CORE_GROUNDS;
}

static void push_block(CoreHeap *heap, uint8_t colour)
{
    uint32_t block = heap->free_block ? heap->free_block - 1 : heap->blocks.count;
    if (heap->free_block) {
        heap->free_block = heap->links.at[block].below;
    } else {
        heap->links.count = ++heap->blocks.count;
        for (uint32_t lane = 0; lane < CORE_FLOAT_LANES; lane++)
            clear_lane(heap, block, lane);
    }
    heap->links.at[block] = (CoreHeapLink){.below = heap->tops[colour], .colour = colour};
    heap->tops[colour] = block + 1;
}

/* The ground, for any but a member. */
static uint32_t member_of(const CaromWorld *world, uint32_t partner)
{
    uint32_t body = core_partner_body(partner);
    return world->paths.at[body].flags & CORE_IN_HEAP ? body : 0;
}

void core_heap_take_lane(CaromWorld *world, CoreContact *contact)
{
    CoreHeap *heap = &world->heap;
    const uint32_t both[] = {member_of(world, contact->body), member_of(world, contact->partner)};
    uint64_t unused =
        ~(world->rigid_states.at[both[0]].colours | world->rigid_states.at[both[1]].colours);
    if (!unused)
        return;
    uint8_t colour = __builtin_ctzll(unused);
    if (!heap->tops[colour] || heap->links.at[heap->tops[colour] - 1].count == CORE_FLOAT_LANES)
        push_block(heap, colour);
    uint32_t index = heap->tops[colour] - 1, lane = heap->links.at[index].count++;
    CoreHeapBlock *block = &heap->blocks.at[index];
    for (int side = 0; side < 2; side++) {
        if (!both[side])
            continue;
        world->rigid_states.at[both[side]].colours |= (uint64_t)1 << colour;
        block->rows.bodies[side][lane] = core_lane_index(both[side]);
    }
    block->details.contacts[lane] = contact - world->contacts.at;
    block->manifolds.max_drift[lane] = -1;
    block->details.depth_limit[lane] = (float)contact->depth_limit;
    contact->heap_lane = index * CORE_FLOAT_LANES + lane + 1;
    contact->stays_clear = false;
    heap->row_count++;
}

void core_heap_free_lane(CaromWorld *world, CoreContact *contact)
{
    CoreHeap *heap = &world->heap;
    CoreHeapBlock *block = core_heap_block(heap, contact);
    uint32_t lane = core_heap_lane(contact),
             colour = heap->links.at[block - heap->blocks.at].colour;
    for (int side = 0; side < 2; side++)
        if (block->rows.bodies[side][lane] >= CORE_GROUNDS)
            world->rigid_states.at[block->rows.bodies[side][lane] - CORE_GROUNDS].colours &=
                ~((uint64_t)1 << colour);
    uint32_t top = heap->tops[colour] - 1, last = --heap->links.at[top].count;
    copy_lane(block, lane, &heap->blocks.at[top], last);
    world->contacts.at[block->details.contacts[lane]].heap_lane = contact->heap_lane;
    contact->heap_lane = 0;
    clear_lane(heap, top, last);
    heap->row_count--;
    if (last > 0)
        return;
    heap->tops[colour] = heap->links.at[top].below;
    heap->links.at[top].below = heap->free_block;
    heap->free_block = top + 1;
}

/* About the contact's body. */
static double resultant_lever(const CoreHeapBlock *block, uint32_t lane,
                              const CoreFloats impulses[2])
{
    bool swapped = block->details.flags[lane] & CORE_LANE_SWAPPED;
    double first = block->rows.levers[0][swapped][lane],
           second = block->rows.levers[1][swapped][lane];
    double total = (double)impulses[0][lane] + impulses[1][lane];
    double lever = total > 0 ? first + (second - first) * (impulses[1][lane] / total) : first;
    return swapped ? -lever : lever;
}

void core_heap_read(const CaromWorld *world, CoreContact *contact)
{
    if (!contact->heap_lane)
        return;
    const CoreHeapBlock *block = core_heap_block(&world->heap, contact);
    const CoreHeapRows *rows = &block->rows;
    const CoreHeapDetails *details = &block->details;
    uint32_t lane = core_heap_lane(contact);
    if (details->size[lane] == 0)
        return;
    bool swapped = details->flags[lane] & CORE_LANE_SWAPPED;
    double mass = 1 / contact->inverse_mass_sum, per_step = world->scales.tick / world->heap.length;
    contact->normal = vec_scale(vec(rows->normal_x[lane], rows->normal_y[lane]), swapped ? -1 : 1);
    contact->normal_impulse =
        ((double)rows->impulses[0][lane] + rows->impulses[1][lane]) * mass * per_step;
    contact->friction_impulse = rows->impulses[CORE_TANGENT][lane] * mass * per_step;
    contact->position_impulse =
        ((double)rows->position_impulses[0][lane] + rows->position_impulses[1][lane]) * mass;
    contact->normal_lever = resultant_lever(block, lane, rows->impulses);
    contact->position_lever = resultant_lever(block, lane, rows->position_impulses);
    for (int side = 0; side < 2; side++)
        contact->rolling_impulse[side ^ swapped] =
            per_step * details->rolling_impulses[side][lane] * details->rolling_levers[side][lane];
    contact->gap =
        core_min(details->gaps[0][lane] - block->manifolds.overhang[lane], details->gaps[1][lane]);
    contact->depth_limit = details->depth_limit[lane];
    contact->idle_ticks = (uint8_t)core_min(details->idle_ticks[lane], INT8_MAX);
}

void core_heap_evict(CaromWorld *world, CoreContact *contact)
{
    if (!contact->heap_lane)
        return;
    core_heap_read(world, contact);
    core_heap_free_lane(world, contact);
    core_heap_list_unassigned(world, contact->body);
    core_heap_list_unassigned(world, core_partner_body(contact->partner));
}

void core_heap_join(CaromWorld *world, uint32_t body)
{
    CoreHeap *heap = &world->heap;
    if (world->paths.at[body].flags & CORE_IN_HEAP)
        return;
    world->paths.at[body].flags |= CORE_IN_HEAP;
    world->rigid_states.at[body].in_large_island = true;
    world->rigid_states.at[body].next_tick = heap->next_tick;
    heap->membership.at[body / CORE_MEMBERS_PER_WORD] |= (uint64_t)1
                                                         << body % CORE_MEMBERS_PER_WORD;
    core_heap_list_unassigned(world, body);
}

void core_heap_leave(CaromWorld *world, uint32_t body)
{
    if (!(world->paths.at[body].flags & CORE_IN_HEAP))
        return;
    world->paths.at[body].flags &= ~(CORE_IN_HEAP | CORE_COVERED << CORE_HEAP_LIST);
    world->heap.membership.at[body / CORE_MEMBERS_PER_WORD] &=
        ~((uint64_t)1 << body % CORE_MEMBERS_PER_WORD);
    CORE_EACH_CONTACT (world, body, contact)
        core_heap_evict(world, contact);
}
