/* Edits of the vertices and edges of an outline, which keep its smooth joins smooth. To that end
 * the joins next to an edit slide along their edges, and where they cannot, an arc becomes two. */
#ifndef CAROM_PATH_EDIT_H
#define CAROM_PATH_EDIT_H

#include "scene/object.h"

#include <glib.h>

typedef struct {
    GArray *edges; /* Of CaromEdge. Edge i starts at vertex i. */
    bool closed;
    bool ignores_joins; /* Set it to let an edit put corners in them. */
    GArray *points, *bulges;
} CaromPathEdit;

/* In the coordinates of the object's `points`. */
CaromPathEdit carom_path_edit_start(const CaromObject *outline);
void carom_path_edit_clear(CaromPathEdit *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromPathEdit, carom_path_edit_clear)

/* The draft borrows the result. A polygon that is left with one line becomes open, if it can. */
void carom_path_edit_lend(CaromPathEdit *self, CaromObject *draft);

/* Counts round a closed outline. NULL past the ends of an open one. */
CaromEdge *carom_path_edit_get_edge(const CaromPathEdit *self, ptrdiff_t index);

/* Whether an arc meets another edge there, with no corner. */
bool carom_path_edit_is_smooth(const CaromPathEdit *self, size_t vertex);

/* Each of these returns the index of its vertex afterwards: for an edge the one that it starts at,
 * for a split the new one, and for a removal a neighbour. */
size_t carom_path_edit_move(CaromPathEdit *self, size_t vertex, CaromVec position);
size_t carom_path_edit_bend(CaromPathEdit *self, size_t edge, double bulge);
size_t carom_path_edit_split(CaromPathEdit *self, size_t edge, CaromVec point);
size_t carom_path_edit_remove(CaromPathEdit *self, size_t vertex);

#endif
