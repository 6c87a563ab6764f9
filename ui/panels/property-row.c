/* Builds a row and its control from a property's description. */
#include "property-row.h"

#include "key-control.h"
#include "layer-toggles.h"
#include "names.h"
#include "object-chooser.h"
#include "pane/checkbox.h"
#include "pane/choice.h"
#include "pane/color.h"
#include "pane/field.h"
#include "pane/number-field.h"
#include "pane/pane.h"
#include "pane/point.h"
#include "pane/row.h"
#include "pane/slider.h"
#include "scene/motor-keys.h"
#include "scene/value.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A slider whose ends differ by this factor is logarithmic. */
#define LOGARITHMIC_RATIO 99
/* How far a slider reaches to each side of a typical number, as a factor. */
#define TYPICAL_REACH 20

struct _CaromPropertyRow {
    CaromPanel parent;
    const CaromProperty *property;
    char *prefix;
    CaromRow *row;
    CaromPaneValue *value; /* For a scalar. */
    CaromField *field;     /* For the rest. */
    double typical;
};

G_DEFINE_FINAL_TYPE(CaromPropertyRow, carom_property_row, CAROM_TYPE_PANEL)

enum { PROP_PROPERTY = 1, PROP_PREFIX };

static guint edited_signal, text_entered_signal;

/* Drops the last digits, so that 30° typed in is 30° again. */
static double to_shown(const CaromProperty *property, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    if (!carom_property_is_angular(property))
        return number;
    g_ascii_formatd(text, sizeof text, "%.14g", number / G_PI * 180);
    return g_ascii_strtod(text, NULL);
}

static double from_shown(const CaromProperty *property, double number)
{
    if (!carom_property_is_angular(property))
        return number;
    return number == to_shown(property, property->fallback)
               ? property->fallback
               : CLAMP(number / 180 * G_PI, property->min, property->max);
}

static double get_slider_end(const CaromProperty *property, double end)
{
    double shown = to_shown(property, CLAMP(end, property->min, property->max));
    return carom_property_is_angular(property) ? 10 * round(shown / 10) : shown;
}

static CaromRange make_range(const CaromProperty *property, double scale)
{
    return (CaromRange){
        .min = to_shown(property, property->min),
        .max = to_shown(property, property->max),
        .above_min = property->above_min,
        .low = get_slider_end(property, property->slider_min * scale),
        .high = get_slider_end(property, property->slider_max * scale),
        .logarithmic = property->slider_max >= LOGARITHMIC_RATIO * property->slider_min,
        .integer = property->type != CAROM_PROPERTY_NUMBER,
    };
}

static double get_scale(const CaromProperty *property, CaromEditor *editor)
{
    return editor ? carom_editor_get_scale(editor, property->scale) : 1;
}

/* No one length or speed suits scenes of every scale, so such a default is not offered. */
static bool has_default(const CaromProperty *property)
{
    return !property->required && (property->scale == CAROM_SCALE_NONE || property->unset ||
                                   (property->fallback == 0 && !property->above_min));
}

const char *carom_property_get_shown_unit(const CaromProperty *property)
{
    /* After a number, the 1 of "1/s" would pass for another digit. */
    if (property->unit && g_str_has_prefix(property->unit, "1/"))
        return property->unit + 1;
    if (!carom_property_is_angular(property))
        return property->unit;
    g_autofree char *unit = g_strconcat("°", property->unit + strlen("rad"), NULL);
    return g_intern_string(unit);
}

static CaromPaneValue *value_new(const CaromProperty *property, CaromEditor *editor)
{
    CaromPaneValueSpec spec = {
        .range = make_range(property, get_scale(property, editor)),
        .is_point = property->starts_pair,
        .unit = carom_property_get_shown_unit(property),
        .has_default = has_default(property),
        .unset = property->unset,
    };
    for (int axis = 0; axis < carom_property_count_axes(property); axis++)
        spec.fallback[axis] = to_shown(property, property[axis].fallback);
    return carom_pane_value_new(&spec);
}

void carom_property_row_show_number(CaromPropertyRow *self, int axis, double number,
                                    CaromPaneValueState state)
{
    carom_pane_value_show(self->value, axis, to_shown(self->property, number), state);
}

void carom_property_row_show(CaromPropertyRow *self, const void *values)
{
    for (int axis = 0; axis < carom_property_count_axes(self->property); axis++) {
        const CaromProperty *property = self->property + axis;
        double number = carom_property_get(property, values);
        bool unset = property->unset && number == property->fallback;
        carom_property_row_show_number(self, axis, number,
                                       unset ? CAROM_PANE_VALUE_UNSET : CAROM_PANE_VALUE_SET);
    }
}

