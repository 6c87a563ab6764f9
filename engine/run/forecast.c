/* Runs a copy of a sim ahead, and notes its paths and impacts. */
#include "forecast.h"

#include "emitted.h"
#include "paths-builder.h"
#include "tracks.h"

#include <stdlib.h>

#define SAMPLE_INTERVAL 0.01
#define MAX_PATHS 128
/* How long a struck body, or one whose impacts are not the ones counted, is followed after the last
 * impact, in seconds. */
#define FOLLOW_SECONDS 1.0

/* The key of a body that is yet to be released may go to another in the real run, so the results
 * call it by its emitter's. */
typedef struct {
    CaromKey key, shown_as;
} ChosenEmitted;

struct CaromForecast {
    const CaromRun *run;
    CaromSim *sim;
    CaromTracks tracks;
    bool *chosen; /* By key. */
    size_t key_limit;
    ChosenEmitted emitted[MAX_PATHS];
    size_t emitted_count;
    size_t awaited; /* Chosen emitters, each of which stands for its next body. */
    bool with_paths;
    bool everybody, follow_struck;
    unsigned wanted, found;
    CaromGhost ghosts[2 * CAROM_FORECAST_MAX_IMPACTS];
    size_t ghost_count;
    double next_sample, end;
};

/* Returns whether it is there. */
static bool choose_emitted(CaromForecast *forecast, CaromKey key, const CaromObject *emitter)
{
    const CaromObject *found = carom_sim_ref_object(forecast->sim, key);
    if (!found && !emitter)
        return false;
    /* It may be gone again by the end of the advance that released it. */
    CaromObject body = found ? *found : carom_emitter_draft_body(emitter);
    body.key = key;
    if (forecast->emitted_count < MAX_PATHS)
        forecast->emitted[forecast->emitted_count++] =
            (ChosenEmitted){key, emitter ? emitter->key : key};
    if (forecast->with_paths && forecast->tracks.count < MAX_PATHS)
        carom_tracks_add(&forecast->tracks, &body);
    carom_object_unref(found);
    return true;
}

/* A joint stands for its bodies. Returns whether the scene has the key. */
static bool choose_object(CaromForecast *forecast, CaromKey key, bool with_path)
{
    if (carom_key_is_emitted(key))
        return choose_emitted(forecast, key, NULL);
    const CaromScene *scene = carom_sim_get_scene(forecast->sim);
    const CaromObject *chosen = carom_scene_find(scene, key);
    bool is_joint = chosen && carom_object_is_joint(chosen);
    for (int end = 0; end <= is_joint; end++) {
        const CaromObject *object = is_joint ? carom_scene_find(scene, chosen->links[end]) : chosen;
        if (!object)
            continue;
        forecast->awaited += carom_object_is_emitter(object) && !forecast->chosen[object->key];
        forecast->chosen[object->key] = true;
        if (with_path && carom_object_is_body(object) && forecast->tracks.count < MAX_PATHS)
            carom_tracks_add(&forecast->tracks, object);
    }
    return chosen != NULL;
}

static void choose(CaromForecast *forecast, const CaromForecastRequest *request)
{
    bool any = false;
    forecast->with_paths = request->paths;
    for (size_t i = 0; i < request->key_count; i++)
        any |= choose_object(forecast, request->keys[i], request->paths);
    forecast->everybody = request->everybody || !request->key_count;
    forecast->follow_struck = request->follow_struck;
    if (any || forecast->everybody)
        forecast->wanted = (unsigned)fmin(request->impacts, CAROM_FORECAST_MAX_IMPACTS);
}

