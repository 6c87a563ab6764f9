/* Wakes sleepers by a breadth-first search along their contacts. */
#include "state/wake.h"

#include "state/contact.h"
#include "state/path.h"
#include "state/pile-rows.h"

/* A struck sleeper in the bed wakes this many. The shock, or the push, wakes the others. */
enum { WOKEN_BY_IMPACT = 8 };

/* A body in a pile that is woken and stays still sleeps again after so many ticks. */
enum { WAKEFUL_TICKS = 16 };

/* It stays still until the next tick, so every prediction that involves it holds. */
static void wake_one(CaromWorld *world, uint32_t body, uint32_t calm)
{
    CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_ASLEEP))
        return;
    path->flags ^= CORE_ASLEEP | CORE_HELD;
    world->holds.at[body].calm = calm;
    core_path_enlist(world, body);
}

/* Wakes a sleeper and those nearest to it, up to `most` in all, as if calm for so many ticks. */
static void wake_nearest(CaromWorld *world, uint32_t body, size_t most, uint32_t calm)
{
    size_t first = world->ticked.count;
    wake_one(world, body, calm);
    for (size_t next = first; next < world->ticked.count; next++) {
        uint32_t woken = world->ticked.at[next];
        CORE_EACH_CONTACT (world, woken, contact) {
            /* A row in the bed still takes this body for ground. */
            if (contact->awake)
                core_bed_evict(world, contact - world->contacts.at);
            else
                core_contact_list_awake(world, contact - world->contacts.at);
            if (world->ticked.count - first < most)
                wake_one(world, core_partner_body(core_contact_other(contact, woken)), calm);
        }
    }
}

void core_wake(CaromWorld *world, uint32_t body)
{
    wake_nearest(world, body, SIZE_MAX, 0);
    CORE_EACH_CONTACT (world, body, contact)
        wake_nearest(world, core_partner_body(core_contact_other(contact, body)), SIZE_MAX, 0);
}

void core_bed_wake(CaromWorld *world, uint32_t body, size_t most)
{
    wake_nearest(world, body, most, CORE_BED_WEDGED_TICKS - WAKEFUL_TICKS);
}

void core_wake_struck(CaromWorld *world, uint32_t body)
{
    if (world->bed.open)
        core_bed_wake(world, body, WOKEN_BY_IMPACT);
    else
        wake_nearest(world, body, SIZE_MAX, 0);
}
