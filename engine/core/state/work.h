/* The accounting behind an advance's budget. A unit of work is about one impact's.
 *
 * An advance can pause between events, and between the predictions of a rebuild. It cannot pause
 * within an event or a change, and a tick or a run of changes may call for many costly predictions.
 * So once those exceed an allowance, the world goes stale and leaves the rest to a rebuild. That
 * depends on the work alone, never on a budget, so it happens at the same point in every run.
 */
#ifndef CORE_STATE_WORK_H
#define CORE_STATE_WORK_H

#include "state/world.h"

enum {
    /* Neighbours, contacts, edges or sensors whose tests cost as much as an impact. */
    CORE_TESTS_PER_WORK = 16,
    /* Tens of milliseconds. */
    CORE_BASE_ALLOWANCE = 1 << 16,
    /* More than a rebuild or a tick takes for each body in an ordinary scene. */
    CORE_ALLOWANCE_PER_BODY = 4,
};

/* The work that may be done without a pause. */
static inline uint64_t core_work_allowance(const CaromWorld *world)
{
    return CORE_BASE_ALLOWANCE + CORE_ALLOWANCE_PER_BODY * (uint64_t)world->paths.count +
           world->edges.count;
}

/* Charges for the tests of a prediction. A few are free, as its event has paid for them. */
static inline void core_charge_tests(CaromWorld *world, size_t tests)
{
    if (__builtin_expect(tests < CORE_TESTS_PER_WORK, true))
        return;
    world->work += tests / CORE_TESTS_PER_WORK;
    if (world->rebuilding.next_body)
        return;
    world->unpaused.work += tests / CORE_TESTS_PER_WORK;
    world->stale |= world->unpaused.work > core_work_allowance(world);
}

/* The same for sensor crossings. They have their own allowance and rebuild, so that a counting
 * sensor changes no bit of any path. */
static inline void core_charge_sensor_tests(CaromWorld *world, size_t tests)
{
    world->work += tests / CORE_TESTS_PER_WORK;
    if (world->rebuilding.next_sensing)
        return;
    world->unpaused.sensor_work += tests / CORE_TESTS_PER_WORK;
    world->sensor_queue_stale |=
        world->unpaused.sensor_work > core_work_allowance(world) + world->sensors.count;
}

#endif