void carom_property_row_show_entry(CaromPropertyRow *self, const CaromSummaryEntry *entry)
{
    gtk_widget_set_visible(GTK_WIDGET(self), entry->applies);
    for (int axis = 0; entry->applies && axis < carom_property_count_axes(self->property); axis++) {
        if (entry[axis].implied)
            carom_pane_value_show_implied(self->value, axis,
                                          to_shown(self->property, entry[axis].number));
        else
            carom_property_row_show_number(self, axis, entry[axis].number, entry[axis].state);
    }
}

void carom_property_row_show_text(CaromPropertyRow *self, const char *text, bool dim)
{
    carom_field_show(self->field, text, NULL, dim);
}

void carom_property_row_start_typing(CaromPropertyRow *self)
{
    GtkWidget *input = carom_field_get_input(self->field);
    gtk_widget_grab_focus(input);
    gtk_widget_activate_action(input, "selection.select-all", NULL);
}

void carom_property_row_set_note(CaromPropertyRow *self, const char *note)
{
    carom_row_set_note(self->row, note);
}

void carom_property_row_reset_range(CaromPropertyRow *self, double typical)
{
    CaromRange range =
        make_range(self->property, get_scale(self->property, carom_panel_get_editor(self)));
    self->typical = typical;
    if (typical > 0) {
        range.low = carom_round_up(typical / TYPICAL_REACH);
        range.high = carom_round_up(typical * TYPICAL_REACH);
        range.logarithmic = true;
    }
    carom_pane_value_set_range(self->value, &range);
}

void carom_property_row_set_span(CaromPropertyRow *self, double low, double high)
{
    CaromRange range = make_range(self->property, 1);
    range.low = to_shown(self->property, low);
    range.high = to_shown(self->property, high);
    range.logarithmic = false;
    carom_pane_value_set_range(self->value, &range);
}

void carom_property_apply_edit(const CaromProperty *property, const CaromPaneValueEdit *edit,
                               void *values)
{
    for (int axis = 0; axis < carom_property_count_axes(property); axis++) {
        if (edit->axes[axis])
            carom_property_set(property + axis, values, edit->numbers[axis]);
    }
}

static void on_edited(CaromPropertyRow *self, const CaromPaneValueEdit *edit)
{
    CaromPaneValueEdit stored = *edit;
    for (int axis = 0; axis < carom_property_count_axes(self->property); axis++) {
        stored.numbers[axis] = from_shown(self->property, edit->numbers[axis]);
        stored.previous[axis] = from_shown(self->property, edit->previous[axis]);
    }
    g_signal_emit(self, edited_signal, 0, self->property, &stored);
}

static char *on_commit(CaromPropertyRow *self, const char *text)
{
    char *error = NULL;
    g_signal_emit(self, text_entered_signal, 0, self->property, text, &error);
    return error;
}

/* Showing the numbers again widens the new span to hold them. */
static void on_scale_changed(CaromPropertyRow *self)
{
    carom_property_row_reset_range(self, self->typical);
    for (int axis = 0; axis < carom_property_count_axes(self->property); axis++) {
        double number = carom_pane_value_get_number(self->value, axis);
        if (carom_pane_value_is_implied(self->value, axis))
            carom_pane_value_show_implied(self->value, axis, number);
        else
            carom_pane_value_show(self->value, axis, number,
                                  carom_pane_value_get_state(self->value, axis));
    }
}

static GtkWidget *scalar_control_new(CaromPropertyRow *self, const char *name)
{
    const CaromProperty *property = self->property;
    if (property->starts_pair) {
        g_autofree char *x_name = carom_property_make_axis_name(property, 0, self->prefix);
        g_autofree char *y_name = carom_property_make_axis_name(property, 1, self->prefix);
        return carom_point_control_new(self->value, name, x_name, y_name);
    }
    if (property->type == CAROM_PROPERTY_BOOL)
        return carom_checkbox_new(self->value, name);
    if (property->choices == carom_motor_key_names)
        return carom_key_control_new(self->value, name);
    if (property->type == CAROM_PROPERTY_CHOICE)
        return carom_choice_new(self->value, property->choices, name);
    if (property->type == CAROM_PROPERTY_LAYERS)
        return carom_layer_toggles_new(self->value, name);
    if (property->type == CAROM_PROPERTY_COLOR)
        return carom_color_control_new(self->value, name);
    if (property->slider_min < property->slider_max)
        return carom_slider_control_new(self->value, name);
    return carom_number_field_new(self->value, name);
}

