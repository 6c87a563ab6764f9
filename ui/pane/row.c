/* One line of the pane: a label, a control, and what there is to say about them. */
#include "row.h"

#include "control.h"
#include "pane-resources.h"
#include "pane.h"
#include "point.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 114
/* A point's toggle takes its room from the label, so that its fields line up with other controls.
 */
#define POINT_LABEL_WIDTH 96
#define MARK_SIZE 10
#define LINE_HEIGHT 22

struct _CaromRow {
    GtkWidget parent;
    GtkBox *line;
    GtkWidget *label_cell, *reset_button, *control, *source, *mark;
    GtkLabel *label;
    CaromNote *note, *error;
};

G_DEFINE_FINAL_TYPE(CaromRow, carom_row, GTK_TYPE_WIDGET)

enum { PROP_LABEL = 1, PROP_HELP, PROP_CONTROL, PROP_LABEL_WIDGET };

/* The word that says where an implied number comes from has the reset button's place. */
static void show_value(CaromRow *self, CaromPaneValue *value)
{
    bool can_reset = carom_pane_value_can_reset(value);
    gtk_widget_set_visible(self->reset_button, can_reset);
    gtk_widget_set_visible(self->source, !can_reset && carom_pane_value_is_implied(value, 0));
}

void carom_row_enable_reset(CaromRow *self, CaromPaneValue *value, const char *name)
{
    const char *unset = carom_pane_value_get_spec(value)->unset;
    g_autofree char *tooltip =
        /* Translators: %s is a word that stands for a value, such as "auto". */
        unset ? g_strdup_printf(_("Reset to %s (Backspace, or empty the field)"), _(unset))
              : g_strdup(_("Reset to the default (Backspace, or empty the field)"));
    gtk_widget_set_tooltip_text(self->reset_button, tooltip);
    carom_pane_set_name(self->reset_button, _("reset %s"), name);
    g_signal_connect_object(self->reset_button, "clicked", G_CALLBACK(carom_pane_value_reset),
                            value, G_CONNECT_SWAPPED);
    g_signal_connect_object(value, "changed", G_CALLBACK(show_value), self, G_CONNECT_SWAPPED);
    gtk_label_set_text(GTK_LABEL(self->source), unset ? _(unset) : "");
    show_value(self, value);
}

void carom_row_set_note(CaromRow *self, const char *note)
{
    carom_note_set_text(self->note, note);
}

void carom_row_set_error(CaromRow *self, const char *error)
{
    carom_note_set_text(self->error, error);
}

/* Screen readers get the help from the control, or from the one widget that it wraps. */
static void describe_control(CaromRow *self)
{
    const char *help = gtk_widget_get_tooltip_text(self->label_cell);
    GtkWidget *widget = self->control;
    if (!help || !widget)
        return;
    GtkWidget *child = gtk_widget_get_first_child(widget);
    if (CAROM_IS_CONTROL(widget) && child && !gtk_widget_get_next_sibling(child))
        widget = child;
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   help, -1);
}

static void set_control(CaromRow *self, GtkWidget *control)
{
    if (self->control)
        gtk_box_remove(self->line, self->control);
    self->control = control;
    gtk_widget_set_size_request(
        self->label_cell, CAROM_IS_POINT_CONTROL(control) ? POINT_LABEL_WIDTH : LABEL_WIDTH, -1);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_box_append(self->line, control);
    describe_control(self);
}

/* Tables hold labels in lower case, as messages use them within a sentence. */
static void set_label(CaromRow *self, const char *label)
{
    g_autofree char *text = carom_pane_capitalise(label);
    gtk_label_set_text(self->label, text);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Only the line counts, so no row moves when a note or an error appears. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(CAROM_ROW(widget)->line), orientation, for_size, minimum, natural,
                       NULL, NULL);
}

/* Above the row, since the rows below are painted later and would cover it. */
static void place_note(CaromNote *note, int width)
{
    if (!gtk_widget_should_layout(GTK_WIDGET(note)))
        return;
    int height;
    gtk_widget_measure(GTK_WIDGET(note), GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL,
                       NULL);
    gtk_widget_size_allocate(GTK_WIDGET(note), &(GtkAllocation){0, -height, width, height}, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CaromRow *self = CAROM_ROW(widget);
    gtk_widget_allocate(GTK_WIDGET(self->line), width, height, baseline, NULL);
    place_note(self->note, width);
    place_note(self->error, width);
    if (!gtk_widget_should_layout(self->mark))
        return;
    GtkRequisition size;
    gtk_widget_get_preferred_size(self->mark, &size, NULL);
    gtk_widget_size_allocate(
        self->mark,
        &(GtkAllocation){-MARK_SIZE, 0, MAX(size.width, MARK_SIZE), MAX(size.height, LINE_HEIGHT)},
        -1);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    CaromRow *self = CAROM_ROW(object);
    if (id == PROP_LABEL)
        g_value_set_string(value, gtk_label_get_text(self->label));
    else if (id == PROP_HELP)
        g_value_set_string(value, gtk_widget_get_tooltip_text(self->label_cell));
    else if (id == PROP_CONTROL)
        g_value_set_object(value, self->control);
    else
        g_value_set_object(value, gtk_overlay_get_child(GTK_OVERLAY(self->label_cell)));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CaromRow *self = CAROM_ROW(object);
    if (id == PROP_LABEL) {
        set_label(self, g_value_get_string(value));
    } else if (id == PROP_HELP) {
        gtk_widget_set_tooltip_text(self->label_cell, g_value_get_string(value));
        describe_control(self);
    } else if (id == PROP_CONTROL) {
        set_control(self, g_value_get_object(value));
    } else {
        gtk_overlay_set_child(GTK_OVERLAY(self->label_cell), g_value_get_object(value));
    }
}

static void dispose(GObject *object)
{
    carom_pane_remove_children(object);
    G_OBJECT_CLASS(carom_row_parent_class)->dispose(object);
}

static void carom_row_class_init(CaromRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    GParamSpec *properties[] = {
        [PROP_LABEL] = g_param_spec_string("label", NULL, NULL, "", CAROM_PARAM_READWRITE),
        [PROP_HELP] = g_param_spec_string("help", NULL, NULL, NULL, CAROM_PARAM_READWRITE),
        [PROP_CONTROL] =
            g_param_spec_object("control", NULL, NULL, GTK_TYPE_WIDGET, CAROM_PARAM_READWRITE),
        [PROP_LABEL_WIDGET] =
            g_param_spec_object("label-widget", NULL, NULL, GTK_TYPE_WIDGET, CAROM_PARAM_READWRITE),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    g_type_ensure(CAROM_TYPE_NOTE);
    carom_pane_set_template(class, carom_pane_get_resource(), "row.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromRow, line);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, label_cell);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, label);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, source);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, mark);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, reset_button);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, note);
    gtk_widget_class_bind_template_child(widget_class, CaromRow, error);
}

static void carom_row_init(CaromRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_row_new(const char *label, const char *help, GtkWidget *control)
{
    return g_object_new(CAROM_TYPE_ROW, "label", label, "help", help, "control", control, NULL);
}
