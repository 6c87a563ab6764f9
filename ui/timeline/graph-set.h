/* The graphs that an editor shows: those of its scene or, while that has none, a few suggestions
 * that follow the selection. It has the playback sample what they need. No GTK.
 *
 * "changed": the graphs or the kept runs differ. */
#ifndef CAROM_GRAPH_SET_H
#define CAROM_GRAPH_SET_H

#include "draw/graph-plot.h"
#include "editor/editor.h"
#include "playback/kept-runs.h"

#define CAROM_MAX_GRAPHS_SHOWN 24

#define CAROM_TYPE_GRAPH_SET carom_graph_set_get_type()
G_DECLARE_FINAL_TYPE(CaromGraphSet, carom_graph_set, CAROM, GRAPH_SET, GObject)

CaromGraphSet *carom_graph_set_new(CaromEditor *editor);

/* Plans the graphs again if the scene or the selection has changed. That visits every object, so it
 * waits for this call, or for one that alters a graph. */
void carom_graph_set_update(CaromGraphSet *self);

/* Stops the sampling until the next update. */
void carom_graph_set_rest(CaromGraphSet *self);

size_t carom_graph_set_get_count(CaromGraphSet *self);
const CaromGraphPlan *carom_graph_set_get_plan(CaromGraphSet *self, size_t index);
bool carom_graph_set_is_suggested(CaromGraphSet *self);

/* Each of these is one undo step. A change to a suggestion saves them all in the scene. */

/* Adds one that suits the selection. */
void carom_graph_set_add(CaromGraphSet *self);
void carom_graph_set_change(CaromGraphSet *self, size_t index, const CaromGraphSpec *spec);
void carom_graph_set_remove(CaromGraphSet *self, size_t index);
void carom_graph_set_save_suggestions(CaromGraphSet *self);

/* For the screen, or `for_file` with every sample of the whole run. */
CaromChart *carom_graph_set_plot(CaromGraphSet *self, size_t index, bool stops_at_playhead,
                                 bool for_file);

/* Keeps the present run, as far as it is computed. */
void carom_graph_set_keep_run(CaromGraphSet *self);
CaromKeptRuns *carom_graph_set_get_kept_runs(CaromGraphSet *self);

#endif
