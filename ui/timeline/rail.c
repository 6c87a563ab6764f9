#include "rail.h"

#include "draw/paint.h"

#define MARGIN 10.0
#define RAIL_Y 25.0
#define RAIL_HALF 3.0
#define KNOB_RADIUS 8.0
#define TICK_FOOT 17.0
#define TICK_PITCH 2.0
#define MARK_TIP 34.0
#define MARK_HALF 4.5
#define LABEL_Y 50.0
#define LABEL_SIZE 10.0
#define LETTER_WIDTH 6.1
#define LABEL_GAP 8.0
#define LONGEST_LABEL 28
#define LABEL_SEARCH 4

#define RAIL_COLOR 0x33343b
#define COMPUTED_COLOR 0x46536e
#define PLAYED_COLOR 0x5aa7ff
#define MARK_COLOR 0xf2b134
#define DIM_COLOR 0x8f9097
#define BRIGHT_COLOR 0xffffff

/* Live changes too close together to tell apart, such as one drag. */
typedef struct {
    double left, right;
    const CaromEdit *first, *last;
    const char *label;
} Cluster;

static double get_length(const CaromRail *rail)
{
    return fmax(rail->width - 2 * MARGIN, TICK_PITCH);
}

static double get_position(const CaromRail *rail, double time)
{
    return MARGIN + fmin(time / rail->span, 1) * get_length(rail);
}

double carom_rail_get_time(const CaromRail *rail, double position)
{
    return fmax(position - MARGIN, 0) / get_length(rail) * rail->span;
}

static void draw_bar(const CaromRail *rail, cairo_t *cr, double until, uint32_t color)
{
    CaromBounds box = {{MARGIN - RAIL_HALF, RAIL_Y - RAIL_HALF},
                       {get_position(rail, until) + RAIL_HALF, RAIL_Y + RAIL_HALF}};
    carom_paint_color(cr, color, 1);
    carom_paint_trace_rounded(cr, box, RAIL_HALF);
    cairo_fill(cr);
}

/* Spans are a power of two in seconds, so that ticks keep their impacts while the rail grows. */
static void draw_impacts(const CaromRail *rail, cairo_t *cr)
{
    double span = exp2(ceil(log2(rail->span * TICK_PITCH / get_length(rail))));
    size_t count = (size_t)(rail->span / span) + 1;
    g_autofree double *impacts = g_new(double, count);
    carom_series_count_impacts(carom_playback_get_series(rail->playback), span * (double)count,
                               impacts, count);
    double most = 4;
    for (size_t i = 0; i < count; i++)
        most = fmax(most, impacts[i]);
    for (size_t i = 0; i < count; i++)
        if (impacts[i] > 0)
            cairo_rectangle(cr, get_position(rail, span * ((double)i + 0.5)) - 0.5, TICK_FOOT, 1,
                            -round(2 + 9 * sqrt(impacts[i] / most)));
    carom_paint_color(cr, DIM_COLOR, 0.7);
    cairo_fill(cr);
}

/* An edit without a label belongs to the one before it. */
static const char *get_label(const CaromRun *run, size_t index, double since)
{
    for (int i = 0; i < LABEL_SEARCH && index > 0 && !*carom_run_get_edit(run, index)->label; i++)
        index -= carom_run_get_edit(run, index - 1)->time >= since;
    return carom_run_get_edit(run, index)->label;
}

static GArray *find_clusters(const CaromRail *rail)
{
    const CaromRun *run = carom_playback_get_run(rail->playback);
    GArray *clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    double reach = 2 * MARK_HALF / get_length(rail) * rail->span;
    for (size_t next = 0; next < carom_run_get_edit_count(run);) {
        Cluster cluster = {.first = carom_run_get_edit(run, next)};
        cluster.last = cluster.first;
        for (size_t end;
             (end = carom_run_count_edits_until(run, cluster.last->time + reach)) > next;
             next = end)
            cluster.last = carom_run_get_edit(run, end - 1);
        cluster.label = get_label(run, next - 1, cluster.first->time);
        cluster.left = get_position(rail, cluster.first->time);
        cluster.right = get_position(rail, cluster.last->time);
        g_array_append_val(clusters, cluster);
    }
    return clusters;
}

