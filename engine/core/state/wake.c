/* Wakes sleepers by a breadth-first search along their contacts. */
#include "state/wake.h"

#include "state/contact.h"
#include "state/path.h"
#include "state/pile-rows.h"

/* An impact on a sleeper in a pile wakes this many. The shock, or an imbalance, wakes the
 * others. */
enum { WOKEN_BY_IMPACT = 8 };

/* A body in a pile that is woken and stays still sleeps again after so many ticks. */
enum { AWAKE_TICKS = 16 };

/* It stays still until the next tick, so every prediction that involves it holds. */
static void wake_one(CaromWorld *world, uint32_t body, uint32_t still_ticks)
{
    CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_ASLEEP))
        return;
    path->flags ^= CORE_ASLEEP | CORE_CONSTRAINED;
    world->resting_states.at[body].still_ticks = still_ticks;
    if (path->flags & CORE_OWN_TICK) {
        world->rigid_states.at[body].still_time = still_ticks * world->scales.tick;
        if (world->heap.next_tick < CORE_NEVER && world->rigid_states.at[body].in_large_island &&
            !(path->flags & CORE_JOINTED))
            core_heap_join(world, body);
    }
    core_path_start_ticking(world, body);
}

/* Like wake_nearest, for a sleeper that has its own tick and so is on no list. */
static void wake_nearest_rigid(CaromWorld *world, uint32_t body, size_t maximum,
                               uint32_t still_ticks)
{
    CoreRigidState *states = world->rigid_states.at;
    size_t count = 1;
    wake_one(world, body, still_ticks);
    for (uint32_t last = body; body;) {
        CORE_EACH_CONTACT (world, body, contact) {
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            if (count < maximum && world->paths.at[other].flags & CORE_ASLEEP) {
                wake_one(world, other, still_ticks);
                last = states[last].next = other;
                count++;
            }
        }
        uint32_t next = states[body].next;
        states[body].next = 0;
        body = next;
    }
}

/* Wakes a sleeper and those nearest to it, up to `maximum` in all, as if still for so many
 * ticks. */
static void wake_nearest(CaromWorld *world, uint32_t body, size_t maximum, uint32_t still_ticks)
{
    if (!(world->paths.at[body].flags & CORE_ASLEEP))
        return;
    if (world->paths.at[body].flags & CORE_OWN_TICK) {
        wake_nearest_rigid(world, body, maximum, still_ticks);
        return;
    }
    size_t first = world->ticked.count;
    wake_one(world, body, still_ticks);
    for (size_t next = first; next < world->ticked.count; next++) {
        uint32_t woken = world->ticked.at[next];
        CORE_EACH_CONTACT (world, woken, contact) {
            /* A row in the pile solver still treats this body as ground. */
            if (contact->awake)
                core_pile_evict(world, contact - world->contacts.at);
            else
                core_contact_list_awake(world, contact - world->contacts.at);
            if (world->ticked.count - first < maximum)
                wake_one(world, core_partner_body(core_contact_other(contact, woken)), still_ticks);
        }
    }
}

void core_wake(CaromWorld *world, uint32_t body)
{
    wake_nearest(world, body, SIZE_MAX, 0);
    CORE_EACH_CONTACT (world, body, contact)
        wake_nearest(world, core_partner_body(core_contact_other(contact, body)), SIZE_MAX, 0);
}

void core_pile_wake(CaromWorld *world, uint32_t body, size_t maximum)
{
    wake_nearest(world, body, maximum, CORE_PILE_WEDGED_TICKS - AWAKE_TICKS);
}

void core_wake_struck(CaromWorld *world, uint32_t body)
{
    bool own_tick = world->paths.at[body].flags & CORE_OWN_TICK;
    if (own_tick ? world->rigid_states.at[body].in_large_island : world->pile.active)
        core_pile_wake(world, body, WOKEN_BY_IMPACT);
    else /* A rigid island's tick wakes the rest of it. */
        wake_nearest(world, body, own_tick ? 1 : SIZE_MAX, 0);
}
