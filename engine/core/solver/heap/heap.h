/* The heap solver: a fast path for the many contacts among polygons, and the discs that they touch.
 *
 * A world has one heap. Its members are awake bodies without joints, from any number of islands,
 * and they share one tick. Their contacts have lanes that outlive the tick, in blocks of eight that
 * share no body, and in single precision. A lane keeps its manifold until its pair has moved, so a
 * tick measures and solves most contacts with vector instructions and touches no CoreContact.
 *
 * The rigid solver is the reference, and leads the heap's tick. Its system takes the contacts that
 * no lane can hold, with their bodies and mechanisms. A member that is in the system too is shared:
 * the system moves it, and its velocity is copied to and fro around each sweep of the lanes. */
#ifndef CORE_SOLVER_HEAP_HEAP_H
#define CORE_SOLVER_HEAP_HEAP_H

#include "state/world.h"

/* Keeps energies within single precision. */
#define CORE_MAX_RELATIVE_MASS 1e6

#define CORE_EACH_HEAP_MEMBER(heap, member)                                                        \
    for (CoreHeapMember * (member) = (heap)->members.at,                                           \
                          *member##_end = (member) + (heap)->members.count;                        \
         (member) != member##_end; (member)++)

static inline CoreQuad core_twist_quad(CoreTwist twist)
{
    return (CoreQuad){(float)twist.linear.x, (float)twist.linear.y, (float)twist.angular, 0};
}

static inline CoreTwist core_quad_twist(CoreQuad quad)
{
    return (CoreTwist){{quad[0], quad[1]}, quad[2]};
}

/* rows.c */

/* Brings every lane up to date with the members' poses, and drops the contacts that have opened.
 * Each member's velocity must be its `start`. Lists in `to_wake` the sleepers that lose a load. */
void core_heap_update_rows(CaromWorld *world);

/* solve.c. These mirror solver/rigid/velocities.c and positions.c, and take the system's
 * velocities. */

/* Goes back to the middle of the last tick. It may be called again for another length. */
void core_heap_begin(CaromWorld *world, double last_length, double length);

/* From sub-steps of the last tick to those of one of this length. */
void core_heap_change_step(CaromWorld *world, double length);

/* Adds a sub-step of acceleration, and the lanes' impulses as a warm start. Returns the work
 * of gravity and drag. */
double core_heap_accelerate(CaromWorld *world, CoreTwist *velocities, int sub_step, double step);

/* Of the members that are not shared. */
double core_heap_kinetic_energy(const CoreHeap *heap);
void core_heap_slow(CaromWorld *world, double factor);

void core_heap_begin_positions(CaromWorld *world, CoreTwist *paths, double length);

/* One Gauss-Seidel sweep, of velocities or of paths. Returns the largest change of speed. */
double core_heap_sweep(CaromWorld *world, CoreTwist *velocities, bool of_paths);

/* The steps of conjugate gradients. The second returns the sum of the squared changes of impulse
 * since the first or third. */
void core_heap_start_gradients(CaromWorld *world);
double core_heap_measure_changes(const CaromWorld *world);
void core_heap_step_along_direction(CaromWorld *world, CoreTwist *velocities, double factor);

/* Takes the shared members' final paths, and fills `closing` and `on_sleepers`. */
void core_heap_finish(CaromWorld *world, CoreTwist *paths, double length);

#endif
