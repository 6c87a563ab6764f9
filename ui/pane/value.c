#include "value.h"

typedef struct {
    double number;
    CaromValueState state;
} Axis;

struct _CaromValue {
    GObject parent;
    CaromValueSpec spec;
    Axis axes[CAROM_MAX_AXES];
    Axis origin[CAROM_MAX_AXES]; /* Before the drag. */
    bool dragged[CAROM_MAX_AXES];
};

G_DEFINE_FINAL_TYPE(CaromValue, carom_value, G_TYPE_OBJECT)

static guint changed_signal, edited_signal;

static void carom_value_class_init(CaromValueClass *class)
{
    changed_signal = g_signal_new("changed", CAROM_TYPE_VALUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    edited_signal = g_signal_new("edited", CAROM_TYPE_VALUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void carom_value_init(CaromValue *self)
{
}

CaromValue *carom_value_new(const CaromValueSpec *spec)
{
    CaromValue *self = g_object_new(CAROM_TYPE_VALUE, NULL);
    self->spec = *spec;
    return self;
}

const CaromValueSpec *carom_value_get_spec(CaromValue *self)
{
    return &self->spec;
}

double carom_value_get_number(CaromValue *self, int axis)
{
    return self->axes[axis].number;
}

CaromValueState carom_value_get_state(CaromValue *self, int axis)
{
    return self->axes[axis].state;
}

const char *carom_value_get_word(CaromValue *self, int axis)
{
    if (self->axes[axis].state == CAROM_VALUE_SET)
        return NULL;
    return self->axes[axis].state == CAROM_VALUE_MIXED ? "mixed" : self->spec.unset;
}

static bool holds(CaromValue *self, int axis, double number)
{
    return self->axes[axis].state == CAROM_VALUE_SET && self->axes[axis].number == number;
}

static bool can_reset_axis(CaromValue *self, int axis)
{
    return self->spec.has_default && self->axes[axis].state != CAROM_VALUE_UNSET &&
           !holds(self, axis, self->spec.fallback[axis]);
}

bool carom_value_can_reset(CaromValue *self)
{
    return can_reset_axis(self, 0) || (self->spec.is_point && can_reset_axis(self, 1));
}

static bool is_dragging(CaromValue *self)
{
    return self->dragged[0] || self->dragged[1];
}

void carom_value_show(CaromValue *self, int axis, double number, CaromValueState state)
{
    if (is_dragging(self))
        return;
    bool widened = carom_range_include(&self->spec.range, number);
    if (!widened && self->axes[axis].number == number && self->axes[axis].state == state)
        return;
    self->axes[axis] = (Axis){number, state};
    g_signal_emit(self, changed_signal, 0);
}

void carom_value_set_range(CaromValue *self, const CaromRange *range)
{
    if (is_dragging(self))
        return;
    self->spec.range = *range;
    g_signal_emit(self, changed_signal, 0);
}

static void change(CaromValue *self, CaromValueEdit *edit, int axis, Axis to)
{
    edit->axes[axis] = to.state != CAROM_VALUE_MIXED;
    edit->previous[axis] = self->axes[axis].number;
    edit->numbers[axis] = to.state == CAROM_VALUE_UNSET ? self->spec.fallback[axis] : to.number;
    self->axes[axis] = to;
    if (edit->last)
        carom_range_include(&self->spec.range, to.number);
}

static void announce(CaromValue *self, const CaromValueEdit *edit)
{
    if (!edit->axes[0] && !edit->axes[1] && !edit->cancelled)
        return;
    g_autoptr(CaromValue) kept = g_object_ref(self); /* The owner may drop the control. */
    g_signal_emit(kept, changed_signal, 0);
    g_signal_emit(kept, edited_signal, 0, edit);
}

void carom_value_enter(CaromValue *self, int axis, double number)
{
    carom_value_finish(self);
    CaromValueEdit edit = {.last = true};
    if (!holds(self, axis, number))
        change(self, &edit, axis, (Axis){number, CAROM_VALUE_SET});
    announce(self, &edit);
}

static void reset_axes(CaromValue *self, int first, int last)
{
    carom_value_finish(self);
    CaromValueEdit edit = {.last = true};
    for (int axis = first; axis <= last; axis++) {
        Axis unset = {self->axes[axis].number, CAROM_VALUE_UNSET};
        Axis fallback = {self->spec.fallback[axis], CAROM_VALUE_SET};
        if (can_reset_axis(self, axis))
            change(self, &edit, axis, self->spec.unset ? unset : fallback);
    }
    announce(self, &edit);
}

void carom_value_reset(CaromValue *self)
{
    reset_axes(self, 0, self->spec.is_point);
}

void carom_value_reset_axis(CaromValue *self, int axis)
{
    reset_axes(self, axis, axis);
}

static void drag_axis(CaromValue *self, CaromValueEdit *edit, int axis, double number)
{
    if (holds(self, axis, number))
        return;
    if (!self->dragged[axis])
        self->origin[axis] = self->axes[axis];
    self->dragged[axis] = true;
    change(self, edit, axis, (Axis){number, CAROM_VALUE_SET});
}

void carom_value_drag(CaromValue *self, int axis, double number)
{
    CaromValueEdit edit = {.dragged = true};
    drag_axis(self, &edit, axis, number);
    announce(self, &edit);
}

void carom_value_drag_point(CaromValue *self, double x, double y)
{
    if (holds(self, 0, x) && holds(self, 1, y))
        return;
    CaromValueEdit edit = {.dragged = true};
    const double numbers[] = {x, y};
    for (int axis = 0; axis < CAROM_MAX_AXES; axis++) {
        drag_axis(self, &edit, axis, numbers[axis]);
        /* Both always travel, since the owner's copy of a point may drift between edits. */
        if (!edit.axes[axis])
            change(self, &edit, axis, self->axes[axis]);
    }
    announce(self, &edit);
}

static bool end_drag(CaromValue *self, bool cancelled)
{
    if (!is_dragging(self))
        return false;
    CaromValueEdit edit = {.dragged = true, .last = true, .cancelled = cancelled};
    for (int axis = 0; axis < CAROM_MAX_AXES; axis++) {
        if (self->dragged[axis])
            change(self, &edit, axis, cancelled ? self->origin[axis] : self->axes[axis]);
        self->dragged[axis] = false;
    }
    announce(self, &edit);
    return true;
}

bool carom_value_finish(CaromValue *self)
{
    return end_drag(self, false);
}

bool carom_value_cancel(CaromValue *self)
{
    return end_drag(self, true);
}
