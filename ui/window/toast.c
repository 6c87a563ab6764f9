/* A label and a close button, hidden by a timer. */
#include "toast.h"

#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define BASE_MILLISECONDS 2500
#define MILLISECONDS_PER_CHARACTER 50
#define MOST_CHARACTERS 900

struct _CaromToast {
    GtkBox parent_instance;
    GtkLabel *label;
    GtkWidget *offer, *dismiss;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(CaromToast, carom_toast, GTK_TYPE_BOX)

static void hide(CaromToast *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static gboolean on_timeout(gpointer data)
{
    hide(data);
    return G_SOURCE_REMOVE;
}

static void present(CaromToast *self, const char *text, gboolean pinned)
{
    hide(self);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    glong length = MIN(g_utf8_strlen(g_strstrip(valid), -1), MOST_CHARACTERS);
    if (length == 0)
        return;
    *g_utf8_offset_to_pointer(valid, length) = '\0';
    gtk_label_set_text(self->label, valid);
    gtk_widget_set_visible(self->offer, FALSE);
    gtk_widget_set_visible(self->dismiss, pinned);
    gtk_widget_set_can_target(GTK_WIDGET(self), pinned);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    if (!pinned)
        self->timeout = g_timeout_add(BASE_MILLISECONDS + MILLISECONDS_PER_CHARACTER * length,
                                      on_timeout, self);
}

void carom_toast_show(CaromToast *self, const char *text)
{
    present(self, text, FALSE);
}

void carom_toast_pin(CaromToast *self, const char *text)
{
    present(self, text, TRUE);
}

void carom_toast_offer(CaromToast *self, const char *text, const char *label, const char *action)
{
    present(self, text, TRUE);
    gtk_button_set_label(GTK_BUTTON(self->offer), label);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->offer), action);
    gtk_widget_set_visible(self->offer, TRUE);
}

static void on_dismiss(CaromToast *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
    hide(self);
}

static void carom_toast_init(CaromToast *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "max-width-chars", 72, "xalign", 0.0F, "hexpand", TRUE, NULL);
    self->dismiss = gtk_button_new_from_icon_name("window-close-symbolic");
    carom_widget_set_label(self->dismiss, _("Dismiss message"));
    gtk_widget_set_tooltip_text(self->dismiss, _("Dismiss"));
    gtk_widget_set_valign(self->dismiss, GTK_ALIGN_START);
    gtk_widget_add_css_class(self->dismiss, "flat");
    g_signal_connect_swapped(self->dismiss, "clicked", G_CALLBACK(on_dismiss), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
    self->offer = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, NULL);
    g_signal_connect_data(self->offer, "clicked", G_CALLBACK(on_dismiss), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_box_append(GTK_BOX(self), self->offer);
    gtk_box_append(GTK_BOX(self), self->dismiss);
}

static void carom_toast_dispose(GObject *object)
{
    g_clear_handle_id(&CAROM_TOAST(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(carom_toast_parent_class)->dispose(object);
}

static void carom_toast_class_init(CaromToastClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_toast_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "toast");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_ALERT);
}

GtkWidget *carom_toast_new(void)
{
    return g_object_new(CAROM_TYPE_TOAST, "spacing", 10, "halign", GTK_ALIGN_CENTER, "valign",
                        GTK_ALIGN_START, "hexpand", FALSE, "visible", FALSE, NULL);
}
