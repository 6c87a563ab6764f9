/* Replacing the window's scene with a file, an example or a new one, and closing it. */
#include "document/examples.h"
#include "document/rooms.h"
#include "pending-action.h"
#include "progress.h"
#include "recent-files.h"
#include "report-text.h"
#include "toast.h"
#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

/* Shows the reader's warnings until they are dismissed, or else `news`, briefly. */
static void show_warnings(CaromWindow *self, const CaromReport *report, const char *news)
{
    g_autofree char *warnings = carom_report_summarize(report);
    if (!warnings) {
        carom_toast_show(CAROM_TOAST(self->toast), news);
        return;
    }
    g_autofree char *text = g_strdup_printf(
        _("The file has faults. If parts are ignored, a save will drop them:\n%s"), warnings);
    carom_toast_pin(CAROM_TOAST(self->toast), text);
}

/* Another program's file has no gravity, which most levels want. Carom never saves over it. */
static void show_import(CaromWindow *self, const CaromLoadedScene *loaded)
{
    const CaromSettings *world = carom_scene_get_settings(loaded->scene);
    g_autofree char *warnings = carom_report_summarize(&loaded->report);
    if (vec_equal(world->gravity, vec(0, 0)) && world->table_friction == 0) {
        g_autofree char *text = g_strconcat(_("The scene has no gravity, as if seen from above."),
                                            "\n", warnings, NULL);
        carom_toast_offer(CAROM_TOAST(self->toast), text, _("Add Gravity"), "win.add-gravity");
    } else if (warnings) {
        carom_toast_pin(CAROM_TOAST(self->toast), warnings);
    } else {
        carom_toast_show(CAROM_TOAST(self->toast),
                         carom_scene_get_info(loaded->scene)->description);
    }
}

static void show_scene(CaromPendingAction *action)
{
    CaromWindow *self = action->window;
    carom_storage_load(self->storage, action->loaded);
    carom_window_focus_view(self);
    if (action->file)
        carom_recent_files_add(action->file);
    g_autofree char *uri = action->file ? g_file_get_uri(action->file) : NULL;
    const CaromFormat *format = uri ? carom_format_find_for_path(uri) : NULL;
    if (format && format->import)
        show_import(self, action->loaded);
    else
        show_warnings(self, &action->loaded->report,
                      carom_scene_get_info(action->loaded->scene)->description);
}

/* Takes over the scene, which may be NULL. */
static void offer_scene(CaromWindow *self, CaromScene *scene, CaromPendingStep show)
{
    if (!scene)
        return;
    CaromPendingAction *action = carom_pending_action_new(self, show);
    action->loaded = g_new(CaromLoadedScene, 1);
    *action->loaded = (CaromLoadedScene){.scene = scene};
    carom_pending_action_run_when_safe(action);
}

void carom_window_new_room(CaromWindow *self)
{
    offer_scene(self, carom_room_make(), show_scene);
}

void carom_window_open_example(CaromWindow *self, const char *name)
{
    offer_scene(self, carom_example_load(name), show_scene);
}

static void show_new_table(CaromPendingAction *action)
{
    show_scene(action);
    carom_toolbox_new_table(action->window->toolbox);
    carom_toast_show(CAROM_TOAST(action->window->toast), "");
}

void carom_window_new_table(CaromWindow *self)
{
    offer_scene(self, carom_scene_new(), show_new_table);
}

static char *get_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    return g_path_get_basename(name);
}

static void on_loaded(GObject *file, GAsyncResult *result, gpointer data)
{
    CaromPendingAction *action = data;
    action->loaded = carom_scene_load_finish(result);
    g_clear_pointer(&action->progress, carom_progress_remove);
    if (carom_pending_action_end_if_cancelled(action))
        return;
    if (action->loaded->scene) {
        carom_pending_action_run_when_safe(action);
        return;
    }
    g_autofree char *name = get_display_name(action->file);
    g_autofree char *title = g_strdup_printf(_("Cannot open “%s”"), name);
    carom_report_show_failure(GTK_WIDGET(action->window), title, &action->loaded->report);
    carom_pending_action_free(action);
}

static CaromPendingAction *start_loading(CaromWindow *self, GFile *file)
{
    CaromPendingAction *action = carom_pending_action_new(self, show_scene);
    g_autofree char *name = get_display_name(file);
    g_autofree char *text = g_strdup_printf(_("Opening %s"), name);
    action->file = g_object_ref(file);
    action->progress = carom_progress_add(self->jobs, text, action->cancellable);
    carom_scene_load_async(file, NULL, action->cancellable, on_loaded, action);
    return action;
}

void carom_window_open(CaromWindow *self, GFile *file)
{
    start_loading(self, file);
}

void carom_window_reload(CaromWindow *self)
{
    const char *path = carom_storage_get_path(self->storage);
    if (!path)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    CaromPendingAction *action = start_loading(self, file);
    action->discarded = carom_scene_ref(carom_document_get_scene(self->document));
}

static void on_file_chosen(GFile *file, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    if (file && !carom_window_is_closed(self))
        carom_window_open(self, file);
}

void carom_window_choose_scene_file(CaromWindow *self, const char *title, CaromFileChosen chosen)
{
    g_autoptr(GtkFileFilter) scenes = gtk_file_filter_new();
    gtk_file_filter_set_name(scenes, _("Scenes"));
    for (const CaromFormat *const *format = carom_formats; *format; format++) {
        g_auto(GStrv) extensions = carom_format_get_extensions(*format);
        for (char **extension = extensions; (*format)->read && *extension; extension++)
            gtk_file_filter_add_suffix(scenes, *extension);
    }
    carom_dialog_open_file(GTK_WIDGET(self), title, scenes, carom_storage_get_path(self->storage),
                           chosen, g_object_ref(self));
}

void carom_window_choose_file(CaromWindow *self)
{
    carom_window_choose_scene_file(self, _("Open Scene"), on_file_chosen);
}

bool carom_window_locate(CaromWindow *self, double x, double y, CaromVec *world)
{
    CaromVec pixel;
    if (carom_window_is_3d(self) ||
        !gtk_widget_translate_coordinates(GTK_WIDGET(self), self->canvas, x, y, &pixel.x,
                                          &pixel.y) ||
        !gtk_widget_contains(self->canvas, pixel.x, pixel.y))
        return false;
    *world = carom_viewport_to_world(carom_editor_get_viewport(self->editor), pixel);
    return true;
}

static gboolean on_drop(CaromWindow *self, const GValue *value, double x, double y)
{
    if (carom_window_drop_drawing(self, g_value_get_object(value), x, y) ||
        carom_window_drop_image(self, g_value_get_object(value), x, y))
        return TRUE;
    carom_window_open(self, g_value_get_object(value));
    return TRUE;
}

static gboolean destroy_window(gpointer window)
{
    gtk_window_destroy(window);
    return G_SOURCE_REMOVE;
}

/* Not at once: GTK holds the dialog that asked until its event is over, and a dialog must not
 * outlive its parent. */
static void close_window(CaromPendingAction *action)
{
    g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(action->window), g_object_unref);
}

static gboolean on_close_request(CaromWindow *self)
{
    carom_pending_action_run_when_safe(carom_pending_action_new(self, close_window));
    return TRUE;
}

static void on_reloaded(CaromWindow *self, const CaromReport *report)
{
    show_warnings(self, report, _("Reloaded: another program changed the file"));
}

void carom_window_init_opening(CaromWindow *self)
{
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_object(self->storage, "reloaded", G_CALLBACK(on_reloaded), self,
                            G_CONNECT_SWAPPED);
}
