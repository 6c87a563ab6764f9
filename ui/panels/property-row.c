#include "property-row.h"

#include "pane/controls.h"
#include "pane/pane.h"

#define BINDING_KEY "carom-binding"
/* A slider whose ends differ by this factor spaces its numbers by ratio. */
#define LOGARITHMIC_RATIO 99
#define WIDE_FIELD_CHARACTERS 20

typedef struct {
    const CaromProperty *property;
    CaromValue *value;
    CaromEditor *editor;
    CaromPropertyEdited edited;
    void *data;
} Binding;

static Binding *get_binding(GtkWidget *row)
{
    return g_object_get_data(G_OBJECT(row), BINDING_KEY);
}

static CaromRange make_range(const CaromProperty *property, CaromEditor *editor)
{
    double scale = editor ? carom_editor_get_scale(editor, property->scale) : 1;
    return (CaromRange){
        .min = property->min,
        .max = property->max,
        .above_min = property->above_min,
        .low = CLAMP(property->slider_min * scale, property->min, property->max),
        .high = CLAMP(property->slider_max * scale, property->min, property->max),
        .logarithmic = property->slider_max >= LOGARITHMIC_RATIO * property->slider_min,
        .integer = property->type != CAROM_PROPERTY_NUMBER,
    };
}

/* No one length or speed suits scenes of every scale, so such a default is not offered. */
static bool has_default(const CaromProperty *property)
{
    return !property->required && (property->scale == CAROM_SCALE_NONE || property->unset ||
                                   (property->fallback == 0 && !property->above_min));
}

static CaromValue *value_new(const CaromProperty *property, CaromEditor *editor)
{
    CaromValueSpec spec = {
        .range = make_range(property, editor),
        .is_point = property->starts_pair,
        .has_default = has_default(property),
        .unset = property->unset,
    };
    for (int axis = 0; axis < carom_property_count_axes(property); axis++)
        spec.fallback[axis] = property[axis].fallback;
    return carom_value_new(&spec);
}

static char *make_name(const char *prefix, const char *key)
{
    return g_strdelimit(prefix ? g_strjoin(" ", prefix, key, NULL) : g_strdup(key), "-", ' ');
}

static GtkWidget *control_new(const CaromProperty *property, CaromValue *value, const char *prefix,
                              const char *name)
{
    if (property->starts_pair) {
        g_autofree char *x_name = make_name(prefix, property[0].key);
        g_autofree char *y_name = make_name(prefix, property[1].key);
        return carom_point_new(value, name, x_name, y_name);
    }
    if (property->type == CAROM_PROPERTY_BOOL)
        return carom_checkbox_new(value, name);
    if (property->type == CAROM_PROPERTY_CHOICE)
        return carom_list_new(value, property->choices, name);
    if (property->type == CAROM_PROPERTY_COLOR)
        return carom_color_new(value, name);
    if (property->slider_min < property->slider_max)
        return carom_slider_new(value, name);
    return carom_number_field_new(value, 0, WIDE_FIELD_CHARACTERS, name);
}

static void pass_edit(GtkWidget *row, const CaromValueEdit *edit)
{
    Binding *binding = get_binding(row);
    binding->edited(binding->property, edit, binding->data);
}

static void follow_scale(GtkWidget *row)
{
    Binding *binding = get_binding(row);
    carom_property_row_rescale(row);
    for (int axis = 0; axis < carom_property_count_axes(binding->property); axis++)
        carom_value_show(binding->value, axis, carom_value_get_number(binding->value, axis),
                         carom_value_get_state(binding->value, axis));
}

static void binding_free(gpointer data)
{
    Binding *binding = data;
    g_object_unref(binding->value);
    g_clear_object(&binding->editor);
    g_free(binding);
}

GtkWidget *carom_property_row_new(const CaromProperty *property, const CaromRowOwner *owner)
{
    CaromValue *value = value_new(property, owner->editor);
    g_autofree char *name =
        make_name(owner->prefix, property->starts_pair ? property->label : property->key);
    g_autofree char *label = g_strjoin(" ", property->label, property->unit, NULL);
    g_autofree char *help =
        property->starts_pair ? g_strdup_printf("x: %s\ny: %s", property[0].help, property[1].help)
                              : g_strdup(property->help);
    GtkWidget *row = carom_row_new(label, help, control_new(property, value, owner->prefix, name));
    carom_row_add_reset(row, value, name);

    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){property, value, NULL, owner->edited, owner->data};
    g_set_object(&binding->editor, owner->editor);
    g_object_set_data_full(G_OBJECT(row), BINDING_KEY, binding, binding_free);
    g_signal_connect_object(value, "edited", G_CALLBACK(pass_edit), row, G_CONNECT_SWAPPED);
    if (owner->editor && property->scale != CAROM_SCALE_NONE)
        g_signal_connect_object(owner->editor, "scale-changed", G_CALLBACK(follow_scale), row,
                                G_CONNECT_SWAPPED);
    return row;
}

CaromValue *carom_property_row_get_value(GtkWidget *row)
{
    return get_binding(row)->value;
}

void carom_property_row_show(GtkWidget *row, const void *values)
{
    Binding *binding = get_binding(row);
    for (int axis = 0; axis < carom_property_count_axes(binding->property); axis++) {
        const CaromProperty *property = binding->property + axis;
        double number = carom_property_get(property, values);
        bool unset = property->unset && number == property->fallback;
        carom_value_show(binding->value, axis, number, unset ? CAROM_VALUE_UNSET : CAROM_VALUE_SET);
    }
}

void carom_property_row_rescale(GtkWidget *row)
{
    Binding *binding = get_binding(row);
    CaromRange range = make_range(binding->property, binding->editor);
    carom_value_set_range(binding->value, &range);
}

void carom_property_apply_edit(const CaromProperty *property, const CaromValueEdit *edit,
                               void *values)
{
    for (int axis = 0; axis < carom_property_count_axes(property); axis++) {
        if (edit->axes[axis])
            carom_property_set(property + axis, values, edit->numbers[axis]);
    }
}
