/* Turns a graph's plan and the samples of some runs into a chart. */
#ifndef CAROM_DRAW_GRAPH_PLOT_H
#define CAROM_DRAW_GRAPH_PLOT_H

#include "graph-plan.h"

/* Enough points a curve for a chart on screen. */
#define CAROM_POINTS_ON_SCREEN 600

typedef struct {
    const CaromSamples *samples;
    const char *name;
    int number; /* Of a kept run, from 1, which picks its look. 0 is drawn faint. */
} CaromEarlierRun;

/* Everything is borrowed, and all after `most_points` may be left zero. */
typedef struct {
    const CaromFrame *frame; /* At the playhead. */
    const CaromSamples *samples;
    size_t most_points; /* Of each curve. */
    const CaromEarlierRun *earlier;
    size_t earlier_count;
    bool stops_at_playhead;
    double whole_until; /* Where a graph of the whole run ends, if that is after the playhead. */
} CaromGraphData;

/* Free it with carom_chart_free. */
CaromChart *carom_graph_plot(const CaromGraphPlan *plan, const CaromGraphData *data);

#endif