static void add_scalar_control(CaromPropertyRow *self, const char *name)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    self->value = value_new(self->property, editor);
    g_object_set(self->row, "control", scalar_control_new(self, name), NULL);
    carom_row_enable_reset(self->row, self->value, name);
    g_signal_connect_object(self->value, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    if (editor && self->property->scale != CAROM_SCALE_NONE)
        g_signal_connect_object(editor, "scale-changed", G_CALLBACK(on_scale_changed), self,
                                G_CONNECT_SWAPPED);
}

/* The field, with a button beside it if its text names something that can be chosen. */
static GtkWidget *add_chooser(CaromPropertyRow *self, const char *name)
{
    const CaromProperty *property = self->property;
    if (property->type == CAROM_PROPERTY_REFERENCE && carom_panel_get_toolbox(self))
        return carom_object_chooser_new(self, self->field, name, property->targets,
                                        !property->required);
    if (!carom_value_is_file(property))
        return GTK_WIDGET(self->field);
    g_autofree char *button_name = g_strdup_printf(_("choose %s"), name);
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, "…", button_name);
    gtk_widget_add_css_class(button, "pane-square");
    gtk_widget_set_tooltip_text(button, _("Choose another picture"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.replace-picture");
    gtk_widget_set_hexpand(GTK_WIDGET(self->field), TRUE);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->field));
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static void add_text_field(CaromPropertyRow *self, const char *name)
{
    self->field = g_object_new(CAROM_TYPE_FIELD, "accessible-name", name, "multiline",
                               g_str_equal(self->property->key, "text"), NULL);
    g_object_set(self->row, "control", add_chooser(self, name), NULL);
    g_signal_connect_object(self->field, "commit", G_CALLBACK(on_commit), self, G_CONNECT_SWAPPED);
}

static char *make_help(const CaromProperty *property)
{
    if (!property->help)
        return NULL;
    return property->starts_pair
               ? g_strdup_printf("x: %s\ny: %s", _(property[0].help), _(property[1].help))
               : g_strdup(_(property->help));
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_property_row_parent_class)->constructed(object);
    CaromPropertyRow *self = CAROM_PROPERTY_ROW(object);
    const CaromProperty *property = self->property;
    g_autofree char *help = make_help(property);
    self->row = g_object_new(CAROM_TYPE_ROW, "label", _(property->label), "help", help, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->row), GTK_WIDGET(self));

    g_autofree char *name = carom_property_make_name(property, self->prefix);
    if (carom_property_is_scalar(property))
        add_scalar_control(self, name);
    else
        add_text_field(self, name);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_PROPERTY)
        g_value_set_pointer(value, (gpointer)CAROM_PROPERTY_ROW(object)->property);
    else
        g_value_set_string(value, CAROM_PROPERTY_ROW(object)->prefix);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_PROPERTY)
        CAROM_PROPERTY_ROW(object)->property = g_value_get_pointer(value);
    else
        CAROM_PROPERTY_ROW(object)->prefix = g_value_dup_string(value);
}

static void finalize(GObject *object)
{
    g_clear_object(&CAROM_PROPERTY_ROW(object)->value);
    g_free(CAROM_PROPERTY_ROW(object)->prefix);
    G_OBJECT_CLASS(carom_property_row_parent_class)->finalize(object);
}

static void carom_property_row_class_init(CaromPropertyRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->constructed = constructed;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    GParamSpec *properties[] = {
        [PROP_PROPERTY] = g_param_spec_pointer("property", NULL, NULL, CAROM_PARAM_CONSTRUCT_ONLY),
        [PROP_PREFIX] = g_param_spec_string("prefix", NULL, NULL, NULL, CAROM_PARAM_CONSTRUCT_ONLY),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
    edited_signal = g_signal_new("edited", CAROM_TYPE_PROPERTY_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    text_entered_signal =
        g_signal_new("text-entered", CAROM_TYPE_PROPERTY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_STRING, 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void carom_property_row_init(CaromPropertyRow *self)
{
}

CaromPropertyRow *carom_property_row_new(const CaromProperty *property, const char *prefix,
                                         CaromEditor *editor)
{
    return g_object_new(CAROM_TYPE_PROPERTY_ROW, "property", property, "prefix", prefix, "editor",
                        editor, NULL);
}
