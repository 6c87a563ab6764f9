/* Turns a run's samples into charts. */
#include "measures.h"

#include <glib/gi18n.h>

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
/* Values below this share of a typical one are rounding errors. */
#define NOISE_SHARE 1e-9
/* As a share of the scene's size. The settling of a body at rest stays well below this. */
#define LEAST_TRAVEL 0.005

typedef struct {
    const char *name, *title, *unit;
    int mass_power, speed_power, length_power; /* Of a typical value. */
} Description;

static const Description descriptions[CAROM_MEASURE_COUNT] = {
    [CAROM_MEASURE_ENERGY] = {N_("energy"), N_("energy"), "J", 1, 2, 0},
    [CAROM_MEASURE_IMPACTS] = {N_("impacts"), N_("impacts"), "1/s", 0, 0, 0},
    [CAROM_MEASURE_MOMENTUM] = {N_("momentum"), N_("momentum"), "kg·m/s", 1, 1, 0},
    [CAROM_MEASURE_BODY_X] = {N_("selected position x"), N_("position x"), "m", 0, 0, 1},
    [CAROM_MEASURE_BODY_Y] = {N_("selected position y"), N_("position y"), "m", 0, 0, 1},
    [CAROM_MEASURE_BODY_SPEED] = {N_("selected speed"), N_("speed"), "m/s", 0, 1, 0},
    [CAROM_MEASURE_BODY_MOMENTUM_X] = {N_("selected momentum x"), N_("momentum x"), "kg·m/s", 1, 1,
                                       0},
    [CAROM_MEASURE_BODY_MOMENTUM_Y] = {N_("selected momentum y"), N_("momentum y"), "kg·m/s", 1, 1,
                                       0},
    [CAROM_MEASURE_SPEEDS] = {N_("speeds"), N_("bodies by speed"), NULL, 0, 0, 0},
    [CAROM_MEASURE_FRAME_TIME] = {N_("frame time"), N_("frame time"), "ms", 0, 0, 0},
};

const char *carom_measure_get_name(CaromMeasure measure)
{
    return _(descriptions[measure].name);
}

bool carom_measure_is_over_time(CaromMeasure measure)
{
    return measure != CAROM_MEASURE_SPEEDS && measure != CAROM_MEASURE_FRAME_TIME;
}

static void end_with(GArray *samples, const CaromSample *last)
{
    g_array_set_size(samples, carom_samples_count_before((const CaromSample *)samples->data,
                                                         samples->len, last->time));
    g_array_append_vals(samples, last, 1);
}

void carom_chart_data_init(CaromChartData *chart_data, CaromEditor *editor,
                           const GArray *frame_times, double from, double to, size_t limit)
{
    CaromPlayback *playback = carom_editor_get_playback(editor);
    CaromSeries *previous = carom_playback_get_previous_series(playback);
    double start = from - RATE_WINDOW;
    *chart_data = (CaromChartData){
        editor,
        frame_times,
        from,
        to,
        carom_series_get_range(carom_playback_get_series(playback), start, to, limit),
        previous ? carom_series_get_range(previous, start, to, limit) : NULL,
        carom_sample_take(carom_playback_get_frame(playback), carom_playback_get_watch(playback)),
    };
    if (to == chart_data->now.time)
        end_with(chart_data->samples, &chart_data->now);
}

void carom_chart_data_clear(CaromChartData *chart_data)
{
    g_array_unref(chart_data->samples);
    g_clear_pointer(&chart_data->previous, g_array_unref);
}

/* Where a curve's values come from. */
typedef struct CurveSource CurveSource;
struct CurveSource {
    double (*read)(const CurveSource *source, const CaromSample *sample);
    CaromMeasure measure;
    CaromKey key;
    const CaromWatch *watch;
    const GArray *samples;
};

static double read_kinetic(const CurveSource *source, const CaromSample *sample)
{
    return sample->totals.kinetic;
}

static double read_potential(const CurveSource *source, const CaromSample *sample)
{
    return sample->totals.potential - sample->totals.elastic;
}

static double read_elastic(const CurveSource *source, const CaromSample *sample)
{
    return sample->totals.elastic;
}

static double read_energy(const CurveSource *source, const CaromSample *sample)
{
    return sample->totals.kinetic + sample->totals.potential;
}

static double read_momentum_x(const CurveSource *source, const CaromSample *sample)
{
    return sample->totals.momentum.x;
}

static double read_momentum_y(const CurveSource *source, const CaromSample *sample)
{
    return sample->totals.momentum.y;
}

static double read_rate(const CurveSource *source, const CaromSample *sample)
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

static double read_body(const CurveSource *source, const CaromSample *sample)
{
    const CaromBodySample *body = carom_sample_find_body(sample, source->key);
    return body ? measure_body(source->measure, body) : NAN;
}

/* The watched bodies as one: their centre of mass, whose momentum is their sum. */
static double read_combined(const CurveSource *source, const CaromSample *sample)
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
    const CaromChartData *chart_data;
    CaromChart *chart;
    bool previous;
} Builder;

