#include "pane.h"

#define LABEL_CELL_KEY "carom-row-label-cell"
#define NOTE_KEY "carom-row-note"
#define ERROR_KEY "carom-row-error"

static GtkWidget *label_cell_new(const char *text)
{
    GtkWidget *label = carom_pane_caption_new(text);
    g_object_set(label, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 "max-width-chars", 1, "width-request", CAROM_PANE_LABEL_WIDTH, NULL);
    gtk_widget_add_css_class(label, "pane-label");
    return g_object_new(GTK_TYPE_OVERLAY, "child", label, "valign", GTK_ALIGN_START, NULL);
}

GtkWidget *carom_row_new(const char *label, const char *help, GtkWidget *control)
{
    GtkWidget *cell = label_cell_new(label);
    gtk_widget_set_tooltip_text(cell, help);
    gtk_widget_set_hexpand(control, TRUE);
    if (!carom_pane_has_name(control))
        carom_pane_set_name(control, "%s", label);
    if (help)
        gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       help, -1);

    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(line), cell);
    gtk_box_append(GTK_BOX(line), control);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_add_css_class(row, "pane-row");
    gtk_box_append(GTK_BOX(row), line);
    g_object_set_data(G_OBJECT(row), LABEL_CELL_KEY, cell);

    GtkWidget *note = carom_note_new(NULL);
    gtk_box_append(GTK_BOX(row), note);
    g_object_set_data(G_OBJECT(row), NOTE_KEY, note);
    carom_row_add_error_line(row);
    return row;
}

void carom_row_add_button(GtkWidget *row, GtkWidget *button)
{
    gtk_widget_set_halign(button, GTK_ALIGN_END);
    gtk_widget_set_valign(button, GTK_ALIGN_START);
    gtk_widget_add_css_class(button, "pane-row-button");
    gtk_overlay_add_overlay(g_object_get_data(G_OBJECT(row), LABEL_CELL_KEY), button);
}

void carom_row_set_note(GtkWidget *row, const char *note)
{
    g_autofree char *text = note ? g_strconcat("└ ", note, NULL) : NULL;
    carom_note_set_text(g_object_get_data(G_OBJECT(row), NOTE_KEY), text);
}

void carom_row_add_error_line(GtkWidget *box)
{
    GtkWidget *line = carom_note_new(NULL);
    gtk_widget_add_css_class(line, "refused");
    gtk_box_append(GTK_BOX(box), line);
    g_object_set_data_full(G_OBJECT(box), ERROR_KEY, g_object_ref(line), g_object_unref);
}

void carom_row_report(GtkWidget *control, const char *reason)
{
    for (GtkWidget *widget = control; widget; widget = gtk_widget_get_parent(widget)) {
        GtkWidget *line = g_object_get_data(G_OBJECT(widget), ERROR_KEY);
        if (line) {
            carom_note_set_text(line, reason);
            return;
        }
    }
}
