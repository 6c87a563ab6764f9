/* Every event of one stretch of the run around the playhead. The worker fills it. */
#ifndef CAROM_EVENT_LOG_H
#define CAROM_EVENT_LOG_H

#include "run-position.h"
#include "run/sim.h"

#include <glib.h>

/* How many events on each side of the playhead count as enough. */
#define CAROM_EVENTS_AROUND 128

typedef struct {
    CaromEvent event;
    /* Of the parties `a` and `b`, before and after. It depends on their shapes at that time, which
     * a live change may alter later. */
    double kinetic_energy[2][2];
} CaromLoggedEvent;

typedef struct CaromEventLog CaromEventLog;

CaromEventLog *carom_event_log_new(void);
void carom_event_log_free(CaromEventLog *log);

/* Any thread. Up to `each_side` CaromLoggedEvents up to and at `time`, and as many after it. */
GArray *carom_event_log_get_around(CaromEventLog *log, double time, size_t each_side);

/* Whether a sim at `position` would extend the log without a gap. */
bool carom_event_log_reaches(const CaromEventLog *log, CaromRunPosition position);

CaromRunPosition carom_event_log_get_end(const CaromEventLog *log);

/* Events on their way to the log, which takes only whole moments. Start from a zeroed struct. */
typedef struct {
    GArray *entries; /* Or NULL. */
} CaromEventBatch;

/* Appends the events of the sim's last advance. They come after `edits` edits of the run, or for
 * SIZE_MAX after all those of their moment. */
void carom_event_batch_collect(CaromEventBatch *batch, const CaromSim *sim, size_t edits);
void carom_event_batch_clear(CaromEventBatch *batch);

/* Takes the new events from a batch that starts within the log and ends at `end`, as far as they
 * fit in `limit` bytes. */
void carom_event_log_add(CaromEventLog *log, const CaromEventBatch *batch, CaromRunPosition end,
                         double playhead, size_t limit);

/* Drops what comes after `position`. */
void carom_event_log_cut(CaromEventLog *log, CaromRunPosition position);

/* Whether a sim must go on from the log's end for the log to surround `time`, up to `horizon`. It
 * may empty the log to start from further back. */
bool carom_event_log_needs_more(CaromEventLog *log, double time, double horizon);

/* The time of the nearest logged impact after (1) or before (-1) `time`, or NAN. */
double carom_event_log_find_impact(const CaromEventLog *log, double time, int direction);

size_t carom_event_log_get_bytes(const CaromEventLog *log);

#endif
