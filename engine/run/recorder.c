/* Stops a sim at the time of each sample. */
#include "recorder.h"

void carom_recorder_reset(CaromRecorder *recorder)
{
    carom_samples_clear(&recorder->samples);
    recorder->meter = (CaromMeter){0};
}

static bool take_sample(CaromRecorder *recorder, const CaromSim *sim)
{
    const CaromWatch *watch = &recorder->watch;
    bool has_meter = recorder->meter.serial == watch->serial;
    CaromSample sample;
    if (!carom_sample_take(&sample, watch, sim, has_meter ? &recorder->meter : NULL))
        return false;
    carom_meter_start(&recorder->meter, watch, sim);
    size_t bodies = (size_t)carom_world_get_stats(carom_sim_get_world(sim)).bodies;
    return carom_samples_put(&recorder->samples, &sample, watch, bodies, SIZE_MAX);
}

CaromStatus carom_recorder_advance(CaromRecorder *recorder, const CaromRun *run, CaromSim *sim,
                                   double until, uint64_t budget)
{
    CaromWorld *world = carom_sim_get_world(sim);
    double due = INFINITY;
    if (recorder->watch.count > 0)
        due = fmax(carom_samples_get_next_time(&recorder->samples), carom_sim_get_time(sim));
    if (carom_meter_needs_events(&recorder->watch, carom_sim_get_scene(sim)))
        carom_world_record_events(world, true);
    double stop = fmin(due, until);
    CaromStatus status =
        run ? carom_run_advance(run, sim, stop, budget) : carom_world_advance(world, stop, budget);
    if (status != CAROM_OK && status != CAROM_UNFINISHED)
        return status;
    carom_meter_count(&recorder->meter, &recorder->watch, sim);
    if (status == CAROM_OK && stop == due && !take_sample(recorder, sim))
        return CAROM_NO_MEMORY;
    return stop < until ? CAROM_UNFINISHED : status;
}