static void draw_mark(cairo_t *cr, const Cluster *cluster)
{
    cairo_move_to(cr, cluster->left, MARK_TIP);
    cairo_line_to(cr, cluster->right, MARK_TIP);
    cairo_line_to(cr, cluster->right + MARK_HALF, MARK_TIP + 7);
    cairo_line_to(cr, cluster->left - MARK_HALF, MARK_TIP + 7);
    carom_paint_color(cr, MARK_COLOR, 1);
    cairo_fill(cr);
}

/* Centres the text on `position` unless that covers one of the `taken` stretches, which it joins.
 */
static void draw_label(const CaromRail *rail, cairo_t *cr, GArray *taken, double position,
                       const char *text)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_LABEL));
    double half = LETTER_WIDTH * (double)g_utf8_strlen(start, -1) / 2;
    position = fmax(fmin(position, rail->width - half), half);
    CaromVec stretch = {position - half - LABEL_GAP / 2, position + half + LABEL_GAP / 2};
    for (guint i = 0; i < taken->len; i++) {
        CaromVec other = g_array_index(taken, CaromVec, i);
        if (stretch.x < other.y && other.x < stretch.y)
            return;
    }
    g_array_append_val(taken, stretch);
    carom_paint_text(cr, vec(position, LABEL_Y), vec(0.5, 0.5), LABEL_SIZE, start);
}

static void draw_hover(const CaromRail *rail, cairo_t *cr, GArray *taken, const GArray *clusters)
{
    double time = carom_rail_get_time(rail, rail->hover);
    const char *label = NULL;
    const CaromRun *run = carom_playback_get_run(rail->playback);
    for (guint i = 0; i < clusters->len; i++) {
        const Cluster *cluster = &g_array_index(clusters, Cluster, i);
        if (rail->hover < cluster->left - MARK_HALF || rail->hover > cluster->right + MARK_HALF)
            continue;
        size_t done = carom_run_count_edits_until(run, fmax(time, cluster->first->time));
        time = carom_run_get_edit(run, done - 1)->time;
        label = get_label(run, done - 1, cluster->first->time);
        break;
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *text = g_strconcat(g_ascii_formatd(digits, sizeof digits, "%.2f", time), " s",
                                        label ? " " : NULL, label, NULL);
    carom_paint_color(cr, BRIGHT_COLOR, 0.85);
    draw_label(rail, cr, taken, rail->hover, text);
}

static void draw_notes(const CaromRail *rail, cairo_t *cr, double computed)
{
    g_autoptr(GArray) clusters = find_clusters(rail);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    if (!isnan(rail->hover))
        draw_hover(rail, cr, taken, clusters);
    /* The newest changes get their labels first. */
    for (guint i = clusters->len; i-- > 0;) {
        const Cluster *cluster = &g_array_index(clusters, Cluster, i);
        draw_mark(cr, cluster);
        carom_paint_color(cr, DIM_COLOR, 1);
        draw_label(rail, cr, taken, (cluster->left + cluster->right) / 2, cluster->label);
    }
    const char *ahead = "computed ahead";
    double width = LETTER_WIDTH * (double)g_utf8_strlen(ahead, -1),
           end = get_position(rail, computed);
    carom_paint_color(cr, DIM_COLOR, 1);
    if (end - width > get_position(rail, carom_playback_get_time(rail->playback)))
        draw_label(rail, cr, taken, end - width / 2, ahead);
}

void carom_rail_draw(const CaromRail *rail, cairo_t *cr)
{
    double now = carom_playback_get_time(rail->playback);
    double computed = carom_series_get_end(carom_playback_get_series(rail->playback));
    draw_bar(rail, cr, rail->span, RAIL_COLOR);
    draw_bar(rail, cr, computed, COMPUTED_COLOR);
    draw_bar(rail, cr, fmin(now, carom_playback_get_frame(rail->playback)->time), PLAYED_COLOR);
    draw_impacts(rail, cr);
    draw_notes(rail, cr, computed);
    carom_paint_color(cr, BRIGHT_COLOR, 1);
    cairo_new_path(cr);
    cairo_arc(cr, get_position(rail, now), RAIL_Y, KNOB_RADIUS, 0, 2 * CAROM_PI);
    cairo_fill(cr);
}