static void add_curve(const Builder *builder, const char *name, uint32_t color, CurveSource source)
{
    source.samples =
        builder->previous ? builder->chart_data->previous : builder->chart_data->samples;
    CaromCurve *curve = carom_chart_add_curve(builder->chart, name, color);
    curve->previous = builder->previous;
    curve->is_total = source.read == read_energy || source.read == read_combined;
    curve->now = builder->previous ? NAN : source.read(&source, &builder->chart_data->now);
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
    const CaromWatch *watch = &builder->chart_data->now.watch;
    const CaromScene *scene = carom_editor_get_frame(builder->chart_data->editor)->scene;
    uint32_t taken[CAROM_MAX_WATCHED];
    size_t count = 0;
    for (size_t i = 0; i < CAROM_MAX_WATCHED; i++) {
        const CaromObject *body = carom_scene_find(scene, watch->keys[i]);
        if (body && carom_object_is_body(body))
            add_curve(builder, body->id, choose_color(taken, count++, carom_object_get_color(body)),
                      (CurveSource){.read = read_body, .measure = measure, .key = body->key});
    }
    bool adds_up =
        measure == CAROM_MEASURE_BODY_MOMENTUM_X || measure == CAROM_MEASURE_BODY_MOMENTUM_Y;
    if (count > 1)
        add_curve(builder, adds_up ? _("sum") : _("centre"), CAROM_CURVE_PLAIN,
                  (CurveSource){.read = read_combined, .measure = measure, .watch = watch});
}

static bool has_springs(const CaromScene *scene)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        if (carom_object_is_joint(objects[i]) && carom_joint_get_type(objects[i]) == CAROM_SPRING)
            return true;
    return false;
}

static void add_over_time(const Builder *builder, CaromMeasure measure)
{
    if (measure == CAROM_MEASURE_ENERGY) {
        add_curve(builder, _("total"), CAROM_CURVE_PLAIN, (CurveSource){.read = read_energy});
        add_curve(builder, _("kinetic"), BLUE, (CurveSource){.read = read_kinetic});
        add_curve(builder, _("potential"), AMBER, (CurveSource){.read = read_potential});
        if (has_springs(carom_editor_get_frame(builder->chart_data->editor)->scene))
            add_curve(builder, _("springs"), GREEN, (CurveSource){.read = read_elastic});
    } else if (measure == CAROM_MEASURE_IMPACTS) {
        add_curve(builder, _("rate"), CAROM_CURVE_PLAIN, (CurveSource){.read = read_rate});
    } else if (measure == CAROM_MEASURE_MOMENTUM) {
        add_curve(builder, _("x"), GREEN, (CurveSource){.read = read_momentum_x});
        add_curve(builder, _("y"), PINK, (CurveSource){.read = read_momentum_y});
    } else {
        add_bodies(builder, measure);
    }
}

static void add_speeds(CaromChart *chart, const CaromFrame *frame, double typical)
{
    double fastest = 0;
    for (size_t i = 0; i < frame->body_count; i++)
        fastest = fmax(fastest, vec_length(frame->bodies[i].motion.velocity));
    chart->x_title = _("speed");
    chart->x_unit = "m/s";
    chart->to = carom_round_up(fastest > typical * NOISE_SHARE ? fastest : typical);
    chart->bar_width = chart->to / HISTOGRAM_BARS;
    size_t counts[HISTOGRAM_BARS] = {0};
    for (size_t i = 0; i < frame->body_count; i++) {
        double bar = vec_length(frame->bodies[i].motion.velocity) / chart->bar_width;
        counts[(size_t)fmin(bar, HISTOGRAM_BARS - 1)]++;
    }
    CaromCurve *curve = carom_chart_add_curve(chart, _("bodies"), BLUE);
    curve->now = (double)frame->body_count;
    for (size_t i = 0; i < HISTOGRAM_BARS; i++)
        carom_curve_add(curve, ((double)i + 0.5) * chart->bar_width, (double)counts[i]);
}

static void add_frame_times(CaromChart *chart, const GArray *times)
{
    chart->x_title = _("frame");
    chart->to = CAROM_FRAME_TIMES - 1;
    CaromCurve *curve = carom_chart_add_curve(chart, _("drawing"), VIOLET);
    for (guint i = 0; i < times->len; i++) {
        curve->now = 1000 * g_array_index(times, double, i);
        carom_curve_add(curve, i, curve->now);
    }
}

CaromChart *carom_chart_data_plot(const CaromChartData *chart_data, CaromMeasure measure)
{
    const Description *description = &descriptions[measure];
    CaromEditor *editor = chart_data->editor;
    double speed = carom_editor_get_scale(editor, CAROM_SCALE_SPEED);
    CaromChart *chart = carom_chart_new();
    chart->title = _(description->title);
    chart->unit = description->unit;
    chart->noise =
        NOISE_SHARE * pow(speed, description->speed_power) *
        pow(carom_editor_get_scale(editor, CAROM_SCALE_MASS), description->mass_power) *
        pow(carom_editor_get_scale(editor, CAROM_SCALE_LENGTH), description->length_power);
    /* The origin is arbitrary, and a swing far from it would draw a flat line. */
    if (measure == CAROM_MEASURE_BODY_X || measure == CAROM_MEASURE_BODY_Y)
        chart->least_span = LEAST_TRAVEL * carom_editor_get_scale(editor, CAROM_SCALE_LENGTH);
    if (measure == CAROM_MEASURE_SPEEDS) {
        add_speeds(chart, carom_editor_get_frame(editor), speed);
    } else if (measure == CAROM_MEASURE_FRAME_TIME) {
        add_frame_times(chart, chart_data->frame_times);
    } else {
        chart->x_title = _("time");
        chart->x_unit = "s";
        chart->from = chart_data->from;
        chart->to = chart_data->to;
        chart->cursor = chart_data->now.time;
        add_over_time(&(Builder){chart_data, chart, false}, measure);
        if (chart_data->previous)
            add_over_time(&(Builder){chart_data, chart, true}, measure);
    }
    return chart;
}
