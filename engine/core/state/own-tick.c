/* Schedules the ticks of bodies that have their own. */
#include "state/own-tick.h"

#include "state/heap-lanes.h"

double core_next_tick_at_level(const CaromWorld *world, int level)
{
    double length = core_level_length(world, level);
    if (length == 0) /* The world has no scales before its first advance. */
        return world->now;
    /* A far shorter tick than the finest would only magnify rounding errors. */
    double earliest = world->now + core_level_length(world, CORE_MAX_LEVEL + CORE_EARLY_LEVELS) / 2;
    return core_max(ceil(earliest / length) * length, core_later(world->now, 0));
}

void core_own_tick_by(CaromWorld *world, uint32_t body, double time)
{
    CoreRigidState *state = &world->rigid_states.at[body];
    if (!(world->paths.at[body].flags & CORE_OWN_TICK)) {
        world->paths.at[body].flags |= CORE_OWN_TICK;
        world->own_tick_count++;
        state->next_tick = CORE_NEVER;
    }
    state->next_tick = core_min(state->next_tick, time);
    /* The tick predicts again, so it can take the place of any later event. */
    if (!world->stale && state->next_tick < core_queue_time(&world->queue, body)) {
        world->predictions.at[body].kind = CORE_NEXT_TICK;
        core_queue_set(&world->queue, body, state->next_tick);
    }
}

void core_own_tick_end(CaromWorld *world, uint32_t body)
{
    if (!(world->paths.at[body].flags & CORE_OWN_TICK))
        return;
    core_heap_leave(world, body);
    world->paths.at[body].flags &= ~CORE_OWN_TICK;
    world->own_tick_count--;
    CoreRigidState *state = &world->rigid_states.at[body];
    *state = (CoreRigidState){
        .part_count = state->part_count,
        .cached_angle = state->cached_angle,
        .cached_rotation = state->cached_rotation,
        .unassigned = state->unassigned,
    };
}
