/* Makes each run's scene, and simulates it to its reading. */
#include "sweep.h"

#include "run/recorder.h"
#include "scene/buffer.h"
#include "scene/parameter.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Impacts between two looks at the cancellable: about a millisecond. */
#define STEP_BUDGET 2000

struct _CaromSweep {
    GObject parent;
    const CaromScene *scene;
    CaromSweepSpec spec;
    GArray *results;
    GCancellable *running; /* Or NULL. */
    char *error;
};

G_DEFINE_FINAL_TYPE(CaromSweep, carom_sweep, G_TYPE_OBJECT)

/* What a thread has to itself. */
typedef struct {
    const CaromScene *scene;
    CaromSweepSpec spec;
    CaromSweepResult result;
    GCancellable *cancellable; /* The task's. */
    CaromStatus status;
} Job;

static bool involves(const CaromEvent *event, CaromKey key, const CaromScene *scene)
{
    CaromSubject subject = carom_subject_of(key);
    return carom_subject_holds_party(&subject, event, scene);
}

static bool is_awaited(const Job *job, const CaromEvent *event)
{
    const CaromSweepSpec *spec = &job->spec;
    const CaromObject *measured = carom_subject_get_object(&spec->probe.of, job->scene);
    const CaromObject *witness = carom_scene_find(job->scene, spec->witness);
    /* A pocket that takes a body reports that in place of its entry. */
    bool is_taken = spec->event == CAROM_EVENT_ENTER && event->kind == CAROM_EVENT_REMOVE &&
                    event->a.tag != event->b.tag;
    bool needs_body = measured && carom_object_is_body(measured) && witness &&
                      (carom_object_is_wall(witness) || carom_object_is_sensor(witness));
    return (event->kind == spec->event || is_taken) && involves(event, spec->witness, job->scene) &&
           (!needs_body || involves(event, measured->key, job->scene));
}

static bool goes_on(const Job *job)
{
    return job->status == CAROM_UNFINISHED && !g_cancellable_is_cancelled(job->cancellable);
}

/* NAN if it does not come. */
static double find_event_time(Job *job)
{
    CaromSim *sim = carom_sim_new(job->scene);
    double time = NAN;
    job->status = sim ? CAROM_UNFINISHED : CAROM_NO_MEMORY;
    while (isnan(time) && goes_on(job)) {
        CaromWorld *world = carom_sim_get_world(sim);
        carom_world_record_events(world, true);
        job->status = carom_world_advance(world, job->spec.time, STEP_BUDGET);
        size_t count;
        const CaromEvent *events = carom_world_get_events(world, &count);
        for (size_t i = 0; i < count && isnan(time); i++)
            if (is_awaited(job, &events[i]))
                time = events[i].time;
    }
    carom_sim_free(sim);
    return time;
}

static double read_probe(Job *job, const CaromSim *sim, const CaromSamples *samples)
{
    if (samples->count > 0)
        return carom_samples_read(samples, samples->count - 1, 0, job->spec.average);
    const CaromFrame *frame = carom_sim_make_frame(sim, false);
    double value = NAN;
    if (frame)
        carom_probes_read(&job->spec.probe, 1, frame, sim, &value);
    else
        job->status = CAROM_NO_MEMORY;
    carom_frame_unref(frame);
    return value;
}

/* At an event's own time the bodies touch, and still have the velocities that they arrive with. */
static double read_at(Job *job, double time)
{
    g_autofree CaromRecorder *recorder = g_new0(CaromRecorder, 1);
    if (carom_probe_counts_impacts(&job->spec.probe, job->scene))
        carom_watch_set(&recorder->watch, &job->spec.probe, 1);
    CaromSim *sim = carom_sim_new(job->scene);
    job->status = sim ? CAROM_UNFINISHED : CAROM_NO_MEMORY;
    while (goes_on(job))
        job->status = carom_recorder_advance(recorder, NULL, sim, time, STEP_BUDGET);
    double value = job->status == CAROM_OK ? read_probe(job, sim, &recorder->samples) : NAN;
    carom_sim_free(sim);
    carom_recorder_reset(recorder);
    return value;
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    job->cancellable = cancellable;
    double time = job->spec.at_event ? find_event_time(job) : job->spec.time;
    job->result.reading = isnan(time) ? NAN : read_at(job, time);
    g_task_return_boolean(task, TRUE);
}

static void free_job(gpointer data)
{
    carom_scene_unref(((Job *)data)->scene);
    g_free(data);
}

