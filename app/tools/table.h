/* New Table: a generated scene that its form regenerates. */
#ifndef CAROM_TOOLS_TABLE_H
#define CAROM_TOOLS_TABLE_H

#include "tool.h"

/* Replaces the document. */
void carom_table_load(CaromToolContext *context);

/* Undoably, and restarts the run. What the user has drawn or tuned since stays. */
void carom_table_redo(CaromToolContext *context, const CaromProperty *property, double value,
                      bool last);

#endif
