/* Makes many circles at once. The same settings give the same objects. */
#ifndef CAROM_FILL_H
#define CAROM_FILL_H

#include "scene/property.h"
#include "scene/scene.h"

#include <glib.h>

#define CAROM_MAX_FILL_COUNT 100000

typedef enum {
    CAROM_FILL_ROW,
    CAROM_FILL_GRID,
    CAROM_FILL_HEXAGONAL,
    CAROM_FILL_RACK,
    CAROM_FILL_SCATTER,
} CaromFillPattern;

typedef struct {
    CaromFillPattern pattern;
    bool fixed;
    int count;
    double min_radius, max_radius, speed;
    int seed;
} CaromFillSettings;

extern const CaromPropertyTable carom_fill_properties;

/* CaromObject drafts without ids, spread over `region` and clear of each other and of the solid
 * objects in `obstacles` (or NULL). Fewer than `count` if no more fit. They stay within a ring or
 * polygon that surrounds the region's centre and covers much of it, and out of any other. */
GArray *carom_fill_make(const CaromFillSettings *settings, CaromBounds region,
                        const CaromScene *obstacles);

#endif
