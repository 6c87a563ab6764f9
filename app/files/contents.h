/* Loads a file, and identifies its contents by an entity tag. */
#ifndef CAROM_FILES_CONTENTS_H
#define CAROM_FILES_CONTENTS_H

#include "scene/io/report.h"

#include <gio/gio.h>

/* Blocks, and may run on any thread. Refuses a file that is too large to be a scene. NULL on
 * failure or cancellation, with the cause in the report. */
GBytes *carom_file_load(GFile *file, GCancellable *cancellable, CaromReport *report);

/* An entity tag is a checksum in hexadecimal; the caller frees it. GIO's own is the time of the
 * last change, which misses a second write within one tick of the file system's clock. */
char *carom_bytes_get_tag(GBytes *contents);

/* Reads the whole file. NULL if there is no regular file at `path`. If the reading fails or is
 * cancelled, the tag is empty, which no contents have. */
char *carom_file_get_tag(const char *path, GCancellable *cancellable);

#endif
