/* The examples, with thumbnails. Choosing one activates "win.open-example" on `parent`. */
#ifndef CAROM_GALLERY_H
#define CAROM_GALLERY_H

#include <gtk/gtk.h>

void carom_gallery_show(GtkWidget *parent);

#endif
