/* Notices when a file is written, replaced or deleted, also behind a symbolic link. */
#ifndef CAROM_FILE_WATCH_H
#define CAROM_FILE_WATCH_H

typedef struct CaromFileWatch CaromFileWatch;

/* Called once the file has been left alone for a moment. Its contents may be the same. */
typedef void (*CaromFileChanged)(void *data);

/* Nothing that happened to the file before this call is reported. */
CaromFileWatch *carom_file_watch_new(const char *path, CaromFileChanged changed, void *data);
void carom_file_watch_free(CaromFileWatch *watch);

#endif
