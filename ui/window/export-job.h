/* Writes an export on a thread of its own, with a progress window if it takes a while. */
#ifndef CAROM_EXPORT_JOB_H
#define CAROM_EXPORT_JOB_H

#include "formats/format.h"
#include "window.h"

/* Keeps what `export` borrows. Closing the window cancels the job. */
void carom_export_job_start(CaromWindow *window, const CaromFormat *format,
                            const CaromExport *export, const char *path);

#endif
