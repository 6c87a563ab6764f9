/* The run, the clock, and which frame is on screen. */
#include "playback-private.h"

#include "run/forces.h"

/* A time this close to a frame step, in steps, is on it. */
#define STEP_TOLERANCE 1e-6
/* A scene of so many objects is quick enough to start on the main thread. */
#define MAX_QUICK_OBJECTS 64

enum { FRAME_CHANGED, STATE_CHANGED, HISTORY_CHANGED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

const double carom_playback_speeds[CAROM_SPEED_COUNT] = {
    CAROM_MIN_SPEED, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, CAROM_MAX_SPEED,
};

G_DEFINE_FINAL_TYPE(CaromPlayback, carom_playback, G_TYPE_OBJECT)

static void emit(CaromPlayback *self, int signal)
{
    g_signal_emit(self, signals[signal], 0);
}

/* Like GLib, the editor cannot go on without its small allocations. */
static const void *require(const void *allocated)
{
    if (!allocated)
        g_error("Out of memory");
    return allocated;
}

double carom_playback_get_time(CaromPlayback *self)
{
    return self->request.seeking ? self->request.clock
                                 : fmax(self->shown->frame->time, self->edit_time);
}

void carom_playback_send_request(CaromPlayback *self)
{
    self->request.playhead = self->request.seeking ? self->request.clock : self->shown->frame->time;
    self->request.frame_step = carom_pacer_get_step(&self->pacer);
    carom_worker_send(self->worker, &self->request);
}

void carom_playback_start_from(CaromPlayback *self, double clock, bool discard_pending)
{
    self->request.clock = clock;
    self->request.serial++;
    self->out_of_memory = false;
    if (discard_pending)
        self->oldest_valid_serial = self->request.serial;
    carom_playback_send_request(self);
}

void carom_playback_redo_frames(CaromPlayback *self)
{
    carom_playback_start_from(self, carom_playback_get_time(self), true);
}

/* When a drag sends requests faster than the worker answers, results of earlier ones are shown too,
 * or the picture would freeze. */
static bool should_show(CaromPlayback *self, const CaromFrameResult *result)
{
    if (result->serial == self->request.serial || result->serial < self->oldest_valid_serial)
        return result->serial == self->request.serial;
    double time = result->frame->time;
    return !self->request.playing || (time > self->shown->frame->time && time <= self->edit_time);
}

/* Takes the result, and returns whether the picture changed. */
static bool show(CaromPlayback *self, CaromFrameResult *result)
{
    CaromWorkerRequest *request = &self->request;
    bool shows = should_show(self, result);
    bool takes_forecast = !shows && result->forecast && request->query && !request->playing &&
                          result->frame->time == 0 && self->shown->frame->time == 0;
    if (takes_forecast) {
        carom_paths_unref(self->shown->forecast);
        self->shown->forecast = g_steal_pointer(&result->forecast);
    }
    if (!shows) {
        carom_frame_result_free(result);
        return takes_forecast;
    }
    carom_frame_result_free(self->shown);
    self->shown = result;
    if (result->serial == request->serial && result->arrived && request->seeking) {
        request->clock = request->playing ? request->clock : result->frame->time;
        request->seeking = false;
        request->impact_steps = 0;
        carom_pacer_rebase(&self->pacer, result->frame->time);
    }
    self->reached = fmax(self->reached, result->frame->time);
    return true;
}

static double get_due_time(CaromPlayback *self)
{
    return self->request.playing ? self->request.clock + self->request.frame_step / 2 : INFINITY;
}

/* The last frame stays on screen. */
static void stop_out_of_memory(CaromPlayback *self)
{
    self->out_of_memory = true;
    self->request.playing = self->request.seeking = false;
    self->request.impact_steps = 0;
    self->request.clock = self->shown->frame->time;
    carom_pacer_stop(&self->pacer);
    emit(self, STATE_CHANGED);
}

static void collect_results(CaromPlayback *self)
{
    bool changed = false;
    for (CaromFrameResult *result;
         (result = carom_worker_take_result(self->worker, get_due_time(self)));) {
        if (result->frame) {
            changed |= show(self, result);
            continue;
        }
        if (result->serial == self->request.serial)
            stop_out_of_memory(self);
        carom_frame_result_free(result);
    }
    if (changed) {
        carom_playback_send_request(self);
        emit(self, FRAME_CHANGED);
    }
}

static gboolean on_worker_notify(gpointer data)
{
    g_autoptr(CaromPlayback) self = g_object_ref(data);
    collect_results(self);
    if (carom_worker_get_status(self->worker, true).history_changed)
        emit(self, HISTORY_CHANGED);
    return G_SOURCE_CONTINUE;
}

static void clear_previous(CaromPreviousRun *previous)
{
    carom_run_unref(previous->run);
    carom_series_free(previous->series);
    *previous = (CaromPreviousRun){0};
}

static void carom_playback_finalize(GObject *object)
{
    CaromPlayback *self = CAROM_PLAYBACK(object);
    carom_worker_free(self->worker);
    carom_worker_request_assign(&self->request, &(CaromWorkerRequest){0});
    carom_frame_result_free(self->shown);
    clear_previous(&self->previous);
    G_OBJECT_CLASS(carom_playback_parent_class)->finalize(object);
}

static void carom_playback_class_init(CaromPlaybackClass *class)
{
    static const char *const names[] = {"frame-changed", "state-changed", "history-changed"};
    G_OBJECT_CLASS(class)->finalize = carom_playback_finalize;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], CAROM_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void carom_playback_init(CaromPlayback *self)
{
    carom_pacer_init(&self->pacer);
    self->request = (CaromWorkerRequest){.serial = 1, .budget = CAROM_DEFAULT_MEMORY_BUDGET};
    self->shown = g_new0(CaromFrameResult, 1);
}

/* Forces that waited for the worker would flicker while a value is dragged. */
static const CaromFrame *make_first_frame(CaromPlayback *self, const CaromScene *scene)
{
    if (!self->request.loads || carom_scene_get_count(scene) > MAX_QUICK_OBJECTS)
        return carom_frame_new_at_start(scene);
    CaromSim *sim = carom_sim_new(scene);
    const CaromFrame *frame = sim ? carom_sim_make_frame_with_loads(sim) : NULL;
    carom_sim_free(sim);
    return frame;
}

/* Takes the run, and shows its start. The forecast stays until the next one comes. */
static void begin_run(CaromPlayback *self, const CaromRun *run)
{
    const CaromPaths *forecast = g_steal_pointer(&self->shown->forecast);
    if (self->shown->frame && self->shown->frame->time > 0)
        g_clear_pointer(&forecast, carom_paths_unref);
    carom_frame_result_free(self->shown);
    self->shown = g_new0(CaromFrameResult, 1);
    self->shown->frame = require(make_first_frame(self, carom_run_get_start(run)));
    self->shown->forecast = forecast;
    carom_run_unref(self->request.run);
    self->request.run = run;
    self->request.seeking = false;
    self->request.impact_steps = 0;
    self->request.changed_at = g_get_monotonic_time();
    self->reached = 0;
    self->edit_time = -1;
    carom_pacer_stop(&self->pacer);
}

CaromPlayback *carom_playback_new(const CaromScene *scene)
{
    CaromPlayback *self = g_object_new(CAROM_TYPE_PLAYBACK, NULL);
    begin_run(self, require(carom_run_new(scene)));
    self->worker = carom_worker_new(&self->request, on_worker_notify, self);
    return self;
}

static void keep_as_previous(CaromPlayback *self)
{
    /* Until the worker has answered for this run, its series is that of an earlier one. */
    bool is_answered = self->shown->serial != 0;
    CaromSeries *series =
        is_answered ? carom_series_copy(carom_worker_get_series(self->worker)) : carom_series_new();
    clear_previous(&self->previous);
    self->previous = (CaromPreviousRun){carom_run_ref(self->request.run), self->reached, series};
}

void carom_playback_restart(CaromPlayback *self, const CaromScene *scene)
{
    if (self->reached > 0)
        keep_as_previous(self);
    begin_run(self, require(carom_run_new(scene)));
    carom_playback_start_from(self, 0, true);
    emit(self, FRAME_CHANGED);
    emit(self, STATE_CHANGED);
}

double carom_playback_get_edit_time(CaromPlayback *self)
{
    /* If no new frame has come since the last change, another change at the shown time would
     * discard the worker's progress, and a drag would stall play. Use the clock's time then. */
    double time = carom_playback_get_time(self);
    bool lags = self->ticked_since_edit && self->shown->frame->time <= self->edit_time;
    return self->request.playing && lags ? fmax(time, self->request.clock) : time;
}

void carom_playback_apply(CaromPlayback *self, const CaromChange *changes, size_t count,
                          CaromOrigin origin, const char *label)
{
    CaromWorkerRequest *request = &self->request;
    if (!count)
        return;
    CaromEdit edit = {carom_playback_get_edit_time(self), origin, label};
    const CaromRun *run = carom_run_add_edit(request->run, &edit, changes, count);
    if (!run) {
        stop_out_of_memory(self);
        return;
    }
    carom_run_unref(request->run);
    request->run = run;
    request->changed_at = g_get_monotonic_time();
    self->reached = self->edit_time = edit.time;
    self->ticked_since_edit = false;
    bool was_stepping = request->impact_steps != 0;
    request->impact_steps = 0;
    carom_playback_start_from(self, request->playing ? fmax(request->clock, edit.time) : edit.time,
                              was_stepping);
    emit(self, STATE_CHANGED);
}

void carom_playback_set_playing(CaromPlayback *self, bool playing)
{
    if (self->request.playing == playing)
        return;
    self->request.playing = playing;
    self->request.impact_steps = 0;
    self->ticked_since_edit = false;
    carom_pacer_stop(&self->pacer);
    carom_playback_redo_frames(self);
    emit(self, STATE_CHANGED);
}

bool carom_playback_is_playing(CaromPlayback *self)
{
    return self->request.playing;
}

void carom_playback_set_speed(CaromPlayback *self, double speed)
{
    speed = CLAMP(speed, CAROM_MIN_SPEED, CAROM_MAX_SPEED);
    if (isnan(speed) || speed == self->pacer.speed)
        return;
    self->pacer.speed = speed;
    carom_pacer_stop(&self->pacer);
    if (self->request.playing)
        carom_playback_redo_frames(self);
    emit(self, STATE_CHANGED);
}

void carom_playback_step_speed(CaromPlayback *self, int direction)
{
    for (int i = 0; i < CAROM_SPEED_COUNT; i++) {
        double speed = carom_playback_speeds[direction > 0 ? i : CAROM_SPEED_COUNT - 1 - i];
        if ((speed - self->pacer.speed) * direction > 0) {
            carom_playback_set_speed(self, speed);
            return;
        }
    }
}

double carom_playback_get_speed(CaromPlayback *self)
{
    return self->pacer.speed;
}

double carom_playback_get_pace(CaromPlayback *self)
{
    return self->pacer.pace;
}

bool carom_playback_is_out_of_memory(CaromPlayback *self)
{
    return self->out_of_memory;
}

void carom_playback_tick(CaromPlayback *self, gint64 microseconds)
{
    CaromWorkerRequest *request = &self->request;
    if (!request->playing)
        return;
    double pace = self->pacer.pace, clock = request->clock;
    if (request->seeking)
        carom_pacer_stop(&self->pacer);
    request->clock = carom_pacer_tick(&self->pacer, microseconds, clock, self->shown->frame->time,
                                      carom_worker_get_status(self->worker, false).next_time);
    self->ticked_since_edit |= request->clock > self->edit_time;
    carom_playback_send_request(self);
    collect_results(self);
    if (pace != self->pacer.pace)
        emit(self, STATE_CHANGED);
}

static void start_seek(CaromPlayback *self, double time, int impact_steps)
{
    self->request.seeking = true;
    self->request.impact_steps = impact_steps;
    self->edit_time = -1;
    carom_playback_start_from(self, time, self->request.playing);
    emit(self, STATE_CHANGED);
}

void carom_playback_seek(CaromPlayback *self, double time)
{
    if (isfinite(time))
        start_seek(self, fmax(time, 0), 0);
}

void carom_playback_step_frame(CaromPlayback *self, int direction)
{
    carom_playback_set_playing(self, false);
    double steps = carom_playback_get_time(self) * CAROM_STEPS_PER_SECOND;
    steps = direction > 0 ? floor(steps + STEP_TOLERANCE) + 1 : ceil(steps - STEP_TOLERANCE) - 1;
    carom_playback_seek(self, steps / CAROM_STEPS_PER_SECOND);
}

void carom_playback_step_impact(CaromPlayback *self, int direction)
{
    carom_playback_set_playing(self, false);
    start_seek(self, carom_playback_get_time(self), self->request.impact_steps + direction);
}

bool carom_playback_is_settled(CaromPlayback *self)
{
    const CaromFrameResult *shown = self->shown;
    const CaromWorkerRequest *request = &self->request;
    if (self->out_of_memory || shown->serial != request->serial || !shown->arrived)
        return self->out_of_memory;
    if (!request->playing)
        return shown->complete && shown->query_serial == request->query_serial;
    return shown->frame->time >= request->clock - request->frame_step / 2 ||
           carom_worker_get_status(self->worker, false).next_time > get_due_time(self);
}

bool carom_playback_is_caught_up(CaromPlayback *self)
{
    return carom_playback_is_settled(self) &&
           carom_worker_get_status(self->worker, false).caught_up;
}

const CaromFrame *carom_playback_get_frame(CaromPlayback *self)
{
    return self->shown->frame;
}

const CaromRun *carom_playback_get_run(CaromPlayback *self)
{
    return self->request.run;
}

bool carom_playback_has_previous(CaromPlayback *self)
{
    return self->previous.run != NULL;
}

void carom_playback_restore_previous(CaromPlayback *self)
{
    if (!self->previous.run)
        return;
    const CaromRun *run = g_steal_pointer(&self->previous.run);
    double reached = self->previous.reached;
    keep_as_previous(self);
    begin_run(self, run);
    self->request.playing = false;
    self->reached = reached;
    self->oldest_valid_serial = self->request.serial + 1;
    start_seek(self, reached, 0);
    emit(self, FRAME_CHANGED);
}

void carom_playback_forget_previous(CaromPlayback *self)
{
    clear_previous(&self->previous);
    emit(self, STATE_CHANGED);
    emit(self, HISTORY_CHANGED);
}
