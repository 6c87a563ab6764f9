/* A drop-down list that can also show "mixed" or an unset word, which GtkDropDown cannot. */
#include "choice.h"

#include "gesture.h"
#include "pane-resources.h"
#include "pane.h"

#include <glib/gi18n.h>

/* A longer list scrolls. A shorter one must not, or it would be as tall as a scrollbar. */
#define MAX_UNSCROLLED_ITEMS 16

struct _CaromChoice {
    CaromControl parent;
    GStrv choices;
    GtkWidget *button, *popover, *scroller, *items;
    GtkLabel *label;
    bool had_focus;
};

G_DEFINE_FINAL_TYPE(CaromChoice, carom_choice, CAROM_TYPE_CONTROL)

enum { PROP_CHOICES = 1 };

static void on_item_clicked(CaromChoice *self, GtkWidget *item)
{
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    carom_pane_value_enter(carom_control_get_value(self), 0, carom_pane_get_index(item));
}

/* Leaves the focus on the list only if the keyboard brought it there. */
static void on_closed(CaromChoice *self)
{
    if (!self->had_focus)
        carom_pane_focus_canvas(self);
}

static void on_clicked(CaromChoice *self)
{
    self->had_focus = gtk_widget_is_focus(self->button);
    gtk_widget_set_size_request(self->popover, gtk_widget_get_width(GTK_WIDGET(self)), -1);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    double index = carom_pane_value_get_number(carom_control_get_value(self), 0);
    gtk_widget_grab_focus(carom_pane_get_child(self->items, (guint)MAX(index, 0)));
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    CaromChoice *self = CAROM_CHOICE(control);
    const char *word = carom_pane_value_get_word(value, 0);
    const char *text = word ? word : _(self->choices[(int)carom_pane_value_get_number(value, 0)]);
    gtk_label_set_text(self->label, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void set_name(CaromControl *control, const char *name)
{
    CaromChoice *self = CAROM_CHOICE(control);
    carom_pane_set_name(self, _("%s controls"), name);
    carom_pane_set_name(self->button, "%s", name);
    for (guint i = 0; self->choices[i]; i++)
        carom_pane_set_name(carom_pane_get_child(self->items, i), C_("list: item", "%s: %s"), name,
                            _(self->choices[i]));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boxed(value, CAROM_CHOICE(object)->choices);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CaromChoice *self = CAROM_CHOICE(object);
    self->choices = g_value_dup_boxed(value);
    for (char **choice = self->choices; *choice; choice++) {
        GtkWidget *item = carom_pane_named_button_new(GTK_TYPE_BUTTON, _(*choice), _(*choice));
        gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(item))), 0);
        g_signal_connect_swapped(item, "clicked", G_CALLBACK(on_item_clicked), self);
        gtk_box_append(GTK_BOX(self->items), item);
    }
    if (g_strv_length(self->choices) > MAX_UNSCROLLED_ITEMS)
        g_object_set(self->scroller, "vscrollbar-policy", GTK_POLICY_AUTOMATIC, NULL);
}

static void finalize(GObject *object)
{
    g_strfreev(CAROM_CHOICE(object)->choices);
    G_OBJECT_CLASS(carom_choice_parent_class)->finalize(object);
}

static void carom_choice_class_init(CaromChoiceClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;

    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_CHOICES,
        g_param_spec_boxed("choices", NULL, NULL, G_TYPE_STRV, CAROM_PARAM_CONSTRUCT_ONLY));

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    carom_pane_set_template(class, carom_pane_get_resource(), "choice.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromChoice, button);
    gtk_widget_class_bind_template_child(widget_class, CaromChoice, label);
    gtk_widget_class_bind_template_child(widget_class, CaromChoice, popover);
    gtk_widget_class_bind_template_child(widget_class, CaromChoice, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromChoice, items);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void carom_choice_init(CaromChoice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    carom_gesture_add_reset(CAROM_CONTROL(self), self->button);
}

GtkWidget *carom_choice_new(CaromPaneValue *value, const char *const *choices, const char *name)
{
    return g_object_new(CAROM_TYPE_CHOICE, "choices", choices, "value", value, "accessible-name",
                        name, NULL);
}
