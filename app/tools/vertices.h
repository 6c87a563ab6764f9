/* Edits of one vertex of an outline, with positions in the world. Each leaves the vertex that it
 * touched, or a neighbour, picked. */
#ifndef CAROM_VERTICES_H
#define CAROM_VERTICES_H

#include "path-edit.h"
#include "tool.h"

void carom_vertices_pick(CaromToolContext *context, const CaromObject *outline, size_t index);

/* Stores the outline as the edit has it, and picks nothing. */
bool carom_vertices_store(CaromToolContext *context, const CaromObject *outline,
                          CaromPathEdit *path, const char *label);

/* With Alt held, it may put corners in smooth joins. */
void carom_vertices_move(CaromToolContext *context, const CaromObject *outline, size_t index,
                         CaromVec position);

/* On the edge that is nearest to `near`. */
bool carom_vertices_insert(CaromToolContext *context, const CaromObject *outline, CaromVec near);

/* A triangle opens into one segment; that keeps its two ends. */
void carom_vertices_delete(CaromToolContext *context, const CaromObject *outline, size_t index);

#endif
