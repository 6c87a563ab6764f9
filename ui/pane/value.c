/* The model behind a control: its numbers, their states and the drag in progress. */
#include "value.h"

#include <glib/gi18n.h>

typedef struct {
    double number;
    CaromPaneValueState state;
    bool implied;
} Axis;

struct _CaromPaneValue {
    GObject parent;
    CaromPaneValueSpec spec;
    Axis axes[CAROM_MAX_AXES];
    Axis origin[CAROM_MAX_AXES]; /* Before the drag. */
    bool dragged[CAROM_MAX_AXES];
};

G_DEFINE_FINAL_TYPE(CaromPaneValue, carom_pane_value, G_TYPE_OBJECT)

static guint changed_signal, edited_signal;

static void carom_pane_value_class_init(CaromPaneValueClass *class)
{
    changed_signal = g_signal_new("changed", CAROM_TYPE_PANE_VALUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    edited_signal = g_signal_new("edited", CAROM_TYPE_PANE_VALUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void carom_pane_value_init(CaromPaneValue *self)
{
}

CaromPaneValue *carom_pane_value_new(const CaromPaneValueSpec *spec)
{
    CaromPaneValue *self = g_object_new(CAROM_TYPE_PANE_VALUE, NULL);
    self->spec = *spec;
    return self;
}

const CaromPaneValueSpec *carom_pane_value_get_spec(CaromPaneValue *self)
{
    return &self->spec;
}

double carom_pane_value_get_number(CaromPaneValue *self, int axis)
{
    return self->axes[axis].number;
}

CaromPaneValueState carom_pane_value_get_state(CaromPaneValue *self, int axis)
{
    return self->axes[axis].state;
}

bool carom_pane_value_is_implied(CaromPaneValue *self, int axis)
{
    return self->axes[axis].implied;
}

const char *carom_pane_value_get_word(CaromPaneValue *self, int axis)
{
    if (self->axes[axis].state == CAROM_PANE_VALUE_SET || self->axes[axis].implied)
        return NULL;
    if (self->axes[axis].state == CAROM_PANE_VALUE_MIXED)
        return _("mixed");
    return self->spec.unset ? _(self->spec.unset) : NULL;
}

bool carom_pane_value_is_reset_text(CaromPaneValue *self, const char *text)
{
    const char *unset = self->spec.unset;
    if (!*text || !unset)
        return !*text;
    g_autofree char *typed = g_utf8_casefold(text, -1);
    g_autofree char *translated = g_utf8_casefold(_(unset), -1);
    return g_str_equal(typed, translated) || g_ascii_strcasecmp(text, unset) == 0;
}

static bool is_set_to(CaromPaneValue *self, int axis, double number)
{
    return self->axes[axis].state == CAROM_PANE_VALUE_SET && self->axes[axis].number == number;
}

static bool can_reset_axis(CaromPaneValue *self, int axis)
{
    return self->spec.has_default && self->axes[axis].state != CAROM_PANE_VALUE_UNSET &&
           !is_set_to(self, axis, self->spec.fallback[axis]);
}

bool carom_pane_value_can_reset(CaromPaneValue *self)
{
    return can_reset_axis(self, 0) || (self->spec.is_point && can_reset_axis(self, 1));
}

static bool is_dragging(CaromPaneValue *self)
{
    return self->dragged[0] || self->dragged[1];
}

static void show_axis(CaromPaneValue *self, int axis, Axis to)
{
    if (is_dragging(self))
        return;
    bool widened = carom_range_include(&self->spec.range, to.number);
    Axis from = self->axes[axis];
    if (!widened && from.number == to.number && from.state == to.state &&
        from.implied == to.implied)
        return;
    self->axes[axis] = to;
    g_signal_emit(self, changed_signal, 0);
}

void carom_pane_value_show(CaromPaneValue *self, int axis, double number, CaromPaneValueState state)
{
    show_axis(self, axis, (Axis){number, state, false});
}

void carom_pane_value_show_implied(CaromPaneValue *self, int axis, double number)
{
    show_axis(self, axis, (Axis){number, CAROM_PANE_VALUE_UNSET, true});
}

void carom_pane_value_set_range(CaromPaneValue *self, const CaromRange *range)
{
    if (is_dragging(self))
        return;
    self->spec.range = *range;
    g_signal_emit(self, changed_signal, 0);
}

static void change(CaromPaneValue *self, CaromPaneValueEdit *edit, int axis, Axis to)
{
    edit->axes[axis] = to.state != CAROM_PANE_VALUE_MIXED;
    edit->previous[axis] = self->axes[axis].number;
    edit->numbers[axis] =
        to.state == CAROM_PANE_VALUE_UNSET ? self->spec.fallback[axis] : to.number;
    self->axes[axis] = to;
    if (edit->last)
        carom_range_include(&self->spec.range, to.number);
}

static void emit_edit(CaromPaneValue *self, const CaromPaneValueEdit *edit)
{
    if (!edit->axes[0] && !edit->axes[1] && !edit->cancelled)
        return;
    g_autoptr(CaromPaneValue) alive = g_object_ref(self); /* The owner may drop the control. */
    g_signal_emit(alive, changed_signal, 0);
    g_signal_emit(alive, edited_signal, 0, edit);
}

void carom_pane_value_enter(CaromPaneValue *self, int axis, double number)
{
    carom_pane_value_finish(self);
    CaromPaneValueEdit edit = {.last = true};
    if (!is_set_to(self, axis, number))
        change(self, &edit, axis, (Axis){number, CAROM_PANE_VALUE_SET, false});
    emit_edit(self, &edit);
}

static void reset_axes(CaromPaneValue *self, int first, int last)
{
    carom_pane_value_finish(self);
    CaromPaneValueEdit edit = {.last = true};
    for (int axis = first; axis <= last; axis++) {
        Axis unset = {self->axes[axis].number, CAROM_PANE_VALUE_UNSET, false};
        Axis fallback = {self->spec.fallback[axis], CAROM_PANE_VALUE_SET, false};
        if (can_reset_axis(self, axis))
            change(self, &edit, axis, self->spec.unset ? unset : fallback);
    }
    emit_edit(self, &edit);
}

void carom_pane_value_reset(CaromPaneValue *self)
{
    reset_axes(self, 0, self->spec.is_point);
}

void carom_pane_value_reset_axis(CaromPaneValue *self, int axis)
{
    reset_axes(self, axis, axis);
}

static void drag_axis(CaromPaneValue *self, CaromPaneValueEdit *edit, int axis, double number)
{
    if (is_set_to(self, axis, number))
        return;
    if (!self->dragged[axis])
        self->origin[axis] = self->axes[axis];
    self->dragged[axis] = true;
    change(self, edit, axis, (Axis){number, CAROM_PANE_VALUE_SET, false});
}

void carom_pane_value_drag(CaromPaneValue *self, int axis, double number)
{
    CaromPaneValueEdit edit = {.dragged = true};
    drag_axis(self, &edit, axis, number);
    emit_edit(self, &edit);
}

void carom_pane_value_drag_point(CaromPaneValue *self, double x, double y)
{
    if (is_set_to(self, 0, x) && is_set_to(self, 1, y))
        return;
    CaromPaneValueEdit edit = {.dragged = true};
    const double numbers[] = {x, y};
    for (int axis = 0; axis < CAROM_MAX_AXES; axis++) {
        drag_axis(self, &edit, axis, numbers[axis]);
        /* Always send both axes: a moving body's other coordinate changes between edits. */
        if (!edit.axes[axis])
            change(self, &edit, axis, self->axes[axis]);
    }
    emit_edit(self, &edit);
}

static bool end_drag(CaromPaneValue *self, bool cancelled)
{
    if (!is_dragging(self))
        return false;
    CaromPaneValueEdit edit = {.dragged = true, .last = true, .cancelled = cancelled};
    for (int axis = 0; axis < CAROM_MAX_AXES; axis++) {
        if (self->dragged[axis])
            change(self, &edit, axis, cancelled ? self->origin[axis] : self->axes[axis]);
        self->dragged[axis] = false;
    }
    emit_edit(self, &edit);
    return true;
}

bool carom_pane_value_finish(CaromPaneValue *self)
{
    return end_drag(self, false);
}

bool carom_pane_value_cancel(CaromPaneValue *self)
{
    return end_drag(self, true);
}