CaromForecast *carom_forecast_new(const CaromRun *run, const CaromSim *sim,
                                  const CaromForecastRequest *request)
{
    CaromForecast *forecast = calloc(1, sizeof *forecast);
    if (!forecast)
        return NULL;
    double now = carom_sim_get_time(sim);

    forecast->run =
        request->trial ? carom_run_add_trial(run, now, request->trial) : carom_run_ref(run);
    forecast->sim = carom_sim_copy(sim);
    forecast->key_limit = carom_scene_get_next_key(carom_sim_get_scene(sim));
    forecast->chosen = calloc(forecast->key_limit + 1, sizeof(bool));
    if (!forecast->run || !forecast->sim || !forecast->chosen) {
        carom_forecast_free(forecast);
        return NULL;
    }
    carom_world_record_events(carom_sim_get_world(forecast->sim), true);
    choose(forecast, request);
    forecast->next_sample = now;
    bool has_paths = forecast->tracks.count || (forecast->awaited && request->paths);
    forecast->end = forecast->wanted || has_paths ? now + CAROM_FORECAST_HORIZON : now;
    return forecast;
}

void carom_forecast_free(CaromForecast *forecast)
{
    if (!forecast)
        return;
    for (size_t i = 0; i < forecast->ghost_count; i++)
        carom_object_unref(forecast->ghosts[i].object);
    carom_tracks_clear(&forecast->tracks);
    carom_run_unref(forecast->run);
    carom_sim_free(forecast->sim);
    free(forecast->chosen);
    free(forecast);
}

static const ChosenEmitted *find_emitted(const CaromForecast *forecast, CaromKey key)
{
    for (size_t i = 0; i < forecast->emitted_count; i++)
        if (forecast->emitted[i].key == key)
            return &forecast->emitted[i];
    return NULL;
}

static bool is_counted(const CaromForecast *forecast, CaromKey key)
{
    return forecast->everybody || (key < forecast->key_limit && forecast->chosen[key]) ||
           find_emitted(forecast, key);
}

static void add_ghost(CaromForecast *forecast, const CaromObject *body, CaromGhost ghost)
{
    const ChosenEmitted *emitted = find_emitted(forecast, body->key);
    CaromObject renamed = *body;
    renamed.key = emitted ? emitted->shown_as : body->key;
    ghost.object = emitted ? carom_object_new(&renamed) : carom_object_ref(body);
    if (ghost.object)
        forecast->ghosts[forecast->ghost_count++] = ghost;
}

static void note_party(CaromForecast *forecast, const CaromEvent *impact, const CaromParty *party,
                       const CaromParty *other)
{
    const CaromObject *object =
        party->mass > 0 ? carom_sim_ref_object(forecast->sim, party->tag) : NULL;
    if (!object)
        return;
    bool other_is_wall = other->mass == 0;
    if (is_counted(forecast, party->tag) || other_is_wall)
        add_ghost(forecast, object,
                  (CaromGhost){NULL, party->position, impact->point, impact->time, forecast->found,
                               carom_party_get_pose(party, forecast->sim, impact->time).angle});
    size_t count = forecast->tracks.count;
    if (forecast->follow_struck && count < MAX_PATHS)
        carom_tracks_add(&forecast->tracks, object);
    if (forecast->tracks.count > count)
        forecast->tracks.items[count].is_struck = true;
    carom_object_unref(object);
}

static void note_last_impact(CaromForecast *forecast, double time)
{
    size_t ended = 0;
    for (size_t i = 0; i < forecast->tracks.count && !forecast->everybody; i++)
        ended += forecast->tracks.items[i].ended = !forecast->tracks.items[i].is_struck;
    forecast->end =
        fmin(forecast->end, ended < forecast->tracks.count ? time + FOLLOW_SECONDS : time);
}

static void note(CaromForecast *forecast, const CaromEvent *event)
{
    CaromKey cause = event->a.tag;
    if (event->kind == CAROM_EVENT_EMIT && cause < forecast->key_limit && forecast->chosen[cause]) {
        forecast->chosen[cause] = false;
        choose_emitted(forecast, event->b.tag,
                       carom_scene_find(carom_sim_get_scene(forecast->sim), cause));
    }
    bool counts = event->kind == CAROM_EVENT_IMPACT && forecast->found < forecast->wanted &&
                  (is_counted(forecast, event->a.tag) || is_counted(forecast, event->b.tag));
    if (counts) {
        forecast->found++;
        note_party(forecast, event, &event->a, &event->b);
        note_party(forecast, event, &event->b, &event->a);
    }
    carom_tracks_note(&forecast->tracks, forecast->sim, event);
    if (counts && forecast->found == forecast->wanted)
        note_last_impact(forecast, event->time);
}

