/* Draws the timeline: its bar, impact ticks, marks of live changes and knob. */
#include "scrubber-draw.h"

#include "draw/paint.h"

#include <glib/gi18n.h>

#define MARGIN 10.0
#define TROUGH_Y 30.0
#define TROUGH_HALF_HEIGHT 3.0
#define KNOB_RADIUS 8.0
#define TICK_BOTTOM 22.0
#define TICK_PITCH 2.0
#define MARK_TIP 39.0
#define MARK_HALF_WIDTH 4.5
#define LABEL_Y 53.0
#define LABEL_SIZE 10.0
#define LETTER_WIDTH 6.1
#define LABEL_GAP 8.0
#define LONGEST_LABEL 28
#define LABEL_SEARCH 4

/* Live changes too close together to tell apart, such as one drag. */
typedef struct {
    double left, right;
    const CaromEdit *first, *last;
    const char *label;
} Cluster;

static double get_length(const CaromScrubberView *view)
{
    return fmax(view->width - 2 * MARGIN, TICK_PITCH);
}

static double get_position(const CaromScrubberView *view, double time)
{
    return MARGIN + fmin(time / view->span, 1) * get_length(view);
}

double carom_scrubber_view_get_time(const CaromScrubberView *view, double position)
{
    return fmax(position - MARGIN, 0) / get_length(view) * view->span;
}

static void draw_bar(const CaromScrubberView *view, cairo_t *cr, double until, uint32_t color)
{
    CaromBounds box = {
        {MARGIN - TROUGH_HALF_HEIGHT, TROUGH_Y - TROUGH_HALF_HEIGHT},
        {get_position(view, until) + TROUGH_HALF_HEIGHT, TROUGH_Y + TROUGH_HALF_HEIGHT}};
    carom_paint_color(cr, color, 1);
    carom_paint_trace_rounded(cr, box, TROUGH_HALF_HEIGHT);
    cairo_fill(cr);
}

/* Spans are a power of two in seconds, so that ticks keep their impacts while the timeline grows.
 */
static void draw_impacts(const CaromScrubberView *view, cairo_t *cr)
{
    double span = exp2(ceil(log2(view->span * TICK_PITCH / get_length(view))));
    size_t count = (size_t)(view->span / span) + 1;
    g_autofree double *impacts = g_new(double, count);
    carom_series_count_impacts(carom_playback_get_series(view->playback), span * (double)count,
                               impacts, count);
    double most = 4;
    for (size_t i = 0; i < count; i++)
        most = fmax(most, impacts[i]);
    for (size_t i = 0; i < count; i++)
        if (impacts[i] > 0)
            cairo_rectangle(cr, get_position(view, span * ((double)i + 0.5)) - 0.5, TICK_BOTTOM, 1,
                            -round(2 + 9 * sqrt(impacts[i] / most)));
    carom_paint_color(cr, view->colors.dim, 0.7);
    cairo_fill(cr);
}

/* An edit without a label belongs to the one before it. */
static const char *get_label(const CaromRun *run, size_t index, double since)
{
    for (int i = 0; i < LABEL_SEARCH && index > 0 && !*carom_run_get_edit(run, index)->label; i++)
        index -= carom_run_get_edit(run, index - 1)->time >= since;
    return carom_run_get_edit(run, index)->label;
}

static GArray *find_clusters(const CaromScrubberView *view)
{
    const CaromRun *run = carom_playback_get_run(view->playback);
    GArray *clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    double reach = 2 * MARK_HALF_WIDTH / get_length(view) * view->span;
    for (size_t next = 0; next < carom_run_get_edit_count(run);) {
        Cluster cluster = {.first = carom_run_get_edit(run, next)};
        cluster.last = cluster.first;
        for (size_t end;
             (end = carom_run_count_edits_until(run, cluster.last->time + reach)) > next;
             next = end)
            cluster.last = carom_run_get_edit(run, end - 1);
        cluster.label = get_label(run, next - 1, cluster.first->time);
        cluster.left = get_position(view, cluster.first->time);
        cluster.right = get_position(view, cluster.last->time);
        g_array_append_val(clusters, cluster);
    }
    return clusters;
}

