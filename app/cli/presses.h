/* The option --press, which holds keys down during a run. */
#ifndef CAROM_CLI_PRESSES_H
#define CAROM_CLI_PRESSES_H

#include "run/run.h"

#include <glib.h>

void carom_cli_add_press_option(GOptionContext *context, char ***texts);

/* `texts` may be NULL. Prints an error and returns NULL if one is not KEY@FROM:TO. */
GArray *carom_cli_parse_presses(char **texts);

/* Warns of keys that the scene does not use. NULL when memory runs out. */
const CaromRun *carom_cli_new_run(const CaromScene *scene, const GArray *presses);

#endif
