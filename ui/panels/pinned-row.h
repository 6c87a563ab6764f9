/* One pinned control: its value, and under a button its label, its range and Unpin. */
#ifndef CAROM_PINNED_ROW_H
#define CAROM_PINNED_ROW_H

#include "panel.h"
#include "scene/parameter.h"

#define CAROM_TYPE_PINNED_ROW carom_pinned_row_get_type()
G_DECLARE_FINAL_TYPE(CaromPinnedRow, carom_pinned_row, CAROM, PINNED_ROW, CaromPanel)

/* Whether it was made for this control and value. Give any other a new row. */
bool carom_pinned_row_is_for(CaromPinnedRow *self, const CaromObject *control, const CaromPin *pin);

void carom_pinned_row_show(CaromPinnedRow *self, const CaromObject *control, const CaromPin *pin);

#endif
