/* Two polygons that meet corner on corner. */
#ifndef CORE_GEOMETRY_CORNER_H
#define CORE_GEOMETRY_CORNER_H

#include "geometry/manifold.h"

/* No face then gives the normal, and the choice of one would be lopsided. So if the shapes barely
 * overlap along the line on which they approach, this makes that line the manifold's normal. */
void core_manifold_meet_head_on(const CoreShapePair *pair, CoreManifold *manifold);

#endif
