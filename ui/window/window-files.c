/* Opening, saving and closing, and the questions that keep work from being lost. */
#include "document/examples.h"
#include "document/rooms.h"
#include "preferences.h"
#include "report-text.h"
#include "toast.h"
#include "widgets/dialogs.h"
#include "window-private.h"

/* Something that waits until the present scene is safe. */
typedef struct Errand Errand;
struct Errand {
    CaromWindow *window;
    void (*run)(Errand *errand); /* Or NULL. */
    const CaromScene *scene;
    char *path;
    CaromReport report;
};

static Errand *errand_new(CaromWindow *self, void (*run)(Errand *errand))
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){.window = g_object_ref(self), .run = run};
    return errand;
}

static void errand_finish(Errand *errand, bool go_ahead)
{
    if (go_ahead && errand->run && !carom_window_is_closed(errand->window))
        errand->run(errand);
    g_object_unref(errand->window);
    carom_scene_unref(errand->scene);
    carom_report_clear(&errand->report);
    g_free(errand->path);
    g_free(errand);
}

static bool write_scene(CaromWindow *self, const char *path)
{
    CaromReport report = {0};
    bool saved = carom_storage_save(self->storage, path, &report);
    if (saved)
        carom_preferences_add_recent(path);
    else
        carom_report_show_failure(GTK_WIDGET(self), "save", path, &report);
    carom_report_clear(&report);
    return saved;
}

static bool is_scene_file(const char *path)
{
    const CaromFormat *format = carom_format_find_for_path(path);
    return !format || format->read == carom_format_find("xml")->read;
}

static void on_save_path(const char *path, gpointer data)
{
    Errand *errand = data;
    bool usable = path && !carom_window_is_closed(errand->window);
    if (usable && !is_scene_file(path)) {
        carom_dialog_tell(GTK_WIDGET(errand->window), "Save writes a Carom scene",
                          "End the name in .xml or .carom. Other formats are under Export.");
        usable = false;
    }
    errand_finish(errand, usable && write_scene(errand->window, path));
}

static void save_as_then(Errand *errand)
{
    CaromWindow *self = errand->window;
    const char *path = carom_storage_get_path(self->storage);
    g_autofree char *suggestion = path ? g_strdup(path) : carom_window_suggest_path(self, "xml");
    carom_dialog_save_file(GTK_WIDGET(self), "Save Scene", suggestion, on_save_path, errand);
}

static void save_then(Errand *errand)
{
    g_autofree char *path = g_strdup(carom_storage_get_path(errand->window->storage));
    if (path)
        errand_finish(errand, write_scene(errand->window, path));
    else
        save_as_then(errand);
}

/* Leaving a field commits what was typed in it. */
static void finish_edits(CaromWindow *self)
{
    carom_window_focus_view(self);
    carom_toolbox_finish(self->toolbox);
}

void carom_window_save(CaromWindow *self)
{
    finish_edits(self);
    save_then(errand_new(self, NULL));
}

void carom_window_save_as(CaromWindow *self)
{
    finish_edits(self);
    save_as_then(errand_new(self, NULL));
}

static void on_unsaved_answer(int answer, gpointer data)
{
    enum { CANCEL, DISCARD, SAVE };
    if (answer == SAVE)
        save_then(data);
    else
        errand_finish(data, answer == DISCARD);
}

static void run_when_safe(Errand *errand)
{
    CaromWindow *self = errand->window;
    finish_edits(self);
    if (!carom_document_is_modified(self->document)) {
        errand_finish(errand, true);
        return;
    }
    g_autofree char *title =
        g_strdup_printf("Save changes to “%s”?", carom_window_get_scene_name(self));
    carom_dialog_ask(GTK_WIDGET(self), title, "Changes that are not saved will be lost.",
                     (const char *[]){"_Cancel", "_Discard", "_Save", NULL}, on_unsaved_answer,
                     errand);
}

static void show_scene(Errand *errand)
{
    CaromWindow *self = errand->window;
    /* Saving over a Tiled map or a web page would destroy what Carom does not read. */
    bool own = errand->path && is_scene_file(errand->path);
    carom_storage_load(self->storage, errand->scene, own ? errand->path : NULL);
    carom_window_focus_view(self);
    if (errand->path)
        carom_preferences_add_recent(errand->path);

    g_autofree char *warnings = carom_report_summarize(&errand->report);
    const char *description = carom_scene_get_info(errand->scene)->description;
    if (warnings) {
        g_autofree char *text =
            g_strconcat("Carom ignores these, and a save will drop them:\n", warnings, NULL);
        carom_toast_pin(CAROM_TOAST(self->toast), text);
    } else {
        carom_toast_show(CAROM_TOAST(self->toast), description);
    }
}

