/* What the worker is asked for besides frames, and where its answers are. */
#include "playback-private.h"

#include <string.h>

static const CaromPaths *or_none(const CaromPaths *paths, bool wanted)
{
    static const CaromPaths none;
    return paths && wanted ? paths : &none;
}

const CaromPaths *carom_playback_get_trails(CaromPlayback *self)
{
    return or_none(self->shown->trails, self->order.trail_seconds > 0);
}

const CaromPaths *carom_playback_get_forecast(CaromPlayback *self)
{
    return or_none(self->shown->forecast, self->order.wish != NULL);
}

void carom_playback_want_trails(CaromPlayback *self, double seconds)
{
    if (seconds == self->order.trail_seconds)
        return;
    self->order.trail_seconds = seconds;
    carom_playback_start_from(self, carom_playback_get_time(self), self->order.playing);
}

void carom_playback_want_contacts(CaromPlayback *self, bool contacts)
{
    if (contacts == self->order.contacts)
        return;
    self->order.contacts = contacts;
    carom_playback_redo_frames(self);
}

void carom_playback_want_forecast(CaromPlayback *self, const CaromForecastRequest *request)
{
    if (carom_forecast_query_matches(self->order.wish, request))
        return;
    carom_forecast_query_unref(self->order.wish);
    self->order.wish = carom_forecast_query_new(request);
    self->order.wish_serial++;
    carom_playback_send_request(self);
}

void carom_playback_want_events(CaromPlayback *self, bool events)
{
    self->order.events = events;
    carom_playback_send_request(self);
}

void carom_playback_watch(CaromPlayback *self, const CaromKey *keys, size_t count)
{
    CaromWatch watch = {0};
    for (size_t i = 0; i < MIN(count, CAROM_MAX_WATCHED); i++)
        watch.keys[i] = keys[i];
    if (memcmp(&watch, &self->order.watch, sizeof watch) == 0)
        return;
    self->order.watch = watch;
    carom_playback_send_request(self);
    g_signal_emit_by_name(self, "history-changed");
}

const CaromWatch *carom_playback_get_watch(CaromPlayback *self)
{
    return &self->order.watch;
}

void carom_playback_set_memory_budget(CaromPlayback *self, size_t bytes)
{
    self->order.budget = bytes;
    carom_playback_send_request(self);
}

size_t carom_playback_get_memory(CaromPlayback *self)
{
    return carom_worker_get_status(self->worker, false).bytes;
}

CaromSeries *carom_playback_get_series(CaromPlayback *self)
{
    return carom_worker_get_series(self->worker);
}

CaromSeries *carom_playback_get_previous_series(CaromPlayback *self)
{
    return self->previous.series;
}

GArray *carom_playback_get_events(CaromPlayback *self, size_t each_side)
{
    return carom_event_log_get_around(carom_worker_get_events(self->worker),
                                      self->shown->frame->time, each_side);
}
