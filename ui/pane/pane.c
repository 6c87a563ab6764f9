/* The small parts that rows and folders are made of. */
#include "pane.h"

#define NAME_KEY "carom-pane-name"

GtkWidget *carom_pane_group_new(GtkOrientation orientation, int spacing)
{
    return g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "orientation",
                        orientation, "spacing", spacing, NULL);
}

void carom_pane_set_name(GtkWidget *widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (g_strcmp0(name, g_object_get_data(G_OBJECT(widget), NAME_KEY)) != 0)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    g_object_set_data_full(G_OBJECT(widget), NAME_KEY, name, g_free);
}

bool carom_pane_has_name(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), NAME_KEY) != NULL;
}

void carom_pane_set_class(GtkWidget *widget, const char *style_class, bool present)
{
    if (present == (bool)gtk_widget_has_css_class(widget, style_class))
        return;
    if (present)
        gtk_widget_add_css_class(widget, style_class);
    else
        gtk_widget_remove_css_class(widget, style_class);
}

GtkWidget *carom_pane_caption_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "label", text, NULL);
}

GtkWidget *carom_note_new(const char *text)
{
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(note, "pane-note");
    carom_note_set_text(note, text);
    return note;
}

void carom_note_set_text(GtkWidget *note, const char *text)
{
    if (text && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(note))))
        gtk_label_set_text(GTK_LABEL(note), text);
    gtk_widget_set_visible(note, text != NULL);
}

GtkWidget *carom_pane_named_button_new(GType button_type, const char *text, const char *name)
{
    GtkWidget *button = g_object_new(button_type, "child", carom_pane_caption_new(text),
                                     "focus-on-click", FALSE, NULL);
    carom_pane_set_name(button, "%s", name);
    return button;
}

GtkWidget *carom_pane_button_new(const char *label)
{
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, label, label);
    gtk_widget_add_css_class(button, "pane-button");
    return button;
}

GtkWidget *carom_readout_new(void)
{
    GtkWidget *readout =
        g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, "text-overflow",
                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(readout, "pane-readout");
    return readout;
}

void carom_readout_set_text(GtkWidget *readout, const char *text)
{
    gtk_inscription_set_text(GTK_INSCRIPTION(readout), text);
}
