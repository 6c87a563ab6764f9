/* Gives the bodies of a neighbour list their margins, and finds their pairs. */
#ifndef CORE_BROAD_PHASE_NEIGHBOUR_PAIRS_H
#define CORE_BROAD_PHASE_NEIGHBOUR_PAIRS_H

#include "state/world.h"

/* Circles grow by this share, for rounding. */
#define CORE_CIRCLE_PADDING 1e-6

/* Writes the body's circle for a tick of this length, and returns whether that stays within its
 * margin. */
CORE_INLINE bool core_neighbours_sweep(CaromWorld *world, CoreListKind kind, uint32_t body,
                                       double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    const CorePath *path = &world->paths.at[body];
    const CoreMargin *margin = &list->margins.at[body];
    double elapsed = world->now - path->time;
    CoreXY acceleration = core_xy(world->accelerations.at[body]), gain = acceleration * elapsed;
    CoreXY start = core_xy(path->position) + (core_xy(path->velocity) + gain / 2) * elapsed;
    CoreXY shift = (core_xy(path->velocity) + gain + acceleration * (length / 2)) * length;
    double chord_error = core_xy_sum(core_xy_abs(acceleration)) * (length * length / 8);
    list->circles.at[body] =
        (CoreSweptCircle){start, shift, path->radius * (1 + CORE_CIRCLE_PADDING) + chord_error,
                          true, path->flags & CORE_TICKED << kind};
    CoreXY first = start - core_xy(margin->centre), last = first + shift;
    double room = core_max(margin->radius - chord_error, 0);
    return core_max(core_xy_dot(first, first), core_xy_dot(last, last)) < room * room;
}

/* Gives an untracked body a margin and appends it to `tracked`, unless it is too fast or crowded
 * for that to pay. It stays marked until core_neighbours_find_pairs. */
bool core_neighbours_track(CaromWorld *world, CoreListKind kind, uint32_t body, double length);

/* For the tracked bodies from `first` on, and the neighbours that it then tracks too. False if the
 * pairs or the work were too many, and the list must be cleared. */
bool core_neighbours_find_pairs(CaromWorld *world, CoreListKind kind, size_t first, double length);

#endif
