/* Lays out the list of keys, and fills in the About dialog. */
#include "help.h"

#include "actions.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

/* What the canvas and the menu button do themselves, without an action. */
static const struct {
    CaromActionGroup group;
    const char *keys, *label;
} gestures[] = {
    {CAROM_ACTIONS_CANVAS, N_("Wheel"), N_("Zoom at the pointer")},
    {CAROM_ACTIONS_CANVAS, N_("Middle drag"), N_("Pan")},
    {CAROM_ACTIONS_CANVAS, N_("Ctrl+Arrows"), N_("Pan")},
    {CAROM_ACTIONS_CANVAS, N_("Arrows"), N_("Nudge, or move the crosshair")},
    {CAROM_ACTIONS_CANVAS, N_("Enter"), N_("End an outline, or click")},
    {CAROM_ACTIONS_CANVAS, N_("Backspace"), N_("Take a vertex back")},
    {CAROM_ACTIONS_CANVAS, N_("Escape"), N_("Cancel")},
    {CAROM_ACTIONS_CANVAS, N_("Shift"), N_("Constrain a drag")},
    {CAROM_ACTIONS_CANVAS, N_("Ctrl"), N_("Suspend snapping")},
    {CAROM_ACTIONS_CANVAS, N_("Alt+Click"), N_("Place the pivot")},
    {CAROM_ACTIONS_WINDOW, N_("F10"), N_("Main Menu")},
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

static void add_group(GtkBox *column, CaromActionGroup group)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", carom_action_group_get_title(group),
                                      "xalign", 0.0F, NULL);
    gtk_widget_add_css_class(heading, "group-title");
    gtk_box_append(column, heading);

    CaromActionInfo info;
    for (size_t i = 0; carom_actions_get_info(i, &info); i++) {
        g_autofree char *accel = carom_actions_get_main_accel(&info);
        guint key;
        GdkModifierType modifiers;
        if (accel && info.group == group && gtk_accelerator_parse(accel, &key, &modifiers)) {
            g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
            add_row(column, keys, info.label);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(gestures); i++)
        if (gestures[i].group == group)
            add_row(column, _(gestures[i].keys), _(gestures[i].label));
    if (gtk_widget_get_last_child(GTK_WIDGET(column)) == heading)
        gtk_box_remove(column, heading);
}

void carom_help_show_shortcuts(GtkWidget *parent)
{
    static const CaromActionGroup columns[][7] = {
        {CAROM_ACTIONS_TOOLS, CAROM_ACTIONS_CANVAS, CAROM_ACTIONS_WINDOW},
        {CAROM_ACTIONS_TIME, CAROM_ACTIONS_VIEW, CAROM_ACTIONS_FILE},
        {CAROM_ACTIONS_EDIT, CAROM_ACTIONS_SELECT, CAROM_ACTIONS_ORGANISE, CAROM_ACTIONS_TRANSFORM,
         CAROM_ACTIONS_ALIGN, CAROM_ACTIONS_OUTLINE},
    };
    GtkBox *page = g_object_new(GTK_TYPE_BOX, "spacing", 32, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(page), "page");
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
        for (const CaromActionGroup *group = columns[i]; *group; group++)
            add_group(column, *group);
        gtk_box_append(page, GTK_WIDGET(column));
    }
    GtkWindow *dialog = carom_dialog_new(parent, _("Keyboard Shortcuts"), true);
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
        _("A scene editor with exact impacts, stable piles\nand a timeline that scrubs both ways"),
        "copyright", _("© 2026 The Carom authors"), "license-type", GTK_LICENSE_MIT_X11, NULL);
    gtk_window_present(dialog);
    /* GTK starts with the name focused and selected. */
    GtkWidget *name = gtk_window_get_focus(dialog);
    if (GTK_IS_LABEL(name))
        gtk_label_select_region(GTK_LABEL(name), 0, 0);
    gtk_window_set_focus(dialog, NULL);
}
