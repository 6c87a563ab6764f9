/* Suits the pile's ticks and sweeps to how it moves as a whole. */
#include "solver/pile/pile.h"

/* A pile flows while its mean speed is so many times the slow speed, and events correct fewer paths
 * in a tick than this share of its rows. Any other needs the usual ticks: with longer ones a deep
 * pile never settles, and a heavy ball stops too soon in sand. */
#define FLOWING_SPEED 2.5
#define MAX_CORRECTIONS 0.06

enum {
    TICKS_TO_FLOW = 16,
    /* A rough pile is asleep after so many slow ticks. One that is not gets a sweep for so many
       more. */
    SETTLING_TICKS = 128,
    JITTER_TICKS_PER_SWEEP = 32,
    /* While no more than one body in so many moves, those are rolling on a still pile. */
    BODIES_PER_TREMBLER = 4,
};

void core_pile_watch_motion(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    CaromVec down = vec_scale(world->settings.gravity, 1 / world->scales.gravity);
    double speed = 0, sinking = 0, slow = world->scales.slow_speed * (double)pile->members.count;
    size_t moving = 0;
    for (size_t i = 0; i < pile->members.count; i++) {
        CoreQuad loaded = pile->velocities.at[core_lane_index(pile->members.at[i])];
        CaromVec velocity = {loaded[0], loaded[1]};
        speed += core_manhattan(velocity);
        sinking += vec_dot(velocity, down);
        moving += core_manhattan(velocity) > world->scales.sleep_speed;
    }
    bool flows =
        speed > FLOWING_SPEED * slow && world->correction_count < MAX_CORRECTIONS * pile->row_count;
    pile->flowing_ticks = flows ? pile->flowing_ticks + (pile->flowing_ticks < TICKS_TO_FLOW) : 0;
    bool jitters =
        speed < slow && sinking < speed / 2 && moving * BODIES_PER_TREMBLER > pile->members.count;
    pile->jitter_ticks =
        (uint32_t)core_clamp(pile->jitter_ticks + (jitters ? 1.0 : -2.0), 0,
                             SETTLING_TICKS + JITTER_TICKS_PER_SWEEP * CORE_MAX_PILE_SWEEPS);
}

/* Most of a pile's cost is in its bodies and not its sweeps, so one that flows takes half as many
 * ticks, with twice the sub-steps. A hand, and parabolas that are fitted at each tick, need the
 * usual length. */
uint32_t core_pile_tick_multiple(const CaromWorld *world)
{
    bool doubles = world->fast_paths.long_ticks && world->pile.flowing_ticks == TICKS_TO_FLOW &&
                   world->pile.row_count > CORE_MIN_PILE_CONTACTS && !world->grabbed &&
                   !world->scales.approximate_paths;
    return doubles ? 2 : 1;
}

/* A deep, smooth pile would tremble for ever on the error of a few sweeps, so it gets ever more
 * until it sleeps. */
double core_pile_sweeps_for_jitter(const CorePile *pile)
{
    return core_max((double)pile->jitter_ticks - SETTLING_TICKS, 0) / JITTER_TICKS_PER_SWEEP;
}
