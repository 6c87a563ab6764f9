/* Samples one sim as it goes forward from time 0. */
#ifndef CAROM_RUN_RECORDER_H
#define CAROM_RUN_RECORDER_H

#include "run.h"
#include "samples.h"

/* Start from a zeroed one, and set its watch. */
typedef struct {
    CaromWatch watch;
    CaromSamples samples;
    CaromMeter meter;
} CaromRecorder;

/* Frees the samples and keeps the watch, ready for another sim. */
void carom_recorder_reset(CaromRecorder *recorder);

/* Like carom_run_advance, or without a run like carom_world_advance, but it also returns
 * CAROM_UNFINISHED at each sample. If it needs the world's events, it turns their recording on. */
CaromStatus carom_recorder_advance(CaromRecorder *recorder, const CaromRun *run, CaromSim *sim,
                                   double until, uint64_t budget);

#endif
