/* Fills paths in one block: reserve, then add no more than was reserved. */
#ifndef CAROM_PATHS_BUILDER_H
#define CAROM_PATHS_BUILDER_H

#include "paths.h"

typedef struct CaromPathsBuilder CaromPathsBuilder;

/* NULL when memory runs out. */
CaromPathsBuilder *carom_paths_reserve(size_t paths, size_t points, size_t ghosts);
void carom_paths_add_point(CaromPathsBuilder *builder, double time, CaromPose pose);

/* Makes a path of the points added since the last one, or drops them if they draw no line. */
void carom_paths_end_path(CaromPathsBuilder *builder, CaromKey key, uint32_t color);
void carom_paths_add_ghost(CaromPathsBuilder *builder, const CaromGhost *ghost);
const CaromPaths *carom_paths_finish(CaromPathsBuilder *builder);

#endif
