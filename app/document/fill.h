/* Makes many circles at once. The same settings give the same objects. */
#ifndef CAROM_FILL_H
#define CAROM_FILL_H

#include "scene/property.h"
#include "scene/scene.h"

#include <glib.h>

#define CAROM_MAX_FILL_COUNT 100000
#define CAROM_MAX_FILL_ROWS 1000
/* Fixed circles stand on the outline, and moving ones beside it. */
#define CAROM_FILL_AUTO_OFFSET INFINITY

typedef enum {
    CAROM_FILL_ROW,
    CAROM_FILL_GRID,
    CAROM_FILL_HEXAGONAL,
    CAROM_FILL_RACK,
    CAROM_FILL_SCATTER,
    CAROM_FILL_RING,
    CAROM_FILL_OUTLINE,
} CaromFillPattern;

typedef struct {
    CaromFillPattern pattern;
    bool fixed;
    int count;
    double min_radius, max_radius, speed;
    int seed;
    double spacing; /* Between centres. Unless it is 0, it decides the count. */
    int rows;       /* 0 for as many as suit. */
    double offset;  /* From an outline, or CAROM_FILL_AUTO_OFFSET. */
    CaromKey guide; /* The obstacle whose outline to follow, or else the region's is. No row. */
} CaromFillSettings;

extern const CaromPropertyTable carom_fill_properties;

/* Whether `spacing` is set, and the pattern has a use for it. */
bool carom_fill_is_spaced(const CaromFillSettings *settings);

/* CaromObject drafts without ids, spread over `region` and clear of each other and of the solid
 * objects in `obstacles` (or NULL). Fewer than `count` if no more fit. They stay within a ring or
 * polygon that surrounds the region's centre and covers much of it, and out of any other. */
GArray *carom_fill_make(const CaromFillSettings *settings, CaromBounds region,
                        const CaromScene *obstacles);

#endif
