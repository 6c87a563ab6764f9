/* A remark that hides itself when it has no text. */
#include "note.h"

#include "pane.h"

struct _CaromNote {
    GtkWidget parent;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(CaromNote, carom_note, GTK_TYPE_WIDGET)

enum { PROP_TEXT = 1 };

const char *carom_note_get_text(CaromNote *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self)) ? gtk_label_get_text(self->label) : NULL;
}

void carom_note_set_text(CaromNote *self, const char *text)
{
    if (g_strcmp0(text, carom_note_get_text(self)) == 0)
        return;
    gtk_label_set_text(self->label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
    g_object_notify(G_OBJECT(self), "text");
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, carom_note_get_text(CAROM_NOTE(object)));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    carom_note_set_text(CAROM_NOTE(object), g_value_get_string(value));
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_note_parent_class)->dispose(object);
}

static void carom_note_class_init(CaromNoteClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(
        object_class, PROP_TEXT,
        g_param_spec_string("text", NULL, NULL, NULL, CAROM_PARAM_READWRITE));
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void carom_note_init(CaromNote *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "xalign", 0.0, "max-width-chars", 1, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->label), GTK_WIDGET(self));
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane-note");
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

GtkWidget *carom_note_new(const char *text)
{
    return g_object_new(CAROM_TYPE_NOTE, "text", text, NULL);
}
