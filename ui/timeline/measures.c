#include "measures.h"

#define BLUE 0x5aa7ff
#define AMBER 0xf2b134
#define GREEN 0x3ecf8e
#define PINK 0xf58fc8
#define VIOLET 0xb18cff
#define RED 0xf0625d
/* Thin lines whose colours are this close, per channel, cannot be told apart. */
#define SAME_COLOR 40

/* Impacts are counted over this many seconds. */
#define RATE_WINDOW 0.5
#define HISTOGRAM_BARS 20
/* Below this share of a typical value lies rounding. */
#define NOISE_SHARE 1e-9

typedef struct {
    const char *name, *title, *unit;
    int mass_power, speed_power, length_power; /* Of a typical value. */
} Description;

static const Description descriptions[CAROM_MEASURE_COUNT] = {
    [CAROM_MEASURE_ENERGY] = {"energy", "energy", "J", 1, 2, 0},
    [CAROM_MEASURE_IMPACTS] = {"impacts", "impacts", "1/s", 0, 0, 0},
    [CAROM_MEASURE_MOMENTUM] = {"momentum", "momentum", "kg·m/s", 1, 1, 0},
    [CAROM_MEASURE_BODY_X] = {"selected position x", "position x", "m", 0, 0, 1},
    [CAROM_MEASURE_BODY_Y] = {"selected position y", "position y", "m", 0, 0, 1},
    [CAROM_MEASURE_BODY_SPEED] = {"selected speed", "speed", "m/s", 0, 1, 0},
    [CAROM_MEASURE_BODY_MOMENTUM_X] = {"selected momentum x", "momentum x", "kg·m/s", 1, 1, 0},
    [CAROM_MEASURE_BODY_MOMENTUM_Y] = {"selected momentum y", "momentum y", "kg·m/s", 1, 1, 0},
    [CAROM_MEASURE_SPEEDS] = {"speeds", "bodies by speed", NULL, 0, 0, 0},
    [CAROM_MEASURE_FRAME_TIME] = {"frame time", "frame time", "ms", 0, 0, 0},
};

const char *carom_measure_get_name(CaromMeasure measure)
{
    return descriptions[measure].name;
}

bool carom_measure_is_over_time(CaromMeasure measure)
{
    return measure != CAROM_MEASURE_SPEEDS && measure != CAROM_MEASURE_FRAME_TIME;
}

void carom_reading_init(CaromReading *reading, CaromEditor *editor, const GArray *frame_times,
                        double from, double to, size_t limit)
{
    CaromPlayback *playback = carom_editor_get_playback(editor);
    CaromSeries *previous = carom_playback_get_previous_series(playback);
    double start = from - RATE_WINDOW;
    *reading = (CaromReading){
        editor,
        frame_times,
        from,
        to,
        carom_series_get_range(carom_playback_get_series(playback), start, to, limit),
        previous ? carom_series_get_range(previous, start, to, limit) : NULL,
        carom_sample_take(carom_playback_get_frame(playback), carom_playback_get_watch(playback)),
    };
}

void carom_reading_clear(CaromReading *reading)
{
    g_array_unref(reading->samples);
    g_clear_pointer(&reading->previous, g_array_unref);
}

/* Where a curve's values come from. */
typedef struct Source Source;
struct Source {
    double (*read)(const Source *source, const CaromSample *sample);
    CaromMeasure measure;
    CaromKey key;
    const CaromWatch *watch;
    const GArray *samples;
};

static double read_kinetic(const Source *source, const CaromSample *sample)
{
    return sample->totals.kinetic;
}

static double read_potential(const Source *source, const CaromSample *sample)
{
    return sample->totals.potential;
}

static double read_energy(const Source *source, const CaromSample *sample)
{
    return sample->totals.kinetic + sample->totals.potential;
}

static double read_momentum_x(const Source *source, const CaromSample *sample)
{
    return sample->totals.momentum.x;
}

static double read_momentum_y(const Source *source, const CaromSample *sample)
{
    return sample->totals.momentum.y;
}

