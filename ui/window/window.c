/* Builds the window from its parts, and keeps its title and settings. */
#include "actions.h"
#include "canvas.h"
#include "document/examples.h"
#include "key-hint.h"
#include "menus.h"
#include "motor-keys.h"
#include "pane/pane.h"
#include "panels/sidebar.h"
#include "preferences.h"
#include "quick-clicks.h"
#include "theme.h"
#include "timeline/transport.h"
#include "toast.h"
#include "toolbar.h"
#include "view3d/view3d.h"
#include "window-private.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE(CaromWindow, carom_window, GTK_TYPE_APPLICATION_WINDOW)

CaromEditor *carom_window_get_editor(CaromWindow *self)
{
    return self->editor;
}

CaromToolbox *carom_window_get_toolbox(CaromWindow *self)
{
    return self->toolbox;
}

void carom_window_focus_view(CaromWindow *self)
{
    gtk_widget_grab_focus(gtk_stack_get_visible_child(self->views));
}

void carom_window_finish_edits(CaromWindow *self)
{
    carom_window_focus_view(self);
    carom_toolbox_finish(self->toolbox);
}

GCancellable *carom_window_new_cancellable(CaromWindow *self)
{
    GCancellable *cancellable = g_cancellable_new();
    g_signal_connect_object(self->closing, "cancelled", G_CALLBACK(g_cancellable_cancel),
                            cancellable, G_CONNECT_SWAPPED);
    if (carom_window_is_closed(self))
        g_cancellable_cancel(cancellable);
    return cancellable;
}

void carom_window_toggle_presenting(CaromWindow *self)
{
    self->presenting = !self->presenting;
    carom_window_focus_view(self);
    gtk_widget_set_visible(self->header, !self->presenting);
    gtk_widget_set_visible(self->toolbar, !self->presenting);
    gtk_widget_set_visible(self->sidebar, !self->presenting);
    carom_dock_set_presenting(self->dock, self->presenting);
    carom_canvas_set_presenting(CAROM_CANVAS(self->canvas), self->presenting);
    if (self->view3d)
        carom_view3d_set_presenting(self->view3d, self->presenting);
    if (self->presenting) {
        gtk_widget_add_css_class(GTK_WIDGET(self), "presenting");
        gtk_window_fullscreen(GTK_WINDOW(self));
        carom_editor_say(self->editor, _("F11 brings the editor back"));
    } else {
        gtk_widget_remove_css_class(GTK_WIDGET(self), "presenting");
        gtk_window_unfullscreen(GTK_WINDOW(self));
        carom_toast_show(CAROM_TOAST(self->toast), "");
    }
    carom_actions_refresh(self);
}

const char *carom_window_get_scene_name(CaromWindow *self)
{
    const char *name = carom_scene_get_info(carom_document_get_scene(self->document))->name;
    const char *path = carom_storage_get_path(self->storage);
    if (*name)
        return name;
    const char *slash = path ? strrchr(path, G_DIR_SEPARATOR) : NULL;
    return slash && g_utf8_validate(slash, -1, NULL) ? slash + 1 : _("Untitled");
}

char *carom_window_suggest_path(CaromWindow *self, const char *extension)
{
    enum { LONGEST_NAME = 60 };
    const char *path = carom_storage_get_path(self->storage);
    if (!path) {
        g_autofree char *name = g_utf8_strdown(carom_window_get_scene_name(self), -1);
        g_autofree char *stem =
            g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), LONGEST_NAME));
        return g_strconcat(g_strdelimit(stem, " /\\:.\t\r\n", '-'), ".", extension, NULL);
    }
    g_autofree char *stem = g_strdup(path);
    if (carom_format_find_for_path(stem))
        *strrchr(stem, '.') = '\0';
    return g_strconcat(stem, ".", extension, NULL);
}

static bool has_format_extension(const char *path)
{
    return carom_format_find_for_path(path) != NULL;
}

void carom_window_choose_save_path(CaromWindow *self, const char *title, const char *suggestion,
                                   CaromPathChosen chosen, gpointer data)
{
    carom_dialog_save_file_full(GTK_WIDGET(self), title, suggestion, has_format_extension, chosen,
                                data);
}

