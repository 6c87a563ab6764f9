/* The scene that a command works on: a file, changed by each --set. */
#ifndef CAROM_LOAD_H
#define CAROM_LOAD_H

#include "scene/scene.h"

#include <glib.h>

/* Fills `*assignments`, which the caller frees with g_strfreev. */
void carom_cli_add_set_option(GOptionContext *context, char ***assignments);

/* Prints any warnings and errors, and returns an exit status. `assignments` may be NULL. The caller
 * releases
 * `*scene` whatever the result. */
int carom_cli_load(const char *path, char **assignments, CaromScene **scene);

/* Prints an error and returns NULL if the id is unknown. */
const CaromObject *carom_cli_find_object(const CaromScene *scene, const char *id);

#endif