/* Without the rounding that would turn 0.3 into 0.30000000000000004. */
static double get_value(const CaromSweepSpec *spec, size_t index)
{
    double steps = spec->runs - 1, done = (double)index;
    double value = (spec->from * (steps - done) + spec->to * done) / steps;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    if (spec->row->type == CAROM_PROPERTY_INTEGER)
        return round(value);
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.14g", value), NULL);
}

/* NULL, with the sweep's error set, if the scene cannot have this value. */
static const CaromScene *make_scene(CaromSweep *self, double value)
{
    char reason[CAROM_REASON_SIZE] = CAROM_OUT_OF_MEMORY;
    const CaromSweepSpec *spec = &self->spec;
    CaromScene *scene = carom_scene_make_writable(carom_scene_ref(self->scene));
    if (carom_property_is_angular(spec->row))
        value = value / 180 * CAROM_PI;
    if (scene && carom_scene_set_parameter(scene, spec->owner, spec->row, value, reason))
        return scene;
    carom_scene_unref(scene ? scene : self->scene);
    self->error = g_strdup(reason);
    return NULL;
}

static void start_next(CaromSweep *self);

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data)
{
    /* A cancelled task's sweep may be gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    CaromSweep *self = data;
    const Job *job = g_task_get_task_data(G_TASK(result));
    if (job->status == CAROM_OK)
        g_array_append_vals(self->results, &job->result, 1);
    else
        self->error = g_strdup(carom_status_describe(job->status));
    start_next(self);
    g_signal_emit_by_name(self, "changed");
}

static void start_next(CaromSweep *self)
{
    double value = get_value(&self->spec, self->results->len);
    bool is_over = self->error || (int)self->results->len == self->spec.runs;
    const CaromScene *scene = is_over ? NULL : make_scene(self, value);
    if (!scene) {
        g_clear_object(&self->running);
        return;
    }
    Job *job = g_new(Job, 1);
    *job = (Job){scene, self->spec, .result.value = value};
    g_autoptr(GTask) task = g_task_new(NULL, self->running, on_job_done, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, run_job);
}

/* What can be told before the first run. */
static void check(CaromSweep *self)
{
    const CaromSweepSpec *spec = &self->spec;
    const CaromObject *owner = carom_scene_find(self->scene, spec->owner);
    if (spec->runs < 2 || spec->runs > CAROM_MAX_SWEEP_RUNS)
        self->error = g_strdup_printf(_("a sweep has from 2 to %d runs"), CAROM_MAX_SWEEP_RUNS);
    else if (spec->from == spec->to)
        self->error = g_strdup(_("the range must end at another value than it starts at"));
    else if (owner && spec->row == carom_direction_parameter &&
             vec_equal(owner->motion.velocity, vec(0, 0)))
        self->error = g_strdup_printf(_("%s is at rest, so give it a speed first"), owner->id);
    else
        carom_scene_unref(make_scene(self, spec->to));
}

CaromSweep *carom_sweep_new(const CaromScene *scene, const CaromSweepSpec *spec)
{
    CaromSweep *self = g_object_new(CAROM_TYPE_SWEEP, NULL);
    self->scene = carom_scene_ref(scene);
    self->spec = *spec;
    check(self);
    if (self->error)
        return self;
    self->running = g_cancellable_new();
    start_next(self);
    return self;
}

static void stop(CaromSweep *self)
{
    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
}

void carom_sweep_cancel(CaromSweep *self)
{
    stop(self);
    g_signal_emit_by_name(self, "changed");
}

bool carom_sweep_is_running(CaromSweep *self)
{
    return self->running != NULL;
}

const char *carom_sweep_get_error(CaromSweep *self)
{
    return self->error;
}

const CaromSweepResult *carom_sweep_get_results(CaromSweep *self, size_t *count)
{
    *count = self->results->len;
    return (const CaromSweepResult *)self->results->data;
}

static void carom_sweep_finalize(GObject *object)
{
    CaromSweep *self = CAROM_SWEEP(object);
    stop(self);
    carom_scene_unref(self->scene);
    g_array_unref(self->results);
    g_free(self->error);
    G_OBJECT_CLASS(carom_sweep_parent_class)->finalize(object);
}

static void carom_sweep_class_init(CaromSweepClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_sweep_finalize;
    g_signal_new("changed", CAROM_TYPE_SWEEP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void carom_sweep_init(CaromSweep *self)
{
    self->results = g_array_new(FALSE, FALSE, sizeof(CaromSweepResult));
}