static void draw_mark(const CaromScrubberView *view, cairo_t *cr, const Cluster *cluster)
{
    cairo_move_to(cr, cluster->left, MARK_TIP);
    cairo_line_to(cr, cluster->right, MARK_TIP);
    cairo_line_to(cr, cluster->right + MARK_HALF_WIDTH, MARK_TIP + 7);
    cairo_line_to(cr, cluster->left - MARK_HALF_WIDTH, MARK_TIP + 7);
    carom_paint_color(cr, view->colors.mark, 1);
    cairo_fill(cr);
}

/* Centres the text on `position` and adds its extent to `taken`, unless it overlaps one there.
 */
static void draw_label(const CaromScrubberView *view, cairo_t *cr, GArray *taken, double position,
                       const char *text)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_LABEL));
    double half = LETTER_WIDTH * (double)g_utf8_strlen(start, -1) / 2;
    position = fmax(fmin(position, view->width - half), half);
    CaromVec extent = {position - half - LABEL_GAP / 2, position + half + LABEL_GAP / 2};
    for (guint i = 0; i < taken->len; i++) {
        CaromVec other = g_array_index(taken, CaromVec, i);
        if (extent.x < other.y && other.x < extent.y)
            return;
    }
    g_array_append_val(taken, extent);
    carom_paint_text(cr, vec(position, LABEL_Y), vec(0.5, 0.5), LABEL_SIZE, start);
}

static void draw_hover(const CaromScrubberView *view, cairo_t *cr, GArray *taken,
                       const GArray *clusters)
{
    double time = carom_scrubber_view_get_time(view, view->hover);
    const char *label = NULL;
    const CaromRun *run = carom_playback_get_run(view->playback);
    for (guint i = 0; i < clusters->len; i++) {
        const Cluster *cluster = &g_array_index(clusters, Cluster, i);
        if (view->hover < cluster->left - MARK_HALF_WIDTH ||
            view->hover > cluster->right + MARK_HALF_WIDTH)
            continue;
        size_t done = carom_run_count_edits_until(run, fmax(time, cluster->first->time));
        time = carom_run_get_edit(run, done - 1)->time;
        label = get_label(run, done - 1, cluster->first->time);
        break;
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *text = g_strconcat(g_ascii_formatd(digits, sizeof digits, "%.2f", time), " s",
                                        label ? " " : NULL, label, NULL);
    carom_paint_color(cr, view->colors.bright, 1);
    draw_label(view, cr, taken, view->hover, text);
}

static void draw_marks_and_labels(const CaromScrubberView *view, cairo_t *cr, double computed)
{
    g_autoptr(GArray) clusters = find_clusters(view);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    if (!isnan(view->hover))
        draw_hover(view, cr, taken, clusters);
    /* The newest changes get their labels first. */
    for (guint i = clusters->len; i-- > 0;) {
        const Cluster *cluster = &g_array_index(clusters, Cluster, i);
        draw_mark(view, cr, cluster);
        carom_paint_color(cr, view->colors.dim, 1);
        draw_label(view, cr, taken, (cluster->left + cluster->right) / 2, cluster->label);
    }
    const char *ahead = _("computed ahead");
    double width = LETTER_WIDTH * (double)g_utf8_strlen(ahead, -1),
           end = get_position(view, computed);
    carom_paint_color(cr, view->colors.dim, 1);
    if (end - width > get_position(view, carom_playback_get_time(view->playback)))
        draw_label(view, cr, taken, end - width / 2, ahead);
}

void carom_scrubber_view_draw(const CaromScrubberView *view, cairo_t *cr)
{
    double now = carom_playback_get_time(view->playback);
    double computed = carom_series_get_end(carom_playback_get_series(view->playback));
    draw_bar(view, cr, view->span, view->colors.trough);
    draw_bar(view, cr, computed, view->colors.computed);
    draw_bar(view, cr, fmin(now, carom_playback_get_frame(view->playback)->time),
             view->colors.played);
    draw_impacts(view, cr);
    draw_marks_and_labels(view, cr, computed);
    carom_paint_color(cr, view->colors.bright, 1);
    cairo_new_path(cr);
    cairo_arc(cr, get_position(view, now), TROUGH_Y, KNOB_RADIUS, 0, 2 * CAROM_PI);
    cairo_fill(cr);
}
