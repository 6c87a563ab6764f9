/* Converts between true time and the clock that air drag slows. */
#include "state/clock.h"

#include "state/attraction.h"
#include "state/path.h"

/* The clock is synchronised at this time scale, so ticks and speed limits stay within a factor of
 * two. */
#define MIN_TIME_SCALE 0.5
/* A little more than the drag times the true time that this takes, which is ln 2. */
#define LONGEST_DECAY 0.75
/* The clock is not used if its period is under this share of the time so far: rounding would swamp
 * it. */
#define MIN_PERIOD 1e-9

/* Enough of each series for full precision over that range. */
enum { TERMS = 20 };

double core_clock_reading(const CoreClock *clock, double true_time)
{
    if (clock->drag == 0)
        return true_time;
    double elapsed = true_time - clock->start, decay = clock->drag * elapsed;
    if (decay > LONGEST_DECAY)
        return CORE_NEVER;
    double mean_time_scale = 1; /* (1 - exp(-decay)) / decay */
    for (int term = TERMS; term > 1; term--)
        mean_time_scale = 1 - mean_time_scale * decay / term;
    return clock->start + elapsed * mean_time_scale;
}

double core_clock_true_time(const CoreClock *clock, double reading)
{
    if (clock->drag == 0)
        return reading;
    /* -ln(1 - x) = 2 artanh(x / (2 - x)) */
    double elapsed = reading - clock->start, lost = clock->drag * elapsed;
    double ratio = lost / (2 - lost), sum = 0;
    for (int term = TERMS; term >= 0; term--)
        sum = sum * ratio * ratio + 1.0 / (2 * term + 1);
    return clock->start + 2 * sum * elapsed / (2 - lost);
}

static bool anything_moves(const CaromWorld *world)
{
    for (uint32_t body = 1; body < world->paths.count; body++)
        if (world->paths.at[body].flags & CORE_ALIVE &&
            (!core_is_zero(world->paths.at[body].velocity) || world->bodies.at[body].spin != 0))
            return true;
    return false;
}

/* Hands, motors, springs, applied forces, moving walls and most rules keep true time. */
static bool anything_drives(const CaromWorld *world)
{
    for (size_t i = 0; i < world->edges.count; i++)
        if (world->edges.at[i].surface_speed != 0)
            return true;
    for (uint32_t body = 1; body < world->applied_forces.count; body++)
        if (core_has_applied_force(world, body))
            return true;
    return world->grabbed || world->joint_count || world->now < world->walls_dragged_until ||
           world->rules.has_kicks || world->rules.emitters.count || world->attraction.count;
}

void core_clock_start(CaromWorld *world)
{
    const CaromSettings *settings = &world->settings;
    if (world->clock.drag > 0 || settings->air_drag == 0 || !core_is_zero(settings->gravity) ||
        settings->table_friction > 0 || anything_drives(world) || !anything_moves(world))
        return;
    double period = (1 - MIN_TIME_SCALE) / settings->air_drag;
    if (period > MIN_PERIOD * world->now)
        world->clock = (CoreClock){settings->air_drag, world->now, world->now + period};
}

static double slowed(double speed, double time_scale, double still)
{
    return fabs(speed) < still ? 0 : speed * time_scale;
}

void core_clock_sync(CaromWorld *world, double true_time)
{
    if (world->clock.drag == 0)
        return;
    double time_scale = core_clock_time_scale(world), jump = true_time - world->now;
    double still = CORE_STILL_TRAVEL / world->scales.tick;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        CorePath *path = &world->paths.at[body];
        if (!(path->flags & CORE_ALIVE))
            continue;
        core_path_restart(world, body);
        path->time = true_time;
        path->velocity.x = slowed(path->velocity.x, time_scale, still * path->radius);
        path->velocity.y = slowed(path->velocity.y, time_scale, still * path->radius);
        world->resting_states.at[body].velocity_bias =
            vec_scale(world->resting_states.at[body].velocity_bias, time_scale);
        world->bodies.at[body].spin = slowed(world->bodies.at[body].spin, time_scale, still);
        world->bodies.at[body].last_impact =
            core_min(world->bodies.at[body].last_impact + jump, true_time);
        if (path->flags & CORE_OWN_TICK) {
            CoreRigidState *state = &world->rigid_states.at[body];
            state->next_tick = core_max(state->next_tick + jump, true_time);
            state->tick_end += jump;
            state->spin_bias *= time_scale;
            state->acceleration = core_twist_scale(state->acceleration, time_scale);
        }
    }
    world->next_tick = core_max(world->next_tick + jump, true_time);
    world->heap.next_tick = core_max(world->heap.next_tick + jump, true_time);
    world->earliest_tick += jump;
    world->now = true_time;
    world->clock = (CoreClock){0};
    world->stale = true;
}

CaromMotion core_clock_true_motion(const CaromWorld *world, uint32_t body)
{
    CaromMotion motion = core_path_motion(world, body);
    if (world->attraction.pulls.count)
        motion.velocity = vec_add(motion.velocity, core_attraction_extra_velocity(world, body));
    double time_scale = core_clock_time_scale(world);
    motion.velocity = vec_scale(motion.velocity, time_scale);
    motion.spin *= time_scale;
    return motion;
}
