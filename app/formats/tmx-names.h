/* The names and numbers on which the Tiled reader and writer agree. */
#ifndef CAROM_TMX_NAMES_H
#define CAROM_TMX_NAMES_H

#include "scene/property.h"
#include "scene/scene.h"

/* Properties of the map. The origin is where the world's (0, 0) lies, in pixels. */
#define CAROM_TMX_SCALE "pixels-per-metre"
#define CAROM_TMX_AMERICAN_SCALE "pixels-per-meter"
#define CAROM_TMX_ORIGIN_X "origin-x"
#define CAROM_TMX_ORIGIN_Y "origin-y"
extern const char *const carom_tmx_map_names[]; /* Those, "name" and "description"; NULL ends. */

/* Starts the name of a user's property that Carom would otherwise interpret. */
#define CAROM_TMX_CUSTOM_PREFIX "custom:"
/* Starts the names of Carom's id, hidden and locked, as games have their own uses for those. */
#define CAROM_TMX_OWN_PREFIX "carom-"
/* Flags that put an end of a joint at the centre of its body, wherever its line is drawn. */
#define CAROM_TMX_A_CENTRED "a-centred"
#define CAROM_TMX_B_CENTRED "b-centred"

/* The name of a layer that is no group. */
#define CAROM_TMX_PLAIN_LAYER "Carom"

/* Custom properties of a scene that keep, for the way back, what only Tiled has: the map's grid,
 * and the types of properties by name. Each is spelt as a query string, as in "hp=int&key=file". */
#define CAROM_TMX_KEPT_GRID "tiled-map"
#define CAROM_TMX_KEPT_TYPES "tiled-types"
extern const char *const carom_tmx_grid_attributes[]; /* Those of <map> that are kept; NULL ends. */

/* Coordinates are rounded to this many parts of a pixel, so that 0.3 m comes back as 0.3. */
#define CAROM_TMX_PIXEL_PARTS 1e9
/* Likewise for a box's angle, which a map holds in degrees. */
#define CAROM_TMX_RADIAN_PARTS 1e12

#define CAROM_TMX_TILE_SIZE 32

/* The tiles of a new map for the scene, with y up from the world's origin and a margin of one. */
CaromBounds carom_tmx_fit_tiles(const CaromScene *scene, double pixels_per_metre);

bool carom_tmx_carries_kind(const CaromKindClass *kind);

/* Whether a Tiled object's name, shape or layer gives this row, so that it is no Tiled property. */
bool carom_tmx_is_built_in(const CaromProperty *row);

/* Whether a Tiled property for this row has CAROM_TMX_OWN_PREFIX. */
bool carom_tmx_is_prefixed(const CaromProperty *row);

/* The row of the kind, or of the world for NULL, that a Tiled property of this name is for. */
const CaromProperty *carom_tmx_find_row(const CaromKindClass *kind, const char *name);

/* Whether a Tiled property with this type, which may be NULL, can set the row. Older maps may use a
 * name from a later version for a property of their own, which Carom wrote without a type. A list
 * of layers can have no type, so it has CAROM_TMX_OWN_PREFIX instead. */
bool carom_tmx_suits_row(const CaromProperty *row, const char *name, const char *type,
                         const char *value);

#endif
