/* What a control shows and edits: a number, or the two of a point. Checkboxes, lists and colours
 * hold numbers too. Gestures write to a value, controls draw it, and its owner applies the edits.
 *
 * "changed": controls must draw it again.
 * "edited" (const CaromPaneValueEdit *): the user changed it. */
#ifndef CAROM_PANE_VALUE_H
#define CAROM_PANE_VALUE_H

#include "range.h"

#include <glib-object.h>

#define CAROM_MAX_AXES 2

#define CAROM_TYPE_PANE_VALUE carom_pane_value_get_type()
G_DECLARE_FINAL_TYPE(CaromPaneValue, carom_pane_value, CAROM, PANE_VALUE, GObject)

typedef struct {
    CaromRange range;
    bool is_point;
    const char *unit; /* A static string, or NULL. That of an angle starts with "°". */
    bool has_default;
    double fallback[CAROM_MAX_AXES];
    const char *unset; /* An untranslated static word, such as "auto", for the default. */
} CaromPaneValueSpec;

typedef enum {
    CAROM_PANE_VALUE_SET,
    CAROM_PANE_VALUE_UNSET, /* The number is the one that applies instead. */
    CAROM_PANE_VALUE_MIXED, /* The number stands for several. */
} CaromPaneValueState;

/* A drag is any number of edits without `last` and then one with it. */
typedef struct {
    double numbers[CAROM_MAX_AXES], previous[CAROM_MAX_AXES];
    bool axes[CAROM_MAX_AXES]; /* Which numbers to apply. */
    bool dragged;              /* The last edit of a drag repeats the one before it... */
    bool cancelled;            /* ...or else holds what the drag began with, unless mixed. */
    bool last;
} CaromPaneValueEdit;

CaromPaneValue *carom_pane_value_new(const CaromPaneValueSpec *spec);

const CaromPaneValueSpec *carom_pane_value_get_spec(CaromPaneValue *self);
double carom_pane_value_get_number(CaromPaneValue *self, int axis);
CaromPaneValueState carom_pane_value_get_state(CaromPaneValue *self, int axis);
bool carom_pane_value_can_reset(CaromPaneValue *self);

/* Whether it is unset, and its number is the one in force. */
bool carom_pane_value_is_implied(CaromPaneValue *self, int axis);

/* What to show in place of the number: the unset word or "mixed", translated; else NULL. */
const char *carom_pane_value_get_word(CaromPaneValue *self, int axis);

/* Whether typing `text` asks for the default: it is empty or the unset word. */
bool carom_pane_value_is_reset_text(CaromPaneValue *self, const char *text);

/* For the owner. Showing a number widens the slider's span to hold it. These calls are ignored
 * during a drag, so that nothing moves under the pointer. */
void carom_pane_value_show(CaromPaneValue *self, int axis, double number,
                           CaromPaneValueState state);
/* Shows an unset value as the number in force, such as the world's. */
void carom_pane_value_show_implied(CaromPaneValue *self, int axis, double number);
void carom_pane_value_set_range(CaromPaneValue *self, const CaromRange *range);

/* For gestures: single, complete edits. */
void carom_pane_value_enter(CaromPaneValue *self, int axis, double number);
void carom_pane_value_reset(CaromPaneValue *self);
void carom_pane_value_reset_axis(CaromPaneValue *self, int axis);

/* For gestures: a drag. The last two return whether there was one. */
void carom_pane_value_drag(CaromPaneValue *self, int axis, double number);
void carom_pane_value_drag_point(CaromPaneValue *self, double x, double y);
bool carom_pane_value_finish(CaromPaneValue *self);
bool carom_pane_value_cancel(CaromPaneValue *self);

#endif
