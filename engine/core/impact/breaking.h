/* Joints that an impact breaks. */
#ifndef CORE_IMPACT_BREAKING_H
#define CORE_IMPACT_BREAKING_H

#include "state/world.h"

/* Breaks the joint that the impact in the system overloads most, if there is one. The impact must
 * then happen again without it. For an impact on a limit, `limited` is that joint, which takes
 * `impulse` along `normal`; otherwise it is NULL. */
bool core_break_overloaded_joint(CaromWorld *world, CoreJoint *limited, CaromVec normal,
                                 double impulse);

#endif
