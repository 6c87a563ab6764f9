/* An outline's points as they are read, in a buffer of CaromVec. */
#ifndef CAROM_POINTS_H
#define CAROM_POINTS_H

#include "buffer.h"
#include "property.h"

/* Skips a point that repeats the one before. False when memory runs out. */
bool carom_points_add(CaromBuffer *points, CaromVec point);

/* Adds the pairs in `text`, whose numbers are split by any mix of commas and white space. */
bool carom_points_parse(const char *text, CaromBuffer *points, char reason[CAROM_REASON_SIZE]);

/* Lends them to the draft, without a last point that only closes a polygon. */
void carom_points_assign(const CaromBuffer *points, CaromObject *draft);

#endif
