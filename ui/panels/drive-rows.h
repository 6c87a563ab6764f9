/* The limits and the motor of the selected hinges and sliders: each a checkbox above its rows. */
#ifndef CAROM_DRIVE_ROWS_H
#define CAROM_DRIVE_ROWS_H

#include "panel.h"
#include "summary.h"

#define CAROM_TYPE_DRIVE_ROWS carom_drive_rows_get_type()
G_DECLARE_FINAL_TYPE(CaromDriveRows, carom_drive_rows, CAROM, DRIVE_ROWS, CaromPanel)

void carom_drive_rows_show(CaromDriveRows *self, const CaromSummary *summary);

#endif
