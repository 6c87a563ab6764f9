/* Adds the objects of a file, or of a drawing on the clipboard, to the window's scene. */
#include "editor/commands.h"
#include "progress.h"
#include "report-text.h"
#include "storage/load.h"
#include "toast.h"
#include "window-private.h"

#include <glib/gi18n.h>

typedef struct {
    CaromWindow *window;
    char *name;
    GCancellable *cancellable;
    GtkWidget *progress;
    unsigned document_id;
    bool is_placed;
    CaromVec place;
} Import;

void carom_window_add_scene(CaromWindow *self, const CaromScene *scene, const CaromReport *report,
                            const CaromVec *at, const char *label)
{
    carom_window_finish_edits(self);
    g_autofree char *warnings = carom_report_summarize(report);
    if (carom_scene_get_count(scene) == 0 && !warnings)
        carom_editor_say(self->editor, _("Nothing was added, as the file holds no objects"));
    else if (carom_scene_get_count(scene) > 0 &&
             !carom_editor_add_scene(self->editor, scene, at, label))
        return;
    if (warnings)
        carom_toast_pin(CAROM_TOAST(self->toast), warnings);
    carom_window_focus_view(self);
}

static void finish_import(const Import *import, const CaromLoadedScene *loaded)
{
    CaromWindow *self = import->window;
    if (!loaded->scene) {
        g_autofree char *title = g_strdup_printf(_("Cannot import “%s”"), import->name);
        carom_report_show_failure(GTK_WIDGET(self), title, &loaded->report);
        return;
    }
    carom_window_add_scene(self, loaded->scene, &loaded->report,
                           import->is_placed ? &import->place : NULL, _("Import"));
    if (!carom_bounds_contain(carom_viewport_get_bounds(carom_editor_get_viewport(self->editor)),
                              carom_scene_get_bounds(loaded->scene)) &&
        !import->is_placed)
        carom_editor_fit(self->editor);
}

static void on_loaded(GObject *file, GAsyncResult *result, gpointer data)
{
    Import *import = data;
    g_autoptr(CaromLoadedScene) loaded = carom_scene_load_finish(result);
    carom_progress_remove(import->progress);
    if (loaded && !g_cancellable_is_cancelled(import->cancellable) &&
        import->document_id == carom_storage_get_document_id(import->window->storage))
        finish_import(import, loaded);
    g_object_unref(import->window);
    g_object_unref(import->cancellable);
    g_free(import->name);
    g_free(import);
}

static void start_import(CaromWindow *self, GFile *file, const CaromVec *at)
{
    g_autofree char *whole_name = g_file_get_parse_name(file);
    Import *import = g_new(Import, 1);
    *import = (Import){.window = g_object_ref(self),
                       .name = g_path_get_basename(whole_name),
                       .cancellable = carom_window_new_cancellable(self),
                       .document_id = carom_storage_get_document_id(self->storage),
                       .is_placed = at != NULL,
                       .place = at ? *at : vec(0, 0)};
    g_autofree char *text = g_strdup_printf(_("Importing %s"), import->name);
    import->progress = carom_progress_add(self->jobs, text, import->cancellable);
    carom_scene_load_async(file, NULL, import->cancellable, on_loaded, import);
}

static void on_file_chosen(GFile *file, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    if (file && !carom_window_is_closed(self))
        start_import(self, file, NULL);
}

void carom_window_choose_import(CaromWindow *self)
{
    carom_window_choose_scene_file(self, _("Import into Scene"), on_file_chosen);
}

bool carom_window_drop_drawing(CaromWindow *self, GFile *file, double x, double y)
{
    g_autofree char *uri = g_file_get_uri(file);
    if (carom_format_find_for_path(uri) != carom_format_find("svg"))
        return false;
    CaromVec at;
    start_import(self, file, carom_window_locate(self, x, y, &at) ? &at : NULL);
    return true;
}
