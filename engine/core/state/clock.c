#include "state/clock.h"

#include "state/path.h"

/* The pace at which the clock is set right: ticks and speed limits stay within a factor of two. */
#define SLOWEST_PACE 0.5
/* A little more than the drag times the true time that this takes, which is ln 2. */
#define LONGEST_DECAY 0.75
/* Late in a very long run, a clock that slows within this share of the time so far is unreadable.
 */
#define SHORTEST_SPELL 1e-9

/* Enough of each series for full precision over that range. */
enum { TERMS = 20 };

double core_clock_reading(const CoreClock *clock, double true_time)
{
    if (clock->rate == 0)
        return true_time;
    double elapsed = true_time - clock->start, decay = clock->rate * elapsed;
    if (decay > LONGEST_DECAY)
        return CORE_NEVER;
    double mean_pace = 1; /* (1 - exp(-decay)) / decay */
    for (int term = TERMS; term > 1; term--)
        mean_pace = 1 - mean_pace * decay / term;
    return clock->start + elapsed * mean_pace;
}

double core_clock_true_time(const CoreClock *clock, double reading)
{
    if (clock->rate == 0)
        return reading;
    /* -ln(1 - x) = 2 artanh(x / (2 - x)) */
    double elapsed = reading - clock->start, lost = clock->rate * elapsed;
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

void core_clock_start(CaromWorld *world)
{
    const CaromSettings *settings = &world->settings;
    if (world->clock.rate > 0 || settings->air_drag == 0 || !core_is_zero(settings->gravity) ||
        settings->table_friction > 0 || world->grabbed || !anything_moves(world))
        return;
    double spell = (1 - SLOWEST_PACE) / settings->air_drag;
    if (spell > SHORTEST_SPELL * world->now)
        world->clock = (CoreClock){settings->air_drag, world->now, world->now + spell};
}

static double slowed(double speed, double pace, double still)
{
    return fabs(speed) < still ? 0 : speed * pace;
}

void core_clock_set_right(CaromWorld *world, double true_time)
{
    if (world->clock.rate == 0)
        return;
    double pace = core_clock_pace(world), jump = true_time - world->now;
    double still = CORE_STILL_TRAVEL / world->scales.tick;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        CorePath *path = &world->paths.at[body];
        if (!(path->flags & CORE_ALIVE))
            continue;
        core_path_restart(world, body);
        path->time = true_time;
        path->velocity.x = slowed(path->velocity.x, pace, still * path->radius);
        path->velocity.y = slowed(path->velocity.y, pace, still * path->radius);
        world->holds.at[body].offset = vec_scale(world->holds.at[body].offset, pace);
        world->bodies.at[body].spin = slowed(world->bodies.at[body].spin, pace, still);
        world->bodies.at[body].last_impact =
            core_min(world->bodies.at[body].last_impact + jump, true_time);
    }
    world->next_tick = core_max(world->next_tick + jump, true_time);
    world->earliest_tick += jump;
    world->now = true_time;
    world->clock = (CoreClock){0};
    world->stale = true;
}

CaromMotion core_clock_true_motion(const CaromWorld *world, uint32_t body)
{
    CaromMotion motion = core_path_motion(world, body);
    double pace = core_clock_pace(world);
    motion.velocity = vec_scale(motion.velocity, pace);
    motion.spin *= pace;
    return motion;
}
