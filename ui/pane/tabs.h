/* Pages under a strip of buttons, each named "TITLE tab". The property "page" is the one shown. */
#ifndef CAROM_TABS_H
#define CAROM_TABS_H

#include <gtk/gtk.h>

#define CAROM_TYPE_TABS carom_tabs_get_type()
G_DECLARE_FINAL_TYPE(CaromTabs, carom_tabs, CAROM, TABS, GtkWidget)

void carom_tabs_append(CaromTabs *self, const char *title, GtkWidget *page);

/* Counts from 0. Returns the page's widget, or NULL if there is no such page. */
GtkWidget *carom_tabs_set_page(CaromTabs *self, guint page);

#endif
