/* The row for one property, or for the pair that it starts. */
#ifndef CAROM_PROPERTY_ROW_H
#define CAROM_PROPERTY_ROW_H

#include "editor/editor.h"
#include "pane/value.h"

#include <gtk/gtk.h>

typedef void (*CaromPropertyEdited)(const CaromProperty *property, const CaromValueEdit *edit,
                                    void *data);

/* What the rows of one panel share. */
typedef struct {
    const char *prefix;  /* Stands before the key in accessible names; or NULL. */
    CaromEditor *editor; /* Whose scale the sliders follow; or NULL. */
    CaromPropertyEdited edited;
    void *data;
} CaromRowOwner;

/* `property` must outlive the row. */
GtkWidget *carom_property_row_new(const CaromProperty *property, const CaromRowOwner *owner);

CaromValue *carom_property_row_get_value(GtkWidget *row);

/* Shows the property as it is in the struct `values`. */
void carom_property_row_show(GtkWidget *row, const void *values);

/* Takes back any widening of the slider's span. */
void carom_property_row_rescale(GtkWidget *row);

/* How many rows of its table the row for `property` covers. */
static inline int carom_property_count_axes(const CaromProperty *property)
{
    return property->starts_pair ? 2 : 1;
}

void carom_property_apply_edit(const CaromProperty *property, const CaromValueEdit *edit,
                               void *values);

#endif
