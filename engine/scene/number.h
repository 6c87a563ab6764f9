/* Reading numbers exactly, whatever the locale. property.h declares how they are written. */
#ifndef CAROM_NUMBER_H
#define CAROM_NUMBER_H

#include "property.h"

/* Reads a decimal number such as +1, .5 or 1E-05 from the bytes before `end`. Returns where it
 * stops, or NULL if none starts at `text`. An overflow gives an infinity. */
const char *carom_number_scan(const char *text, const char *end, double *value);

/* Reads a whole string as people type it: padded, or with a decimal comma. Returns NULL, or what
 * is wrong with it, such as "is not a finite number". */
const char *carom_number_parse(const char *text, double *value);

#endif
