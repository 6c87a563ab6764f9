/* Which of Carom's values a map carries as properties, and under what names. */
#include "tmx-names.h"

#include <glib.h>
#include <math.h>
#include <string.h>

const char *const carom_tmx_map_names[] = {CAROM_TMX_SCALE,
                                           CAROM_TMX_AMERICAN_SCALE,
                                           CAROM_TMX_ORIGIN_X,
                                           CAROM_TMX_ORIGIN_Y,
                                           "name",
                                           "description",
                                           NULL};

const char *const carom_tmx_grid_attributes[] = {
    "orientation",   "width",       "height",       "tilewidth", "tileheight",
    "hexsidelength", "staggeraxis", "staggerindex", "infinite",  NULL};

CaromBounds carom_tmx_fit_tiles(const CaromScene *scene, double pixels_per_metre)
{
    CaromBounds bounds = carom_scene_get_bounds(scene);
    if (carom_bounds_is_empty(bounds))
        bounds = (CaromBounds){0};
    CaromVec low = vec_scale(bounds.min, pixels_per_metre / CAROM_TMX_TILE_SIZE);
    CaromVec high = vec_scale(bounds.max, pixels_per_metre / CAROM_TMX_TILE_SIZE);
    return (CaromBounds){{floor(low.x) - 1, floor(low.y) - 1},
                         {ceil(high.x) + 1, ceil(high.y) + 1}};
}

bool carom_tmx_carries_kind(const CaromKindClass *kind)
{
    return kind->role == CAROM_ROLE_JOINT || kind->role == CAROM_ROLE_GROUP ||
           (kind->shapes && kind->role != CAROM_ROLE_DECORATION);
}

bool carom_tmx_is_built_in(const CaromProperty *row)
{
    static const char *const keys[] = {"points", "bulges", "x",  "y",  "r",     "width", "height",
                                       "ax",     "ay",     "bx", "by", "group", NULL};
    return g_strv_contains(keys, row->key);
}

bool carom_tmx_is_prefixed(const CaromProperty *row)
{
    return g_strv_contains((const char *const[]){"id", "hidden", "locked", NULL}, row->key);
}

const CaromProperty *carom_tmx_find_row(const CaromKindClass *kind, const char *name)
{
    if (!kind)
        return carom_property_find(&carom_world_properties, name);
    bool is_prefixed = g_str_has_prefix(name, CAROM_TMX_OWN_PREFIX);
    const CaromProperty *row =
        carom_kind_find_property(kind, name + (is_prefixed ? strlen(CAROM_TMX_OWN_PREFIX) : 0));
    if (!row || carom_tmx_is_built_in(row))
        return NULL;
    return carom_tmx_is_prefixed(row) == is_prefixed || row->type == CAROM_PROPERTY_LAYERS ? row
                                                                                           : NULL;
}

bool carom_tmx_suits_row(const CaromProperty *row, const char *name, const char *type,
                         const char *value)
{
    double number;
    char reason[CAROM_REASON_SIZE];
    if (!carom_property_is_scalar(row))
        return (row->type == CAROM_PROPERTY_REFERENCE) == (g_strcmp0(type, "object") == 0);
    bool needs_type =
        row->version >= 3 && row->type != CAROM_PROPERTY_CHOICE &&
        !(row->type == CAROM_PROPERTY_LAYERS && g_str_has_prefix(name, CAROM_TMX_OWN_PREFIX));
    return (type || !needs_type) && g_strcmp0(type, "object") != 0 &&
           carom_property_parse(row, value, &number, reason);
}
