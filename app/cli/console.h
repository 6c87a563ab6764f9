/* All that carom-cli says on standard error: messages, and progress on a terminal. */
#ifndef CAROM_CONSOLE_H
#define CAROM_CONSOLE_H

#include "formats/format.h"

/* Prints each warning and error as FILE:LINE: cause, and clears the report. */
void carom_console_tell(const char *path, CaromReport *report);

/* Returns CAROM_EXIT_BAD_CALL. */
int carom_console_refuse(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Until it is unwatched, the job shows its progress, and an interrupt cancels it. */
void carom_console_watch(CaromExport *job);

/* Ends the program if it was interrupted, so call it once partial files are gone. */
void carom_console_unwatch(CaromExport *job);

#endif
