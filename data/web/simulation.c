/* Runs the scene, and reports on it. */
#include "player.h"

#include "run/forces.h"

#include <stdlib.h>
#include <string.h>

/* A slider that is dragged starts many runs. Those shorter than this are not worth comparing. */
#define SHORTEST_KEPT_RUN 0.5

WebPlayer web_player;
static double trail_seconds;

static CaromWorld *get_world(void)
{
    return carom_sim_get_world(web_player.sim);
}

static const CaromFrame *require(const CaromFrame *frame)
{
    if (!frame)
        abort();
    return frame;
}

const CaromFrame *web_make_frame(void)
{
    return require(carom_sim_make_frame(web_player.sim, false));
}

const CaromFrame *web_make_visible_frame(bool with_contacts, bool with_loads)
{
    WEB_AUTO_FRAME whole = with_loads ? carom_sim_make_frame_with_loads(web_player.sim)
                                      : carom_sim_make_frame(web_player.sim, with_contacts);
    return require(carom_frame_new_visible(require(whole)));
}

EXPORT(const char *, describe_status, CaromStatus status)
{
    return carom_status_describe(status);
}

/* They start where the bodies are now. 0 turns them off. */
EXPORT(CaromStatus, set_trail_length, double seconds)
{
    carom_trails_free(web_player.trails);
    trail_seconds = seconds;
    web_player.trails = seconds > 0 ? carom_trails_new(seconds) : NULL;
    return web_player.trails || seconds == 0 ? CAROM_OK : CAROM_NO_MEMORY;
}

static void keep_trails(void)
{
    WEB_AUTO_FRAME frame = web_make_visible_frame(false, false);
    carom_paths_unref(web_player.last_trails);
    web_player.last_trails = web_player.trails && web_has_pins()
                                 ? carom_trails_get_paths(web_player.trails, frame)
                                 : NULL;
}

CaromStatus web_restart(const CaromScene *scene)
{
    CaromSim *sim = carom_sim_new(scene);
    if (!sim)
        return CAROM_NO_MEMORY;
    bool keeps_run = web_player.sim && carom_sim_get_time(web_player.sim) >= SHORTEST_KEPT_RUN;
    if (keeps_run)
        keep_trails();
    web_graphs_restart(keeps_run);
    carom_sim_free(web_player.sim);
    web_player.sim = sim;
    web_player.grab = (WebGrab){0};
    return web_set_trail_length(trail_seconds);
}

EXPORT(CaromStatus, reset, void)
{
    return web_restart(web_player.scene);
}

EXPORT(CaromStatus, advance, double until, uint32_t budget)
{
    CaromSim *sim = web_player.sim;
    CaromTrails *trails = web_player.trails;
    carom_world_record_events(get_world(), web_player.grab.key != CAROM_NO_KEY || trails ||
                                               web_events_are_wanted());
    double stop = trails ? carom_trails_get_stop(trails, sim, until) : until;
    CaromStatus status = web_player.recorder.watch.count > 0
                             ? carom_recorder_advance(&web_player.recorder, NULL, sim, stop, budget)
                             : carom_world_advance(get_world(), stop, budget);
    web_grab_follow_events();
    web_events_collect();
    return trails ? carom_trails_record(trails, sim, status, until) : status;
}

static const CaromFrameBody *find_body(const CaromFrame *frame, const char *id)
{
    for (size_t i = 0; i < frame->body_count; i++)
        if (strcmp(frame->bodies[i].object->id, id) == 0)
            return &frame->bodies[i];
    return NULL;
}

/* Only an emitted body, which is in no scene, costs a frame. */
static bool get_body(const char *id, CaromKey *key, CaromBodyState *state)
{
    const CaromObject *object = carom_scene_find_id(carom_sim_get_scene(web_player.sim), id);
    WEB_AUTO_FRAME frame = object ? NULL : carom_sim_make_frame(web_player.sim, false);
    const CaromFrameBody *emitted = frame ? find_body(frame, id) : NULL;
    if (!object && !emitted)
        return false;
    *key = object ? object->key : emitted->object->key;
    return carom_sim_get_body(web_player.sim, *key, state);
}

/* x, y, vx, vy, angle and whether it sleeps, valid until the next call. NULL if there is no such
 * body now. */
EXPORT(const double *, get_body, const char *id)
{
    static double values[6];
    CaromKey key;
    CaromBodyState body;
    if (!get_body(id, &key, &body))
        return NULL;
    values[0] = body.motion.position.x;
    values[1] = body.motion.position.y;
    values[2] = body.motion.velocity.x;
    values[3] = body.motion.velocity.y;
    values[4] = body.motion.angle;
    values[5] = body.asleep;
    return values;
}

EXPORT(CaromStatus, set_velocity, const char *id, double vx, double vy)
{
    CaromChange change = {CAROM_CHANGE_MOTION};
    CaromBodyState body;
    if (!get_body(id, &change.key, &body))
        return CAROM_STALE_ID;
    change.motion = body.motion;
    change.motion.velocity = vec(vx, vy);
    return carom_sim_apply(web_player.sim, &change, 1);
}

EXPORT(double, get_time, void)
{
    return carom_sim_get_time(web_player.sim);
}

EXPORT(bool, keeps_score, void)
{
    return carom_scene_has_score(web_player.scene);
}

EXPORT(double, get_score, void)
{
    return carom_world_get_stats(get_world()).score;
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
