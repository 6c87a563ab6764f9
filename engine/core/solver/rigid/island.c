/* Finds an island by a breadth-first search. */
#include "solver/rigid/island.h"

#include "state/curves.h"
#include "state/events.h"
#include "state/joint.h"
#include "state/shape-pair.h"

/* A few loose bodies that have met a large island wait for its tick, and any wait for the heap's.
 */
static bool should_wait_for(const CaromWorld *world, uint32_t other, bool was_large)
{
    const CoreRigidState *state = &world->rigid_states.at[other];
    return (!was_large || world->paths.at[other].flags & CORE_IN_HEAP) && state->in_large_island &&
           state->next_tick > world->now && state->next_tick < CORE_NEVER;
}

static bool reserve(CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    size_t count = CORE_CONSTRAINTS_PER_ITEM * (island->contact_count + island->joint_count + 1);
    return core_system_reserve(island->world) && CORE_RESERVE(system->constraints, count) &&
           CORE_RESERVE(system->details, count) && CORE_RESERVE(system->order, count) &&
           CORE_RESERVE(system->joints, island->joint_count + 1) &&
           CORE_RESERVE(system->responses, system->factors.count ? CORE_MAX_RESPONSES : 1) &&
           CORE_RESERVE(island->world->awake_contacts, island->world->contacts.count) &&
           core_record_reserve(island->world, island->joint_count);
}

bool core_island_gather(CoreRigidIsland *island, const uint32_t *seeds, size_t count)
{
    CaromWorld *world = island->world;
    if (!core_system_clear(world))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!core_system_add(world, seeds[i]))
            return false;
    bool may_wait = !island->is_heap, was_large = false, on_curve = false;
    CORE_EACH_MEMBER (island, i) {
        uint32_t body = island->system->bodies.at[i].body;
        uint32_t flags = world->paths.at[body].flags;
        island->meets_heap = !island->is_heap && flags & CORE_IN_HEAP;
        if (island->meets_heap)
            return true;
        bool forced = core_has_applied_force(world, body);
        island->needs_rigid_solver |= flags & CORE_ORIENTED || forced;
        island->driven |= forced;
        may_wait &= !(flags & CORE_JOINTED);
        was_large |= world->rigid_states.at[body].in_large_island;
        CORE_EACH_CONTACT (world, body, contact) {
            if (contact->heap_lane)
                continue;
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            if (core_sleeps_as_ground(world, other)) {
                island->contact_count++;
                island->needs_rigid_solver = island->touches_sleepers = true;
                continue;
            }
            if (may_wait && should_wait_for(world, other, was_large)) {
                island->postponed_to = world->rigid_states.at[other].next_tick;
                return true;
            }
            island->contact_count += contact->body == body;
            island->needs_rigid_solver |= core_is_conveyor(world, contact->partner);
            on_curve |= core_may_be_on_curve(world, contact->partner);
            if (!core_system_add(world, other))
                return false;
        }
        CORE_EACH_JOINT (world, body, joint) {
            island->joint_count += joint->bodies[0] == body;
            if (!core_system_add(world, core_joint_other(joint, body)))
                return false;
        }
    }
    island->needs_rigid_solver |=
        on_curve && island->system->bodies.count - 1 <= CORE_MAX_BODIES_ON_CURVES;
    island->body_count = island->system->bodies.count - 1;
    return reserve(island);
}
