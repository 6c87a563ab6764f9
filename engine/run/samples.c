/* Takes samples, stores them, and thins the old ones. */
#include "samples.h"

#include <stdlib.h>

#define MIN_CAPACITY 256
#define MAX_CAPACITY 16384
/* In seconds: far more than the rounding of a sample's time, and far less than their spacing. */
#define TIME_TOLERANCE 1e-9

static bool is_free(const CaromProbe *probe)
{
    return probe->quantity == CAROM_QUANTITY_TIME;
}

static size_t find(const CaromProbe *probes, size_t count, const CaromProbe *probe)
{
    for (size_t i = 0; i < count; i++)
        if (probes[i].quantity == probe->quantity && carom_subject_equal(&probes[i].of, &probe->of))
            return i;
    return CAROM_NO_COLUMN;
}

size_t carom_watch_find(const CaromWatch *watch, const CaromProbe *probe)
{
    return is_free(probe) ? CAROM_NO_COLUMN : find(watch->probes, watch->count, probe);
}

void carom_watch_set(CaromWatch *watch, const CaromProbe *probes, size_t count)
{
    for (size_t column = 0; column < watch->count; column++)
        if (find(probes, count, &watch->probes[column]) == CAROM_NO_COLUMN)
            watch->probes[column] = (CaromProbe){.quantity = CAROM_QUANTITY_TIME};
    for (size_t i = 0, column = 0; i < count; i++) {
        while (column < CAROM_MAX_PROBES && !is_free(&watch->probes[column]))
            column++;
        if (column == CAROM_MAX_PROBES || is_free(&probes[i]) ||
            find(watch->probes, CAROM_MAX_PROBES, &probes[i]) != CAROM_NO_COLUMN)
            continue;
        watch->probes[column] = probes[i];
        watch->since[column] = ++watch->serial;
    }
    watch->count = CAROM_MAX_PROBES;
    while (watch->count > 0 && is_free(&watch->probes[watch->count - 1]))
        watch->count--;
}

/* The world counts these itself, which spares a crowd the recording of events. */
static bool is_all_impacts(const CaromProbe *probe)
{
    return probe->quantity == CAROM_QUANTITY_IMPACTS && carom_subject_is_scene(&probe->of);
}

static bool needs_events(const CaromProbe *probe, const CaromScene *scene)
{
    return carom_probe_counts_impacts(probe, scene) && !is_all_impacts(probe);
}

static bool needs_contacts(const CaromProbe *probe, const CaromScene *scene)
{
    return carom_probe_counts_impacts(probe, scene) && probe->quantity != CAROM_QUANTITY_IMPACTS;
}

static bool has_probe(const CaromWatch *watch, const CaromScene *scene,
                      bool (*test)(const CaromProbe *probe, const CaromScene *scene))
{
    for (size_t i = 0; i < watch->count; i++)
        if (test(&watch->probes[i], scene))
            return true;
    return false;
}

bool carom_meter_is_needed(const CaromWatch *watch)
{
    for (size_t i = 0; i < watch->count; i++)
        if (carom_quantity_get_info(watch->probes[i].quantity)->from_impacts)
            return true;
    return false;
}

bool carom_meter_needs_events(const CaromWatch *watch, const CaromScene *scene)
{
    return has_probe(watch, scene, needs_events);
}

void carom_meter_start(CaromMeter *meter, const CaromWatch *watch, const CaromSim *sim)
{
    CaromStats stats = carom_world_get_stats(carom_sim_get_world(sim));
    *meter = (CaromMeter){.since = stats.time, .impacts = stats.impacts, .serial = watch->serial};
}

void carom_meter_count(CaromMeter *meter, const CaromWatch *watch, const CaromSim *sim)
{
    size_t count = 0;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(sim), &count);
    const CaromScene *scene = carom_sim_get_scene(sim);
    for (size_t column = 0; count > 0 && column < watch->count; column++) {
        const CaromProbe *probe = &watch->probes[column];
        if (!needs_events(probe, scene))
            continue;
        for (size_t i = 0; i < count; i++)
            if (events[i].kind == CAROM_EVENT_IMPACT)
                meter->sums[column] += carom_probe_weigh_impact(probe, &events[i], scene);
    }
}

static double get_rate(const CaromMeter *meter, const CaromProbe *probe, size_t column,
                       const CaromFrame *frame)
{
    double sum =
        is_all_impacts(probe) ? (double)(frame->impacts - meter->impacts) : meter->sums[column];
    if (probe->quantity == CAROM_QUANTITY_PRESSURE)
        sum /= carom_subject_get_wall_length(&probe->of, frame);
    return sum / (frame->time - meter->since);
}

