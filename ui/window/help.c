#include "help.h"

#include "actions.h"
#include "widgets/dialogs.h"

/* What the canvas and the menu button do themselves, without an action. */
static const struct {
    const char *group, *keys, *label;
} gestures[] = {
    {"Canvas", "Wheel", "Zoom at the pointer"},
    {"Canvas", "Middle drag", "Pan"},
    {"Canvas", "Ctrl+Arrows", "Pan"},
    {"Canvas", "Arrows", "Nudge, or move the crosshair"},
    {"Canvas", "Enter", "End an outline, or click"},
    {"Canvas", "Backspace", "Take a vertex back"},
    {"Canvas", "Escape", "Cancel"},
    {"Canvas", "Shift", "Constrain a drag"},
    {"Canvas", "Ctrl", "Suspend snapping"},
    {"Window", "F10", "Main Menu"},
};

static void add_row(GtkBox *column, const char *keys, const char *label)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(
        row, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "hexpand", TRUE, NULL));
    GtkWidget *cap = gtk_label_new(keys);
    gtk_widget_add_css_class(cap, "key");
    gtk_box_append(row, cap);
    gtk_box_append(column, GTK_WIDGET(row));
}

static void add_group(GtkBox *column, const char *group)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", group, "xalign", 0.0F, NULL);
    gtk_widget_add_css_class(heading, "group-title");
    gtk_box_append(column, heading);

    CaromActionInfo info;
    for (size_t i = 0; carom_actions_get_info(i, &info); i++) {
        g_autofree char *accel = carom_actions_get_main_accel(&info);
        guint key;
        GdkModifierType modifiers;
        if (accel && g_str_equal(info.group, group) &&
            gtk_accelerator_parse(accel, &key, &modifiers)) {
            g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
            add_row(column, keys, info.label);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(gestures); i++)
        if (g_str_equal(gestures[i].group, group))
            add_row(column, gestures[i].keys, gestures[i].label);
    if (gtk_widget_get_last_child(GTK_WIDGET(column)) == heading)
        gtk_box_remove(column, heading);
}

void carom_help_show_shortcuts(GtkWidget *parent)
{
    static const char *const columns[][7] = {
        {"Tools", "Canvas", "Window", NULL},
        {"Time", "View", "File", NULL},
        {"Edit", "Select", "Transform", "Align", "Outline", NULL},
    };
    GtkBox *page = g_object_new(GTK_TYPE_BOX, "spacing", 32, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(page), "page");
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        for (const char *const *group = columns[i]; *group; group++)
            add_group(column, *group);
        gtk_box_append(page, GTK_WIDGET(column));
    }
    GtkWindow *dialog = carom_dialog_new(parent, "Keyboard Shortcuts", true);
    gtk_window_set_child(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page,
                                              "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_window_set_default_size(dialog, 960, 600);
    gtk_window_set_focus(dialog, gtk_window_get_child(dialog));
    gtk_window_present(dialog);
}

void carom_help_show_about(GtkWindow *parent)
{
    GtkWindow *dialog = g_object_new(
        GTK_TYPE_ABOUT_DIALOG, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
        "program-name", "Carom", "version", CAROM_VERSION, "logo-icon-name", "org.carom.Carom",
        "comments",
        "A scene editor with exact impacts, stable piles\nand a timeline that scrubs both ways",
        "copyright", "© 2026 The Carom authors", "license-type", GTK_LICENSE_MIT_X11, NULL);
    gtk_window_present(dialog);
    /* GTK starts with the name focused and selected. */
    GtkWidget *name = gtk_window_get_focus(dialog);
    if (GTK_IS_LABEL(name))
        gtk_label_select_region(GTK_LABEL(name), 0, 0);
    gtk_window_set_focus(dialog, NULL);
}
