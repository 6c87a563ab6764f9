/* The public call that gives a wall a velocity, and the steps that move it. */
#include "api/moving-wall.h"

#include "api/validate.h"
#include "api/wall.h"
#include "state/clock.h"
#include "state/moving-wall.h"
#include "state/slot.h"

/* Each step costs a rebuild. Between two, a wall at 1 m/s lags by 4 mm at most. */
#define STEPS_PER_SECOND 240.0

static void schedule_step(CaromWorld *world)
{
    double steps = floor(world->time * STEPS_PER_SECOND + 0.5) + 1;
    world->next_wall_step = core_max(steps / STEPS_PER_SECOND, core_later(world->time, 0));
}

static void catch_up(CaromWorld *world, CoreMovingWall *wall)
{
    core_wall_translate(world, wall->slot, core_moving_wall_lag(world, wall));
    wall->time = world->time;
}

/* The edges must have room for a velocity. */
static void mark(CaromWorld *world, uint32_t slot, CaromVec velocity)
{
    const CoreSlot *wall = &world->slots.at[slot];
    CoreEdgeVelocity marked = {.start = velocity, .steady = !core_is_zero(velocity)};
    if (marked.steady) /* Each step marks it again. */
        marked.end_time = world->next_wall_step + 1 / STEPS_PER_SECOND;
    for (uint32_t i = 0; i < wall->edge_count; i++)
        world->edge_velocities.at[wall->index + i] = marked;
    world->walls_dragged_until = core_max(world->walls_dragged_until, marked.end_time);
}

bool core_moving_walls_mark(CaromWorld *world)
{
    if (world->moving_walls.count && !core_wall_reserve_drag(world))
        return false;
    for (size_t i = 0; i < world->moving_walls.count; i++)
        mark(world, world->moving_walls.at[i].slot, world->moving_walls.at[i].velocity);
    return true;
}

bool core_moving_walls_step(CaromWorld *world)
{
    for (size_t i = 0; i < world->moving_walls.count; i++)
        if (!core_wall_reserve_translation(world, world->moving_walls.at[i].slot))
            return false;
    for (size_t i = 0; i < world->moving_walls.count; i++)
        catch_up(world, &world->moving_walls.at[i]);
    schedule_step(world);
    return true;
}

void core_moving_wall_forget(CaromWorld *world, uint32_t slot)
{
    CoreMovingWall *wall = core_moving_wall_find(world, slot);
    if (wall)
        *wall = world->moving_walls.at[--world->moving_walls.count];
}

CaromStatus carom_world_set_wall_velocity(CaromWorld *world, CaromId wall, CaromVec velocity)
{
    if (!core_require(core_vec_valid(velocity), "velocity"))
        return CAROM_BAD_VALUE;
    CaromStatus status = core_slot_check(world, wall);
    if (status != CAROM_OK)
        return status;
    if (!core_kind_is_wall(world->slots.at[wall.slot].kind))
        return CAROM_WRONG_KIND;
    const CoreMovingWall *known = core_moving_wall_find(world, wall.slot);
    if (vec_equal(velocity, known ? known->velocity : vec(0, 0)))
        return CAROM_OK;
    if (!CORE_RESERVE(world->moving_walls, world->moving_walls.count + 1) ||
        !core_wall_reserve_drag(world) || !core_wall_reserve_translation(world, wall.slot))
        return CAROM_NO_MEMORY;
    core_clock_sync(world, world->time);
    if (!world->moving_walls.count)
        schedule_step(world);
    CoreMovingWall *moving = core_moving_wall_find(world, wall.slot);
    if (!moving) {
        moving = &world->moving_walls.at[world->moving_walls.count++];
        *moving = (CoreMovingWall){.slot = wall.slot};
    }
    mark(world, wall.slot, velocity);
    catch_up(world, moving);
    moving->velocity = velocity;
    world->fastest = core_max(world->fastest, vec_length(velocity));
    if (core_is_zero(velocity))
        core_moving_wall_forget(world, wall.slot);
    return CAROM_OK;
}