static void update_title(CaromWindow *self)
{
    const char *path = carom_storage_get_path(self->storage);
    g_autofree char *title =
        g_strconcat(carom_window_get_scene_name(self),
                    carom_document_is_modified(self->document) ? " •" : "", NULL);
    g_autofree char *place = path ? carom_menus_shorten_path(path) : g_strdup(_("Not saved yet"));
    g_autofree char *window_title = g_strconcat(title, " – Carom", NULL);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->subtitle), place);
    gtk_window_set_title(GTK_WINDOW(self), window_title);
}

static void on_document_state(CaromWindow *self)
{
    update_title(self);
    const char *undo = carom_document_get_undo_label(self->document);
    const char *redo = carom_document_get_redo_label(self->document);
    g_autofree char *undo_tooltip =
        undo ? g_strdup_printf(_("Undo: %s (Ctrl+Z)"), undo) : g_strdup(_("Undo (Ctrl+Z)"));
    g_autofree char *redo_tooltip = redo ? g_strdup_printf(_("Redo: %s (Ctrl+Shift+Z)"), redo)
                                         : g_strdup(_("Redo (Ctrl+Shift+Z)"));
    gtk_widget_set_tooltip_text(self->undo_button, undo_tooltip);
    gtk_widget_set_tooltip_text(self->redo_button, redo_tooltip);
}

static void on_document_changed(CaromWindow *self, const CaromDelta *delta)
{
    if (delta->info)
        update_title(self);
}

static void on_message(CaromWindow *self, const char *text)
{
    carom_toast_show(CAROM_TOAST(self->toast), text);
}

static void load_preferences(CaromWindow *self)
{
    CaromViewOptions options = *carom_editor_get_options(self->editor);
    g_autoptr(GKeyFile) preferences = carom_preferences_load();
    carom_preferences_get_table(preferences, "view", &carom_view_properties, &options);
    carom_preferences_get_table(preferences, "snap", &carom_snap_properties,
                                carom_toolbox_get_snap_options(self->toolbox));
    carom_preferences_get_table(preferences, "3d", &carom_view3d_properties, self->view3d_options);
    CaromDockOptions dock;
    carom_property_reset_all(&carom_dock_properties, &dock);
    carom_preferences_get_table(preferences, "dock", &carom_dock_properties, &dock);
    carom_dock_set_options(self->dock, &dock);
    carom_preferences_get_window(preferences, GTK_WINDOW(self));
    carom_editor_set_options(self->editor, &options);
}

static void save_preferences(CaromWindow *self)
{
    g_autoptr(GKeyFile) preferences = carom_preferences_load();
    carom_preferences_set_table(preferences, "view", &carom_view_properties,
                                carom_editor_get_options(self->editor));
    carom_preferences_set_table(preferences, "snap", &carom_snap_properties,
                                carom_toolbox_get_snap_options(self->toolbox));
    carom_preferences_set_table(preferences, "3d", &carom_view3d_properties, self->view3d_options);
    carom_preferences_set_table(preferences, "dock", &carom_dock_properties,
                                carom_dock_get_options(self->dock));
    carom_preferences_set_window(preferences, GTK_WINDOW(self));
    carom_preferences_save(preferences);
}

static void add_parts(CaromWindow *self)
{
    self->toolbar = carom_toolbar_new();
    gtk_box_prepend(self->body, self->toolbar);

    self->canvas = carom_canvas_new(self->editor, self->toolbox);
    gtk_stack_add_child(self->views, self->canvas);
    gtk_overlay_add_overlay(self->overlay, carom_key_hint_new(self->editor));
    self->toast = carom_toast_new();
    gtk_overlay_add_overlay(self->overlay, self->toast);
    carom_window_add_warning(self);
    gtk_box_append(self->stage, carom_transport_new(self->editor));
    gtk_box_append(self->stage, GTK_WIDGET(self->dock));

    self->sidebar = carom_sidebar_new(self->editor, self->toolbox);
    gtk_widget_set_hexpand(self->sidebar, FALSE);
    gtk_box_append(self->body, self->sidebar);
    carom_pane_keep_editing_keys(GTK_WIDGET(self->body));
}

