/* The switch between the canvas and the 3D view. */
#include "actions.h"
#include "pane/folder.h"
#include "panels/property-form.h"
#include "panels/sidebar.h"
#include "toast.h"
#include "view3d/view3d.h"
#include "widgets/dialogs.h"
#include "window-private.h"

#include <glib/gi18n.h>

bool carom_window_is_3d(CaromWindow *self)
{
    return self->view3d && gtk_stack_get_visible_child(self->views) == self->view3d;
}

static void show(CaromWindow *self, GtkWidget *view)
{
    carom_toolbox_finish(self->toolbox);
    gtk_stack_set_visible_child(self->views, view);
    gtk_widget_set_visible(self->view3d_folder, view == self->view3d);
    carom_window_focus_view(self);
    carom_actions_refresh(self);
}

void carom_window_show_2d(CaromWindow *self)
{
    show(self, self->canvas);
}

static bool start_opengl(CaromWindow *self)
{
    g_autoptr(GError) error = NULL;
    if (carom_view3d_check(gtk_widget_get_display(GTK_WIDGET(self)), &error)) {
        self->view3d = carom_view3d_new(self->editor, self->toolbox, self->view3d_options);
        carom_view3d_set_presenting(self->view3d, self->presenting);
        gtk_stack_add_child(self->views, self->view3d);
        return true;
    }
    g_autofree char *reason = g_strdup_printf(_("The 3D view is off. %s"), error->message);
    self->lacks_opengl = true;
    gtk_widget_set_tooltip_text(self->view3d_button, reason);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view3d_button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, reason, -1);
    carom_toast_pin(CAROM_TOAST(self->toast), reason);
    carom_actions_refresh(self);
    return false;
}

void carom_window_show_3d(CaromWindow *self)
{
    if (!self->view3d && !start_opengl(self))
        return;
    if (!carom_toolbox_get_active(self->toolbox)->works_in_3d)
        carom_toolbox_choose(self->toolbox, "select");
    show(self, self->view3d);
}

static void on_picture_path(const char *path, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    g_autoptr(GError) error = NULL;
    if (!path || carom_window_is_closed(self))
        return;
    g_autofree char *name = g_filename_display_basename(path);
    if (carom_view3d_save_png(self->view3d, path, &error))
        carom_editor_say(self->editor, _("Saved %s"), name);
    else
        carom_dialog_tell(GTK_WIDGET(self), _("Cannot save the 3D view"), error->message);
}

void carom_window_save_3d_picture(CaromWindow *self)
{
    g_autofree char *suggestion = carom_window_suggest_path(self, "png");
    carom_dialog_save_file(GTK_WIDGET(self), _("Save 3D View"), suggestion, on_picture_path,
                           g_object_ref(self));
}

static void on_option(CaromWindow *self)
{
    if (self->view3d)
        carom_view3d_refresh(self->view3d);
}

/* Drawing happens on the flat canvas, so choosing a drawing tool goes back to it. */
static void on_tool(CaromWindow *self)
{
    if (carom_window_is_3d(self) && !carom_toolbox_get_active(self->toolbox)->works_in_3d)
        carom_window_show_2d(self);
}

void carom_window_init_3d(CaromWindow *self)
{
    self->view3d_folder = carom_folder_new(_("3D view"), true);
    GtkWidget *form = carom_property_form_new(&carom_view3d_properties, NULL, self->view3d_options);
    g_signal_connect_object(form, "changed", G_CALLBACK(on_option), self, G_CONNECT_SWAPPED);
    carom_folder_append(CAROM_FOLDER(self->view3d_folder), form);
    gtk_widget_set_visible(self->view3d_folder, FALSE);
    carom_sidebar_append(CAROM_SIDEBAR(self->sidebar), CAROM_TAB_VIEW, self->view3d_folder);
    /* While it shows, it matters more than the canvas's settings. */
    gtk_widget_insert_after(self->view3d_folder, gtk_widget_get_parent(self->view3d_folder), NULL);
    g_signal_connect_object(self->toolbox, "tool-changed", G_CALLBACK(on_tool), self,
                            G_CONNECT_SWAPPED);
}
