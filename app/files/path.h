/* Which file a path leads to. */
#ifndef CAROM_FILES_PATH_H
#define CAROM_FILES_PATH_H

#include <stdbool.h>

/* Unlike realpath, this also follows a link to a file that does not exist yet. The caller frees the
 * result. NULL if the links form a loop. */
char *carom_path_follow_symlinks(const char *path);

/* Whether both lead to one file, or would once it is created. */
bool carom_path_is_same_file(const char *path, const char *other_path);

bool carom_path_is_standard_output(const char *path);

#endif
