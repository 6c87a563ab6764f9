/* Rows that pick a vertex of the selected outline, and edit its coordinates. */
#ifndef CAROM_VERTEX_ROWS_H
#define CAROM_VERTEX_ROWS_H

#include "panel.h"

#define CAROM_TYPE_VERTEX_ROWS carom_vertex_rows_get_type()
G_DECLARE_FINAL_TYPE(CaromVertexRows, carom_vertex_rows, CAROM, VERTEX_ROWS, CaromPanel)

/* `object` must have points. */
void carom_vertex_rows_show(CaromVertexRows *self, const CaromObject *object);

#endif
