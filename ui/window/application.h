/* The editor as a program: styles, icons, and a window for each file on the command line. */
#ifndef CAROM_APPLICATION_H
#define CAROM_APPLICATION_H

#include <gtk/gtk.h>

GtkApplication *carom_application_new(void);

#endif
