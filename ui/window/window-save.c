/* Saving, and the questions that arise when another program has changed the file. */
#include "pending-action.h"
#include "progress.h"
#include "recent-files.h"
#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

static void write_scene(CaromPendingAction *action);

static void on_save_path(const char *path, gpointer data)
{
    CaromPendingAction *action = data;
    if (carom_pending_action_end_if_cancelled(action))
        return;
    if (path && carom_is_scene_file_name(path)) {
        g_free(action->save_path);
        action->save_path = g_strdup(path);
        write_scene(action);
        return;
    }
    if (path)
        carom_dialog_tell(GTK_WIDGET(action->window), _("Save writes a Carom scene"),
                          _("End the name in .xml or .carom. Other formats are under Export."));
    carom_pending_action_free(action);
}

static void ask_for_path(CaromPendingAction *action)
{
    CaromWindow *self = action->window;
    /* A scene that arrived while the chooser is open would be saved in this one's place. */
    if (!action->run)
        carom_pending_actions_cancel(self);
    const char *path = carom_storage_get_path(self->storage);
    g_autofree char *suggestion = path && carom_format_find_for_path(path)
                                      ? g_strdup(path)
                                      : carom_window_suggest_path(self, "xml");
    carom_window_choose_save_path(self, _("Save Scene"), suggestion, on_save_path, action);
}

/* Such a question appears unasked, so its default answer must lose nothing. */
static void ask_about_conflict(CaromPendingAction *action, const char *detail,
                               const char *const *buttons, CaromAnswered answered)
{
    CaromWindow *self = action->window;
    self->is_asking_about_conflict = true;
    g_free(action->conflict_tag);
    action->conflict_tag = g_strdup(carom_storage_get_disk_tag(self->storage));
    g_autofree char *name = g_filename_display_basename(carom_storage_get_path(self->storage));
    g_autofree char *title = g_strdup_printf(_("Another program changed “%s”"), name);
    carom_dialog_ask_safely(GTK_WIDGET(self), title, detail, buttons, answered, action);
}

static void on_save_conflict_answer(int answer, gpointer data)
{
    enum { CANCEL, RELOAD, SAVE_AS, REPLACE };
    CaromPendingAction *action = data;
    action->window->is_asking_about_conflict = false;
    if (carom_pending_action_end_if_cancelled(action))
        return;
    if (answer == REPLACE) {
        carom_storage_allow_replacing(action->window->storage, action->conflict_tag);
        write_scene(action);
    } else if (answer == SAVE_AS) {
        ask_for_path(action);
    } else {
        if (answer == RELOAD)
            carom_window_reload(action->window);
        carom_pending_action_free(action);
    }
}

/* Frees the action, or hands it to a question. */
static void show_save_error(CaromPendingAction *action, const GError *error)
{
    CaromWindow *self = action->window;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        ask_about_conflict(
            action,
            _("Nothing was saved. Reloading drops your unsaved edits, and replacing the file drops "
              "the other program's changes. Save under another name to keep both."),
            (const char *[]){_("_Cancel"), _("Re_load"), _("Save _As…"), _("_Replace"), NULL},
            on_save_conflict_answer);
        return;
    }
    g_autofree char *name = g_filename_display_basename(action->save_path);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        carom_editor_say(self->editor, _("Cancelled: %s was not saved"), name);
    } else {
        g_autofree char *title = g_strdup_printf(_("Cannot save “%s”"), name);
        carom_dialog_tell(GTK_WIDGET(self), title, error->message);
    }
    carom_pending_action_free(action);
}

static void on_saved(GObject *storage, GAsyncResult *result, gpointer data)
{
    CaromPendingAction *action = data;
    g_autoptr(CaromWindow) self = g_object_ref(action->window);
    g_autoptr(GError) error = NULL;
    bool saved = carom_storage_save_finish(result, &error);
    g_clear_pointer(&action->progress, carom_progress_remove);
    if (saved) {
        g_autoptr(GFile) file = g_file_new_for_path(action->save_path);
        carom_recent_files_add(file);
    }
    if (!saved && !carom_window_is_closed(self))
        show_save_error(action, error);
    else if (action->run)
        carom_pending_action_run_when_safe(action);
    else
        carom_pending_action_free(action);
    carom_pending_actions_resume(self, saved);
}

static void write_scene(CaromPendingAction *action)
{
    if (carom_pending_action_wait_for_save(action, write_scene))
        return;
    CaromWindow *self = action->window;
    /* Not the action's own: opening another scene must not stop this one from being saved. */
    g_autoptr(GCancellable) cancellable = carom_window_new_cancellable(self);
    g_autofree char *name = g_filename_display_basename(action->save_path);
    g_autofree char *text = g_strdup_printf(_("Saving %s"), name);
    action->progress = carom_progress_add(self->jobs, text, cancellable);
    carom_storage_save_async(self->storage, action->save_path, cancellable, on_saved, action);
}

void carom_pending_action_save(CaromPendingAction *action)
{
    /* The running save may give the scene another file. */
    if (carom_pending_action_wait_for_save(action, carom_pending_action_save))
        return;
    g_free(action->save_path);
    action->save_path = g_strdup(carom_storage_get_path(action->window->storage));
    if (action->save_path)
        write_scene(action);
    else
        ask_for_path(action);
}

void carom_window_save(CaromWindow *self)
{
    carom_window_finish_edits(self);
    carom_pending_action_save(carom_pending_action_new(self, NULL));
}

void carom_window_save_as(CaromWindow *self)
{
    carom_window_finish_edits(self);
    ask_for_path(carom_pending_action_new(self, NULL));
}

static void on_conflict_answer(int answer, gpointer data)
{
    enum { KEEP, RELOAD };
    CaromPendingAction *action = data;
    action->window->is_asking_about_conflict = false;
    if (carom_pending_action_end_if_cancelled(action))
        return;
    if (answer == RELOAD)
        carom_window_reload(action->window);
    else
        carom_storage_allow_replacing(action->window->storage, action->conflict_tag);
    carom_pending_action_free(action);
}

static void on_conflict(CaromWindow *self)
{
    if (self->is_asking_about_conflict)
        return;
    ask_about_conflict(carom_pending_action_new(self, NULL),
                       _("Reloading drops your unsaved edits. If you keep them, your next save "
                         "replaces the other program's changes."),
                       (const char *[]){_("_Keep My Edits"), _("Re_load"), NULL},
                       on_conflict_answer);
}

void carom_window_init_saving(CaromWindow *self)
{
    g_signal_connect_object(self->storage, "conflict", G_CALLBACK(on_conflict), self,
                            G_CONNECT_SWAPPED);
}
