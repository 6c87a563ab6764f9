/* The order of a window's pending actions, and the question about unsaved work. */
#include "pending-action.h"

#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

void carom_pending_actions_cancel(CaromWindow *window)
{
    g_autoptr(GCancellable) previous = g_steal_pointer(&window->replacing);
    g_cancellable_cancel(previous);
}

CaromPendingAction *carom_pending_action_new(CaromWindow *window, CaromPendingStep run)
{
    CaromPendingAction *action = g_new(CaromPendingAction, 1);
    *action = (CaromPendingAction){.window = g_object_ref(window),
                                   .cancellable = carom_window_new_cancellable(window),
                                   .run = run};
    if (run) {
        carom_pending_actions_cancel(window);
        window->replacing = g_object_ref(action->cancellable);
    }
    return action;
}

void carom_pending_action_free(CaromPendingAction *action)
{
    if (action->window->replacing == action->cancellable)
        g_clear_object(&action->window->replacing);
    g_object_unref(action->cancellable);
    g_object_unref(action->window);
    g_clear_object(&action->file);
    g_clear_pointer(&action->loaded, carom_loaded_scene_free);
    carom_scene_unref(action->discarded);
    g_free(action->save_path);
    g_free(action->conflict_tag);
    g_free(action);
}

bool carom_pending_action_end_if_cancelled(CaromPendingAction *action)
{
    if (!g_cancellable_is_cancelled(action->cancellable))
        return false;
    carom_pending_action_free(action);
    return true;
}

bool carom_pending_action_wait_for_save(CaromPendingAction *action, CaromPendingStep resume)
{
    if (!carom_storage_is_saving(action->window->storage))
        return false;
    action->resume = resume;
    g_queue_push_tail(&action->window->waiting_for_save, action);
    return true;
}

void carom_pending_actions_resume(CaromWindow *window, bool saved)
{
    /* An action may start another save, and the rest then join the queue again. */
    for (unsigned left = window->waiting_for_save.length; left > 0; left--) {
        CaromPendingAction *action = g_queue_pop_head(&window->waiting_for_save);
        if (!saved)
            carom_pending_action_free(action);
        else if (!carom_pending_action_end_if_cancelled(action))
            action->resume(action);
    }
}

static void run(CaromPendingAction *action)
{
    action->run(action);
    carom_pending_action_free(action);
}

static void on_unsaved_answer(int answer, gpointer data)
{
    enum { CANCEL, DISCARD, SAVE };
    CaromPendingAction *action = data;
    if (carom_pending_action_end_if_cancelled(action))
        return;
    if (answer == SAVE)
        carom_pending_action_save(action);
    else if (answer == DISCARD)
        run(action);
    else
        carom_pending_action_free(action);
}

void carom_pending_action_run_when_safe(CaromPendingAction *action)
{
    CaromWindow *window = action->window;
    if (carom_pending_action_end_if_cancelled(action) ||
        carom_pending_action_wait_for_save(action, carom_pending_action_run_when_safe))
        return;
    carom_window_finish_edits(window);
    if (!carom_document_is_modified(window->document) ||
        carom_document_get_scene(window->document) == action->discarded) {
        run(action);
        return;
    }
    g_autofree char *title =
        g_strdup_printf(_("Save changes to “%s”?"), carom_window_get_scene_name(window));
    carom_dialog_ask(GTK_WIDGET(window), title, _("Changes that are not saved will be lost."),
                     (const char *[]){_("_Cancel"), _("_Discard"), _("_Save"), NULL},
                     on_unsaved_answer, action);
}