static void offer_scene(CaromWindow *self, CaromScene *scene)
{
    if (!scene)
        return;
    Errand *errand = errand_new(self, show_scene);
    errand->scene = scene;
    run_when_safe(errand);
}

void carom_window_new_room(CaromWindow *self)
{
    offer_scene(self, carom_room_make());
}

void carom_window_open_example(CaromWindow *self, const char *name)
{
    offer_scene(self, carom_example_load(name));
}

static void make_table(Errand *errand)
{
    CaromWindow *self = errand->window;
    const CaromScene *empty = carom_scene_new();
    carom_storage_load(self->storage, empty, NULL);
    carom_scene_unref(empty);
    carom_toolbox_new_table(self->toolbox);
    carom_toast_show(CAROM_TOAST(self->toast), "");
}

void carom_window_new_table(CaromWindow *self)
{
    run_when_safe(errand_new(self, make_table));
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Errand *errand = data;
    errand->scene = carom_format_read_file(errand->path, &errand->report);
    g_task_return_boolean(task, TRUE);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    Errand *errand = data;
    CaromWindow *self = errand->window;
    if (carom_window_is_closed(self)) {
        errand_finish(errand, false);
        return;
    }
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    if (errand->scene) {
        run_when_safe(errand);
        return;
    }
    carom_report_show_failure(GTK_WIDGET(self), "open", errand->path, &errand->report);
    errand_finish(errand, false);
}

void carom_window_open(CaromWindow *self, const char *path)
{
    Errand *errand = errand_new(self, show_scene);
    errand->path = g_canonicalize_filename(path, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, errand);
    g_task_set_task_data(task, errand, NULL);
    g_task_run_in_thread(task, read_in_thread);
}

static void on_open_path(const char *path, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    if (path && !carom_window_is_closed(self))
        carom_window_open(self, path);
}

void carom_window_choose_file(CaromWindow *self)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const CaromFormat *const *format = carom_formats; *format; format++)
        if ((*format)->read)
            g_strv_builder_add(builder, (*format)->extension);
    g_auto(GStrv) extensions = g_strv_builder_end(builder);
    carom_dialog_open_file(GTK_WIDGET(self), (const char *const *)extensions,
                           carom_storage_get_path(self->storage), on_open_path, g_object_ref(self));
}

static gboolean on_drop(CaromWindow *self, const GValue *value)
{
    g_autofree char *path = g_file_get_path(g_value_get_object(value));
    if (path)
        carom_window_open(self, path);
    else
        carom_editor_say(self->editor, "Carom opens local files only");
    return path != NULL;
}

static void destroy_window(gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Not at once: GTK holds the dialog that asked until its event is over, and a dialog must not
 * outlive its parent. */
static void close_window(Errand *errand)
{
    g_idle_add_once(destroy_window, g_object_ref(errand->window));
}

static gboolean on_close_request(CaromWindow *self)
{
    finish_edits(self);
    if (!carom_document_is_modified(self->document))
        return FALSE;
    run_when_safe(errand_new(self, close_window));
    return TRUE;
}

static void on_conflict_answer(int reload, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    self->in_conflict = false;
    CaromReport report = {0};
    if (reload && !carom_storage_reload(self->storage, &report))
        carom_report_show_failure(GTK_WIDGET(self), "reload", carom_storage_get_path(self->storage),
                                  &report);
    carom_report_clear(&report);
}

static void on_conflict(CaromWindow *self)
{
    if (self->in_conflict)
        return;
    self->in_conflict = true;
    g_autofree char *name = g_filename_display_basename(carom_storage_get_path(self->storage));
    g_autofree char *title = g_strdup_printf("Another program changed “%s”", name);
    /* The question appears unasked, so a stray Enter must not drop the user's edits. */
    carom_dialog_ask_safely(GTK_WIDGET(self), title,
                            "Reloading drops your unsaved edits. If you keep them, your next save "
                            "replaces the other program's changes.",
                            (const char *[]){"_Keep My Edits", "_Reload", NULL}, on_conflict_answer,
                            g_object_ref(self));
}

static void on_reloaded(CaromWindow *self)
{
    carom_editor_say(self->editor, "Reloaded: another program changed the file");
}

void carom_window_init_files(CaromWindow *self)
{
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_object(self->storage, "conflict", G_CALLBACK(on_conflict), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->storage, "reloaded", G_CALLBACK(on_reloaded), self,
                            G_CONNECT_SWAPPED);
}
