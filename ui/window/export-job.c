/* Runs a format's writer in a GTask, and polls its progress. */
#include "export-job.h"

#include "report-text.h"
#include "toast.h"
#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 250
#define PROGRESS_STEPS 1000

typedef struct {
    CaromWindow *window;
    const CaromFormat *format;
    CaromExport export;
    CaromKey *selected;
    char *path, *name;
    CaromReport report;
    gint progress; /* Of PROGRESS_STEPS; shared with the thread. */
    guint poll;
    GtkWindow *dialog; /* Weak. */
    GtkProgressBar *bar;
} Job;

static void on_progress(double share, void *data)
{
    Job *job = data;
    g_atomic_int_set(&job->progress, (int)(share * PROGRESS_STEPS));
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_task_return_boolean(
        task, carom_format_write_file(job->format, &job->export, job->path, &job->report));
}

static gboolean on_dialog_closed(GCancellable *cancellable)
{
    g_cancellable_cancel(cancellable);
    return FALSE;
}

static void show_progress(Job *job)
{
    g_autofree char *title = g_strdup_printf(_("Exporting %s"), job->name);
    g_set_weak_pointer(&job->dialog, carom_dialog_new(GTK_WIDGET(job->window), title, false));
    job->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    carom_widget_set_label(GTK_WIDGET(job->bar), _("Export progress"));
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "window.close");
    gtk_widget_set_halign(cancel, GTK_ALIGN_END);

    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_widget_add_css_class(page, "page");
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(job->bar));
    gtk_box_append(GTK_BOX(page), cancel);
    gtk_window_set_child(job->dialog, page);
    gtk_window_set_default_size(job->dialog, 380, -1);
    g_signal_connect_object(job->dialog, "close-request", G_CALLBACK(on_dialog_closed),
                            job->export.cancellable, G_CONNECT_SWAPPED);
    gtk_window_present(job->dialog);
}

static gboolean on_poll(gpointer data)
{
    Job *job = data;
    if (g_cancellable_is_cancelled(job->export.cancellable))
        return G_SOURCE_CONTINUE;
    if (!job->dialog)
        show_progress(job);
    int progress = g_atomic_int_get(&job->progress);
    gtk_progress_bar_set_show_text(job->bar, progress > 0);
    if (progress > 0)
        gtk_progress_bar_set_fraction(job->bar, (double)progress / PROGRESS_STEPS);
    else
        gtk_progress_bar_pulse(job->bar); /* The scene formats report no share. */
    return G_SOURCE_CONTINUE;
}

static void show_outcome(Job *job, bool written)
{
    CaromToast *toast = CAROM_TOAST(job->window->toast);
    if (g_cancellable_is_cancelled(job->export.cancellable)) {
        /* The thread may still be adding to the report. */
        carom_toast_show(toast, _("Export cancelled"));
        return;
    }
    g_autofree char *left_out = carom_report_summarize(&job->report);
    if (written && left_out) {
        g_autofree char *text = g_strdup_printf(_("Exported %s\n%s"), job->name, left_out);
        carom_toast_pin(toast, text);
    } else if (written) {
        carom_editor_say(job->window->editor, _("Exported %s · Ctrl+E exports it again"),
                         job->name);
    } else {
        g_autofree char *title = g_strdup_printf(_("Cannot export “%s”"), job->name);
        carom_report_show_failure(GTK_WIDGET(job->window), title, &job->report);
    }
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    Job *job = data;
    g_source_remove(job->poll);
    GtkWindow *dialog = job->dialog;
    g_clear_weak_pointer(&job->dialog);
    if (dialog)
        gtk_window_destroy(dialog);
    if (!carom_window_is_closed(job->window))
        show_outcome(job, g_task_propagate_boolean(G_TASK(result), NULL));
    g_clear_object(&job->window);
}

/* Runs on whichever thread is the last to finish. */
static void job_free(gpointer data)
{
    Job *job = data;
    g_object_unref(job->export.cancellable);
    carom_scene_unref(job->export.scene);
    carom_run_unref(job->export.run);
    carom_report_clear(&job->report);
    g_free(job->selected);
    g_free(job->path);
    g_free(job->name);
    g_free(job);
}

void carom_export_job_start(CaromWindow *window, const CaromFormat *format,
                            const CaromExport *export, const char *path)
{
    Job *job = g_new(Job, 1);
    *job = (Job){
        .window = g_object_ref(window),
        .format = format,
        .export = *export,
        .selected = g_memdup2(export->selected, export->selected_count * sizeof(CaromKey)),
        .path = g_strdup(path),
        .name = g_filename_display_basename(path),
        .poll = g_timeout_add(POLL_MILLISECONDS, on_poll, job),
    };
    carom_scene_ref(export->scene);
    carom_run_ref(export->run);
    job->export.selected = job->selected;
    job->export.cancellable = carom_window_new_cancellable(window);
    job->export.progress = on_progress;
    job->export.progress_data = job;

    g_autoptr(GTask) task = g_task_new(NULL, job->export.cancellable, on_written, job);
    g_task_set_task_data(task, job, job_free);
    /* Cancelling removes the partial file at once, but cairo may go on drawing for seconds. */
    g_task_set_return_on_cancel(task, TRUE);
    g_task_run_in_thread(task, write_in_thread);
}
