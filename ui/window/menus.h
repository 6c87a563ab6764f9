/* Menus, made from the tables of actions and formats. */
#ifndef CAROM_MENUS_H
#define CAROM_MENUS_H

#include <gtk/gtk.h>

void carom_menus_install(GtkMenuButton *open, GtkMenuButton *export, GtkMenuButton *primary);

GMenuModel *carom_menus_make_context(void);

/* For display, with "~" for the home folder. Free with g_free. */
char *carom_menus_shorten_path(const char *path);

#endif
