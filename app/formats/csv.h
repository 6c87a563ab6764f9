/* The states, joint readings and events of a run, as tables. */
#ifndef CAROM_CSV_H
#define CAROM_CSV_H

#include "format.h"

typedef enum {
    CAROM_CSV_STATES,
    CAROM_CSV_JOINTS,
    CAROM_CSV_EVENTS,
    CAROM_CSV_COUNT
} CaromCsvTable;

typedef struct {
    FILE *streams[CAROM_CSV_COUNT]; /* NULL for a table that is not wanted. */
    double seconds;                 /* Gains the wall time spent simulating, without writing. */
} CaromRecording;

/* Why these options ask for too many rows of the table, or NULL. The caller frees it. */
char *carom_csv_check_row_count(CaromCsvTable table, const CaromScene *scene,
                                const CaromExportOptions *options);

/* Advances `sim` from the start of the job's run to its `to`. From its `from` on, this writes each
 * event, and states and joints at each `every` unless that is 0, and always at the end.
 * False if it was cancelled, a stream failed, or the report says why. */
bool carom_csv_record(const CaromExport *job, CaromSim *sim, CaromRecording *recording,
                      CaromReport *report);

/* One cell. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void carom_csv_write_text(FILE *stream, const char *text);

#endif
