/* What the worker computes besides frames: trails, contacts, forecasts, samples and events. */
#include "playback-private.h"

static const CaromPaths *or_none(const CaromPaths *paths, bool wanted)
{
    static const CaromPaths none;
    return paths && wanted ? paths : &none;
}

const CaromPaths *carom_playback_get_trails(CaromPlayback *self)
{
    return or_none(self->shown->trails, self->request.trail_seconds > 0);
}

const CaromPaths *carom_playback_get_forecast(CaromPlayback *self)
{
    return or_none(self->shown->forecast, self->request.query != NULL);
}

void carom_playback_set_trail_length(CaromPlayback *self, double seconds)
{
    if (seconds == self->request.trail_seconds)
        return;
    self->request.trail_seconds = seconds;
    carom_playback_start_from(self, carom_playback_get_time(self), self->request.playing);
}

void carom_playback_enable_contacts(CaromPlayback *self, bool contacts)
{
    if (contacts == self->request.contacts)
        return;
    self->request.contacts = contacts;
    carom_playback_redo_frames(self);
}

void carom_playback_enable_loads(CaromPlayback *self, bool loads)
{
    if (loads == self->request.loads)
        return;
    self->request.loads = loads;
    carom_playback_redo_frames(self);
}

void carom_playback_set_forecast_request(CaromPlayback *self, const CaromForecastRequest *request)
{
    if (carom_forecast_query_matches(self->request.query, request))
        return;
    carom_forecast_query_unref(self->request.query);
    self->request.query = carom_forecast_query_new(request);
    self->request.query_serial++;
    carom_playback_send_request(self);
}

void carom_playback_enable_events(CaromPlayback *self, bool events)
{
    self->request.events = events;
    carom_playback_send_request(self);
}

void carom_playback_watch(CaromPlayback *self, const CaromProbe *probes, size_t count)
{
    CaromWatch *watch = &self->request.watch;
    unsigned serial = watch->serial;
    size_t columns = watch->count;
    carom_watch_set(watch, probes, count);
    if (watch->serial != serial || watch->count != columns)
        carom_playback_send_request(self);
}

const CaromWatch *carom_playback_get_watch(CaromPlayback *self)
{
    return &self->request.watch;
}

void carom_playback_set_memory_budget(CaromPlayback *self, size_t bytes)
{
    self->request.budget = bytes;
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
