/* What a control shows and edits: a number, or the two of a point. Checkboxes, lists and colours
 * hold numbers too. Gestures write to a value, views draw it, and its owner applies the edits.
 *
 * "changed": views must draw it again.
 * "edited" (const CaromValueEdit *): the user changed it. */
#ifndef CAROM_VALUE_H
#define CAROM_VALUE_H

#include "range.h"

#include <glib-object.h>

#define CAROM_MAX_AXES 2

#define CAROM_TYPE_VALUE carom_value_get_type()
G_DECLARE_FINAL_TYPE(CaromValue, carom_value, CAROM, VALUE, GObject)

typedef struct {
    CaromRange range;
    bool is_point;
    bool has_default;
    double fallback[CAROM_MAX_AXES];
    const char *unset; /* A static word, such as "auto", if the default stands for that. */
} CaromValueSpec;

typedef enum {
    CAROM_VALUE_SET,
    CAROM_VALUE_UNSET, /* The number is the one that applies instead. */
    CAROM_VALUE_MIXED, /* The number stands for several. */
} CaromValueState;

/* A drag is any number of edits without `last` and then one with it. */
typedef struct {
    double numbers[CAROM_MAX_AXES], previous[CAROM_MAX_AXES];
    bool axes[CAROM_MAX_AXES]; /* Which numbers to apply. */
    bool dragged;              /* The last edit of a drag repeats the one before it... */
    bool cancelled;            /* ...or else holds what the drag began with, unless mixed. */
    bool last;
} CaromValueEdit;

CaromValue *carom_value_new(const CaromValueSpec *spec);

const CaromValueSpec *carom_value_get_spec(CaromValue *self);
double carom_value_get_number(CaromValue *self, int axis);
CaromValueState carom_value_get_state(CaromValue *self, int axis);
bool carom_value_can_reset(CaromValue *self);

/* The unset word, "mixed", or NULL for a plain number. */
const char *carom_value_get_word(CaromValue *self, int axis);

/* For the owner. Showing a number widens the slider's span to hold it. A drag holds off both calls,
 * so that nothing moves under the pointer. */
void carom_value_show(CaromValue *self, int axis, double number, CaromValueState state);
void carom_value_set_range(CaromValue *self, const CaromRange *range);

/* For gestures: edits that are whole in themselves. */
void carom_value_enter(CaromValue *self, int axis, double number);
void carom_value_reset(CaromValue *self);
void carom_value_reset_axis(CaromValue *self, int axis);

/* For gestures: a drag. The last two return whether there was one. */
void carom_value_drag(CaromValue *self, int axis, double number);
void carom_value_drag_point(CaromValue *self, double x, double y);
bool carom_value_finish(CaromValue *self);
bool carom_value_cancel(CaromValue *self);

#endif
