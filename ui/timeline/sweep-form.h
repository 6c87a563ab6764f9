/* The fields that describe a sweep. Until the user changes one, they suggest a sweep that suits the
 * selection, such as range against launch angle for a body that is thrown. */
#ifndef CAROM_SWEEP_FORM_H
#define CAROM_SWEEP_FORM_H

#include "draw/chart.h"
#include "panels/panel.h"
#include "playback/sweep.h"

#define CAROM_TYPE_SWEEP_FORM carom_sweep_form_get_type()
G_DECLARE_FINAL_TYPE(CaromSweepForm, carom_sweep_form, CAROM, SWEEP_FORM, CaromPanel)

GtkWidget *carom_sweep_form_new(CaromEditor *editor);

/* Commits what is being typed, and gives the sweep with the axes of its chart. NULL if a field
 * holds something that it refuses. */
const CaromSweepSpec *carom_sweep_form_read(CaromSweepForm *self, CaromChartAxis *x,
                                            CaromChartAxis *y);

#endif
