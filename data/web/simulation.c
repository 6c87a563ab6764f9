/* Runs the scene, and reports on it. */
#include "player.h"

#include "scene/property.h"

WebPlayer web_player;

static CaromWorld *get_world(void)
{
    return carom_sim_get_world(web_player.sim);
}

EXPORT(const char *, describe_status, CaromStatus status)
{
    return carom_status_describe(status);
}

EXPORT(CaromStatus, reset, void)
{
    carom_sim_free(web_player.sim);
    web_player.grab = (WebGrab){0};
    web_player.sim = carom_sim_new(web_player.scene);
    return web_player.sim ? CAROM_OK : CAROM_NO_MEMORY;
}

/* Acts at once, and outlasts a reset. */
EXPORT(CaromStatus, set_setting, const char *key, double value)
{
    const CaromProperty *property = carom_property_find(&carom_world_properties, key);
    if (!property)
        return CAROM_BAD_VALUE;
    CaromScene *scene = carom_scene_make_writable(web_player.scene);
    if (!scene)
        return CAROM_NO_MEMORY;
    web_player.scene = scene;
    CaromChange change = {CAROM_CHANGE_SETTINGS, .settings = *carom_scene_get_settings(scene)};
    carom_property_set(property, &change.settings, value);
    CaromStatus status = carom_sim_apply(web_player.sim, &change, 1);
    if (status == CAROM_OK)
        carom_scene_set_settings(scene, &change.settings);
    return status;
}

/* The bodies and walls that do not take the world's friction, or else its restitution. */
EXPORT(size_t, count_own_values, bool of_friction)
{
    const CaromObject *const *objects = carom_scene_get_objects(web_player.scene);
    size_t count = 0;
    for (size_t i = 0; i < carom_scene_get_count(web_player.scene); i++)
        count += carom_object_is_solid(objects[i]) &&
                 (of_friction ? objects[i]->friction : objects[i]->restitution) != CAROM_FROM_WORLD;
    return count;
}

EXPORT(CaromStatus, advance, double until, uint32_t budget)
{
    carom_world_record_events(get_world(), web_player.grab.key != CAROM_NO_KEY);
    CaromStatus status = carom_world_advance(get_world(), until, budget);
    web_grab_follow_events();
    return status;
}

/* x, y, vx, vy, angle and whether it sleeps, valid until the next call. NULL if there is no such
 * body now. */
EXPORT(const double *, get_body, const char *id)
{
    static double values[6];
    const CaromObject *object = carom_scene_find_id(carom_sim_get_scene(web_player.sim), id);
    CaromBodyState body;
    if (!object || !carom_sim_get_body(web_player.sim, object->key, &body))
        return NULL;
    values[0] = body.motion.position.x;
    values[1] = body.motion.position.y;
    values[2] = body.motion.velocity.x;
    values[3] = body.motion.velocity.y;
    values[4] = body.motion.angle;
    values[5] = body.asleep;
    return values;
}

EXPORT(double, get_time, void)
{
    return carom_sim_get_time(web_player.sim);
}

EXPORT(double, count_bodies, void)
{
    return (double)carom_world_get_stats(get_world()).bodies;
}

EXPORT(double, count_impacts, void)
{
    return (double)carom_world_get_stats(get_world()).impacts;
}

EXPORT(uint64_t, get_hash, void)
{
    return carom_world_hash(get_world());
}