static double read_rate(const Source *source, const CaromSample *sample)
{
    const CaromSample *samples = (const CaromSample *)source->samples->data;
    size_t before = carom_samples_count_before(samples, source->samples->len,
                                               sample->time - RATE_WINDOW + 1e-9);
    if (!before)
        return (double)sample->impacts / fmax(sample->time, RATE_WINDOW);
    const CaromSample *earlier = &samples[before - 1];
    return fmax((double)sample->impacts - (double)earlier->impacts, 0) /
           (sample->time - earlier->time);
}

static double measure_body(CaromMeasure measure, const CaromBodySample *body)
{
    switch (measure) {
    case CAROM_MEASURE_BODY_X:
        return body->position.x;
    case CAROM_MEASURE_BODY_Y:
        return body->position.y;
    case CAROM_MEASURE_BODY_MOMENTUM_X:
        return body->mass * body->velocity.x;
    case CAROM_MEASURE_BODY_MOMENTUM_Y:
        return body->mass * body->velocity.y;
    default:
        return vec_length(body->velocity);
    }
}

static double read_body(const Source *source, const CaromSample *sample)
{
    const CaromBodySample *body = carom_sample_find_body(sample, source->key);
    return body ? measure_body(source->measure, body) : NAN;
}

/* The watched bodies as one: their centre of mass, whose momentum is their sum. */
static double read_together(const Source *source, const CaromSample *sample)
{
    CaromBodySample whole = {0};
    for (size_t i = 0; i < CAROM_MAX_WATCHED; i++) {
        const CaromBodySample *body = &sample->bodies[i];
        if (sample->watch.keys[i] != source->watch->keys[i])
            return NAN;
        whole.position = vec_add_scaled(whole.position, body->position, body->mass);
        whole.velocity = vec_add_scaled(whole.velocity, body->velocity, body->mass);
        whole.mass += body->mass;
    }
    if (whole.mass == 0)
        return NAN;
    whole.position = vec_scale(whole.position, 1 / whole.mass);
    whole.velocity = vec_scale(whole.velocity, 1 / whole.mass);
    return measure_body(source->measure, &whole);
}

typedef struct {
    const CaromReading *reading;
    CaromChart *chart;
    bool previous;
} Builder;

static void add_curve(const Builder *builder, const char *name, uint32_t color, Source source)
{
    source.samples = builder->previous ? builder->reading->previous : builder->reading->samples;
    CaromCurve *curve = carom_chart_add_curve(builder->chart, name, color);
    curve->previous = builder->previous;
    curve->is_total = source.read == read_energy || source.read == read_together;
    curve->now = builder->previous ? NAN : source.read(&source, &builder->reading->now);
    for (guint i = 0; i < source.samples->len; i++) {
        const CaromSample *sample = &g_array_index(source.samples, CaromSample, i);
        carom_curve_add(curve, sample->time, source.read(&source, sample));
    }
}

/* A body's own colour, unless an earlier curve has one like it. */
static uint32_t choose_color(uint32_t *taken, size_t count, uint32_t own)
{
    const uint32_t choices[] = {own, BLUE, AMBER, GREEN, PINK, VIOLET, RED};
    for (size_t choice = 0; choice < G_N_ELEMENTS(choices); choice++) {
        size_t i = 0;
        while (i < count && !carom_paint_resembles(taken[i], choices[choice], SAME_COLOR))
            i++;
        if (i == count)
            return taken[count] = choices[choice];
    }
    return taken[count] = own;
}

static void add_bodies(const Builder *builder, CaromMeasure measure)
{
    const CaromWatch *watch = &builder->reading->now.watch;
    const CaromScene *scene = carom_editor_get_frame(builder->reading->editor)->scene;
    uint32_t taken[CAROM_MAX_WATCHED];
    size_t count = 0;
    for (size_t i = 0; i < CAROM_MAX_WATCHED; i++) {
        const CaromObject *body = carom_scene_find(scene, watch->keys[i]);
        if (body && carom_kind_is_body(body->kind))
            add_curve(builder, body->id, choose_color(taken, count++, carom_object_get_color(body)),
                      (Source){.read = read_body, .measure = measure, .key = body->key});
    }
    bool adds_up =
        measure == CAROM_MEASURE_BODY_MOMENTUM_X || measure == CAROM_MEASURE_BODY_MOMENTUM_Y;
    if (count > 1)
        add_curve(builder, adds_up ? "sum" : "centre", CAROM_CURVE_PLAIN,
                  (Source){.read = read_together, .measure = measure, .watch = watch});
}

