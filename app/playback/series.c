/* Stores the samples of a run, and thins the old ones. */
#include "series.h"

#include <pthread.h>
#include <string.h>

#define MIN_CAPACITY 256
#define MAX_CAPACITY 16384

struct CaromSeries {
    pthread_mutex_t lock; /* Held to write, and to read on any thread but the writer's. */
    CaromSample *samples;
    size_t count, capacity;
    double rate; /* Samples a second. */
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
    g_free(series->samples);
    g_free(series);
}

CaromSeries *carom_series_copy(CaromSeries *series)
{
    CaromSeries *copy = carom_series_new();
    pthread_mutex_lock(&series->lock);
    copy->samples = g_memdup2(series->samples, series->count * sizeof(CaromSample));
    copy->count = copy->capacity = series->count;
    copy->rate = series->rate;
    pthread_mutex_unlock(&series->lock);
    return copy;
}

static size_t count_before(const CaromSeries *series, double time)
{
    return carom_samples_count_before(series->samples, series->count, time);
}

double carom_series_get_end(CaromSeries *series)
{
    pthread_mutex_lock(&series->lock);
    double end = series->count ? series->samples[series->count - 1].time : 0;
    pthread_mutex_unlock(&series->lock);
    return end;
}

GArray *carom_series_get_range(CaromSeries *series, double from, double to, size_t limit)
{
    pthread_mutex_lock(&series->lock);
    size_t first = count_before(series, from);
    size_t end = MIN(count_before(series, to) + 1, series->count);
    first -= first > 0;
    size_t stride = end > first ? (end - first - 1) / limit + 1 : 1;
    GArray *range = g_array_new(FALSE, FALSE, sizeof(CaromSample));
    /* Whole strides from the start, so that a moving range keeps picking the same samples. */
    for (size_t i = first - first % stride; i + 1 < end; i += stride)
        g_array_append_val(range, series->samples[i]);
    if (end > first)
        g_array_append_val(range, series->samples[end - 1]);
    pthread_mutex_unlock(&series->lock);
    return range;
}

/* Between samples, impacts are spread evenly. */
static double get_impacts_until(const CaromSeries *series, double time)
{
    size_t index = count_before(series, time);
    if (index == 0 || index == series->count)
        return index ? (double)series->samples[index - 1].impacts : 0;
    const CaromSample *older = &series->samples[index - 1], *newer = older + 1;
    double share = (time - older->time) / (newer->time - older->time);
    return (double)older->impacts + floor(share * (double)(newer->impacts - older->impacts));
}

void carom_series_count_impacts(CaromSeries *series, double to, double *spans, size_t count)
{
    pthread_mutex_lock(&series->lock);
    double span = to / (double)count, before = 0;
    for (size_t i = 0; i < count; i++) {
        double until = get_impacts_until(series, span * (double)(i + 1));
        spans[i] = until - before;
        before = until;
    }
    pthread_mutex_unlock(&series->lock);
}

double carom_series_get_next_time(const CaromSeries *series)
{
    if (!series->count)
        return 0;
    return (round(series->samples[series->count - 1].time * series->rate) + 1) / series->rate;
}

double carom_series_find_outdated(const CaromSeries *series, double time, const CaromWatch *watch)
{
    for (size_t i = count_before(series, time); i < series->count; i++)
        if (memcmp(&series->samples[i].watch, watch, sizeof *watch) != 0)
            return series->samples[i].time;
    return INFINITY;
}

/* Leaves the newest quarter whole, and at most another quarter spread evenly before it. */
static void thin(CaromSeries *series, size_t capacity)
{
    size_t quarter = capacity / 4, old = series->count - quarter, kept = 1;
    double spacing = series->samples[old].time / (double)quarter;
    for (size_t i = 1; i < series->count; i++) {
        double last = series->samples[kept - 1].time;
        if (i >= old || floor(series->samples[i].time / spacing) > floor(last / spacing))
            series->samples[kept++] = series->samples[i];
    }
    series->count = kept;
}

static void make_room(CaromSeries *series, size_t limit)
{
    size_t most = CLAMP(limit / sizeof(CaromSample), MIN_CAPACITY, MAX_CAPACITY);
    if (series->count >= most)
        thin(series, most);
    if (series->count == series->capacity || series->capacity > most) {
        series->capacity = MIN(most, 2 * series->count + MIN_CAPACITY);
        series->samples = g_renew(CaromSample, series->samples, series->capacity);
    }
}

/* A sample visits every body, so crowds get fewer. */
static double choose_rate(size_t bodies)
{
    if (bodies <= 500)
        return 100;
    return bodies <= 20000 ? 20 : 10;
}

void carom_series_put(CaromSeries *series, const CaromFrame *frame, const CaromWatch *watch,
                      size_t limit)
{
    CaromSample sample = carom_sample_take(frame, watch);
    pthread_mutex_lock(&series->lock);
    size_t index = count_before(series, sample.time);
    if (index == series->count) {
        make_room(series, limit);
        series->samples[series->count++] = sample;
        series->rate = choose_rate(frame->body_count);
    } else if (series->samples[index].time == sample.time) {
        series->samples[index] = sample;
    }
    pthread_mutex_unlock(&series->lock);
}

void carom_series_cut(CaromSeries *series, double time)
{
    pthread_mutex_lock(&series->lock);
    series->count = count_before(series, time);
    pthread_mutex_unlock(&series->lock);
}

size_t carom_series_get_bytes(const CaromSeries *series)
{
    return series->capacity * sizeof(CaromSample);
}
