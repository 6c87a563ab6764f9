/* Writing a file so that a failure loses nothing. */
#ifndef CAROM_OUTPUT_H
#define CAROM_OUTPUT_H

#include "io/report.h"

#include <stdio.h>

/* A temporary file that takes its target's place only when it is complete. */
typedef struct {
    FILE *stream;
    char *path;   /* Of what `stream` writes; it has the target's extension. */
    char *target; /* NULL for a pipe or a device, which is written directly. */
} CaromOutput;

/* Follows a symlink, keeps the old file's permissions, and refuses a read-only file. */
bool carom_output_open(CaromOutput *output, const char *path, CaromReport *report);

/* Each of these ends the output, and does nothing to a zeroed or ended one. A commit notices any
 * write that failed, so writers need not check each one. */
bool carom_output_commit(CaromOutput *output, CaromReport *report);
void carom_output_abandon(CaromOutput *output);

#endif
