/* A spinner, a label and a Cancel button. */
#include "progress.h"

#include <glib/gi18n.h>

#define DELAY_MILLISECONDS 250

struct _CaromProgress {
    GtkBox parent_instance;
    GtkLabel *label;
    GCancellable *cancellable;
    guint delay;
};

G_DEFINE_FINAL_TYPE(CaromProgress, carom_progress, GTK_TYPE_BOX)

static void on_delay_over(gpointer data)
{
    CaromProgress *self = data;
    self->delay = 0;
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void on_cancel(CaromProgress *self)
{
    g_autoptr(GCancellable) cancellable = g_object_ref(self->cancellable);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
    g_cancellable_cancel(cancellable);
}

static void carom_progress_init(CaromProgress *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                               "max-width-chars", 48, "xalign", 0.0F, "hexpand", TRUE, NULL);
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(on_cancel), self);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
    gtk_box_append(GTK_BOX(self), cancel);
    self->delay = g_timeout_add_once(DELAY_MILLISECONDS, on_delay_over, self);
}

static void carom_progress_dispose(GObject *object)
{
    CaromProgress *self = CAROM_PROGRESS(object);
    g_clear_handle_id(&self->delay, g_source_remove);
    g_clear_object(&self->cancellable);
    G_OBJECT_CLASS(carom_progress_parent_class)->dispose(object);
}

static void carom_progress_class_init(CaromProgressClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_progress_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "job");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_STATUS);
}

GtkWidget *carom_progress_add(GtkBox *box, const char *text, GCancellable *cancellable)
{
    CaromProgress *self = g_object_new(CAROM_TYPE_PROGRESS, "spacing", 10, "visible", FALSE, NULL);
    self->cancellable = g_object_ref(cancellable);
    gtk_label_set_text(self->label, text);
    gtk_box_append(box, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}

void carom_progress_remove(GtkWidget *progress)
{
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(progress)), progress);
}
