/* Decides which paths an impact leaves as they are. */
#include "impact/kept-paths.h"

#include "mechanism/system.h"
#include "state/lock.h"
#include "state/shape-pair.h"

/* The other body yields alone to a correction of their paths. So it must be free to, and so much
 * lighter. */
#define MIN_MASS_RATIO 16.0
/* The most that one impact may leave a path behind by the tick, as a share of the pair's size. */
#define MAX_LAG CORE_SKIN

void core_choose_kept_paths(CaromWorld *world, uint32_t body, uint32_t partner)
{
    if (!core_dwarfs(world, partner, body) || !world->fast_paths.kept_paths ||
        world->shapes.at[partner].mass < MIN_MASS_RATIO * world->shapes.at[body].mass ||
        !core_lock_would_lead(world, partner, body) ||
        core_system_is_grounded(&world->system, core_system_index(world, body)))
        return;
    CoreRange group = core_system_member(world, partner)->group;
    bool is_apart = group.first != core_system_member(world, body)->group.first;
    for (uint32_t i = group.first; i < group.first + group.count; i++)
        world->system.bodies.at[i].keeps_path = is_apart;
}

void core_drop_kept_paths(CaromWorld *world)
{
    for (size_t i = 1; i < world->system.bodies.count; i++)
        world->system.bodies.at[i].keeps_path = false;
}

void core_review_kept_paths(CaromWorld *world, double size)
{
    const CoreSystem *system = &world->system;
    for (size_t i = 1; i < system->bodies.count; i++) {
        if (!system->bodies.at[i].keeps_path)
            continue;
        uint32_t body = system->bodies.at[i].body;
        double speed = core_speed_bound(system->velocities.at[i], world->paths.at[body].radius);
        if (!(speed * (world->rigid_states.at[body].next_tick - world->now) < MAX_LAG * size))
            core_drop_kept_paths(world);
    }
}

/* Loading the system raised each epoch by one, which this undoes. */
void core_confirm_kept_paths(CaromWorld *world)
{
    for (size_t i = 1; i < world->system.bodies.count; i++)
        world->paths.at[world->system.bodies.at[i].body].epoch -=
            world->system.bodies.at[i].keeps_path;
}
