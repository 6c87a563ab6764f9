/* The scene's saved graphs, which JavaScript names by index. */
#include "player.h"

#include "draw/graph-plot.h"
#include "scene/graph.h"
#include "scene/groups.h"

#include <glib.h>

#define MAX_GRAPHS 16
#define TEXT_SIZE 11.0
#define MARGIN 6.0

static CaromGraphPlan plans[MAX_GRAPHS];
static size_t graph_count;
static CaromSamples last_run;
static const CaromFrame *resting; /* The frame since which every body has slept, or NULL. */

void web_graphs_plan(void)
{
    const CaromScene *scene = web_player.scene;
    CaromProbe probes[MAX_GRAPHS * CAROM_MAX_GRAPH_PROBES];
    size_t probe_count = 0;
    graph_count = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene) && graph_count < MAX_GRAPHS; i++) {
        const CaromObject *graph = carom_scene_get_objects(scene)[i];
        if (!carom_object_is_graph(graph) || carom_object_is_hidden(graph, scene))
            continue;
        CaromScales scales = carom_scales_measure(scene);
        CaromGraphSpec spec = carom_graph_get_spec(graph);
        plans[graph_count] = carom_graph_plan(&spec, scene, &scales);
        probe_count += carom_graph_plan_list_probes(&plans[graph_count++], probes + probe_count);
    }
    carom_watch_set(&web_player.recorder.watch, probes, probe_count);
}

void web_graphs_restart(bool keeps_run)
{
    if (keeps_run) {
        carom_samples_clear(&last_run);
        last_run = web_player.recorder.samples;
        web_player.recorder.samples = (CaromSamples){0};
    }
    carom_recorder_reset(&web_player.recorder);
    carom_frame_unref(resting);
    resting = NULL;
}

EXPORT(size_t, count_graphs, void)
{
    return graph_count;
}

EXPORT(const char *, get_graph_title, size_t index, bool of_x)
{
    return of_x ? plans[index].x.title : plans[index].y.title;
}

/* The page cannot scrub, so its graphs stop when all is at rest. Otherwise what happened would
 * scroll out of them. */
static const CaromFrame *choose_frame(const CaromFrame *frame)
{
    bool rests = frame->body_count > 0;
    for (size_t i = 0; rests && i < frame->body_count; i++)
        rests = frame->bodies[i].asleep;
    if (rests && resting && resting->scene == frame->scene)
        return resting;
    carom_frame_unref(resting);
    resting = rests ? carom_frame_ref(frame) : NULL;
    return frame;
}

/* All have the same size. With the pointer over one, its legend reads the values there. */
EXPORT(void, draw_graphs, double width, double height, double device_scale, size_t hovered,
       double x, double y)
{
    WEB_AUTO_FRAME frame = carom_sim_make_frame(web_player.sim, false);
    CaromGraphData data = {.frame = frame ? choose_frame(frame) : NULL,
                           .samples = &web_player.recorder.samples,
                           .most_points = CAROM_POINTS_ON_SCREEN,
                           .earlier = &(CaromEarlierRun){&last_run, "last run", 0},
                           .earlier_count = last_run.count > 0,
                           .stops_at_playhead = true};
    for (size_t i = 0; frame && i < graph_count; i++) {
        CaromChartView view = {
            .box = carom_bounds_grow((CaromBounds){{0, 0}, {width, height}}, -MARGIN),
            .palette = carom_palette_get(CAROM_THEME_DARK),
            .text_size = TEXT_SIZE,
            .has_titles = true,
            .has_pointer = i == hovered,
            .pointer = {x, y},
        };
        CaromChart *chart = carom_graph_plot(&plans[i], &data);
        web_canvas_begin_layer(WEB_LAYER_FIRST_GRAPH + i,
                               &(CaromViewport){.width = width, .height = height}, device_scale);
        carom_chart_draw(chart, web_canvas_get(), &view);
        carom_chart_free(chart);
    }
}
