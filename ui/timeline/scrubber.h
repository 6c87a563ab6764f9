/* The timeline as a control: drag it, or use the arrow, Page, Home and End keys. */
#ifndef CAROM_SCRUBBER_H
#define CAROM_SCRUBBER_H

#include "playback/playback.h"

#include <gtk/gtk.h>

GtkWidget *carom_scrubber_new(CaromPlayback *playback);

#endif
