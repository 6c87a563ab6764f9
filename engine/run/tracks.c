/* Records the timed positions of chosen bodies. */
#include "tracks.h"

#include <stdlib.h>
#include <string.h>

/* A rattling body has thousands of impacts between two samples, all in one place. */
#define MAX_IMPACTS_PER_SAMPLE 8

void carom_tracks_clear(CaromTracks *tracks)
{
    for (size_t i = 0; i < tracks->count; i++)
        free(tracks->items[i].points);
    free(tracks->items);
    free(tracks->places);
    free(tracks->emitted);
    *tracks = (CaromTracks){0};
}

static size_t count_emitted_before(const CaromTracks *tracks, CaromKey key)
{
    size_t low = 0, high = tracks->emitted_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (tracks->items[tracks->emitted[middle]].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

CaromTrack *carom_tracks_find(const CaromTracks *tracks, CaromKey key)
{
    if (carom_key_is_emitted(key)) {
        size_t place = count_emitted_before(tracks, key);
        CaromTrack *next =
            place < tracks->emitted_count ? &tracks->items[tracks->emitted[place]] : NULL;
        return next && next->key == key ? next : NULL;
    }
    bool known = key < tracks->place_count && tracks->places[key];
    return known ? &tracks->items[tracks->places[key] - 1] : NULL;
}

/* The array with room for `needed` items, the new ones zeroed; NULL leaves it as it was. */
static void *grow(CaromTracks *tracks, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    size_t larger = needed + needed / 2 + 8;
    char *grown = realloc(items, larger * size);
    if (!grown) {
        tracks->failed = true;
        return NULL;
    }
    memset(grown + *capacity * size, 0, (larger - *capacity) * size);
    *capacity = larger;
    return grown;
}

/* Notes where the track of a key lies. False when memory runs out. */
static bool index_track(CaromTracks *tracks, CaromKey key, size_t index)
{
    if (!carom_key_is_emitted(key)) {
        uint32_t *places =
            grow(tracks, tracks->places, &tracks->place_count, (size_t)key + 1, sizeof *places);
        if (!places)
            return false;
        tracks->places = places;
        places[key] = (uint32_t)index + 1;
        return true;
    }
    uint32_t *emitted = grow(tracks, tracks->emitted, &tracks->emitted_capacity,
                             tracks->emitted_count + 1, sizeof *emitted);
    if (!emitted)
        return false;
    tracks->emitted = emitted;
    size_t place = count_emitted_before(tracks, key);
    memmove(emitted + place + 1, emitted + place,
            (tracks->emitted_count++ - place) * sizeof *emitted);
    emitted[place] = (uint32_t)index;
    return true;
}

void carom_tracks_add(CaromTracks *tracks, const CaromObject *body)
{
    if (carom_tracks_find(tracks, body->key))
        return;
    CaromTrack *items =
        grow(tracks, tracks->items, &tracks->capacity, tracks->count + 1, sizeof *items);
    if (!items)
        return;
    tracks->items = items;
    if (index_track(tracks, body->key, tracks->count))
        items[tracks->count++] =
            (CaromTrack){.key = body->key, .color = carom_object_get_color(body)};
}

void carom_tracks_drop_emitted(CaromTracks *tracks, double time)
{
    size_t kept = 0;
    tracks->emitted_count = 0;
    for (size_t i = 0; i < tracks->count; i++) {
        CaromTrack track = tracks->items[i];
        if (carom_key_is_emitted(track.key) &&
            (track.count == 0 || track.points[track.count - 1].time < time)) {
            free(track.points);
        } else {
            tracks->items[kept] = track;
            index_track(tracks, track.key, kept++); /* It has the room from before. */
        }
    }
    tracks->count = kept;
}

static void add_point(CaromTracks *tracks, CaromTrack *track, CaromTrackPoint point)
{
    CaromTrackPoint *points =
        grow(tracks, track->points, &track->capacity, track->count + 1, sizeof point);
    if (points) {
        track->points = points;
        points[track->count++] = point;
    }
}

void carom_tracks_sample(CaromTracks *tracks, const CaromSim *sim)
{
    double time = carom_sim_get_time(sim);
    for (size_t i = 0; i < tracks->count; i++) {
        CaromTrack *track = &tracks->items[i];
        CaromBodyState body;
        track->impacts = 0;
        if (!track->ended && carom_sim_get_body(sim, track->key, &body))
            add_point(tracks, track,
                      (CaromTrackPoint){time, carom_motion_get_pose(&body.motion), false});
    }
}

CaromPose carom_party_get_pose(const CaromParty *party, const CaromSim *sim, double time)
{
    CaromPose pose = {party->position, 0};
    CaromBodyState body;
    if (carom_sim_get_body(sim, party->tag, &body))
        pose.angle = body.motion.angle - party->spin_after * (carom_sim_get_time(sim) - time);
    return pose;
}

static void note_party(CaromTracks *tracks, const CaromSim *sim, const CaromEvent *event,
                       const CaromParty *party)
{
    CaromTrack *track = carom_tracks_find(tracks, party->tag);
    if (!track || track->ended)
        return;
    if (event->kind == CAROM_EVENT_REMOVE && party->tag == event->b.tag) {
        double angle = track->count > 0 ? track->points[track->count - 1].pose.angle : 0;
        add_point(tracks, track, (CaromTrackPoint){event->time, {event->point, angle}, true});
    } else if (event->kind == CAROM_EVENT_EMIT) {
        add_point(tracks, track, (CaromTrackPoint){event->time, {event->point, 0}, false});
    } else if (event->kind == CAROM_EVENT_IMPACT && track->impacts++ < MAX_IMPACTS_PER_SAMPLE) {
        CaromPose pose = carom_party_get_pose(party, sim, event->time);
        add_point(tracks, track, (CaromTrackPoint){event->time, pose, false});
    }
}

void carom_tracks_note(CaromTracks *tracks, const CaromSim *sim, const CaromEvent *event)
{
    note_party(tracks, sim, event, &event->a);
    note_party(tracks, sim, event, &event->b);
}