static void add_over_time(const Builder *builder, CaromMeasure measure)
{
    if (measure == CAROM_MEASURE_ENERGY) {
        add_curve(builder, "total", CAROM_CURVE_PLAIN, (Source){.read = read_energy});
        add_curve(builder, "kinetic", BLUE, (Source){.read = read_kinetic});
        add_curve(builder, "potential", AMBER, (Source){.read = read_potential});
    } else if (measure == CAROM_MEASURE_IMPACTS) {
        add_curve(builder, "rate", CAROM_CURVE_PLAIN, (Source){.read = read_rate});
    } else if (measure == CAROM_MEASURE_MOMENTUM) {
        add_curve(builder, "x", GREEN, (Source){.read = read_momentum_x});
        add_curve(builder, "y", PINK, (Source){.read = read_momentum_y});
    } else {
        add_bodies(builder, measure);
    }
}

static void add_speeds(CaromChart *chart, const CaromFrame *frame, double typical)
{
    double fastest = 0;
    for (size_t i = 0; i < frame->body_count; i++)
        fastest = fmax(fastest, vec_length(frame->bodies[i].motion.velocity));
    chart->x_title = "speed";
    chart->x_unit = "m/s";
    chart->to = carom_round_up(fastest > typical * NOISE_SHARE ? fastest : typical);
    chart->bar_width = chart->to / HISTOGRAM_BARS;
    size_t counts[HISTOGRAM_BARS] = {0};
    for (size_t i = 0; i < frame->body_count; i++) {
        double bar = vec_length(frame->bodies[i].motion.velocity) / chart->bar_width;
        counts[(size_t)fmin(bar, HISTOGRAM_BARS - 1)]++;
    }
    CaromCurve *curve = carom_chart_add_curve(chart, "bodies", BLUE);
    curve->now = (double)frame->body_count;
    for (size_t i = 0; i < HISTOGRAM_BARS; i++)
        carom_curve_add(curve, ((double)i + 0.5) * chart->bar_width, (double)counts[i]);
}

static void add_frame_times(CaromChart *chart, const GArray *times)
{
    chart->x_title = "frame";
    chart->to = CAROM_FRAME_TIMES - 1;
    CaromCurve *curve = carom_chart_add_curve(chart, "drawing", VIOLET);
    for (guint i = 0; i < times->len; i++) {
        curve->now = 1000 * g_array_index(times, double, i);
        carom_curve_add(curve, i, curve->now);
    }
}

CaromChart *carom_reading_chart(const CaromReading *reading, CaromMeasure measure)
{
    const Description *description = &descriptions[measure];
    CaromEditor *editor = reading->editor;
    double speed = carom_editor_get_scale(editor, CAROM_SCALE_SPEED);
    CaromChart *chart = carom_chart_new();
    chart->title = description->title;
    chart->unit = description->unit;
    chart->noise =
        NOISE_SHARE * pow(speed, description->speed_power) *
        pow(carom_editor_get_scale(editor, CAROM_SCALE_MASS), description->mass_power) *
        pow(carom_editor_get_scale(editor, CAROM_SCALE_LENGTH), description->length_power);
    if (measure == CAROM_MEASURE_SPEEDS) {
        add_speeds(chart, carom_editor_get_frame(editor), speed);
    } else if (measure == CAROM_MEASURE_FRAME_TIME) {
        add_frame_times(chart, reading->frame_times);
    } else {
        chart->x_title = "time";
        chart->x_unit = "s";
        chart->from = reading->from;
        chart->to = reading->to;
        chart->cursor = reading->now.time;
        add_over_time(&(Builder){reading, chart, false}, measure);
        if (reading->previous)
            add_over_time(&(Builder){reading, chart, true}, measure);
    }
    return chart;
}
