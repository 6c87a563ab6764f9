/* The scenes that were opened or saved lately, kept in the desktop's list of recent files. */
#ifndef CAROM_RECENT_FILES_H
#define CAROM_RECENT_FILES_H

#include <gio/gio.h>

void carom_recent_files_add(GFile *file);

/* GFile pointers, newest first, without local files that are gone. The array owns them. */
GPtrArray *carom_recent_files_list(void);

/* Moves the list that Carom 1.0.0 kept in its settings to the desktop's. */
void carom_recent_files_migrate(void);

#endif
