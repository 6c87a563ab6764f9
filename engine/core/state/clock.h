/* Air drag as a slowing clock.
 *
 * With drag k as the only force, every speed decays as exp(-k t). That is the same motion as with
 * no drag at all, timed by a clock that reads (1 - exp(-k t)) / k. So the world runs on that clock,
 * with straight paths and no tick, and times and speeds are converted on their way in and out. The
 * clock is synchronised with true time whenever it has slowed to half, and before any change. */
#ifndef CORE_STATE_CLOCK_H
#define CORE_STATE_CLOCK_H

#include "state/world.h"

/* Lets the clock slow down from now on, if drag is the only force. */
void core_clock_start(CaromWorld *world);

/* Sets a slowed clock to `true_time`, converts every speed, and leaves the world stale. */
void core_clock_sync(CaromWorld *world, double true_time);

/* What the clock reads at a true time; CORE_NEVER if it is synchronised well before then. */
double core_clock_reading(const CoreClock *clock, double true_time);

double core_clock_true_time(const CoreClock *clock, double reading);

/* The factor that turns a speed by the clock into a true one. */
static inline double core_clock_time_scale(const CaromWorld *world)
{
    return 1 - world->clock.drag * (world->now - world->clock.start);
}

CaromMotion core_clock_true_motion(const CaromWorld *world, uint32_t body);

#endif
