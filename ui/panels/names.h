/* How the pane names kinds and properties. In English it uses the names in files, which are never
 * abbreviated; in another language, the translated labels. */
#ifndef CAROM_PANELS_NAMES_H
#define CAROM_PANELS_NAMES_H

#include "scene/property.h"

/* "fixed-circle" */
const char *carom_kind_get_display_name(const CaromKindClass *kind);

/* Accessible names, to be freed with g_free. `prefix` is translated, or NULL. */

/* "object wall restitution", or for a pair "object velocity". */
char *carom_property_make_name(const CaromProperty *property, const char *prefix);

/* "object vx" */
char *carom_property_make_axis_name(const CaromProperty *pair, int axis, const char *prefix);

#endif
