/* Fills a chart with a graph's curves, or with a histogram of speeds. */
#include "graph-plot.h"

#include "viewport.h"

#include <glib.h>
#include <glib/gi18n.h>

/* The share of a graph's span that it keeps ahead of the playhead. */
#define LEAD 0.2
/* In seconds: the least that a graph of the whole run spans. */
#define SHORTEST_RUN 1.0
#define HISTOGRAM_BARS 20
/* A histogram spans at least this many times the root mean square speed, so it holds still. */
#define HISTOGRAM_SPAN 2.5
/* The Maxwell curve of a mixture is that of an even sample of so many bodies. */
#define MAXWELL_BODIES 500
#define MAXWELL_POINTS_A_BAR 4

typedef struct {
    const CaromGraphPlan *plan;
    const CaromGraphData *data;
    CaromChart *chart;
    double from, to;
} Builder;

/* Where one coordinate of a curve comes from. */
typedef struct {
    const CaromSamples *samples;
    const CaromProbe *probe;
    size_t column;
    double average;
} Source;

static Source make_source(const Builder *builder, const CaromSamples *samples,
                          const CaromProbe *probe)
{
    return (Source){
        samples, probe, carom_watch_find(&samples->watch, probe),
        carom_graph_get_average(builder->plan->spec.average, probe, builder->data->frame->scene)};
}

static double read_sample(const Source *source, size_t index)
{
    if (source->probe->quantity == CAROM_QUANTITY_TIME)
        return source->samples->at[index].time;
    return carom_samples_read(source->samples, index, source->column, source->average);
}

/* The playhead usually lies between two samples, so its frame is the better source. */
static double read_now(const Source *source, const CaromFrame *frame, double in_frame)
{
    if (source->probe->quantity == CAROM_QUANTITY_TIME ||
        (source->average == 0 && carom_probe_is_in_frame(source->probe, frame->scene)))
        return in_frame;
    size_t count = carom_samples_count_before(source->samples, nextafter(frame->time, INFINITY));
    return count > 0 ? read_sample(source, count - 1) : NAN;
}

static void add_points(CaromCurve *curve, const Source *x, const Source *y, double from, double to,
                       size_t most)
{
    const CaromSamples *samples = y->samples;
    size_t first = carom_samples_count_before(samples, from);
    size_t end = carom_samples_count_before(samples, nextafter(to, INFINITY));
    size_t stride = end > first ? (end - first - 1) / most + 1 : 1;
    /* Whole strides from the start, so that a moving range keeps picking the same samples. */
    for (size_t i = first + (stride - first % stride) % stride; i < end; i += stride)
        carom_curve_add(
            curve, (CaromChartPoint){samples->at[i].time, read_sample(x, i), read_sample(y, i)});
}

static void add_present_run(const Builder *builder)
{
    const CaromGraphPlan *plan = builder->plan;
    const CaromGraphData *data = builder->data;
    const CaromFrame *frame = data->frame;
    CaromProbe probes[CAROM_MAX_GRAPH_PROBES];
    double values[CAROM_MAX_GRAPH_PROBES];
    carom_probes_read(probes, carom_graph_plan_list_probes(plan, probes), frame, NULL, values);
    for (size_t i = 0; i < plan->curve_count; i++) {
        const CaromPlannedCurve *planned = &plan->curves[i];
        CaromCurve *curve = carom_chart_add_curve(builder->chart, planned->name, planned->color);
        curve->style = planned->is_total ? CAROM_CURVE_TOTAL : CAROM_CURVE_LINE;
        Source x = make_source(builder, data->samples, &planned->x);
        Source y = make_source(builder, data->samples, &planned->y);
        curve->now = (CaromChartPoint){frame->time, read_now(&x, frame, values[2 * i + 1]),
                                       read_now(&y, frame, values[2 * i])};
        double to = data->stops_at_playhead ? nextafter(frame->time, -1) : builder->to;
        add_points(curve, &x, &y, builder->from, to, data->most_points);
        if (data->stops_at_playhead)
            carom_curve_add(curve, curve->now);
    }
}

static bool has_values(const CaromCurve *curve)
{
    size_t count;
    const CaromChartPoint *points = carom_curve_get_points(curve, &count);
    for (size_t i = 0; i < count; i++)
        if (!isnan(points[i].x) && !isnan(points[i].y))
            return true;
    return false;
}

/* Where a run has one curve, its colour can tell the runs apart. */
static uint32_t choose_run_color(const CaromGraphPlan *plan, const CaromEarlierRun *run,
                                 uint32_t own)
{
    if (run->number == 0 || plan->curve_count > 1)
        return own;
    size_t index = 0;
    for (int left = run->number; left > 0; index++)
        left -= !carom_paint_resembles(carom_graph_get_color(index), own, 40);
    return carom_graph_get_color(index - 1);
}

static void add_earlier_run(const Builder *builder, const CaromEarlierRun *run)
{
    const CaromGraphPlan *plan = builder->plan;
    for (size_t i = 0; i < plan->curve_count; i++) {
        const CaromPlannedCurve *planned = &plan->curves[i];
        CaromCurve *curve = carom_chart_add_curve(builder->chart, planned->name,
                                                  choose_run_color(plan, run, planned->color));
        if (!curve)
            return;
        carom_chart_set_text(curve->run, run->name);
        static const double dashes[] = {4, 1.5, 8};
        curve->dash =
            run->number > 0 ? dashes[(size_t)(run->number - 1) % G_N_ELEMENTS(dashes)] : 0;
        Source x = make_source(builder, run->samples, &planned->x);
        Source y = make_source(builder, run->samples, &planned->y);
        add_points(curve, &x, &y, builder->from, builder->to, builder->data->most_points);
        if (has_values(curve))
            continue;
        carom_buffer_clear(&curve->points);
        builder->chart->curve_count--;
    }
}

