/* Keeps what an edit makes short in a file: 0.3, never 0.30000000000000004. */
#ifndef CAROM_DECIMAL_H
#define CAROM_DECIMAL_H

#include "document/transform.h"

/* To the fewest decimals that resolve `precision`. */
double carom_decimal_round(double value, double precision);
CaromVec carom_decimal_round_point(CaromVec point, double precision);

/* To a multiple of `step`, itself a short decimal. */
double carom_decimal_round_to_step(double value, double step);

/* To the next 1, 2 or 5 times a power of ten. */
double carom_decimal_round_up(double value);

/* Undoes the rounding error of arithmetic on short decimals, and leaves any other value alone.
 * `pixel` is the size of the finest detail that the user could have meant. */
double carom_decimal_clean(double value, double pixel);
CaromVec carom_decimal_clean_point(CaromVec point, double pixel);

/* Transforms a batch's drafts, or one, and cleans their coordinates and sizes. */
void carom_decimal_transform(CaromBatch *batch, const CaromTransform *transform, double pixel);
void carom_decimal_transform_one(CaromBatch *batch, size_t index, const CaromTransform *transform,
                                 double pixel);

#endif
