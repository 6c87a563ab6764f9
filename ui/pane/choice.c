/* The checkbox and the list. */
#include "controls.h"
#include "gesture.h"
#include "pane.h"
#include "view.h"

#define LIST_KEY "carom-list"
#define INDEX_KEY "carom-list-index"

typedef struct {
    const char *const *choices;
    GtkWidget *button, *label, *popover, *items;
    bool had_focus;
} List;

static void toggled(GtkCheckButton *button, CaromValue *value)
{
    carom_value_enter(value, 0, gtk_check_button_get_active(button));
}

static void update_checkbox(GtkWidget *button, CaromValue *value)
{
    bool mixed = carom_value_get_state(value, 0) == CAROM_VALUE_MIXED;
    g_signal_handlers_block_by_func(button, toggled, value);
    g_object_set(button, "inconsistent", mixed, "active",
                 !mixed && carom_value_get_number(value, 0) != 0, NULL);
    g_signal_handlers_unblock_by_func(button, toggled, value);
}

GtkWidget *carom_checkbox_new(CaromValue *value, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, "valign",
                                     GTK_ALIGN_START, NULL);
    carom_pane_set_name(button, "%s", name);
    g_signal_connect(button, "toggled", G_CALLBACK(toggled), value);
    carom_view_follow(button, value, update_checkbox);
    carom_gesture_add_reset(button, value);
    return button;
}

static List *get_list(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), LIST_KEY);
}

static void update_list(GtkWidget *widget, CaromValue *value)
{
    List *list = get_list(widget);
    const char *word = carom_value_get_word(value, 0);
    const char *text = word ? word : list->choices[(int)carom_value_get_number(value, 0)];
    gtk_label_set_text(GTK_LABEL(list->label), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void choose(GtkWidget *item, GtkWidget *widget)
{
    gtk_popover_popdown(GTK_POPOVER(get_list(widget)->popover));
    carom_value_enter(carom_view_get_value(widget), 0,
                      GPOINTER_TO_INT(g_object_get_data(G_OBJECT(item), INDEX_KEY)));
}

/* Leaves the focus on the list only if the keyboard brought it there. */
static void closed(GtkWidget *widget)
{
    if (!get_list(widget)->had_focus)
        gtk_widget_activate_action(widget, "win.focus-canvas", NULL);
}

static void open_list(GtkWidget *widget)
{
    List *list = get_list(widget);
    list->had_focus = gtk_widget_is_focus(list->button);
    gtk_widget_set_size_request(list->popover, gtk_widget_get_width(widget), -1);
    gtk_popover_popup(GTK_POPOVER(list->popover));

    GtkWidget *item = gtk_widget_get_first_child(list->items);
    for (int i = 0; i < carom_value_get_number(carom_view_get_value(widget), 0); i++)
        item = gtk_widget_get_next_sibling(item);
    gtk_widget_grab_focus(item);
}

static void add_button(List *list, GtkWidget *widget, const char *name)
{
    list->label = carom_pane_caption_new("");
    g_object_set(list->label, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 1, NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(line), list->label);
    gtk_box_append(GTK_BOX(line), carom_pane_caption_new("▾"));

    list->button = g_object_new(GTK_TYPE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_COMBO_BOX,
                                "child", line, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(list->button, "pane-button");
    carom_pane_set_name(list->button, "%s", name);
    g_signal_connect_swapped(list->button, "clicked", G_CALLBACK(open_list), widget);
    gtk_box_append(GTK_BOX(widget), list->button);
}

static void add_popover(List *list, GtkWidget *widget, const char *name)
{
    list->items = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (int i = 0; list->choices[i]; i++) {
        g_autofree char *item_name = g_strdup_printf("%s: %s", name, list->choices[i]);
        GtkWidget *item = carom_pane_named_button_new(GTK_TYPE_BUTTON, list->choices[i], item_name);
        gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(item))), 0);
        g_object_set_data(G_OBJECT(item), INDEX_KEY, GINT_TO_POINTER(i));
        g_signal_connect(item, "clicked", G_CALLBACK(choose), widget);
        gtk_box_append(GTK_BOX(list->items), item);
    }
    list->popover = g_object_new(GTK_TYPE_POPOVER, "child", list->items, "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(list->popover, "pane-menu");
    g_signal_connect_swapped(list->popover, "closed", G_CALLBACK(closed), widget);
    gtk_widget_set_parent(list->popover, widget);
}

GtkWidget *carom_list_new(CaromValue *value, const char *const *choices, const char *name)
{
    GtkWidget *widget = carom_pane_group_new(GTK_ORIENTATION_HORIZONTAL, 0);
    List *list = g_new0(List, 1);
    list->choices = choices;
    g_object_set_data_full(G_OBJECT(widget), LIST_KEY, list, g_free);
    carom_pane_set_name(widget, "%s controls", name);
    add_button(list, widget, name);
    add_popover(list, widget, name);
    carom_view_follow(widget, value, update_list);
    carom_gesture_add_reset(list->button, value);
    return widget;
}
