/* The states and events of a run, as tables. */
#ifndef CAROM_CSV_H
#define CAROM_CSV_H

#include "format.h"

typedef struct {
    FILE *states, *events; /* Either may be NULL. */
    double seconds;        /* Gains the wall time spent simulating, without writing. */
} CaromRecording;

/* Why the states that these options ask for are too many to write, or NULL. The caller frees it. */
char *carom_csv_check_row_count(const CaromScene *scene, const CaromExportOptions *options);

/* Advances `sim` from the start of the job's run to its `to`. From its `from` on, this writes each
 * event, and states at each `every` unless that is 0; it always writes the last states.
 * False if it was cancelled, a stream failed, or the report says why. */
bool carom_csv_record(const CaromExport *job, CaromSim *sim, CaromRecording *recording,
                      CaromReport *report);

/* One cell. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void carom_csv_write_text(FILE *stream, const char *text);

#endif