static void plot_runs(const CaromGraphPlan *plan, const CaromGraphData *data, CaromChart *chart)
{
    double now = data->frame->time, span = plan->spec.span;
    Builder builder = {plan, data, chart, 0, fmax(fmax(now, data->whole_until), SHORTEST_RUN)};
    if (span != CAROM_WHOLE_RUN) {
        builder.to = fmax(span, now + LEAD * span);
        builder.from = builder.to - span;
    }
    chart->keys_are_times = true;
    chart->x_is_key = plan->spec.x.quantity == CAROM_QUANTITY_TIME;
    chart->cursor = now;
    if (chart->x_is_key) {
        chart->x.from = builder.from;
        chart->x.to = builder.to;
    }
    add_present_run(&builder);
    for (size_t i = 0; i < data->earlier_count; i++)
        add_earlier_run(&builder, &data->earlier[i]);
    for (size_t i = 0; data->samples->watch.count == CAROM_MAX_PROBES && i < plan->curve_count; i++)
        if (carom_watch_find(&data->samples->watch, &plan->curves[i].y) == CAROM_NO_COLUMN)
            carom_chart_set_text(chart->note, _("Too many curves: close a graph"));
}

/* In two dimensions, the share of bodies for each unit of speed is (m v / kT) exp(-m v² / 2kT). */
static void add_maxwell_curve(CaromChart *chart, const CaromFrameBody *const *bodies, size_t count,
                              double temperature)
{
    enum { POINTS = HISTOGRAM_BARS * MAXWELL_POINTS_A_BAR };
    double sums[POINTS + 1] = {0}, step = chart->x.to / POINTS;
    size_t stride = (count - 1) / MAXWELL_BODIES + 1, taken = 0;
    for (size_t i = 0; i < count; i += stride, taken++) {
        double ratio = carom_object_get_mass(bodies[i]->object) / temperature;
        for (int k = 0; k <= POINTS; k++)
            sums[k] += ratio * k * step * exp(-ratio * k * step * k * step / 2);
    }
    CaromCurve *curve = carom_chart_add_curve(chart, _("Maxwell"), carom_graph_get_color(1));
    double to_bodies = MAXWELL_POINTS_A_BAR * step * (double)count / (double)taken;
    for (int k = 0; k <= POINTS; k++)
        carom_curve_add(curve, (CaromChartPoint){k * step, k * step, sums[k] * to_bodies});
}

static void add_bars(CaromChart *chart, const CaromFrameBody *const *bodies, size_t count)
{
    double width = chart->x.to / HISTOGRAM_BARS, counts[HISTOGRAM_BARS] = {0};
    for (size_t i = 0; i < count; i++)
        counts[(size_t)fmin(vec_length(bodies[i]->motion.velocity) / width, HISTOGRAM_BARS - 1)]++;
    CaromCurve *curve = carom_chart_add_curve(chart, _("bodies"), carom_graph_get_color(0));
    curve->style = CAROM_CURVE_BARS;
    curve->now.y = (double)count;
    for (int i = 0; i < HISTOGRAM_BARS; i++) {
        /* The same product as in the Maxwell curve, so that a table lines the two up. */
        double speed = (i + 0.5) * MAXWELL_POINTS_A_BAR *
                       (chart->x.to / (HISTOGRAM_BARS * MAXWELL_POINTS_A_BAR));
        carom_curve_add(curve, (CaromChartPoint){speed, speed, counts[i]});
    }
}

static void plot_speeds(const CaromGraphPlan *plan, const CaromFrame *frame, CaromChart *chart)
{
    const CaromSubject *subject = &plan->spec.y.of;
    g_autofree const CaromFrameBody **bodies = g_new(const CaromFrameBody *, frame->body_count);
    size_t count = 0;
    double fastest = 0, squares = 0, temperature;
    for (size_t i = 0; i < frame->body_count; i++) {
        if (!carom_subject_holds_body(subject, &frame->bodies[i], frame))
            continue;
        double speed = vec_length(frame->bodies[i].motion.velocity);
        bodies[count++] = &frame->bodies[i];
        fastest = fmax(fastest, speed);
        squares += speed * speed;
    }
    double reach = fmax(fastest, HISTOGRAM_SPAN * sqrt(squares / fmax((double)count, 1)));
    bool moves = reach > plan->typical_speed * 1e-9;
    double step = carom_round_up((moves ? reach : plan->typical_speed) / 5);
    chart->x = (CaromChartAxis){.unit = "m/s", .to = step * ceil(fmax(reach / step, 2))};
    carom_chart_set_text(chart->x.title, _("speed"));
    add_bars(chart, bodies, count);
    carom_probes_read(&(CaromProbe){CAROM_QUANTITY_TEMPERATURE, *subject}, 1, frame, NULL,
                      &temperature);
    if (!moves || count < 2 || !(temperature > 0))
        return;
    add_maxwell_curve(chart, bodies, count, temperature);
    char value[CAROM_QUANTITY_SIZE];
    g_autofree char *note =
        g_strdup_printf(_("temperature %s"), carom_paint_format_quantity(temperature, "J", value));
    carom_chart_set_text(chart->note, note);
}

CaromChart *carom_graph_plot(const CaromGraphPlan *plan, const CaromGraphData *data)
{
    CaromChart *chart = carom_chart_new();
    chart->x = plan->x;
    chart->y = plan->y;
    if (plan->fault[0])
        carom_chart_set_text(chart->note, plan->fault);
    else if (plan->spec.y.quantity == CAROM_QUANTITY_SPEEDS)
        plot_speeds(plan, data->frame, chart);
    else
        plot_runs(plan, data, chart);
    return chart;
}
