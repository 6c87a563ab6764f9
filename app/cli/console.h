/* All that carom-cli says on standard error: messages, and progress on a terminal. */
#ifndef CAROM_CONSOLE_H
#define CAROM_CONSOLE_H

#include "formats/format.h"

/* Prints each warning and error as FILE:LINE: cause, and clears the report. */
void carom_console_print_report(const char *path, CaromReport *report);

/* Returns CAROM_EXIT_USAGE. */
int carom_console_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Until it is unwatched, the job shows its progress. An interrupt cancels it, which removes its
 * temporary files and ends its ffmpeg, and then ends the program without waiting for the job. */
void carom_console_watch(CaromExport *job);
void carom_console_unwatch(CaromExport *job);

#endif
