/* Tracks which contents of which file a document stands for, as both change. */
#include "storage.h"

#include "autosave.h"
#include "document/difference.h"
#include "document/signals.h"
#include "file-watch.h"
#include "files/path.h"
#include "files/save-scene.h"

#include <glib/gi18n.h>

struct _CaromStorage {
    GObject parent_instance;
    CaromDocument *document;
    CaromAutosave *autosave;
    unsigned document_id;
    char *path;
    char *tag;               /* Of the contents that a save may replace. */
    char *disk_tag;          /* Of the contents last seen in the file. */
    uint64_t saved_revision; /* The document's when it last equalled the file, or 0. */
    CaromFileWatch *watch;
    GCancellable *rereading; /* Of the read that follows a change of the file. */
    bool is_loading, is_saving;
};

typedef struct {
    const CaromScene *scene;
    unsigned document_id;
    char *path;
    char *old_path, *old_tag; /* NULL for an untitled scene. */
    char *new_tag;            /* Of what the file holds after a save or a conflict. */
    GError *error;
} Save;

enum { PATH_CHANGED, RELOADED, CONFLICT, FAILED, SIGNAL_COUNT };
static unsigned signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(CaromStorage, carom_storage, G_TYPE_OBJECT)

static void reread(void *data);

static void set_text(char **field, const char *text)
{
    char *copy = g_strdup(text); /* First, as `text` may be the old value. */
    g_free(*field);
    *field = copy;
}

static void cancel_rereading(CaromStorage *self)
{
    g_autoptr(GCancellable) rereading = g_steal_pointer(&self->rereading);
    g_cancellable_cancel(rereading);
}

static void carom_storage_dispose(GObject *object)
{
    CaromStorage *self = CAROM_STORAGE(object);
    cancel_rereading(self);
    g_clear_pointer(&self->autosave, carom_autosave_free);
    g_clear_pointer(&self->watch, carom_file_watch_free);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->tag, g_free);
    g_clear_pointer(&self->disk_tag, g_free);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(carom_storage_parent_class)->dispose(object);
}

static void carom_storage_class_init(CaromStorageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_storage_dispose;
    signals[PATH_CHANGED] = carom_signal_new(class, "path-changed", G_TYPE_NONE);
    signals[RELOADED] = carom_signal_new(class, "reloaded", G_TYPE_POINTER);
    signals[CONFLICT] = carom_signal_new(class, "conflict", G_TYPE_NONE);
    signals[FAILED] = carom_signal_new(class, "failed", G_TYPE_STRING);
}

static void carom_storage_init(CaromStorage *self)
{
    self->document_id = 1;
}

void carom_storage_allow_replacing(CaromStorage *self, const char *tag)
{
    /* The empty tag matches no contents, whereas NULL would let a save replace any. */
    set_text(&self->tag, tag ? tag : "");
    carom_autosave_set_origin(self->autosave, self->path, self->tag);
}

/* Takes the document's present state to be that of the file at `path`, if there is one. */
static void attach(CaromStorage *self, const char *path, const char *tag)
{
    bool is_other_path = g_strcmp0(path, self->path) != 0;
    cancel_rereading(self);
    set_text(&self->path, path);
    set_text(&self->disk_tag, tag);
    carom_storage_allow_replacing(self, tag);
    self->saved_revision = carom_document_get_revision(self->document);
    g_clear_pointer(&self->watch, carom_file_watch_free);
    if (self->path)
        self->watch = carom_file_watch_new(self->path, reread, self);
    if (is_other_path)
        g_signal_emit(self, signals[PATH_CHANGED], 0);
}

/* From here on, no state that undo can reach is known to equal the file. */
static void mark_unsaved(CaromStorage *self)
{
    self->saved_revision = 0;
    carom_document_set_saved(self->document, false);
}

