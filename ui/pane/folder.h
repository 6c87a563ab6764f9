/* A titled, collapsible group, with the properties "title" and "expanded". Its button is named
 * "TITLE folder". In a template, its children go into its body. */
#ifndef CAROM_FOLDER_H
#define CAROM_FOLDER_H

#include <gtk/gtk.h>
#include <stdbool.h>

#define CAROM_TYPE_FOLDER carom_folder_get_type()
G_DECLARE_FINAL_TYPE(CaromFolder, carom_folder, CAROM, FOLDER, GtkWidget)

GtkWidget *carom_folder_new(const char *title, bool expanded);

void carom_folder_set_title(CaromFolder *self, const char *title);
void carom_folder_append(CaromFolder *self, GtkWidget *child);

#endif
