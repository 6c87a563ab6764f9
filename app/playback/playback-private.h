/* The playback's state, shared by its source files. */
#ifndef CAROM_PLAYBACK_PRIVATE_H
#define CAROM_PLAYBACK_PRIVATE_H

#include "pacer.h"
#include "playback.h"
#include "worker.h"

typedef struct {
    const CaromRun *run; /* NULL if there is none. */
    double reached;
    CaromSeries *series;
} CaromPreviousRun;

struct _CaromPlayback {
    GObject parent;
    CaromWorker *worker;
    CaromWorkerRequest request; /* Holds the run. */
    CaromPacer pacer;
    CaromFrameResult *shown;
    guint64 oldest_valid_serial; /* Results of older requests are dropped. */
    double reached;              /* The furthest moment shown. */
    double edit_time;            /* Of the last live change since a seek, or -1. */
    bool ticked_since_edit, out_of_memory;
    CaromPreviousRun previous;
};

void carom_playback_send_request(CaromPlayback *self);

/* Asks for frames from `clock` on. Results of earlier requests may still be shown, unless
 * `discard_pending` is set. */
void carom_playback_start_from(CaromPlayback *self, double clock, bool discard_pending);

/* Asks for frames from the playhead on, and discards pending ones. */
void carom_playback_redo_frames(CaromPlayback *self);

#endif
