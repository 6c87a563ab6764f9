/* Moves islands into the heap and out of it, and assigns lanes. */
#include "solver/heap/assign.h"

#include "base/sort.h"
#include "broad-phase/neighbour-list.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/curves.h"
#include "state/own-tick.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/shape-pair.h"
#include "state/wake.h"

/* Past this ratio of sizes, single precision cannot place the smaller on the larger. */
#define MAX_SIZE_RATIO 300.0

/* Bodies that nothing holds must conserve momentum exactly, which needs double precision. */
static bool heap_solver_applies(const CaromWorld *world)
{
    return world->fast_paths.heap_solver && world->fixed_contact_count + world->joint_count > 0;
}

static bool has_no_joints(const CaromWorld *world, uint32_t body)
{
    return !(world->paths.at[body].flags & CORE_JOINTED);
}

/* Curves need second-order targets, and conveyors and kicks a look at each tick. */
bool core_heap_suits_wall(const CaromWorld *world, const CoreContact *contact)
{
    const CoreEdge *edge = core_partner_edge(world, contact->partner);
    if (edge->bulge != 0 || edge->is_arc_end || core_is_conveyor(world, contact->partner) ||
        (world->rules.has_kicks && core_kick_of(world, contact->partner) > 0))
        return false;
    return edge->radius == 0 ||
           (edge->radius < MAX_SIZE_RATIO * contact->size &&
            contact->parts[1] != CORE_INSIDE_RING &&
            vec_distance(core_position(world, contact->body), edge->start) > edge->radius);
}

static bool suits_lane(const CaromWorld *world, const CoreContact *contact)
{
    uint32_t other = core_partner_body(contact->partner);
    if (core_max(world->paths.at[contact->body].radius, world->paths.at[other].radius) >
        MAX_SIZE_RATIO * contact->size)
        return false;
    return other ? has_no_joints(world, contact->body) && has_no_joints(world, other)
                 : core_heap_suits_wall(world, contact);
}

bool core_heap_reserve(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    size_t bodies = world->paths.count, count = core_lane_index(bodies),
           contacts = world->contacts.count;
    if (!(core_heap_reserve_lanes(world) && CORE_RESERVE(heap->members, bodies) &&
          CORE_RESERVE(heap->bodies, bodies) && CORE_RESERVE(heap->shared, bodies) &&
          CORE_RESERVE(heap->to_wake, contacts) && CORE_RESERVE(heap->to_predict, bodies) &&
          CORE_RESERVE(heap->opened, contacts) && CORE_RESERVE(heap->closing, contacts) &&
          CORE_RESERVE(heap->on_sleepers, contacts) && CORE_EXTEND(heap->positions, count) &&
          CORE_EXTEND(heap->rotations, count) && CORE_EXTEND(heap->velocities, count) &&
          CORE_EXTEND(heap->free_velocities, count) && CORE_EXTEND(heap->path_velocities, count)))
        return false;
    for (int i = 0; i < CORE_GROUNDS; i++) {
        heap->rotations.at[i] = (CoreFloatPair){1, 0};
        heap->velocities.at[i] = heap->path_velocities.at[i] = (CoreQuad){0};
    }
    return true;
}

/* Whether a contact's lane takes for ground a body that has woken. */
static bool has_woken_ground(const CaromWorld *world, const CoreContact *contact)
{
    const CoreHeapRows *rows = &core_heap_block(&world->heap, contact)->rows;
    uint32_t lane = core_heap_lane(contact), other = core_partner_body(contact->partner);
    return (rows->bodies[0][lane] < CORE_GROUNDS || rows->bodies[1][lane] < CORE_GROUNDS) &&
           world->paths.at[contact->body].flags & world->paths.at[other].flags & CORE_IN_HEAP;
}

