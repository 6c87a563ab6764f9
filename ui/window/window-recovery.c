/* Offers back the drafts that a crashed editor left, one question each. */
#include "report-text.h"
#include "widgets/dialogs.h"
#include "window-private.h"

typedef struct {
    CaromWindow *window;
    GPtrArray *drafts;
    guint next;
} Recovery;

static void ask_next(Recovery *recovery);

static bool is_spare(CaromWindow *self)
{
    return !carom_document_is_modified(self->document) && !carom_storage_get_path(self->storage);
}

static void restore(CaromWindow *self, const CaromRecoveryFile *draft)
{
    bool same_file = draft->path && !carom_document_is_modified(self->document) &&
                     g_strcmp0(draft->path, carom_storage_get_path(self->storage)) == 0;
    if (!same_file && !is_spare(self)) {
        self = carom_window_new(gtk_window_get_application(GTK_WINDOW(self)));
        gtk_window_present(GTK_WINDOW(self));
    }
    CaromReport report = {0};
    if (carom_storage_restore(self->storage, draft, &report))
        carom_editor_say(self->editor, "Restored. Save to keep it.");
    else
        carom_report_show_failure(GTK_WIDGET(self), "restore", draft->draft_path, &report);
    carom_report_clear(&report);
}

static void on_answer(int answer, gpointer data)
{
    enum { LATER, DISCARD, RESTORE };
    Recovery *recovery = data;
    const CaromRecoveryFile *draft = g_ptr_array_index(recovery->drafts, recovery->next++);
    if (answer == RESTORE)
        restore(recovery->window, draft);
    else if (answer == DISCARD)
        carom_recovery_file_discard(draft);
    else
        recovery->next = recovery->drafts->len;
    ask_next(recovery);
}

static void ask_next(Recovery *recovery)
{
    if (recovery->next == recovery->drafts->len) {
        g_ptr_array_unref(recovery->drafts);
        g_object_unref(recovery->window);
        g_free(recovery);
        return;
    }
    const CaromRecoveryFile *draft = g_ptr_array_index(recovery->drafts, recovery->next);
    g_autoptr(GDateTime) local = g_date_time_to_local(draft->written);
    g_autofree char *when = g_date_time_format(local, "%F %R");
    g_autofree char *title = g_strdup_printf("Restore “%s”?", draft->name);
    g_autofree char *detail =
        g_strdup_printf("Carom ended before these changes were saved. The draft is from %s.", when);
    carom_dialog_ask(GTK_WIDGET(recovery->window), title, detail,
                     (const char *[]){"_Later", "_Discard", "_Restore", NULL}, on_answer, recovery);
}

void carom_window_offer_recovery(CaromWindow *self)
{
    Recovery *recovery = g_new(Recovery, 1);
    *recovery = (Recovery){.window = g_object_ref(self), .drafts = carom_recovery_files_find()};
    ask_next(recovery);
}
