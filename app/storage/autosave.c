/* Schedules the writes of a recovery file. */
#include "autosave.h"

/* From the first edit that is not yet written. The rest of the promised 3 s is for writing. */
#define DELAY_MS 1500

/* Until its thread is joined, only that thread touches it. */
typedef struct {
    CaromRecoveryFolder *folder; /* Made on demand. */
    const CaromScene *scene;
    char *origin, *origin_tag;
    CaromReport report;
    GSource *finished;
} Job;

struct CaromAutosave {
    CaromDocument *document;
    CaromAutosaveFailed failed;
    void *data;
    char *origin, *origin_tag;
    unsigned timer;
    bool overdue; /* The timer ran out during a write. */
    bool failing;
    GThread *thread;
    Job job;
};

static void start_write(CaromAutosave *self);

static void *write_in_thread(void *data)
{
    Job *job = data;
    if (!job->folder)
        job->folder = carom_recovery_folder_new(&job->report);
    if (job->folder)
        carom_recovery_folder_write(job->folder, job->scene, job->origin, job->origin_tag,
                                    &job->report);
    g_source_attach(job->finished, NULL);
    return NULL;
}

/* Returns why the write failed, or NULL. */
static char *finish_write(CaromAutosave *self)
{
    if (!self->thread)
        return NULL;
    g_thread_join(g_steal_pointer(&self->thread));
    Job *job = &self->job;
    const CaromMessage *error = carom_report_get_error(&job->report);
    char *cause = error ? g_strdup(error->text) : NULL;
    /* A folder that something else has deleted would fail for ever. */
    if (cause && job->folder && !carom_recovery_folder_exists(job->folder))
        g_clear_pointer(&job->folder, carom_recovery_folder_remove);
    g_source_destroy(job->finished);
    g_source_unref(job->finished);
    carom_scene_unref(job->scene);
    g_free(job->origin);
    g_free(job->origin_tag);
    carom_report_clear(&job->report);
    *job = (Job){.folder = job->folder};
    return cause;
}

static void discard(CaromAutosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->overdue = false;
    g_free(finish_write(self));
    g_clear_pointer(&self->job.folder, carom_recovery_folder_remove);
}

static gboolean on_written(void *data)
{
    CaromAutosave *self = data;
    g_autofree char *cause = finish_write(self);
    bool is_news = cause && !self->failing;
    self->failing = cause != NULL;
    if (self->overdue)
        start_write(self);
    if (is_news)
        self->failed(cause, self->data);
    return G_SOURCE_REMOVE;
}

static void start_write(CaromAutosave *self)
{
    self->overdue = self->thread != NULL;
    if (self->overdue)
        return;
    Job *job = &self->job;
    job->scene = carom_scene_ref(carom_document_get_scene(self->document));
    job->origin = g_strdup(self->origin);
    job->origin_tag = g_strdup(self->origin_tag);
    job->finished = g_idle_source_new();
    g_source_set_priority(job->finished, G_PRIORITY_DEFAULT);
    g_source_set_callback(job->finished, on_written, self, NULL);
    self->thread = g_thread_new("carom-autosave", write_in_thread, job);
}

static void on_timer(void *data)
{
    CaromAutosave *self = data;
    self->timer = 0;
    start_write(self);
}

static void follow_document(CaromAutosave *self)
{
    if (!carom_document_is_modified(self->document))
        discard(self);
    else if (!self->timer)
        self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

CaromAutosave *carom_autosave_new(CaromDocument *document, CaromAutosaveFailed failed, void *data)
{
    CaromAutosave *self = g_new(CaromAutosave, 1);
    *self = (CaromAutosave){.document = document, .failed = failed, .data = data};
    g_signal_connect_swapped(document, "changed", G_CALLBACK(follow_document), self);
    g_signal_connect_swapped(document, "state-changed", G_CALLBACK(follow_document), self);
    follow_document(self);
    return self;
}

void carom_autosave_free(CaromAutosave *autosave)
{
    g_signal_handlers_disconnect_by_data(autosave->document, autosave);
    discard(autosave);
    g_free(autosave->origin);
    g_free(autosave->origin_tag);
    g_free(autosave);
}

void carom_autosave_set_origin(CaromAutosave *autosave, const char *path, const char *tag)
{
    g_free(autosave->origin);
    g_free(autosave->origin_tag);
    autosave->origin = g_strdup(path);
    autosave->origin_tag = g_strdup(tag);
    follow_document(autosave);
}

void carom_autosave_adopt(CaromAutosave *autosave, CaromRecoveryFolder *folder)
{
    discard(autosave);
    autosave->job.folder = folder;
}

bool carom_autosave_leave_file(CaromAutosave *autosave, CaromReport *report)
{
    if (!carom_document_is_modified(autosave->document))
        return true;
    g_free(finish_write(autosave));
    start_write(autosave);
    g_autofree char *cause = finish_write(autosave);
    if (cause) {
        carom_report_add(report, CAROM_ERROR, 0, "%s", cause);
        return false;
    }
    g_clear_handle_id(&autosave->timer, g_source_remove);
    g_clear_pointer(&autosave->job.folder, carom_recovery_folder_unlock);
    return true;
}
