/* Works out which curves a graph has, and so what must be sampled for it. */
#ifndef CAROM_DRAW_GRAPH_PLAN_H
#define CAROM_DRAW_GRAPH_PLAN_H

#include "chart.h"
#include "run/samples.h"
#include "scales.h"

/* Up to so many bodies get a curve each, beside that of them all. */
#define CAROM_MAX_GRAPH_PARTS 6
#define CAROM_MAX_GRAPH_PROBES (2 * (CAROM_MAX_GRAPH_PARTS + 1))

/* A graph's values, as in scene/graph.h. Unlike a saved one it can measure several objects. */
typedef struct {
    CaromProbe y, x;
    double span, average;
} CaromGraphSpec;

CaromGraphSpec carom_graph_get_spec(const CaromObject *graph);

typedef struct {
    CaromProbe y, x;
    char name[CAROM_CHART_TEXT_SIZE];
    uint32_t color;
    bool is_total;
} CaromPlannedCurve;

/* It borrows nothing. */
typedef struct {
    CaromGraphSpec spec;
    CaromChartAxis x, y;
    CaromPlannedCurve curves[CAROM_MAX_GRAPH_PARTS + 1];
    size_t curve_count;
    char fault[CAROM_CHART_TEXT_SIZE]; /* Why there is nothing to draw, or empty. */
    double typical_speed;
} CaromGraphPlan;

/* It visits every object, so make it again only when the scene changes. */
CaromGraphPlan carom_graph_plan(const CaromGraphSpec *given, const CaromScene *scene,
                                const CaromScales *scales);

/* What to watch for it. Returns their count. */
size_t carom_graph_plan_list_probes(const CaromGraphPlan *plan,
                                    CaromProbe probes[CAROM_MAX_GRAPH_PROBES]);

/* For this quantity alone, with a title such as "speed of ball". */
CaromChartAxis carom_graph_make_axis(const CaromProbe *probe, const CaromScene *scene,
                                     const CaromScales *scales);

/* The seconds that `average` stands for, for this probe. */
double carom_graph_get_average(double average, const CaromProbe *probe, const CaromScene *scene);

/* One of a few colours that are easy to tell apart. */
uint32_t carom_graph_get_color(size_t index);

#endif
