/* What is remembered between starts, in carom/settings.ini in the user's configuration folder.
 * Missing or damaged values keep their defaults: none of this is the user's work. */
#ifndef CAROM_PREFERENCES_H
#define CAROM_PREFERENCES_H

#include "scene/property.h"

#include <gtk/gtk.h>

/* Load just before each change, so that several running editors keep each other's. */
GKeyFile *carom_preferences_load(void);
void carom_preferences_save(GKeyFile *preferences);

void carom_preferences_get_table(GKeyFile *preferences, const char *group,
                                 const CaromPropertyTable *table, void *values);
void carom_preferences_set_table(GKeyFile *preferences, const char *group,
                                 const CaromPropertyTable *table, const void *values);

void carom_preferences_get_window(GKeyFile *preferences, GtkWindow *window);
void carom_preferences_set_window(GKeyFile *preferences, GtkWindow *window);

#endif