/* A generated scene must not be saved over the file of the one that it replaced. */
static void on_replaced(CaromStorage *self)
{
    if (self->is_loading || !self->document)
        return;
    self->document_id++;
    attach(self, NULL, NULL);
}

static void on_autosave_failed(const char *cause, void *data)
{
    g_autofree char *text =
        g_strdup_printf(_("Unsaved work could not be written to a recovery file: %s"), cause);
    g_signal_emit(data, signals[FAILED], 0, text);
}

CaromStorage *carom_storage_new(CaromDocument *document)
{
    CaromStorage *self = g_object_new(CAROM_TYPE_STORAGE, NULL);
    self->document = g_object_ref(document);
    self->autosave = carom_autosave_new(document, on_autosave_failed, self);
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    return self;
}

const char *carom_storage_get_path(CaromStorage *self)
{
    return self->path;
}

unsigned carom_storage_get_document_id(CaromStorage *self)
{
    return self->document_id;
}

const char *carom_storage_get_disk_tag(CaromStorage *self)
{
    return self->disk_tag;
}

bool carom_storage_is_saving(CaromStorage *self)
{
    return self->is_saving;
}

static void replace_scene(CaromStorage *self, const CaromScene *scene, const char *path,
                          const char *tag)
{
    if (!path || g_strcmp0(path, self->path) != 0)
        self->document_id++;
    self->is_loading = true;
    carom_document_replace(self->document, scene);
    self->is_loading = false;
    attach(self, path, tag);
}

void carom_storage_load(CaromStorage *self, const CaromLoadedScene *loaded)
{
    replace_scene(self, loaded->scene, loaded->path, loaded->tag);
    /* No one watched the file while it was being parsed. */
    reread(self);
}

bool carom_storage_restore(CaromStorage *self, const CaromRecoveryFile *recovery,
                           const CaromScene *scene, CaromReport *report)
{
    CaromRecoveryFolder *folder = carom_recovery_folder_adopt(recovery, report);
    if (!folder)
        return false;
    replace_scene(self, scene, recovery->path, recovery->tag);
    mark_unsaved(self);
    carom_autosave_adopt(self->autosave, folder);
    return true;
}

bool carom_storage_leave_recovery_file(CaromStorage *self, CaromReport *report)
{
    return carom_autosave_leave_file(self->autosave, report);
}

/* Changes by other programs */

static bool has_own_edits(CaromStorage *self)
{
    return carom_document_get_revision(self->document) != self->saved_revision ||
           (carom_document_is_editing(self->document) &&
            carom_document_is_modified(self->document));
}

static void report_unreadable(CaromStorage *self, const CaromMessage *error)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *text =
        error->line
            ? g_strdup_printf(_("Another program changed %s, and its line %zu cannot be read: %s"),
                              name, error->line, error->text)
            : g_strdup_printf(_("Another program changed %s, and it cannot be read: %s"), name,
                              error->text);
    g_signal_emit(self, signals[FAILED], 0, text);
}

static void take_new_contents(CaromStorage *self, const CaromLoadedScene *loaded)
{
    if (has_own_edits(self)) {
        mark_unsaved(self);
        g_signal_emit(self, signals[CONFLICT], 0);
        return;
    }
    /* A change of layout alone should not cost the user their undo steps. */
    if (carom_scene_equal(loaded->scene, carom_document_get_scene(self->document))) {
        carom_storage_allow_replacing(self, loaded->tag);
        carom_document_set_saved(self->document, true);
    } else {
        carom_storage_load(self, loaded);
    }
    g_signal_emit(self, signals[RELOADED], 0, &loaded->report);
}

