/* Frees a body from the rigid solver. */
#include "solver/rigid/bodies.h"

#include "state/own-tick.h"

/* A polygon's path cannot slow its spin, so under drag or table friction it takes the mean over the
 * coming tick. */
void core_rigid_free(CaromWorld *world, uint32_t body, CoreTwist velocity)
{
    CorePath *path = &world->paths.at[body];
    double spin = velocity.angular;
    if (fabs(spin) * world->scales.tick < CORE_STILL_TRAVEL)
        spin = 0;
    core_own_tick_end(world, body);
    path->flags &= ~(CORE_CONSTRAINED | CORE_UNDISTURBED);
    path->velocity = velocity.linear;
    world->bodies.at[body].spin = spin;
    core_path_update_acceleration(world, body);
    if (!(path->flags & CORE_OWN_TICK))
        return;
    CoreRigidState *state = &world->rigid_states.at[body];
    double turn = 0, end_spin = spin;
    state->tick_end = state->next_tick;
    state->tick_length = state->tick_end - world->now;
    core_rotate_damped(world, path->radius, state->tick_length, &turn, &end_spin);
    state->acceleration.angular = (end_spin - spin) / state->tick_length;
    world->bodies.at[body].spin = (spin + end_spin) / 2;
}