static void connect(CaromWindow *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void carom_window_init(CaromWindow *self)
{
    self->closing = g_cancellable_new();
    self->editor = carom_editor_new();
    self->document = carom_editor_get_document(self->editor);
    self->playback = carom_editor_get_playback(self->editor);
    self->toolbox = carom_toolbox_new(self->editor);
    self->storage = carom_storage_new(self->document);
    self->view3d_options = carom_view3d_options_new();
    self->dock = g_object_ref_sink(CAROM_DOCK(carom_dock_new(self->editor)));

    gtk_widget_init_template(GTK_WIDGET(self));
    load_preferences(self);
    carom_theme_follow(self->editor);
    add_parts(self);
    carom_window_init_3d(self);
    carom_window_init_opening(self);
    carom_window_init_saving(self);
    carom_actions_install(self);
    carom_motor_keys_install(self);
    carom_quick_clicks_install(GTK_WIDGET(self));
    carom_menus_install(self->open_button, self->export_button, self->menu_button);

    connect(self, self->document, "state-changed", G_CALLBACK(on_document_state));
    connect(self, self->document, "replaced", G_CALLBACK(on_document_state));
    connect(self, self->document, "changed", G_CALLBACK(on_document_changed));
    connect(self, self->storage, "path-changed", G_CALLBACK(update_title));
    connect(self, self->storage, "failed", G_CALLBACK(on_message));
    connect(self, self->editor, "message", G_CALLBACK(on_message));
    connect(self, self->dock, "changed", G_CALLBACK(carom_actions_refresh));
}

/* Not left to dispose, which waits for the last reference, and running jobs hold one each. */
static void shut_down(CaromWindow *self)
{
    if (carom_window_is_closed(self))
        return;
    save_preferences(self);
    g_cancellable_cancel(self->closing);
    carom_toolbox_cancel(self->toolbox);
    carom_playback_set_playing(self->playback, false);
    g_object_run_dispose(G_OBJECT(self->storage));
}

/* The window is hidden only to be destroyed, and forgets that it was maximized once it is. */
static void carom_window_unmap(GtkWidget *widget)
{
    shut_down(CAROM_WINDOW(widget));
    GTK_WIDGET_CLASS(carom_window_parent_class)->unmap(widget);
}

static void carom_window_dispose(GObject *object)
{
    CaromWindow *self = CAROM_WINDOW(object);
    shut_down(self);
    /* The widgets go first, as they may use the model to the last. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_window_set_child(GTK_WINDOW(self), NULL);
    G_OBJECT_CLASS(carom_window_parent_class)->dispose(object);
    g_clear_object(&self->storage);
    g_clear_object(&self->toolbox);
    g_clear_object(&self->editor);
}

static void carom_window_finalize(GObject *object)
{
    CaromWindow *self = CAROM_WINDOW(object);
    g_object_unref(self->closing);
    g_object_unref(self->dock);
    g_free(self->view3d_options);
    g_free(self->last_export.path);
    G_OBJECT_CLASS(carom_window_parent_class)->finalize(object);
}

static void carom_window_class_init(CaromWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_window_dispose;
    G_OBJECT_CLASS(class)->finalize = carom_window_finalize;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->unmap = carom_window_unmap;
    gtk_widget_class_set_template_from_resource(widget, CAROM_RESOURCE_PATH "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget, CaromWindow, header);
    gtk_widget_class_bind_template_child(widget, CaromWindow, title);
    gtk_widget_class_bind_template_child(widget, CaromWindow, subtitle);
    gtk_widget_class_bind_template_child(widget, CaromWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, CaromWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, CaromWindow, open_button);
    gtk_widget_class_bind_template_child(widget, CaromWindow, export_button);
    gtk_widget_class_bind_template_child(widget, CaromWindow, menu_button);
    gtk_widget_class_bind_template_child(widget, CaromWindow, view3d_button);
    gtk_widget_class_bind_template_child(widget, CaromWindow, body);
    gtk_widget_class_bind_template_child(widget, CaromWindow, stage);
    gtk_widget_class_bind_template_child(widget, CaromWindow, jobs);
    gtk_widget_class_bind_template_child(widget, CaromWindow, overlay);
    gtk_widget_class_bind_template_child(widget, CaromWindow, views);
}

CaromWindow *carom_window_new(GtkApplication *application)
{
    CaromWindow *self = g_object_new(CAROM_TYPE_WINDOW, "application", application, NULL);
    carom_window_open_example(self, CAROM_FIRST_EXAMPLE);
    return self;
}
