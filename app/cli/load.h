/* The scene that a command works on: a file, changed by each --set. */
#ifndef CAROM_LOAD_H
#define CAROM_LOAD_H

#include "scene/scene.h"

#include <glib.h>

/* Fills `*assignments`, which the caller frees with g_strfreev. */
void carom_cli_add_set_option(GOptionContext *context, char ***assignments);

/* Fills `*scale`, which the caller frees, with the text of --pixels-per-metre. */
void carom_cli_add_scale_option(GOptionContext *context, char **scale);

/* Whether the file is a drawing, to which that option applies. */
bool carom_cli_is_drawing(const char *path);

/* Prints any warnings and errors, and returns an exit status. `scale` and `assignments` may be
 * NULL. The caller releases `*scene` whatever the result. */
int carom_cli_load(const char *path, const char *scale, char **assignments, CaromScene **scene);

/* Prints an error and returns NULL if the id is unknown. */
const CaromObject *carom_cli_find_object(const CaromScene *scene, const char *id);

#endif