/* Returns whether the system must share the body. */
static bool assign_contacts(CaromWorld *world, uint32_t body)
{
    bool shared = false;
    CORE_EACH_CONTACT (world, body, contact) {
        if (contact->heap_lane && has_woken_ground(world, contact))
            core_heap_evict(world, contact);
        if (contact->heap_lane)
            continue;
        uint32_t other = core_partner_body(core_contact_other(contact, body));
        if (other && has_no_joints(world, other) && !core_sleeps_as_ground(world, other)) {
            core_wake_struck(world, other);
            core_heap_join(world, other);
        }
        if (suits_lane(world, contact))
            core_heap_take_lane(world, contact);
        shared |= !contact->heap_lane;
    }
    return shared;
}

static void list_members(CoreHeap *heap)
{
    heap->bodies.count = 0;
    for (size_t word = 0; word < heap->membership.count; word++)
        for (uint64_t bits = heap->membership.at[word]; bits; bits &= bits - 1)
            heap->bodies.at[heap->bodies.count++] =
                word * CORE_MEMBERS_PER_WORD + __builtin_ctzll(bits);
}

bool core_heap_assign(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    core_heap_list_unassigned(world, world->grabbed);
    heap->shared.count = 0;
    while (heap->unassigned.count) {
        uint32_t body = heap->unassigned.at[--heap->unassigned.count];
        bool shared = world->paths.at[body].flags & CORE_IN_HEAP &&
                      (assign_contacts(world, body) || body == world->grabbed ||
                       core_has_applied_force(world, body));
        world->rigid_states.at[body].unassigned = shared;
        if (shared)
            heap->shared.at[heap->shared.count++] = body;
    }
    core_sort_indices(heap->shared.at, heap->shared.count);
    for (size_t i = 0; i < heap->shared.count; i++)
        heap->unassigned.at[heap->unassigned.count++] = heap->shared.at[i];
    list_members(heap);
    return heap_solver_applies(world);
}

void core_heap_release(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    list_members(heap);
    for (size_t i = 0; i < heap->bodies.count; i++) {
        core_heap_leave(world, heap->bodies.at[i]);
        core_own_tick_by(world, heap->bodies.at[i], heap->next_tick);
    }
    heap->next_tick = CORE_NEVER;
    heap->blocks.count = heap->links.count = heap->free_block = heap->loaded_ticks = 0;
    core_neighbours_clear(world, CORE_HEAP_LIST);
}

/* A small island may take thousands of sweeps, so where there are many they go to the heap too. */
static bool is_one_of_many(const CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    CoreHeap *heap = &world->heap;
    if (island->joint_count || island->driven || island->body_count < 2 ||
        island->mass_ratio > CORE_HEAVY_LOAD / 8 || core_is_zero(world->settings.gravity))
        return false;
    if (world->now >= heap->outside_until) {
        heap->outside_until = core_next_tick_at_level(world, 0);
        heap->outside_contacts = 0;
    }
    heap->outside_contacts += island->contact_count;
    return heap->outside_contacts + heap->row_count > 2 * CORE_MIN_HEAP_CONTACTS;
}

static bool suits_heap(const CoreRigidIsland *island)
{
    const CaromWorld *world = island->world;
    if (!heap_solver_applies(world) || island->smallest < CORE_MIN_FLOAT_SIZE ||
        (world->heap.next_tick > island->end && world->heap.next_tick < CORE_NEVER))
        return false;
    return island->is_heap ||
           (island->grounded && island->contact_count >= CORE_MIN_HEAP_CONTACTS) ||
           is_one_of_many(island);
}

void core_heap_offer(const CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    CoreHeap *heap = &world->heap;
    if (!suits_heap(island))
        return;
    if (island->kind == CORE_LOADED_ISLAND && !island->is_heap)
        heap->loaded_ticks = CORE_LOADED_TICKS;
    CORE_EACH_MEMBER (island, i) {
        uint32_t body = island->system->bodies.at[i].body;
        if (!has_no_joints(world, body) || !(world->paths.at[body].flags & CORE_CONSTRAINED))
            continue;
        if (heap->next_tick == CORE_NEVER) {
            heap->next_tick = island->end;
            heap->length = island->length;
        }
        core_heap_join(world, body);
    }
}
