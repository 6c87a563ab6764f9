/* The rows that turn the selected objects into another kind: fixed or moving, or another joint. */
#ifndef CAROM_KIND_ROWS_H
#define CAROM_KIND_ROWS_H

#include "panel.h"
#include "summary.h"

#define CAROM_TYPE_KIND_ROWS carom_kind_rows_get_type()
G_DECLARE_FINAL_TYPE(CaromKindRows, carom_kind_rows, CAROM, KIND_ROWS, CaromPanel)

void carom_kind_rows_show(CaromKindRows *self, const CaromSummary *summary);

#endif
