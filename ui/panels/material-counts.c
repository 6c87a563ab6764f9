/* Works out from a scene's materials which of the world's values have no effect. */
#include "material-counts.h"

#include <glib/gi18n.h>

CaromMaterialCounts carom_material_counts_from_scene(const CaromScene *scene)
{
    CaromMaterialCounts counts = {0};
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        const CaromObject *object = objects[i];
        bool emits = carom_object_is_emitter(object), moves = emits || carom_object_is_body(object);
        if (!moves && !carom_object_is_wall(object))
            continue;
        /* Two stand for any more, as they can already meet each other. */
        size_t many = emits && object->count != 1 ? 2 : 1;
        CaromMaterialGroup *group = moves ? &counts.bodies : &counts.walls;
        group->count += many;
        group->own_restitution += many * (object->restitution != CAROM_FROM_WORLD);
        group->own_friction += many * (object->friction != CAROM_FROM_WORLD);
        counts.discs += moves && carom_object_is_disc(object);
        counts.with_friction += object->friction > 0;
        counts.has_attraction |= object->attraction > 0;
    }
    return counts;
}

static char *explain_own_values(size_t count)
{
    return g_strdup_printf(ngettext("No effect: %zu object sets its own",
                                    "No effect: %zu objects set their own", count),
                           count);
}

static char *explain_ball_restitution(const CaromMaterialCounts *counts)
{
    const CaromMaterialGroup *bodies = &counts->bodies;
    if (bodies->count == 1)
        return g_strdup(_("No effect: there is only one body"));
    return bodies->count - bodies->own_restitution < 2 ? explain_own_values(bodies->own_restitution)
                                                       : NULL;
}

static char *explain_wall_restitution(const CaromMaterialCounts *counts)
{
    const CaromMaterialGroup *bodies = &counts->bodies, *walls = &counts->walls;
    if (walls->count == 0)
        return g_strdup(_("No effect: there are no walls"));
    if (bodies->own_restitution == bodies->count || walls->own_restitution == walls->count)
        return explain_own_values(bodies->own_restitution + walls->own_restitution);
    return NULL;
}

/* Whether two objects that can meet both lack a value of their own. */
static bool has_pair(const CaromMaterialCounts *counts, size_t own_bodies, size_t own_walls)
{
    size_t bodies = counts->bodies.count - own_bodies, walls = counts->walls.count - own_walls;
    return bodies > 0 && bodies + walls > 1;
}

static char *explain_pairs(const CaromMaterialCounts *counts, size_t own_bodies, size_t own_walls)
{
    if (counts->bodies.count + counts->walls.count == 1)
        return g_strdup(_("No effect: the body has nothing to hit"));
    return has_pair(counts, own_bodies, own_walls) ? NULL
                                                   : explain_own_values(own_bodies + own_walls);
}

static char *explain_rolling(const CaromMaterialCounts *counts, const CaromSettings *settings)
{
    if (counts->discs == 0)
        return g_strdup(_("No effect: there are no circles to roll"));
    if (counts->bodies.count + counts->walls.count == 1)
        return g_strdup(_("No effect: there is nothing to roll on"));
    bool follows_world = has_pair(counts, counts->bodies.own_friction, counts->walls.own_friction);
    if (counts->with_friction == 0 && !(follows_world && settings->friction > 0))
        return g_strdup(_("No friction to roll with"));
    if (settings->gravity.x == 0 && settings->gravity.y == 0 && !counts->has_attraction)
        return g_strdup(_("No gravity to press circles on anything"));
    return NULL;
}

char *carom_material_counts_explain(const CaromMaterialCounts *counts,
                                    const CaromSettings *settings, const char *key)
{
    if (counts->bodies.count == 0)
        return NULL;
    if (!key)
        return explain_pairs(counts, counts->bodies.own_restitution, counts->walls.own_restitution);
    if (g_str_equal(key, "restitution"))
        return explain_ball_restitution(counts);
    if (g_str_equal(key, "wall-restitution"))
        return explain_wall_restitution(counts);
    if (g_str_equal(key, "friction"))
        return explain_pairs(counts, counts->bodies.own_friction, counts->walls.own_friction);
    if (g_str_equal(key, "rolling-resistance"))
        return explain_rolling(counts, settings);
    return NULL;
}
