#include "material-counts.h"

#include <glib.h>

CaromMaterialCounts carom_material_counts_take(const CaromScene *scene)
{
    CaromMaterialCounts census = {0};
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        const CaromObject *object = objects[i];
        if (object->kind == CAROM_SENSOR)
            continue;
        CaromMaterialGroup *group =
            carom_kind_is_body(object->kind) ? &census.bodies : &census.walls;
        group->count++;
        group->own_restitution += object->restitution != CAROM_FROM_WORLD;
        group->own_friction += object->friction != CAROM_FROM_WORLD;
        census.circles += object->kind == CAROM_CIRCLE;
        census.gripping += object->friction > 0;
    }
    return census;
}

static char *blame_own_values(size_t count)
{
    return count == 1 ? g_strdup("No effect: 1 object sets its own")
                      : g_strdup_printf("No effect: %zu objects set their own", count);
}

static char *explain_ball_restitution(const CaromMaterialCounts *census)
{
    const CaromMaterialGroup *bodies = &census->bodies;
    if (bodies->count == 1)
        return g_strdup("No effect: there is only one body");
    return bodies->count - bodies->own_restitution < 2 ? blame_own_values(bodies->own_restitution)
                                                       : NULL;
}

static char *explain_wall_restitution(const CaromMaterialCounts *census)
{
    const CaromMaterialGroup *bodies = &census->bodies, *walls = &census->walls;
    if (walls->count == 0)
        return g_strdup("No effect: there are no walls");
    if (bodies->own_restitution == bodies->count || walls->own_restitution == walls->count)
        return blame_own_values(bodies->own_restitution + walls->own_restitution);
    return NULL;
}

/* Whether two objects that can meet both lack a value of their own. */
static bool has_pair(const CaromMaterialCounts *census, size_t own_bodies, size_t own_walls)
{
    size_t bodies = census->bodies.count - own_bodies, walls = census->walls.count - own_walls;
    return bodies > 0 && bodies + walls > 1;
}

static char *explain_pairs(const CaromMaterialCounts *census, size_t own_bodies, size_t own_walls)
{
    if (census->bodies.count + census->walls.count == 1)
        return g_strdup("No effect: the body has nothing to hit");
    return has_pair(census, own_bodies, own_walls) ? NULL
                                                   : blame_own_values(own_bodies + own_walls);
}

static char *explain_rolling(const CaromMaterialCounts *census, const CaromSettings *settings)
{
    if (census->circles == 0)
        return g_strdup("No effect: there are no circles to roll");
    if (census->bodies.count + census->walls.count == 1)
        return g_strdup("No effect: there is nothing to roll on");
    bool follows_world = has_pair(census, census->bodies.own_friction, census->walls.own_friction);
    if (census->gripping == 0 && !(follows_world && settings->friction > 0))
        return g_strdup("No friction to roll with");
    if (settings->gravity.x == 0 && settings->gravity.y == 0)
        return g_strdup("No gravity to press circles on anything");
    return NULL;
}

char *carom_material_counts_explain(const CaromMaterialCounts *census,
                                    const CaromSettings *settings, const char *key)
{
    if (census->bodies.count == 0)
        return NULL;
    if (!key)
        return explain_pairs(census, census->bodies.own_restitution, census->walls.own_restitution);
    if (g_str_equal(key, "restitution"))
        return explain_ball_restitution(census);
    if (g_str_equal(key, "wall-restitution"))
        return explain_wall_restitution(census);
    if (g_str_equal(key, "friction"))
        return explain_pairs(census, census->bodies.own_friction, census->walls.own_friction);
    if (g_str_equal(key, "rolling-resistance"))
        return explain_rolling(census, settings);
    return NULL;
}
