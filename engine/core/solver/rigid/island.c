/* Finds an island by a breadth-first search. */
#include "solver/rigid/island.h"

#include "state/curves.h"
#include "state/events.h"
#include "state/joint.h"
#include "state/pair-cache.h"
#include "state/shape-pair.h"

/* A few loose bodies that have met a large island wait for its tick. */
static bool should_wait_for(const CoreRigidIsland *island, uint32_t other, bool may_wait)
{
    const CaromWorld *world = island->world;
    const CoreRigidState *state = &world->rigid_states.at[other];
    return may_wait && state->in_large_island && state->next_tick > world->now &&
           state->next_tick < CORE_NEVER;
}

/* See solver/rigid/sleep.h. */
static bool is_ground(const CaromWorld *world, uint32_t body)
{
    return (world->paths.at[body].flags & (CORE_ASLEEP | CORE_JOINTED)) == CORE_ASLEEP &&
           world->rigid_states.at[body].in_large_island;
}

static bool reserve(CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    size_t count = CORE_CONSTRAINTS_PER_ITEM * (island->contact_count + island->joint_count + 1);
    if (island->contact_count >= CORE_MIN_WIDE_CONTACTS &&
        !(CORE_RESERVE(system->wide_rows,
                       island->contact_count / CORE_LANES + CORE_RIGID_COLOURS) &&
          core_pair_cache_reserve(island->world)))
        return false;
    return core_system_reserve(island->world) && CORE_RESERVE(system->constraints, count) &&
           CORE_RESERVE(system->details, count) && CORE_RESERVE(system->order, count) &&
           CORE_RESERVE(system->joints, island->joint_count + 1) &&
           CORE_RESERVE(system->responses, system->factors.count ? CORE_MAX_RESPONSES : 1) &&
           CORE_RESERVE(island->world->awake_contacts, island->world->contacts.count) &&
           core_record_reserve(island->world, island->joint_count);
}

bool core_island_gather(CoreRigidIsland *island, uint32_t body)
{
    CaromWorld *world = island->world;
    if (!core_system_clear(world) || !core_system_add(world, body))
        return false;
    bool may_wait = true, on_curve = false;
    CORE_EACH_MEMBER (island, i) {
        body = island->system->bodies.at[i].body;
        uint32_t flags = world->paths.at[body].flags;
        bool forced = core_has_applied_force(world, body);
        island->needs_rigid_solver |= flags & CORE_ORIENTED || forced;
        island->driven |= forced;
        may_wait &= !(flags & CORE_JOINTED) && !world->rigid_states.at[body].in_large_island;
        CORE_EACH_CONTACT (world, body, contact) {
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            if (is_ground(world, other)) {
                island->contact_count++;
                island->needs_rigid_solver = true;
                continue;
            }
            if (should_wait_for(island, other, may_wait)) {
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
    return reserve(island);
}
