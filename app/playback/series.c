/* Shares the samples of a run between the worker and the window. */
#include "series.h"

#include <pthread.h>

struct CaromSeries {
    pthread_mutex_t lock; /* Held to write, and to read on any thread but the writer's. */
    CaromSamples samples;
};

CaromSeries *carom_series_new(void)
{
    CaromSeries *series = g_new0(CaromSeries, 1);
    pthread_mutex_init(&series->lock, NULL);
    return series;
}

void carom_series_free(CaromSeries *series)
{
    if (!series)
        return;
    pthread_mutex_destroy(&series->lock);
    carom_samples_clear(&series->samples);
    g_free(series);
}

const CaromSamples *carom_series_lock(CaromSeries *series)
{
    pthread_mutex_lock(&series->lock);
    return &series->samples;
}

void carom_series_unlock(CaromSeries *series)
{
    pthread_mutex_unlock(&series->lock);
}

CaromSeries *carom_series_copy(CaromSeries *series)
{
    CaromSeries *copy = carom_series_new();
    const CaromSamples *samples = carom_series_lock(series);
    copy->samples = *samples;
    copy->samples.at = g_memdup2(samples->at, samples->count * sizeof(CaromSample));
    copy->samples.capacity = samples->count;
    carom_series_unlock(series);
    return copy;
}

double carom_series_get_end(CaromSeries *series)
{
    const CaromSamples *samples = carom_series_lock(series);
    double end = samples->count ? samples->at[samples->count - 1].time : 0;
    carom_series_unlock(series);
    return end;
}

/* Between samples, impacts are spread evenly. */
static double get_impacts_until(const CaromSamples *samples, double time)
{
    size_t index = carom_samples_count_before(samples, time);
    if (index == 0 || index == samples->count)
        return index ? (double)samples->at[index - 1].impacts : 0;
    const CaromSample *older = &samples->at[index - 1], *newer = older + 1;
    double share = (time - older->time) / (newer->time - older->time);
    return (double)older->impacts + floor(share * (double)(newer->impacts - older->impacts));
}

void carom_series_count_impacts(CaromSeries *series, double to, double *spans, size_t count)
{
    const CaromSamples *samples = carom_series_lock(series);
    double span = to / (double)count, before = 0;
    for (size_t i = 0; i < count; i++) {
        double until = get_impacts_until(samples, span * (double)(i + 1));
        spans[i] = until - before;
        before = until;
    }
    carom_series_unlock(series);
}

double carom_series_get_next_time(const CaromSeries *series)
{
    return carom_samples_get_next_time(&series->samples);
}

double carom_series_get_time_before(const CaromSeries *series, double time)
{
    size_t count = carom_samples_count_before(&series->samples, time);
    return count ? series->samples.at[count - 1].time : -1;
}

double carom_series_find_outdated(const CaromSeries *series, double time, const CaromWatch *watch)
{
    const CaromSamples *samples = &series->samples;
    for (size_t i = carom_samples_count_before(samples, time); i < samples->count; i++)
        if (samples->at[i].serial != watch->serial || samples->at[i].lacks_rates)
            return samples->at[i].time;
    return INFINITY;
}

bool carom_series_put(CaromSeries *series, const CaromSample *sample, const CaromWatch *watch,
                      size_t bodies, size_t limit)
{
    carom_series_lock(series);
    bool fits = carom_samples_put(&series->samples, sample, watch, bodies, limit);
    carom_series_unlock(series);
    return fits;
}

void carom_series_cut(CaromSeries *series, double time)
{
    series->samples.count = carom_samples_count_before(carom_series_lock(series), time);
    carom_series_unlock(series);
}

size_t carom_series_get_bytes(const CaromSeries *series)
{
    return series->samples.capacity * sizeof(CaromSample);
}
