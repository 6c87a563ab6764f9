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

/* A few words beside the title, or NULL. Unlike a note, they move no row. */
void carom_folder_set_remark(CaromFolder *self, const char *remark);

/* Remarks how many values are set inside, so that a folded one hides no surprise. */
void carom_folder_set_count(CaromFolder *self, size_t count);

void carom_folder_append(CaromFolder *self, GtkWidget *child);

#endif
