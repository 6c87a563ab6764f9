/* The row for one property, or for the pair that it starts. Its type chooses the control; a text or
 * a reference gets a field, and given a "toolbox" a chooser. A slider follows the scale of the
 * editor, if there is one. Angles come and go in radians, and are shown in degrees.
 *
 * Properties: "property", and "prefix", which stands before the key in accessible names.
 * "edited" (const CaromProperty *, const CaromPaneValueEdit *): for a scalar.
 * "text-entered" (const CaromProperty *, const char *): for the rest; as a field's "commit". */
#ifndef CAROM_PROPERTY_ROW_H
#define CAROM_PROPERTY_ROW_H

#include "panel.h"
#include "summary.h"

#define CAROM_TYPE_PROPERTY_ROW carom_property_row_get_type()
G_DECLARE_FINAL_TYPE(CaromPropertyRow, carom_property_row, CAROM, PROPERTY_ROW, CaromPanel)

/* `property` must outlive the row. `prefix` is translated; it and `editor` may be NULL. */
CaromPropertyRow *carom_property_row_new(const CaromProperty *property, const char *prefix,
                                         CaromEditor *editor);

void carom_property_row_show_number(CaromPropertyRow *self, int axis, double number,
                                    CaromPaneValueState state);

/* Shows a scalar as it is in the struct `values`. */
void carom_property_row_show(CaromPropertyRow *self, const void *values);

/* Shows a scalar, or hides the row if the entry applies to nothing. A pair has two entries. */
void carom_property_row_show_entry(CaromPropertyRow *self, const CaromSummaryEntry *entry);

/* For a text or a reference. `dim` suits a word such as "mixed". */
void carom_property_row_show_text(CaromPropertyRow *self, const char *text, bool dim);

/* Gives such a row the focus, with its text selected. */
void carom_property_row_start_typing(CaromPropertyRow *self);

/* NULL for none. */
void carom_property_row_set_note(CaromPropertyRow *self, const char *note);

/* Undoes any widening of the slider's span. A positive `typical` puts that number in the middle of
 * a logarithmic one, in place of the span that suits the scene. */
void carom_property_row_reset_range(CaromPropertyRow *self, double typical);

/* Gives the slider exactly this span, evenly spaced. */
void carom_property_row_set_span(CaromPropertyRow *self, double low, double high);

/* Its unit as a field shows it, with degrees for radians. Static, or NULL. */
const char *carom_property_get_shown_unit(const CaromProperty *property);

/* How many rows of its table the row for `property` covers. */
static inline int carom_property_count_axes(const CaromProperty *property)
{
    return property->starts_pair ? 2 : 1;
}

void carom_property_apply_edit(const CaromProperty *property, const CaromPaneValueEdit *edit,
                               void *values);

#endif
