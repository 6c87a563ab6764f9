/* The commands of carom-cli. Each takes its arguments with its own name first, and returns the
 * exit status. */
#ifndef CAROM_CLI_COMMANDS_H
#define CAROM_CLI_COMMANDS_H

enum { CAROM_EXIT_OK, CAROM_EXIT_BAD_FILE, CAROM_EXIT_USAGE };

int carom_cli_run(int argc, char **argv);
int carom_cli_check(int argc, char **argv);
int carom_cli_convert(int argc, char **argv);
int carom_cli_render(int argc, char **argv);

#endif
