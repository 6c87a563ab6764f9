/* The Fill tool's second form. */
#ifndef CAROM_TOOLS_FILL_H
#define CAROM_TOOLS_FILL_H

#include "tool.h"

/* Changes a setting of the last fill, if there is one, and redoes it. */
void carom_fill_tool_redo(CaromTool *tool, const CaromProperty *property, double value, bool last);

#endif
