/* Holds the kept runs, and samples each on a thread. */
#include "kept-runs.h"

#include <gio/gio.h>

/* Impacts between two looks at the cancellable: about a millisecond. */
#define STEP_BUDGET 2000

typedef struct {
    CaromKeptRuns *owner;
    const CaromRun *run;
    double until;
    int number;
    CaromSamples samples;
    GCancellable *sampling; /* Or NULL. */
} KeptRun;

/* What a thread has to itself. */
typedef struct {
    const CaromRun *run;
    double until;
    CaromRecorder recorder;
} Job;

struct _CaromKeptRuns {
    GObject parent;
    GPtrArray *runs;
    CaromWatch watch;
    int last_number;
};

G_DEFINE_FINAL_TYPE(CaromKeptRuns, carom_kept_runs, G_TYPE_OBJECT)

static void stop_sampling(KeptRun *kept)
{
    g_cancellable_cancel(kept->sampling);
    g_clear_object(&kept->sampling);
}

static void free_kept(gpointer data)
{
    KeptRun *kept = data;
    stop_sampling(kept);
    carom_run_unref(kept->run);
    carom_samples_clear(&kept->samples);
    g_free(kept);
}

static void free_job(gpointer data)
{
    Job *job = data;
    carom_run_unref(job->run);
    carom_recorder_reset(&job->recorder);
    g_free(job);
}

/* If memory runs out, the curves end there. */
static void record(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    CaromSim *sim = carom_sim_new(carom_run_get_start(job->run));
    while (sim && !g_cancellable_is_cancelled(cancellable) &&
           carom_recorder_advance(&job->recorder, job->run, sim, job->until, STEP_BUDGET) ==
               CAROM_UNFINISHED)
        continue;
    carom_sim_free(sim);
    g_task_return_boolean(task, TRUE);
}

static void on_recorded(GObject *source, GAsyncResult *result, gpointer data)
{
    /* A cancelled task's run may be gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    KeptRun *kept = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    carom_samples_clear(&kept->samples);
    kept->samples = job->recorder.samples;
    job->recorder.samples = (CaromSamples){0};
    g_clear_object(&kept->sampling);
    g_signal_emit_by_name(kept->owner, "changed");
}

static void start_sampling(KeptRun *kept)
{
    stop_sampling(kept);
    if (kept->owner->watch.count == 0)
        return;
    Job *job = g_new(Job, 1);
    *job = (Job){carom_run_ref(kept->run), kept->until, {.watch = kept->owner->watch}};
    kept->sampling = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, kept->sampling, on_recorded, kept);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, record);
}

int carom_kept_runs_add(CaromKeptRuns *self, const CaromRun *run, double until)
{
    if (self->runs->len == CAROM_MAX_KEPT_RUNS)
        g_ptr_array_remove_index(self->runs, 0);
    KeptRun *kept = g_new(KeptRun, 1);
    *kept = (KeptRun){self, carom_run_ref(run), until, .number = ++self->last_number};
    g_ptr_array_add(self->runs, kept);
    start_sampling(kept);
    g_signal_emit_by_name(self, "changed");
    return kept->number;
}

void carom_kept_runs_forget(CaromKeptRuns *self)
{
    g_ptr_array_set_size(self->runs, 0);
    self->last_number = 0;
    g_signal_emit_by_name(self, "changed");
}

void carom_kept_runs_watch(CaromKeptRuns *self, const CaromWatch *watch)
{
    bool has_new_probes = watch->serial != self->watch.serial;
    self->watch = *watch;
    for (guint i = 0; has_new_probes && i < self->runs->len; i++)
        start_sampling(self->runs->pdata[i]);
}

size_t carom_kept_runs_get_count(CaromKeptRuns *self)
{
    return self->runs->len;
}

const CaromSamples *carom_kept_runs_get(CaromKeptRuns *self, size_t index, int *number)
{
    const KeptRun *kept = self->runs->pdata[index];
    *number = kept->number;
    return &kept->samples;
}

bool carom_kept_runs_are_ready(CaromKeptRuns *self)
{
    for (guint i = 0; i < self->runs->len; i++)
        if (((const KeptRun *)self->runs->pdata[i])->sampling)
            return false;
    return true;
}

static void carom_kept_runs_finalize(GObject *object)
{
    g_ptr_array_unref(CAROM_KEPT_RUNS(object)->runs);
    G_OBJECT_CLASS(carom_kept_runs_parent_class)->finalize(object);
}

static void carom_kept_runs_class_init(CaromKeptRunsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_kept_runs_finalize;
    g_signal_new("changed", CAROM_TYPE_KEPT_RUNS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void carom_kept_runs_init(CaromKeptRuns *self)
{
    self->runs = g_ptr_array_new_with_free_func(free_kept);
}
