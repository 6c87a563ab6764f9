/* A row for each property that any selected object has, whatever its kind. An edit goes to all the
 * selected objects that have the property. */
#ifndef CAROM_OBJECT_ROWS_H
#define CAROM_OBJECT_ROWS_H

#include "panel.h"
#include "summary.h"

#define CAROM_TYPE_OBJECT_ROWS carom_object_rows_get_type()
G_DECLARE_FINAL_TYPE(CaromObjectRows, carom_object_rows, CAROM, OBJECT_ROWS, CaromPanel)

/* Holds the rows of one group, and hides itself while there are none. */
CaromObjectRows *carom_object_rows_new_for(gpointer parent, CaromPropertySection section);

/* With a motion-only summary, the other rows stay as they are. */
void carom_object_rows_show(CaromObjectRows *self, const CaromSummary *summary);

#endif
