/* Snaps the bend of an arc, so that it is easy to make one straight, round or smooth. */
#ifndef CAROM_SNAP_ARC_H
#define CAROM_SNAP_ARC_H

#include "tool.h"

/* The direction of a wall that passes through an end of the edge, which is 0 or 1, and runs most
 * nearly as the edge does there. Zero if there is none, or snapping is off. */
CaromVec carom_snap_find_heading(const CaromToolContext *context, CaromEdge edge, int end,
                                 bool skip_selection);

/* A bulge near the edge's: the one that gives an end its heading, or none, or else a round angle.
 * Either heading may be zero. */
double carom_snap_bulge(const CaromToolContext *context, CaromEdge edge,
                        const CaromVec headings[2]);

#endif