bool carom_sample_take(CaromSample *sample, const CaromWatch *watch, const CaromSim *sim,
                       const CaromMeter *meter)
{
    CaromStats stats = carom_world_get_stats(carom_sim_get_world(sim));
    *sample = (CaromSample){.time = stats.time, .impacts = stats.impacts, .serial = watch->serial};
    for (size_t column = watch->count; column < CAROM_MAX_PROBES; column++)
        sample->values[column] = NAN;
    if (watch->count == 0)
        return true;
    const CaromScene *scene = carom_sim_get_scene(sim);
    const CaromFrame *frame = carom_sim_make_frame(sim, has_probe(watch, scene, needs_contacts));
    if (!frame)
        return false;
    carom_probes_read(watch->probes, watch->count, frame, sim, sample->values);
    for (size_t column = 0; column < watch->count; column++) {
        const CaromProbe *probe = &watch->probes[column];
        if (is_free(probe)) {
            sample->values[column] = NAN;
        } else if (carom_probe_counts_impacts(probe, scene)) {
            sample->values[column] += meter ? get_rate(meter, probe, column, frame) : NAN;
            sample->lacks_rates = !meter && frame->time > 0;
        }
    }
    carom_frame_unref(frame);
    return true;
}

void carom_samples_clear(CaromSamples *samples)
{
    free(samples->at);
    *samples = (CaromSamples){0};
}

size_t carom_samples_count_before(const CaromSamples *samples, double time)
{
    size_t low = 0, high = samples->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (samples->at[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double carom_samples_get_next_time(const CaromSamples *samples)
{
    if (samples->count == 0)
        return 0;
    return (round(samples->at[samples->count - 1].time * samples->rate) + 1) / samples->rate;
}

/* Leaves the newest quarter whole, and at most another quarter spread evenly before it. */
static void thin(CaromSamples *samples, size_t capacity)
{
    size_t quarter = capacity / 4, old = samples->count - quarter, kept = 1;
    /* A power of two, so that each thinning picks among what the last one kept and gaps stay even.
     */
    int exponent;
    frexp(samples->at[old].time / (double)quarter, &exponent);
    double spacing = ldexp(1, exponent);
    for (size_t i = 1; i < samples->count; i++) {
        double last = samples->at[kept - 1].time;
        if (i >= old || floor(samples->at[i].time / spacing) > floor(last / spacing))
            samples->at[kept++] = samples->at[i];
    }
    samples->count = kept;
}

static bool make_room(CaromSamples *samples, size_t limit)
{
    size_t most = limit / sizeof(CaromSample);
    most = most < MIN_CAPACITY ? MIN_CAPACITY : most > MAX_CAPACITY ? MAX_CAPACITY : most;
    if (samples->count >= most)
        thin(samples, most);
    if (samples->count < samples->capacity && samples->capacity <= most)
        return true;
    size_t capacity = 2 * samples->count + MIN_CAPACITY;
    capacity = capacity < most ? capacity : most;
    CaromSample *at = realloc(samples->at, capacity * sizeof *at);
    if (!at)
        return false;
    samples->at = at;
    samples->capacity = capacity;
    return true;
}

/* A sample visits every body, so crowds get fewer. */
static double choose_rate(size_t bodies)
{
    if (bodies <= 500)
        return 100;
    return bodies <= 20000 ? 20 : 10;
}

bool carom_samples_put(CaromSamples *samples, const CaromSample *sample, const CaromWatch *watch,
                       size_t bodies, size_t limit)
{
    size_t index = carom_samples_count_before(samples, sample->time);
    if (index == samples->count) {
        if (!make_room(samples, limit))
            return false;
        samples->at[samples->count++] = *sample;
        samples->rate = choose_rate(bodies);
    } else if (samples->at[index].time == sample->time) {
        samples->at[index] = *sample;
    }
    if (samples->watch.serial != watch->serial)
        samples->watch = *watch;
    return true;
}

static double get_value(const CaromSamples *samples, size_t index, size_t column)
{
    const CaromSample *sample = &samples->at[index];
    return sample->serial >= samples->watch.since[column] ? sample->values[column] : NAN;
}

double carom_samples_read(const CaromSamples *samples, size_t index, size_t column, double seconds)
{
    double last = column == CAROM_NO_COLUMN ? NAN : get_value(samples, index, column);
    if (isnan(last) || seconds == 0)
        return last;
    /* As differences from the last value, so that the mean of a constant is exact. */
    double from = samples->at[index].time - seconds + TIME_TOLERANCE, sum = 0, count = 1;
    while (index-- > 0 && samples->at[index].time > from) {
        double value = get_value(samples, index, column);
        sum += isnan(value) ? 0 : value - last;
        count += !isnan(value);
    }
    return last + sum / count;
}
