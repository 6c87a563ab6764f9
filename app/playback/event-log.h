/* Every event of one stretch of the run around the playhead. The worker fills it. */
#ifndef CAROM_EVENT_LOG_H
#define CAROM_EVENT_LOG_H

#include "carom.h"

#include <glib.h>

/* How many events on each side of the playhead count as enough. */
#define CAROM_EVENTS_AROUND 128

/* A place in a run. Edits order the events of one moment. */
typedef struct {
    double time;
    size_t edits;
} CaromMark;

/* Before the events of time 0. */
#define CAROM_MARK_START ((CaromMark){-1, 0})

typedef struct CaromEventLog CaromEventLog;

CaromEventLog *carom_event_log_new(void);
void carom_event_log_free(CaromEventLog *log);

/* Any thread. Up to `each_side` CaromEvents up to and at `time`, and as many after it. */
GArray *carom_event_log_get_around(CaromEventLog *log, double time, size_t each_side);

/* Whether a sim at `mark` would extend the log without a gap. */
bool carom_event_log_reaches(const CaromEventLog *log, CaromMark mark);

CaromMark carom_event_log_get_end(const CaromEventLog *log);

/* Takes the events after `known` from the world's last advance, which ended at `mark`, as far as
 * they fit in `limit` bytes. If it `moved` the clock, its events come after every edit of their
 * moment. */
void carom_event_log_add(CaromEventLog *log, const CaromWorld *world, CaromMark known,
                         CaromMark mark, bool moved, double playhead, size_t limit);

/* Drops what comes after `mark`. */
void carom_event_log_cut(CaromEventLog *log, CaromMark mark);

/* The time from which a sim should go on for the log to surround `time`, up to `horizon`; NAN if it
 * does. It may empty the log to start from further back. */
double carom_event_log_plan(CaromEventLog *log, double time, double horizon);

/* The time of the nearest logged impact after (1) or before (-1) `time`, or NAN. */
double carom_event_log_find_impact(const CaromEventLog *log, double time, int direction);

size_t carom_event_log_get_bytes(const CaromEventLog *log);

#endif
