/* Runs the search for overlapping and wedged bodies in a cancellable task. */
#include "overlap-search.h"

#include "document/key-set.h"
#include "document/storing.h"
#include "scene/overlaps.h"

#include <gio/gio.h>

/* The delay is a few times the cost of the search, so that it never competes with a drag. */
#define OBJECTS_PER_WAITED_MS 250
#define LONGEST_WAIT_MS 500
/* A heap of bodies on one spot has too many pairs to list. */
#define MAX_PAIRS 4000000

struct CaromOverlapSearch {
    void (*changed)(void *data);
    void *data;
    const CaromScene *pending_scene;
    unsigned timer;
    GTask *running;
    CaromKeySet found;
    CaromWedgeWarning wedged;
};

typedef struct {
    const CaromScene *scene;
    GCancellable *cancellable;
    CaromKeySet found;
    CaromWedgeWarning wedged;
    size_t pairs;
} Job;

static void start(CaromOverlapSearch *self);

static void free_job(void *data)
{
    Job *job = data;
    carom_scene_unref(job->scene);
    carom_key_set_clear(&job->found);
    carom_wedge_warning_clear(&job->wedged);
    g_object_unref(job->cancellable);
    g_free(job);
}

static bool record_pair(const CaromObject *body, const CaromObject *other, void *data)
{
    Job *job = data;
    carom_key_set_put(&job->found, body->key, true);
    if (carom_object_is_body(other))
        carom_key_set_put(&job->found, other->key, true);
    return ++job->pairs < MAX_PAIRS && !g_cancellable_is_cancelled(job->cancellable);
}

static void search_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Job *job = data;
    bool done = carom_scene_find_overlaps(job->scene, record_pair, job);
    if (!g_cancellable_is_cancelled(cancellable))
        job->wedged = carom_wedge_warning_find(job->scene);
    g_task_return_boolean(task, done);
}

static void on_searched(GObject *source, GAsyncResult *result, void *data)
{
    Job *job = g_task_get_task_data(G_TASK(result));
    if (g_cancellable_is_cancelled(job->cancellable))
        return;
    CaromOverlapSearch *self = data;
    bool differs = !carom_key_set_equal(&self->found, &job->found);
    differs |= carom_wedge_warning_take(&self->wedged, &job->wedged);
    carom_key_set_clear(&self->found);
    self->found = job->found;
    job->found = (CaromKeySet){0};
    g_clear_object(&self->running);
    if (!self->timer)
        start(self);
    if (differs)
        self->changed(self->data);
}

static void start(CaromOverlapSearch *self)
{
    if (self->running || !self->pending_scene)
        return;
    Job *job = g_new(Job, 1);
    *job =
        (Job){.scene = g_steal_pointer(&self->pending_scene), .cancellable = g_cancellable_new()};
    self->running = g_task_new(NULL, job->cancellable, on_searched, self);
    g_task_set_task_data(self->running, job, free_job);
    g_task_run_in_thread(self->running, search_in_thread);
}

static void on_debounce_timeout(void *data)
{
    CaromOverlapSearch *self = data;
    self->timer = 0;
    start(self);
}

CaromOverlapSearch *carom_overlap_search_new(void (*changed)(void *data), void *data)
{
    CaromOverlapSearch *search = g_new(CaromOverlapSearch, 1);
    *search = (CaromOverlapSearch){.changed = changed, .data = data};
    return search;
}

void carom_overlap_search_forget(CaromOverlapSearch *search)
{
    if (search->running)
        g_cancellable_cancel(g_task_get_cancellable(search->running));
    g_clear_object(&search->running);
    carom_key_set_clear(&search->found);
    carom_wedge_warning_clear(&search->wedged);
}

void carom_overlap_search_free(CaromOverlapSearch *search)
{
    carom_overlap_search_forget(search);
    g_clear_handle_id(&search->timer, g_source_remove);
    carom_scene_unref(search->pending_scene);
    g_free(search);
}

void carom_overlap_search_request(CaromOverlapSearch *search, const CaromScene *scene)
{
    carom_scene_hold(&search->pending_scene, scene);
    g_clear_handle_id(&search->timer, g_source_remove);
    size_t wait = MIN(carom_scene_get_count(scene) / OBJECTS_PER_WAITED_MS, LONGEST_WAIT_MS);
    search->timer = g_timeout_add_once(wait, on_debounce_timeout, search);
}

const CaromKey *carom_overlap_search_get_keys(CaromOverlapSearch *search, size_t *count)
{
    *count = search->found.count;
    return carom_key_set_list(&search->found);
}

const CaromWedgeWarning *carom_overlap_search_get_wedged(CaromOverlapSearch *search)
{
    return &search->wedged;
}
