/* Keeps the editor's warning on show, in the toast's place, until it is mended or dismissed. */
#include "toast.h"
#include "window-private.h"

/* It gives way to any other message, and to presenting, which hides the header. */
static void update_visibility(CaromWindow *self)
{
    gtk_widget_set_visible(gtk_widget_get_parent(self->warning),
                           gtk_widget_get_visible(self->header) &&
                               !gtk_widget_get_visible(self->toast));
}

static void keep_off_score(GtkWidget *toast, GParamSpec *property, CaromWindow *self)
{
    if (!gtk_widget_get_visible(toast))
        return;
    if (carom_scene_has_score(carom_document_get_scene(carom_editor_get_document(self->editor))))
        gtk_widget_add_css_class(toast, "below-score");
    else
        gtk_widget_remove_css_class(toast, "below-score");
}

static void on_warning_changed(CaromToast *toast, const char *text)
{
    carom_toast_pin(toast, text ? text : "");
}

void carom_window_add_warning(CaromWindow *self)
{
    GtkWidget *slot =
        g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
    self->warning = carom_toast_new();
    gtk_box_append(GTK_BOX(slot), self->warning);
    gtk_overlay_add_overlay(self->overlay, slot);
    g_signal_connect_object(self->editor, "warning-changed", G_CALLBACK(on_warning_changed),
                            self->warning, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toast, "notify::visible", G_CALLBACK(update_visibility), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toast, "notify::visible", G_CALLBACK(keep_off_score), self, 0);
    g_signal_connect_object(self->warning, "notify::visible", G_CALLBACK(keep_off_score), self, 0);
    g_signal_connect_object(self->header, "notify::visible", G_CALLBACK(update_visibility), self,
                            G_CONNECT_SWAPPED);
}
