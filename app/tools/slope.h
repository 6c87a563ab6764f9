/* Snaps a box flat onto a sloping wall, where it would otherwise stand on one corner. */
#ifndef CAROM_TOOLS_SLOPE_H
#define CAROM_TOOLS_SLOPE_H

#include "snap.h"

/* Replaces `snap` if `box` can rotate and, at the request's position, meets a sloping edge with
 * room for its nearest side. Returns the angle by which it must turn, or else 0. */
double carom_snap_to_slope(const CaromToolContext *context, const CaromSnapRequest *request,
                           const CaromObject *box, CaromSnap *snap);

#endif
