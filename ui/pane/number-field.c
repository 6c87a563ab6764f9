/* A field that reads arithmetic, and whose number the arrow keys and a grip can step. */
#include "number-field.h"

#include "expression.h"
#include "field.h"
#include "gesture.h"
#include "pane.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_WIDTH_CHARS 20

struct _CaromNumberField {
    CaromControl parent;
    CaromField *field;
    GtkWidget *grip;
    int axis, width_chars;
    double drag_start, drag_x, drag_steps;
};

G_DEFINE_FINAL_TYPE(CaromNumberField, carom_number_field, CAROM_TYPE_CONTROL)

enum { PROP_AXIS = 1, PROP_WIDTH_CHARS };

/* A unit's letters are about three quarters as wide as figures. */
static int count_figures(CaromNumberField *self, const char *unit)
{
    return self->width_chars - (unit ? (int)(3 * g_utf8_strlen(unit, -1) + 3) / 4 : 0);
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    CaromNumberField *self = CAROM_NUMBER_FIELD(control);
    const CaromPaneValueSpec *spec = carom_pane_value_get_spec(value);
    const char *word = carom_pane_value_get_word(value, self->axis);
    carom_field_set_unit(self->field, word ? NULL : spec->unit);
    if (word) {
        carom_field_show(self->field, word, NULL, true);
        return;
    }
    double number = carom_pane_value_get_number(value, self->axis);
    char text[CAROM_RANGE_TEXT_SIZE], exact[CAROM_RANGE_TEXT_SIZE];
    carom_range_format(&spec->range, number, count_figures(self, spec->unit), text);
    bool rounded = g_ascii_strtod(text, NULL) != number;
    carom_field_show(self->field, text, rounded ? carom_range_format_exact(number, exact) : NULL,
                     carom_pane_value_is_implied(value, self->axis));
}

static char *on_commit(CaromNumberField *self, const char *text)
{
    CaromPaneValue *value = carom_control_get_value(self);
    const CaromPaneValueSpec *spec = carom_pane_value_get_spec(value);
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (carom_pane_value_is_reset_text(value, trimmed)) {
        carom_pane_value_reset_axis(value, self->axis);
        return spec->has_default ? NULL : g_strdup(_("Type a number"));
    }

    double number = 0;
    char *error = carom_expression_evaluate_in(trimmed, spec->unit, &number);
    if (!error)
        error = carom_range_check(&spec->range, number);
    if (!error)
        carom_pane_value_enter(value, self->axis, number);
    return error;
}

static double get_number(CaromNumberField *self)
{
    return carom_pane_value_get_number(carom_control_get_value(self), self->axis);
}

static void step_from(CaromNumberField *self, double start, double steps)
{
    CaromPaneValue *value = carom_control_get_value(self);
    carom_pane_value_drag(value, self->axis,
                          carom_range_step(&carom_pane_value_get_spec(value)->range, start, steps));
    carom_field_revert_all(GTK_WIDGET(self->field));
}

static void on_stepped(CaromControl *control, double right, double up)
{
    CaromNumberField *self = CAROM_NUMBER_FIELD(control);
    if (carom_field_commit(self->field))
        step_from(self, get_number(self), up);
}

static void on_grip_dragged(CaromControl *control, const CaromDragPoint *point)
{
    CaromNumberField *self = CAROM_NUMBER_FIELD(control);
    if (point->first) {
        carom_field_commit(self->field);
        self->drag_start = get_number(self);
        self->drag_steps = 0;
        self->drag_x = point->x;
    }
    double pixels = trunc(point->x - self->drag_x);
    if (pixels == 0)
        return;
    self->drag_x += pixels;
    self->drag_steps += pixels * point->factor;
    step_from(self, self->drag_start, self->drag_steps);
}

static void set_name(CaromControl *control, const char *name)
{
    CaromNumberField *self = CAROM_NUMBER_FIELD(control);
    carom_field_set_name(self->field, name);
    carom_pane_set_name(self->grip, _("%s grip"), name);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    CaromNumberField *self = CAROM_NUMBER_FIELD(object);
    g_value_set_int(value, id == PROP_AXIS ? self->axis : self->width_chars);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CaromNumberField *self = CAROM_NUMBER_FIELD(object);
    if (id == PROP_AXIS)
        self->axis = g_value_get_int(value);
    else
        self->width_chars = g_value_get_int(value);
}

static void carom_number_field_class_init(CaromNumberFieldClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;

    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    GParamSpec *properties[] = {
        [PROP_AXIS] = g_param_spec_int("axis", NULL, NULL, 0, CAROM_MAX_AXES - 1, 0,
                                       CAROM_PARAM_CONSTRUCT_ONLY),
        [PROP_WIDTH_CHARS] = g_param_spec_int("width-chars", NULL, NULL, 1, DEFAULT_WIDTH_CHARS,
                                              DEFAULT_WIDTH_CHARS, CAROM_PARAM_CONSTRUCT_ONLY),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
}

static void carom_number_field_init(CaromNumberField *self)
{
    self->field = g_object_new(CAROM_TYPE_FIELD, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->field), GTK_WIDGET(self));
    g_signal_connect_object(self->field, "commit", G_CALLBACK(on_commit), self, G_CONNECT_SWAPPED);

    self->grip = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(self->grip, "pane-grip");
    gtk_widget_set_cursor_from_name(self->grip, "ew-resize");
    carom_field_add_prefix(self->field, self->grip);

    carom_gesture_add_pointer(CAROM_CONTROL(self), self->grip, on_grip_dragged);
    carom_gesture_add_arrows(CAROM_CONTROL(self), true, on_stepped);
}

GtkWidget *carom_number_field_new(CaromPaneValue *value, const char *name)
{
    return g_object_new(CAROM_TYPE_NUMBER_FIELD, "value", value, "accessible-name", name, NULL);
}
