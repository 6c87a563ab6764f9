/* Samples bodies as a sim advances, and cuts their trails from the samples. */
#include "trails.h"

#include "emitted.h"
#include "paths-builder.h"
#include "tracks.h"

#include <stdlib.h>
#include <string.h>

/* More trails than this hide the scene, and more points cost more than a frame to draw. */
#define MAX_BODIES 2500
#define MAX_POINTS 40000
#define MAX_SAMPLES_PER_SECOND 120
#define MAX_SAMPLES 600
/* Kept beyond a trail's length, in seconds, so that a short step back needs no replay. */
#define SPARE_SECONDS 1.0

struct CaromTrails {
    CaromTracks tracks;
    double seconds;
    double from, until; /* What is recorded. */
    double next_sample;
};

CaromTrails *carom_trails_new(double seconds)
{
    CaromTrails *trails = calloc(1, sizeof *trails);
    if (trails)
        trails->seconds = seconds;
    return trails;
}

void carom_trails_free(CaromTrails *trails)
{
    if (trails)
        carom_tracks_clear(&trails->tracks);
    free(trails);
}

static void start_over(CaromTrails *trails, double time)
{
    carom_tracks_clear(&trails->tracks);
    trails->from = trails->until = trails->next_sample = time;
}

double carom_trails_prepare(CaromTrails *trails, double time)
{
    double start = fmax(0, time - trails->seconds);
    if (start < trails->from || start > trails->until)
        start_over(trails, start);
    return fmin(time, trails->until);
}

/* How many of the track's points come before `time`. */
static size_t count_before(const CaromTrack *track, double time)
{
    size_t low = 0, high = track->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (track->points[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void carom_trails_cut(CaromTrails *trails, double time)
{
    if (time <= trails->from)
        start_over(trails, time);
    if (time >= trails->until)
        return;
    for (size_t i = 0; i < trails->tracks.count; i++) {
        CaromTrack *track = &trails->tracks.items[i];
        while (track->count && track->points[track->count - 1].time > time)
            track->count--;
    }
    trails->until = trails->next_sample = time;
}

static void forget_before(CaromTrails *trails, double time)
{
    for (size_t i = 0; i < trails->tracks.count; i++) {
        CaromTrack *track = &trails->tracks.items[i];
        size_t old = count_before(track, time);
        if (old > 1) {
            track->count -= old - 1;
            memmove(track->points, track->points + old - 1, track->count * sizeof *track->points);
        }
    }
    carom_tracks_drop_emitted(&trails->tracks, time);
    trails->from = time;
}

/* Chosen by key, so that the same bodies have trails however the moment was reached. */
static void choose_bodies(CaromTrails *trails, const CaromSim *sim)
{
    const CaromScene *scene = carom_sim_get_scene(sim);
    size_t stride = carom_world_get_stats(carom_sim_get_world(sim)).bodies / MAX_BODIES + 1;
    for (size_t key = stride, end = carom_scene_get_next_key(scene); key < end; key += stride) {
        const CaromObject *object = carom_scene_find(scene, (CaromKey)key);
        if (object && carom_object_is_body(object))
            carom_tracks_add(&trails->tracks, object);
    }
    CaromEmittedIterator emitted = {0};
    while (carom_sim_next_emitted(sim, &emitted))
        if (emitted.draft.key % stride == 0)
            carom_tracks_add(&trails->tracks, &emitted.draft);
    carom_buffer_clear(&emitted.name);
}

static void sample(CaromTrails *trails, const CaromSim *sim, double now)
{
    choose_bodies(trails, sim);
    carom_tracks_sample(&trails->tracks, sim);
    double samples = fmin(MAX_SAMPLES, MAX_POINTS / (trails->tracks.count + 1.0));
    double interval = fmax(trails->seconds / samples, 1.0 / MAX_SAMPLES_PER_SECOND);
    trails->next_sample = (floor(now / interval + 0.5) + 1) * interval;
    double kept = trails->seconds + SPARE_SECONDS;
    if (now - trails->from > 1.5 * kept)
        forget_before(trails, now - kept);
}

double carom_trails_get_stop(const CaromTrails *trails, const CaromSim *sim, double until)
{
    return fmin(until, fmax(trails->next_sample, carom_sim_get_time(sim)));
}

CaromStatus carom_trails_advance(CaromTrails *trails, const CaromRun *run, CaromSim *sim,
                                 double until, uint64_t budget)
{
    carom_world_record_events(carom_sim_get_world(sim), true);
    CaromStatus status =
        carom_run_advance(run, sim, carom_trails_get_stop(trails, sim, until), budget);
    return carom_trails_record(trails, sim, status, until);
}

CaromStatus carom_trails_record(CaromTrails *trails, const CaromSim *sim, CaromStatus status,
                                double until)
{
    if (status != CAROM_OK && status != CAROM_UNFINISHED)
        return status;

    size_t count = 0;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(sim), &count);
    for (size_t i = 0; i < count; i++)
        if (events[i].time >= trails->until)
            carom_tracks_note(&trails->tracks, sim, &events[i]);
    double now = carom_sim_get_time(sim);
    trails->until = fmax(trails->until, now);
    if (status == CAROM_OK && now >= trails->next_sample)
        sample(trails, sim, now);
    if (trails->tracks.failed)
        return CAROM_NO_MEMORY;
    return now < until ? CAROM_UNFINISHED : status;
}

static void add_trail(CaromPathsBuilder *builder, const CaromTrack *track,
                      const CaromFrameBody *body, double from, double to)
{
    size_t end = count_before(track, to), first = end;
    while (first > 0 && track->points[first - 1].time >= from && !track->points[first - 1].is_exit)
        first--;
    /* The tail lies between two points, so that it glides instead of jumping. */
    if (first > 0 && first < end && !track->points[first - 1].is_exit) {
        const CaromTrackPoint *older = &track->points[first - 1], *newer = older + 1;
        double share = (from - older->time) / (newer->time - older->time);
        CaromVec stride = vec_sub(newer->pose.position, older->pose.position);
        carom_paths_add_point(
            builder, from,
            (CaromPose){vec_add_scaled(older->pose.position, stride, share), older->pose.angle});
    }
    for (size_t i = first; i < end; i++)
        carom_paths_add_point(builder, track->points[i].time, track->points[i].pose);
    carom_paths_add_point(builder, to, carom_motion_get_pose(&body->motion));
    carom_paths_end_path(builder, track->key, body->color);
}

const CaromPaths *carom_trails_get_paths(const CaromTrails *trails, const CaromFrame *frame)
{
    const CaromTracks *tracks = &trails->tracks;
    double from = frame->time - trails->seconds;
    size_t points = 0;
    for (size_t i = 0; i < tracks->count; i++)
        points += tracks->items[i].count - count_before(&tracks->items[i], from) + 2;
    CaromPathsBuilder *builder = carom_paths_reserve(tracks->count, points, 0);
    if (!builder)
        return NULL;
    for (size_t i = 0; i < tracks->count; i++) {
        const CaromFrameBody *body = carom_frame_find_body(frame, tracks->items[i].key);
        if (body)
            add_trail(builder, &tracks->items[i], body, from, frame->time);
    }
    return carom_paths_finish(builder);
}

size_t carom_trails_get_bytes(const CaromTrails *trails)
{
    const CaromTracks *tracks = &trails->tracks;
    size_t bytes = tracks->capacity * sizeof(CaromTrack) + tracks->place_count * sizeof(uint32_t);
    for (size_t i = 0; i < tracks->count; i++)
        bytes += tracks->items[i].capacity * sizeof(CaromTrackPoint);
    return bytes;
}
