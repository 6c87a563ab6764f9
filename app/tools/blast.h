/* What the Blast tool does for others. */
#ifndef CAROM_BLAST_H
#define CAROM_BLAST_H

#include "tool.h"

/* With the settings in its form. */
void carom_blast_tool_fire(CaromTool *tool, CaromVec centre);

/* The last blast's ring, whichever tool is active. It follows the run's clock. */
void carom_blast_tool_draw_shock(CaromTool *tool, const CaromOverlay *overlay);

/* The run went back in time: the ring goes, and the random sequence starts again. */
void carom_blast_tool_rewind(CaromTool *tool);

#endif
