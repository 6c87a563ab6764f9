/* Timed positions of some bodies, from which trails and forecasts are cut. */
#ifndef CAROM_TRACKS_H
#define CAROM_TRACKS_H

#include "sim.h"

typedef struct {
    double time;
    CaromPose pose;
    bool is_exit; /* A sensor took the body here, so no line leads on to the next point. */
} CaromTrackPoint;

typedef struct {
    CaromKey key;
    uint32_t color;
    CaromTrackPoint *points;
    size_t count, capacity;
    unsigned impacts; /* Noted since the last sample. */
    bool is_struck;   /* In a forecast: it is followed only because a chosen body struck it. */
    bool ended;       /* It takes no more points. */
} CaromTrack;

/* Start from a zeroed struct. */
typedef struct {
    CaromTrack *items;
    size_t count, capacity;
    uint32_t *places; /* By key, counted from 1. */
    size_t place_count;
    uint32_t *emitted; /* The indices of the tracks of emitted bodies, by rising key. */
    size_t emitted_count, emitted_capacity;
    bool failed; /* Memory ran out, so points are missing. */
} CaromTracks;

void carom_tracks_clear(CaromTracks *tracks);

/* Does nothing if the body has a track. */
void carom_tracks_add(CaromTracks *tracks, const CaromObject *body);

/* NULL if it has none. */
CaromTrack *carom_tracks_find(const CaromTracks *tracks, CaromKey key);

/* Drops the tracks of emitted bodies that have no point since `time`. */
void carom_tracks_drop_emitted(CaromTracks *tracks, double time);

void carom_tracks_sample(CaromTracks *tracks, const CaromSim *sim);

/* These take an event of the sim's last advance. */
void carom_tracks_note(CaromTracks *tracks, const CaromSim *sim, const CaromEvent *event);

/* An event has no angle, so this turns the body back from where it is now, a moment later. */
CaromPose carom_party_get_pose(const CaromParty *party, const CaromSim *sim, double time);

#endif
