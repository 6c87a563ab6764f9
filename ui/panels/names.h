/* The accessible names of properties. In English they are the keys in files, which no two rows of a
 * table share; in another language, the translated labels. */
#ifndef CAROM_PANELS_NAMES_H
#define CAROM_PANELS_NAMES_H

#include "scene/property.h"

/* Each is to be freed with g_free. `prefix` is translated, or NULL. */

/* "object wall restitution", or for a pair "object velocity". */
char *carom_property_make_name(const CaromProperty *property, const char *prefix);

/* "object vx" */
char *carom_property_make_axis_name(const CaromProperty *pair, int axis, const char *prefix);

#endif
