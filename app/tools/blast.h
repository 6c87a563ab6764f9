/* The parts of the Blast tool that the Cue tool and the toolbox use. */
#ifndef CAROM_TOOLS_BLAST_H
#define CAROM_TOOLS_BLAST_H

#include "tool.h"

/* With the settings in its form. */
void carom_blast_tool_fire(CaromTool *tool, CaromVec centre);

/* The last blast's ring, whichever tool is active. It follows the run's clock. */
void carom_blast_tool_draw_shockwave(CaromTool *tool, const CaromOverlay *overlay);

/* The run went back in time: the ring goes, and the random sequence starts again. */
void carom_blast_tool_rewind(CaromTool *tool);

#endif
