/* The bar below the canvas: buttons, clock, timeline and speed. Its buttons activate the actions
 * win.reset, win.step-back, win.play and win.step-forward; its menu offers win.previous-impact,
 * win.next-impact, win.keep-state and win.restore-run. It ticks the playback while that plays. */
#ifndef CAROM_TRANSPORT_H
#define CAROM_TRANSPORT_H

#include "editor/editor.h"

#include <gtk/gtk.h>

GtkWidget *carom_transport_new(CaromEditor *editor);

#endif
