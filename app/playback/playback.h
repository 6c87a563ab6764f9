/* Plays a run that a worker thread computes ahead. Call it from one thread, whose main context gets
 * the signals. No call waits for the simulation.
 *
 * "frame-changed": the frame, the trails or the forecast is new.
 * "state-changed": play, speed, pace, the moment sought, the run or the previous run differs.
 * "history-changed": the series or the events differ. */
#ifndef CAROM_PLAYBACK_H
#define CAROM_PLAYBACK_H

#include "event-log.h"
#include "run/forecast.h"
#include "series.h"

#include <glib-object.h>

#define CAROM_MIN_SPEED 0.01
#define CAROM_MAX_SPEED 10.0
#define CAROM_SPEED_COUNT 9
/* The frame step. */
#define CAROM_STEPS_PER_SECOND 60.0
/* How far the worker computes beyond the playhead, in seconds. */
#define CAROM_LOOK_AHEAD 10.0
#define CAROM_DEFAULT_MEMORY_BUDGET ((size_t)512 << 20)

/* The speeds that menus offer, ascending. */
extern const double carom_playback_speeds[CAROM_SPEED_COUNT];

#define CAROM_TYPE_PLAYBACK carom_playback_get_type()
G_DECLARE_FINAL_TYPE(CaromPlayback, carom_playback, CAROM, PLAYBACK, GObject)

CaromPlayback *carom_playback_new(const CaromScene *scene);

/* Starts a new run at time 0; the frame shows it at once. Play or pause stays as it is. */
void carom_playback_restart(CaromPlayback *self, const CaromScene *scene);

/* Applies the changes at the moment on screen and discards the future. `label` shows on the
 * timeline. Even while paused the next frame shows them. */
void carom_playback_apply(CaromPlayback *self, const CaromChange *changes, size_t count,
                          CaromOrigin origin, const char *label);

/* The time that a change applied now would have. */
double carom_playback_get_edit_time(CaromPlayback *self);

void carom_playback_set_playing(CaromPlayback *self, bool playing);
bool carom_playback_is_playing(CaromPlayback *self);
void carom_playback_set_speed(CaromPlayback *self, double speed);
void carom_playback_step_speed(CaromPlayback *self, int direction);
double carom_playback_get_speed(CaromPlayback *self);

/* The share of the chosen speed that is reached: 1 unless the scene is too heavy. */
double carom_playback_get_pace(CaromPlayback *self);

/* Whether the run has stopped for lack of memory. Any seek or change tries again. */
bool carom_playback_is_out_of_memory(CaromPlayback *self);

/* Moves the clock while playing. Call it once per displayed frame, with a monotonic time. */
void carom_playback_tick(CaromPlayback *self, gint64 microseconds);

/* The frame follows when the worker has it. The steps pause; `direction` is 1 or -1. */
void carom_playback_seek(CaromPlayback *self, double time);
void carom_playback_step_frame(CaromPlayback *self, int direction);
void carom_playback_step_impact(CaromPlayback *self, int direction);

/* The playhead: the moment on screen, or the one that a seek or a change is about to show. */
double carom_playback_get_time(CaromPlayback *self);

/* Whether the frame, trails and forecast are those last asked for. */
bool carom_playback_is_settled(CaromPlayback *self);

/* Whether the look-ahead, the series and the events are done too, so that the worker sleeps. */
bool carom_playback_is_caught_up(CaromPlayback *self);

/* Never NULL. Borrowed until the next call that changes the playback, or the main loop runs. */
const CaromFrame *carom_playback_get_frame(CaromPlayback *self);
const CaromRun *carom_playback_get_run(CaromPlayback *self);
const CaromPaths *carom_playback_get_trails(CaromPlayback *self);
const CaromPaths *carom_playback_get_forecast(CaromPlayback *self);

void carom_playback_set_trail_length(CaromPlayback *self, double seconds); /* 0 for none. */
void carom_playback_enable_contacts(CaromPlayback *self, bool contacts);
void carom_playback_enable_loads(CaromPlayback *self, bool loads); /* See run/forces.h. */
void carom_playback_set_forecast_request(CaromPlayback *self,
                                         const CaromForecastRequest *request); /* NULL for none. */
void carom_playback_enable_events(CaromPlayback *self, bool events);

/* What the series holds besides the count of impacts; see carom_watch_set. */
void carom_playback_watch(CaromPlayback *self, const CaromProbe *probes, size_t count);
const CaromWatch *carom_playback_get_watch(CaromPlayback *self);

/* What is computed so far, and the same for the previous run (or NULL). Borrowed. */
CaromSeries *carom_playback_get_series(CaromPlayback *self);
CaromSeries *carom_playback_get_previous_series(CaromPlayback *self);

/* While events are enabled: the last CaromLoggedEvents up to the frame and the next ones, oldest
 * first.
 */
GArray *carom_playback_get_events(CaromPlayback *self, size_t each_side);

/* The bytes that history and look-ahead may hold, and do. The run's live changes and one checkpoint
 * are kept even if they exceed it. */
void carom_playback_set_memory_budget(CaromPlayback *self, size_t bytes);
size_t carom_playback_get_memory(CaromPlayback *self);

/* The last run that had left time 0 when it was restarted. Restoring swaps the two, and goes
 * back, paused, to the furthest moment that the restored one had shown. */
bool carom_playback_has_previous(CaromPlayback *self);
void carom_playback_restore_previous(CaromPlayback *self);
void carom_playback_forget_previous(CaromPlayback *self);

#endif