CaromStatus carom_forecast_advance(CaromForecast *forecast, uint64_t budget)
{
    if (carom_sim_get_time(forecast->sim) >= forecast->end)
        return CAROM_OK;
    double stop = fmin(forecast->next_sample, forecast->end);
    CaromStatus status = carom_run_advance(forecast->run, forecast->sim, stop, budget);
    if (status != CAROM_OK && status != CAROM_UNFINISHED)
        return status;
    size_t count = 0;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(forecast->sim), &count);
    for (size_t i = 0; i < count; i++)
        note(forecast, &events[i]);
    if (status == CAROM_OK) {
        carom_tracks_sample(&forecast->tracks, forecast->sim);
        forecast->next_sample += SAMPLE_INTERVAL;
    }
    if (forecast->tracks.failed)
        return CAROM_NO_MEMORY;
    return carom_sim_get_time(forecast->sim) >= forecast->end ? CAROM_OK : CAROM_UNFINISHED;
}

const CaromPaths *carom_forecast_get_paths(const CaromForecast *forecast)
{
    const CaromTracks *tracks = &forecast->tracks;
    size_t points = 0;
    for (size_t i = 0; i < tracks->count; i++)
        points += tracks->items[i].count;
    CaromPathsBuilder *builder = carom_paths_reserve(tracks->count, points, forecast->ghost_count);
    if (!builder)
        return NULL;
    for (size_t i = 0; i < tracks->count; i++) {
        const CaromTrack *track = &tracks->items[i];
        for (size_t k = 0; k < track->count && !(k > 0 && track->points[k - 1].is_exit); k++)
            carom_paths_add_point(builder, track->points[k].time, track->points[k].pose);
        const ChosenEmitted *emitted = find_emitted(forecast, track->key);
        carom_paths_end_path(builder, emitted ? emitted->shown_as : track->key, track->color);
    }
    for (size_t i = 0; i < forecast->ghost_count; i++)
        carom_paths_add_ghost(builder, &forecast->ghosts[i]);
    return carom_paths_finish(builder);
}

static void add_rest_of_path(CaromPathsBuilder *builder, const CaromPath *path,
                             const CaromFrame *frame, double end)
{
    const CaromFrameBody *body = carom_frame_find_body(frame, path->key);
    /* That of a body that is yet to be released starts at its emitter. */
    if (!body && !carom_frame_find_emitter(frame, path->key))
        return;
    if (body)
        carom_paths_add_point(builder, frame->time, carom_motion_get_pose(&body->motion));
    for (size_t i = 0; i < path->count && path->times[i] <= end; i++)
        if (path->times[i] > frame->time || !body)
            carom_paths_add_point(builder, path->times[i],
                                  (CaromPose){path->points[i], path->angles[i]});
    carom_paths_end_path(builder, path->key, path->color);
}

const CaromPaths *carom_forecast_trim(const CaromPaths *found, const CaromFrame *frame,
                                      unsigned impacts)
{
    size_t points = found->path_count;
    for (size_t i = 0; i < found->path_count; i++)
        points += found->paths[i].count;
    CaromPathsBuilder *builder = carom_paths_reserve(found->path_count, points, found->ghost_count);
    if (!builder)
        return NULL;
    unsigned past = 0;
    double last = frame->time, end = INFINITY;
    for (size_t i = 0; i < found->ghost_count; i++) {
        CaromGhost ghost = found->ghosts[i];
        if (ghost.time < frame->time) {
            past = ghost.order;
        } else if ((ghost.order -= past) <= impacts) {
            carom_paths_add_ghost(builder, &ghost);
            last = ghost.time;
        } else {
            end = last;
        }
    }
    for (size_t i = 0; i < found->path_count; i++)
        add_rest_of_path(builder, &found->paths[i], frame, end);
    return carom_paths_finish(builder);
}
