/* The files that a command names. Each function takes them as typed, so "-" is allowed. */
#ifndef CAROM_CLI_PATHS_H
#define CAROM_CLI_PATHS_H

#include <stdbool.h>

/* Whether it is "-", which means standard input or output. Accepts NULL. */
bool carom_cli_is_dash(const char *name);

const char *carom_cli_get_input_path(const char *name);
const char *carom_cli_get_output_path(const char *name);

/* In these two, an output may be NULL. */
bool carom_cli_overwrites_input(const char *output, const char *input);
bool carom_cli_outputs_collide(const char *output, const char *other_output);

#endif
