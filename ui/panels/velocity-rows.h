/* The selection's velocity as a speed and a direction. */
#ifndef CAROM_VELOCITY_ROWS_H
#define CAROM_VELOCITY_ROWS_H

#include "panel.h"
#include "summary.h"

#define CAROM_TYPE_VELOCITY_ROWS carom_velocity_rows_get_type()
G_DECLARE_FINAL_TYPE(CaromVelocityRows, carom_velocity_rows, CAROM, VELOCITY_ROWS, CaromPanel)

/* `is_new` tells that other objects are selected than the last time. */
void carom_velocity_rows_show(CaromVelocityRows *self, const CaromSummary *summary, bool is_new);

#endif
