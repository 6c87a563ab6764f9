/* Helpers for the pane's widgets: templates, buttons, accessible names, style classes and keys. */
#include "pane.h"

void carom_pane_set_template(gpointer class, GResource *bundle, const char *file)
{
    g_autofree char *path = g_strconcat("/org/carom/Carom/pane/", file, NULL);
    g_autoptr(GBytes) template = g_resource_lookup_data(bundle, path, 0, NULL);
    gtk_widget_class_set_template(class, template);
}

void carom_pane_remove_children(gpointer widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

GtkWidget *carom_pane_get_child(GtkWidget *parent, guint index)
{
    GtkWidget *child = gtk_widget_get_first_child(parent);
    for (; child && index > 0; index--)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

guint carom_pane_get_index(GtkWidget *child)
{
    guint index = 0;
    while ((child = gtk_widget_get_prev_sibling(child)))
        index++;
    return index;
}

GtkWidget *carom_pane_named_button_new(GType button_type, const char *text, const char *name)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", text, NULL);
    GtkWidget *button = g_object_new(button_type, "child", label, "focus-on-click", FALSE, NULL);
    carom_pane_set_name(button, "%s", name);
    return button;
}

GtkWidget *carom_pane_button_new(const char *label)
{
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, label, label);
    gtk_widget_add_css_class(button, "pane-button");
    return button;
}

void carom_pane_set_name(gpointer widget, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

char *carom_pane_capitalise(const char *text)
{
    /* A single letter is a symbol, and g is not G. */
    if (!*text || !g_unichar_isalpha(g_utf8_get_char(g_utf8_next_char(text))))
        return g_strdup(text);
    GString *result = g_string_new(g_utf8_next_char(text));
    g_string_prepend_unichar(result, g_unichar_totitle(g_utf8_get_char(text)));
    return g_string_free(result, FALSE);
}

void carom_pane_set_class(gpointer widget, const char *style_class, bool present)
{
    if (present == (bool)gtk_widget_has_css_class(widget, style_class))
        return;
    if (present)
        gtk_widget_add_css_class(widget, style_class);
    else
        gtk_widget_remove_css_class(widget, style_class);
}

static gboolean is_typing(GtkWidget *container, GVariant *arguments, gpointer data)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(container));
    return GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus);
}

void carom_pane_keep_editing_keys(GtkWidget *container)
{
    GtkShortcutTrigger *keys = gtk_shortcut_trigger_parse_string(
        "<Control>a|<Control><Shift>a|<Control>c|<Control>x|<Control>v|"
        "<Control>z|<Control><Shift>z|<Control>y|"
        "Delete|KP_Delete|BackSpace|Home|KP_Home|End|KP_End|Left|KP_Left|Right|KP_Right");
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(keys, gtk_callback_action_new(is_typing, NULL, NULL)));
    gtk_widget_add_controller(container, controller);
}

void carom_pane_focus_canvas(gpointer widget)
{
    gtk_widget_activate_action(widget, "win.focus-canvas", NULL);
}
