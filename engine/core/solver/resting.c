/* Frees bodies from the solver, and puts them to sleep. */
#include "solver/resting.h"

#include "state/contact.h"
#include "state/path.h"

void core_unconstrain(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    if (path->flags & CORE_CONSTRAINED) {
        path->velocity =
            vec_add_scaled(path->velocity, core_mean_acceleration(world, body, path->velocity),
                           world->solver.last_length / 2);
        path->flags &= ~(CORE_CONSTRAINED | CORE_UNDISTURBED);
        world->resting_states.at[body].still_ticks = 0;
    }
    core_path_update_acceleration(world, body);
    if (!core_path_needs_ticks(world, body))
        path->flags &= ~CORE_TICKED;
}

void core_sleep(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    path->flags = (path->flags & ~(CORE_CONSTRAINED | CORE_TICKED)) | CORE_ASLEEP;
    path->velocity = world->resting_states.at[body].velocity_bias = vec(0, 0);
    core_clear_tick_acceleration(world, body);
    double *spin = &world->bodies.at[body].spin;
    if (fabs(*spin) * path->radius < world->scales.sleep_speed || !core_spins_for_ever(world, body))
        *spin = 0;
}

bool core_spins_for_ever(const CaromWorld *world, uint32_t body)
{
    if (world->paths.at[body].flags & CORE_ORIENTED ||
        world->settings.rolling_resistance + world->scales.table_deceleration + world->scales.drag >
            0)
        return false;
    CORE_EACH_CONTACT (world, body, contact)
        if (contact->friction > 0)
            return false;
    return true;
}
