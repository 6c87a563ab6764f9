#include "controls.h"
#include "expression.h"
#include "field.h"
#include "gesture.h"
#include "pane.h"
#include "view.h"

#include <math.h>

#define NUMBER_KEY "carom-number"

typedef struct {
    int axis, width;
    double grip_start, grip_x, grip_steps;
} Number;

static Number *get_number(GtkWidget *field)
{
    return g_object_get_data(G_OBJECT(field), NUMBER_KEY);
}

static void update(GtkWidget *field, CaromValue *value)
{
    const Number *number = get_number(field);
    const char *word = carom_value_get_word(value, number->axis);
    if (word) {
        carom_field_show(field, word, NULL, true);
        return;
    }
    double shown = carom_value_get_number(value, number->axis);
    char text[CAROM_RANGE_TEXT_SIZE], exact[CAROM_RANGE_TEXT_SIZE];
    carom_range_format(&carom_value_get_spec(value)->range, shown, number->width, text);
    bool rounded = g_ascii_strtod(text, NULL) != shown;
    carom_field_show(field, text, rounded ? carom_range_format_exact(shown, exact) : NULL, false);
}

static char *commit(GtkWidget *field, const char *text, void *data)
{
    CaromValue *value = data;
    const CaromValueSpec *spec = carom_value_get_spec(value);
    int axis = get_number(field)->axis;
    g_autofree char *bare = g_strstrip(g_strdup(text));
    if (!*bare || (spec->unset && g_ascii_strcasecmp(bare, spec->unset) == 0)) {
        carom_value_reset_axis(value, axis);
        return spec->has_default ? NULL : g_strdup("Type a number");
    }

    double typed = 0;
    char *reason = carom_expression_evaluate(bare, &typed);
    if (!reason)
        reason = carom_range_check(&spec->range, typed);
    if (!reason)
        carom_value_enter(value, axis, typed);
    return reason;
}

static void step_from(GtkWidget *field, CaromValue *value, double start, double steps)
{
    carom_value_drag(value, get_number(field)->axis,
                     carom_range_step(&carom_value_get_spec(value)->range, start, steps));
    carom_field_revert(field);
}

static void arrow_stepped(GtkWidget *field, CaromValue *value, double right, double up)
{
    if (carom_field_commit(field))
        step_from(field, value, carom_value_get_number(value, get_number(field)->axis), up);
}

static void grip_moved(GtkWidget *grip, CaromValue *value, const CaromDragPoint *point)
{
    GtkWidget *field = gtk_widget_get_parent(grip);
    Number *number = get_number(field);
    if (point->first) {
        carom_field_commit(field);
        number->grip_start = carom_value_get_number(value, number->axis);
        number->grip_steps = 0;
        number->grip_x = point->x;
    }
    double pixels = trunc(point->x - number->grip_x);
    if (pixels == 0)
        return;
    number->grip_x += pixels;
    number->grip_steps += pixels * point->factor;
    step_from(field, value, number->grip_start, number->grip_steps);
}

GtkWidget *carom_number_field_new(CaromValue *value, int axis, int width, const char *name)
{
    GtkWidget *field = carom_field_new(name, commit, value);
    Number *number = g_new(Number, 1);
    *number = (Number){.axis = axis, .width = width};
    g_object_set_data_full(G_OBJECT(field), NUMBER_KEY, number, g_free);

    GtkWidget *grip = carom_pane_group_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(grip, "pane-grip");
    gtk_widget_set_cursor_from_name(grip, "ew-resize");
    carom_pane_set_name(grip, "%s grip", name);
    gtk_box_prepend(GTK_BOX(field), grip);

    carom_gesture_add_pointer(grip, value, grip_moved);
    carom_gesture_add_arrows(field, value, true, arrow_stepped);
    carom_view_follow(field, value, update);
    return field;
}
