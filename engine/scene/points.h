/* An outline as it is read: its points in a buffer of CaromVec, and its bulges in one of double. */
#ifndef CAROM_POINTS_H
#define CAROM_POINTS_H

#include "buffer.h"
#include "property.h"

/* These add what `text` holds, whose numbers are split by any mix of commas and white space. */
bool carom_points_parse(const char *text, CaromBuffer *points, char reason[CAROM_REASON_SIZE]);
bool carom_bulges_parse(const char *text, CaromBuffer *bulges, char reason[CAROM_REASON_SIZE]);

/* Lends both to the draft, without the points that repeat the one before or only close a polygon.
 * `bulges` may be NULL or empty. Fails unless there is one for each edge, counted with or without
 * those points. */
bool carom_points_assign(CaromBuffer *points, CaromBuffer *bulges, CaromObject *draft,
                         char reason[CAROM_REASON_SIZE]);

/* Whether the draft has one bulge for each edge, or none. */
bool carom_bulges_check_count(const CaromObject *draft, char reason[CAROM_REASON_SIZE]);

#endif