static void on_reread(GObject *file, GAsyncResult *result, void *data)
{
    g_autoptr(CaromLoadedScene) loaded = carom_scene_load_finish(result);
    if (!loaded)
        return; /* Cancelled, perhaps because the storage is gone. */
    CaromStorage *self = data;
    const CaromMessage *error = carom_report_get_error(&loaded->report);
    set_text(&self->disk_tag, loaded->tag);
    if (loaded->tag && g_strcmp0(loaded->tag, self->tag) == 0) {
        /* The file was only touched, or was put back. */
        if (!has_own_edits(self) && carom_document_is_modified(self->document))
            carom_document_set_saved(self->document, true);
    } else if (loaded->scene) {
        take_new_contents(self, loaded);
    } else if (error) {
        carom_document_set_saved(self->document, false);
        /* A file that was deleted during the read is not a broken one. */
        if (g_file_test(self->path, G_FILE_TEST_EXISTS))
            report_unreadable(self, error);
    }
}

static void reread(void *data)
{
    CaromStorage *self = data;
    cancel_rereading(self);
    if (!self->path || self->is_saving)
        return;
    if (!g_file_test(self->path, G_FILE_TEST_IS_REGULAR)) {
        /* The open scene is now the only copy. */
        g_clear_pointer(&self->disk_tag, g_free);
        carom_document_set_saved(self->document, false);
        return;
    }
    g_autoptr(GFile) file = g_file_new_for_path(self->path);
    self->rereading = g_cancellable_new();
    carom_scene_load_async(file, self->disk_tag, self->rereading, on_reread, self);
}

/* Saving */

static void save_free(void *data)
{
    Save *save = data;
    carom_scene_unref(save->scene);
    g_free(save->path);
    g_free(save->old_path);
    g_free(save->old_tag);
    g_free(save->new_tag);
    g_clear_error(&save->error);
    g_free(save);
}

static bool is_conflict(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void save_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Save *save = data;
    bool is_own_file = save->old_path && carom_path_is_same_file(save->path, save->old_path);
    carom_file_save_scene(save->scene, save->path, is_own_file ? save->old_tag : NULL,
                          &save->new_tag, cancellable, &save->error);
    if (is_conflict(save->error))
        save->new_tag = carom_file_get_tag(save->path, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void record_save(CaromStorage *self, const Save *save)
{
    if (is_conflict(save->error)) {
        set_text(&self->disk_tag, save->new_tag);
        mark_unsaved(self);
    } else if (!save->error) {
        if (self->path && !g_str_equal(self->path, save->path))
            self->document_id++;
        attach(self, save->path, save->new_tag);
        /* An edit copies a scene that the save still holds, so the pointer shows any edit. */
        if (carom_document_get_scene(self->document) == save->scene) {
            carom_document_set_saved(self->document, true);
            self->saved_revision = carom_document_get_revision(self->document);
        } else {
            mark_unsaved(self);
        }
    }
}

static void on_saved(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(GTask) task = data;
    CaromStorage *self = g_task_get_source_object(task);
    Save *save = g_task_get_task_data(G_TASK(result));
    self->is_saving = false;
    if (self->document && self->document_id == save->document_id)
        record_save(self, save);
    /* Changes of the file were ignored while the save ran. */
    reread(self);
    if (save->error)
        g_task_return_error(task, g_steal_pointer(&save->error));
    else
        g_task_return_boolean(task, TRUE);
}

void carom_storage_save_async(CaromStorage *self, const char *path, GCancellable *cancellable,
                              GAsyncReadyCallback callback, void *data)
{
    g_return_if_fail(!self->is_saving);
    self->is_saving = true;
    cancel_rereading(self);
    Save *save = g_new(Save, 1);
    *save = (Save){
        .scene = carom_scene_ref(carom_document_get_scene(self->document)),
        .document_id = self->document_id,
        .path = g_canonicalize_filename(path, NULL),
        .old_path = g_strdup(self->path),
        .old_tag = g_strdup(self->tag),
    };
    /* The caller's task has no cancellable, as a save that is cancelled too late has succeeded. */
    GTask *callers_task = g_task_new(self, NULL, callback, data);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_saved, callers_task);
    g_task_set_task_data(task, save, save_free);
    g_task_run_in_thread(task, save_in_thread);
}

bool carom_storage_save_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
