/* A Tiled map: one object layer, with physics as custom properties. Maps are in pixels, y down. */
#ifndef CAROM_TMX_H
#define CAROM_TMX_H

#include "coverage.h"
#include "scene/property.h"

#include <stdio.h>

/* Properties of the map. The origin is where the world's (0, 0) lies, in pixels. */
#define CAROM_TMX_SCALE "pixels-per-metre"
#define CAROM_TMX_AMERICAN_SCALE "pixels-per-meter"
#define CAROM_TMX_ORIGIN_X "origin-x"
#define CAROM_TMX_ORIGIN_Y "origin-y"
#define CAROM_TMX_DEFAULT_SCALE 100

/* Starts the name of a user's property that Carom would otherwise interpret. */
#define CAROM_TMX_CUSTOM_PREFIX "custom:"

/* Coordinates are rounded to this many parts of a pixel, so that 0.3 m comes back as 0.3. */
#define CAROM_TMX_PIXEL_PARTS 1e9
/* Likewise for a box's angle, which a map holds in degrees. */
#define CAROM_TMX_RADIAN_PARTS 1e12

extern const CaromCoverage carom_tmx_coverage;

CaromScene *carom_tmx_read(const char *bytes, size_t size, CaromReport *report);

/* False if the stream failed, or if the report says why. */
bool carom_tmx_write(const CaromScene *scene, double pixels_per_metre, FILE *stream,
                     CaromReport *report);

bool carom_tmx_carries_kind(const CaromKindClass *kind);

/* Whether a Tiled object's name or shape gives this row, so that it is no Tiled property. */
bool carom_tmx_is_built_in(const CaromProperty *row);

/* Whether a Tiled property of the row's name sets that row. Older maps may use a name from a later
 * version for a property of their own, so such a name counts only with a value that suits it. */
bool carom_tmx_sets_row(const CaromProperty *row, const char *value);

#endif
