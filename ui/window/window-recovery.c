/* Offers back the recovery files that an editor left, one question each, and leaves one behind. */
#include "progress.h"
#include "report-text.h"
#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
    CaromWindow *window;
    GPtrArray *files;
    guint current;
    GtkWidget *progress;
    unsigned document_id; /* Of the window's scene when Restore was chosen. */
} Recovery;

static void ask(Recovery *recovery);

static const CaromRecoveryFile *get_current(const Recovery *recovery)
{
    return g_ptr_array_index(recovery->files, recovery->current);
}

/* Whether the restored scene may take the place of the window's. */
static bool can_reuse_window(const Recovery *recovery)
{
    CaromWindow *self = recovery->window;
    const char *path = carom_storage_get_path(self->storage);
    return !carom_document_is_modified(self->document) && !self->replacing &&
           !carom_storage_is_saving(self->storage) &&
           carom_storage_get_document_id(self->storage) == recovery->document_id &&
           (!path || g_strcmp0(path, get_current(recovery)->path) == 0);
}

static void restore(const Recovery *recovery, CaromLoadedScene *loaded)
{
    CaromWindow *self = recovery->window;
    const CaromRecoveryFile *file = get_current(recovery);
    if (loaded->scene && !can_reuse_window(recovery)) {
        self = carom_window_new(gtk_window_get_application(GTK_WINDOW(self)));
        gtk_window_present(GTK_WINDOW(self));
    }
    if (loaded->scene &&
        carom_storage_restore(self->storage, file, loaded->scene, &loaded->report)) {
        carom_editor_say(self->editor, _("Restored. Save to keep it."));
        return;
    }
    g_autofree char *title = g_strdup_printf(_("Cannot restore “%s”"), file->name);
    carom_report_show_failure(GTK_WIDGET(self), title, &loaded->report);
}

static void on_loaded(GObject *file, GAsyncResult *result, gpointer data)
{
    Recovery *recovery = data;
    g_autoptr(CaromLoadedScene) loaded = carom_scene_load_finish(result);
    g_clear_pointer(&recovery->progress, carom_progress_remove);
    if (loaded)
        restore(recovery, loaded);
    recovery->current++;
    ask(recovery);
}

static void start_loading(Recovery *recovery)
{
    CaromWindow *self = recovery->window;
    g_autoptr(GFile) file = g_file_new_for_path(get_current(recovery)->scene_path);
    g_autoptr(GCancellable) cancellable = carom_window_new_cancellable(self);
    g_autofree char *text = g_strdup_printf(_("Restoring %s"), get_current(recovery)->name);
    recovery->document_id = carom_storage_get_document_id(self->storage);
    recovery->progress = carom_progress_add(self->jobs, text, cancellable);
    carom_scene_load_async(file, NULL, cancellable, on_loaded, recovery);
}

static void on_answer(int answer, gpointer data)
{
    enum { LATER, DISCARD, RESTORE };
    Recovery *recovery = data;
    if (answer == RESTORE) {
        start_loading(recovery);
        return;
    }
    if (answer == DISCARD)
        carom_recovery_file_discard(get_current(recovery));
    recovery->current = answer == LATER ? recovery->files->len : recovery->current + 1;
    ask(recovery);
}

static void ask(Recovery *recovery)
{
    if (recovery->current == recovery->files->len || carom_window_is_closed(recovery->window)) {
        g_ptr_array_unref(recovery->files);
        g_object_unref(recovery->window);
        g_free(recovery);
        return;
    }
    const CaromRecoveryFile *file = get_current(recovery);
    g_autofree char *when = g_date_time_format(file->written, "%F %R");
    g_autofree char *title = g_strdup_printf(_("Restore “%s”?"), file->name);
    g_autofree char *detail = g_strdup_printf(
        _("Carom ended before these changes were saved. The recovery file is from %s."), when);
    carom_dialog_ask(GTK_WIDGET(recovery->window), title, detail,
                     (const char *[]){_("_Later"), _("_Discard"), _("_Restore"), NULL}, on_answer,
                     recovery);
}

void carom_window_offer_recovery(CaromWindow *self)
{
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){.window = g_object_ref(self), .files = carom_recovery_files_find()};
    ask(recovery);
}

void carom_window_close_without_asking(CaromWindow *self)
{
    carom_window_finish_edits(self);
    CaromReport report = {0};
    if (carom_storage_leave_recovery_file(self->storage, &report))
        gtk_window_destroy(GTK_WINDOW(self));
    else
        carom_report_show_failure(
            GTK_WIDGET(self), _("Carom stays open, as it cannot write a recovery file"), &report);
    carom_report_clear(&report);
}
