/* Asks for an export's options and file, then hands it to a background job. */
#include "export-job.h"
#include "pane/folder.h"
#include "panels/property-form.h"
#include "pending-action.h"
#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

#define SHORTEST_RANGE 0.5
#define DEFAULT_RANGE 5.0

typedef struct {
    CaromWindow *window;
    CaromExportChoice choice;
} Request;

static void start(CaromWindow *self)
{
    const CaromExportChoice *choice = &self->last_export;
    CaromExport job = carom_export_default(carom_document_get_scene(self->document),
                                           carom_playback_get_run(self->playback));
    job.options = choice->options;
    job.view = choice->view;
    job.names_units = true;
    job.region = carom_viewport_get_bounds(carom_editor_get_viewport(self->editor));
    job.selected = carom_document_get_selection(self->document, &job.selected_count);
    carom_export_job_start(self, choice->format, &job, choice->path);
}

/* The last export's file belongs to the document that it was made from. */
static bool has_last_export(CaromWindow *self)
{
    return self->last_export.document_id == carom_storage_get_document_id(self->storage);
}

void carom_window_export_again(CaromWindow *self)
{
    carom_window_finish_edits(self);
    if (!has_last_export(self)) {
        g_action_group_activate_action(G_ACTION_GROUP(self), "export-menu", NULL);
        return;
    }
    if (self->last_export.format->kind == CAROM_FORMAT_PICTURE)
        self->last_export.options.to = carom_editor_get_frame(self->editor)->time;
    start(self);
}

static void on_path(const char *path, gpointer data)
{
    g_autofree Request *request = data;
    g_autoptr(CaromWindow) self = request->window;
    if (!path || carom_window_is_closed(self))
        return;
    g_free(self->last_export.path);
    self->last_export = request->choice;
    self->last_export.path = g_strdup(path);
    start(self);
}

static void ask_for_path(const Request *request)
{
    CaromWindow *self = request->window;
    const CaromFormat *format = request->choice.format;
    bool repeats = has_last_export(self) && self->last_export.format == format;
    g_autofree char *suggestion = repeats ? g_strdup(self->last_export.path)
                                          : carom_window_suggest_path(self, format->extension);
    g_autofree char *title = g_strdup_printf(_("Export %s"), _(format->label));
    g_object_ref(self);
    carom_window_choose_save_path(self, title, suggestion, on_path,
                                  g_memdup2(request, sizeof *request));
}

static void on_options_accepted(GtkWidget *button, Request *request)
{
    /* Taking the focus commits a field that is still being typed in. */
    gtk_widget_grab_focus(button);
    Request accepted = *request;
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
    ask_for_path(&accepted);
}

static void free_request(gpointer request, GClosure *closure)
{
    g_free(request);
}

static GtkWidget *make_folder(const char *title, const CaromPropertyTable *table,
                              const char *const *keys, void *values)
{
    GtkWidget *folder = carom_folder_new(title, true);
    carom_folder_append(CAROM_FOLDER(folder), carom_property_form_new(table, keys, values));
    return folder;
}

static void ask_for_options(const Request *proposal)
{
    static const char *const overlays[] = {
        "theme",  "color-by", "grid",   "trails", "velocities",
        "forces", "predict",  "legend", "debug",  NULL,
    };
    const CaromFormat *format = proposal->choice.format;
    g_autofree char *title = g_strdup_printf(_("Export %s"), _(format->label));
    GtkWindow *dialog = carom_dialog_new(GTK_WIDGET(proposal->window), title, true);
    Request *request = g_memdup2(proposal, sizeof *proposal);

    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_add_css_class(GTK_WIDGET(content), "pane");
    gtk_box_append(content, make_folder(_("Options"), &carom_export_properties, format->options,
                                        &request->choice.options));
    if (format->kind == CAROM_FORMAT_PICTURE || format->kind == CAROM_FORMAT_VIDEO)
        gtk_box_append(content, make_folder(_("Overlays"), &carom_view_properties, overlays,
                                            &request->choice.view));
    GtkWidget *accept = gtk_button_new_with_mnemonic(_("_Choose File…"));
    gtk_widget_add_css_class(accept, "suggested-action");
    gtk_widget_add_css_class(accept, "dialog-button");
    g_signal_connect_data(accept, "clicked", G_CALLBACK(on_options_accepted), request, free_request,
                          0);

    GtkBox *page = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(page, GTK_WIDGET(content));
    gtk_box_append(page, accept);
    gtk_window_set_child(dialog, GTK_WIDGET(page));
    gtk_window_set_default_size(dialog, 340, -1);
    gtk_window_set_resizable(dialog, FALSE);
    gtk_window_set_focus(dialog, accept);
    gtk_window_present(dialog);
}

/* What is on screen, with the other options as they were last time. */
static CaromExportChoice propose(CaromWindow *self, const CaromFormat *format)
{
    CaromExportChoice choice = {.document_id = carom_storage_get_document_id(self->storage),
                                .format = format,
                                .options = self->last_export.options,
                                .view = *carom_editor_get_options(self->editor)};
    if (self->last_export.format != format) {
        const CaromViewport *viewport = carom_editor_get_viewport(self->editor);
        carom_property_reset_all(&carom_export_properties, &choice.options);
        choice.options.width = (int)viewport->width / 2 * 2;
        choice.options.height = (int)viewport->height / 2 * 2;
    }
    /* What happens to be selected is no part of a picture, unless the user asks for it there. */
    if (choice.view.predict == CAROM_PREDICT_SELECTION)
        choice.view.predict = CAROM_PREDICT_OFF;
    double now = carom_editor_get_frame(self->editor)->time;
    bool is_range = format->kind != CAROM_FORMAT_PICTURE;
    choice.options.from = 0;
    choice.options.to = is_range && now < SHORTEST_RANGE ? DEFAULT_RANGE : now;
    return choice;
}

void carom_window_export(CaromWindow *self, const CaromFormat *format)
{
    const char *reason = format->get_unavailable_reason ? format->get_unavailable_reason() : NULL;
    if (reason) {
        g_autofree char *title = g_strdup_printf(_("Cannot export %s"), _(format->label));
        carom_dialog_tell(GTK_WIDGET(self), title, reason);
        return;
    }
    carom_window_finish_edits(self);
    /* A scene that arrived while the dialogs are open would be exported in this one's place. */
    carom_pending_actions_cancel(self);
    if (format->kind != CAROM_FORMAT_SCENE)
        carom_playback_set_playing(self->playback, false);
    Request request = {.window = self, .choice = propose(self, format)};
    if (format->options && format->options[0])
        ask_for_options(&request);
    else
        ask_for_path(&request);
}
