#include "storage.h"

#include "autosave.h"
#include "document/difference.h"
#include "document/signals.h"
#include "document/storing.h"
#include "file-watch.h"
#include "scene/xml.h"

struct _CaromStorage {
    GObject parent_instance;
    CaromDocument *document;
    CaromAutosave *autosave;
    char *path;
    CaromFileWatch *watch;
    const CaromScene *stored; /* What the file held when last read or written; NULL if unknown. */
    uint64_t stored_revision; /* The document's, if it equalled that; or 0. */
    bool loading;
};

enum { FILE_CHANGED, RELOADED, CONFLICT, FAILED, SIGNAL_COUNT };
static unsigned signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(CaromStorage, carom_storage, G_TYPE_OBJECT)

static void on_file_changed(bool exists, void *data);

static void carom_storage_dispose(GObject *object)
{
    CaromStorage *self = CAROM_STORAGE(object);
    g_clear_pointer(&self->autosave, carom_autosave_free);
    g_clear_pointer(&self->watch, carom_file_watch_free);
    g_clear_pointer(&self->path, g_free);
    carom_scene_hold(&self->stored, NULL);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(carom_storage_parent_class)->dispose(object);
}

static void carom_storage_class_init(CaromStorageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_storage_dispose;
    signals[FILE_CHANGED] = carom_signal_new(class, "file-changed", G_TYPE_NONE);
    signals[RELOADED] = carom_signal_new(class, "reloaded", G_TYPE_NONE);
    signals[CONFLICT] = carom_signal_new(class, "conflict", G_TYPE_NONE);
    signals[FAILED] = carom_signal_new(class, "failed", G_TYPE_STRING);
}

static void carom_storage_init(CaromStorage *self)
{
}

/* Takes the document's present state to be that of the file at `path`, if there is one. */
static void attach(CaromStorage *self, const char *path)
{
    g_autofree char *old_path = self->path;
    self->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    carom_autosave_set_origin(self->autosave, self->path);
    g_clear_pointer(&self->watch, carom_file_watch_free);
    if (self->path)
        self->watch = carom_file_watch_new(self->path, on_file_changed, self);
    carom_scene_hold(&self->stored, self->path ? carom_document_get_scene(self->document) : NULL);
    self->stored_revision = carom_document_get_revision(self->document);
    if (g_strcmp0(old_path, self->path) != 0)
        g_signal_emit(self, signals[FILE_CHANGED], 0);
}

/* A generated scene must not be saved over the file of the one that it replaced. */
static void on_replaced(CaromStorage *self)
{
    if (!self->loading && self->document)
        attach(self, NULL);
}

static void on_draft_failed(const char *cause, void *data)
{
    g_autofree char *text =
        g_strdup_printf("No draft of your unsaved work could be kept: %s", cause);
    g_signal_emit(data, signals[FAILED], 0, text);
}

CaromStorage *carom_storage_new(CaromDocument *document)
{
    CaromStorage *self = g_object_new(CAROM_TYPE_STORAGE, NULL);
    self->document = g_object_ref(document);
    self->autosave = carom_autosave_new(document, on_draft_failed, self);
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    return self;
}

const char *carom_storage_get_path(CaromStorage *self)
{
    return self->path;
}

void carom_storage_load(CaromStorage *self, const CaromScene *scene, const char *path)
{
    self->loading = true;
    carom_document_replace(self->document, scene);
    self->loading = false;
    attach(self, path);
}

bool carom_storage_save(CaromStorage *self, const char *path, CaromReport *report)
{
    if (!carom_xml_write_file(carom_document_get_scene(self->document), path, report))
        return false;
    carom_document_set_saved(self->document, true);
    attach(self, path);
    return true;
}

bool carom_storage_reload(CaromStorage *self, CaromReport *report)
{
    g_return_val_if_fail(self->path, false);
    CaromScene *scene = carom_xml_read_file(self->path, report);
    if (!scene)
        return false;
    carom_storage_load(self, scene, self->path);
    carom_scene_unref(scene);
    return true;
}

/* From here on, no state that undo can reach is known to equal the file. */
static void part_from_file(CaromStorage *self, const CaromScene *stored)
{
    carom_scene_hold(&self->stored, stored);
    self->stored_revision = 0;
    carom_document_set_saved(self->document, false);
}

bool carom_storage_restore(CaromStorage *self, const CaromRecoveryFile *draft, CaromReport *report)
{
    CaromScene *scene = carom_xml_read_file(draft->draft_path, report);
    CaromRecoveryFolder *folder = scene ? carom_recovery_folder_adopt(draft, report) : NULL;
    if (folder) {
        carom_storage_load(self, scene, draft->path);
        part_from_file(self, NULL);
        carom_autosave_adopt(self->autosave, folder);
    }
    carom_scene_unref(scene);
    return folder != NULL;
}

static bool has_own_edits(CaromStorage *self)
{
    return carom_document_get_revision(self->document) != self->stored_revision ||
           (carom_document_is_editing(self->document) &&
            carom_document_is_modified(self->document));
}

static void take_in(CaromStorage *self, const CaromScene *scene)
{
    if (self->stored && carom_scene_equal(scene, self->stored)) {
        /* It was only touched or put back, which should not cost the user their undo steps. */
        if (!has_own_edits(self))
            carom_document_set_saved(self->document, true);
    } else if (has_own_edits(self)) {
        part_from_file(self, scene);
        g_signal_emit(self, signals[CONFLICT], 0);
    } else {
        carom_storage_load(self, scene, self->path);
        g_signal_emit(self, signals[RELOADED], 0);
    }
}

static void report_unreadable(CaromStorage *self, const CaromMessage *error)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *line = error->line ? g_strdup_printf("line %zu: ", error->line) : g_strdup("");
    g_autofree char *text = g_strdup_printf(
        "Another program changed %s, and it cannot be read: %s%s", name, line, error->text);
    g_signal_emit(self, signals[FAILED], 0, text);
}

static void on_file_changed(bool exists, void *data)
{
    CaromStorage *self = data;
    CaromReport report = {0};
    CaromScene *scene = exists ? carom_xml_read_file(self->path, &report) : NULL;
    const CaromMessage *error = carom_report_get_error(&report);
    /* If the file is gone or spoilt, the open scene is the only copy. */
    if (scene)
        take_in(self, scene);
    else
        carom_document_set_saved(self->document, false);
    if (error)
        report_unreadable(self, error);
    carom_scene_unref(scene);
    carom_report_clear(&report);
}
