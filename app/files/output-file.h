/* Writes a file so that a failure, a kill or a cancellation leaves the old one whole. */
#ifndef CAROM_OUTPUT_FILE_H
#define CAROM_OUTPUT_FILE_H

#include "contents.h"

#include <stdbool.h>
#include <stdio.h>

/* A temporary file that replaces its target when it is committed. A pipe, a device and standard
 * output are written directly. It is used on one thread, which may be any. */
typedef struct CaromOutputFile CaromOutputFile;

/* Follows a symlink, keeps the old file's permissions, and refuses a read-only file. NULL on
 * failure. `cancellable` may be NULL. Cancelling it makes every later write fail, and removes the
 * temporary file before g_cancellable_cancel returns, so the program may then exit at once. */
CaromOutputFile *carom_output_file_open(const char *path, GCancellable *cancellable,
                                        GError **error);

/* Owned by the file. The commit reports a write that failed, so writers need not check each one,
 * but a long loop should stop at ferror. */
FILE *carom_output_file_get_stream(CaromOutputFile *file);

/* Call it at most once. Fails with G_IO_ERROR_WRONG_ETAG if the target exists and its entity tag is
 * no longer `expected_tag`; NULL replaces any file. On success `*new_tag`, which the caller frees,
 * is the tag of what was written, or NULL for a pipe or a device. `new_tag` may be NULL. */
bool carom_output_file_commit(CaromOutputFile *file, const char *expected_tag, char **new_tag,
                              GError **error);

/* Discards whatever was not committed. */
void carom_output_file_free(CaromOutputFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromOutputFile, carom_output_file_free)

#endif
