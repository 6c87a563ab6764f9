/* Keeps joints closed along straight paths, which would otherwise drift off their arcs. */
#ifndef CORE_SOLVER_RIGID_JOINT_DRIFT_H
#define CORE_SOLVER_RIGID_JOINT_DRIFT_H

#include "solver/rigid/island.h"

/* A mechanism that has given way keeps errors of this share of its bodies' size. */
#define CORE_JOINT_PLAY 0.005
/* Joints are solved this many times closer than contacts, or to the rounding of coordinates. */
#define CORE_JOINT_ACCURACY 10.0
#define CORE_JOINT_ROUNDING 1e-15

/* Sets each row's `change` to the speed that it lacks to end the tick with the error that it has
 * now or, if `close`, with none. Returns the largest. */
double core_joint_shortfall(const CoreRigidIsland *island, const CoreFactor *factor,
                            const CoreTwist *velocities, bool close);

/* Makes up that shortfall by iteration, as SHAKE does, and leaves the speeds that it reached as the
 * rows' targets. Returns the first shortfall, or CORE_NEVER if it diverges. */
double core_joint_shake(const CoreRigidIsland *island, const CoreFactor *factor,
                        CoreTwist *velocities, bool close);

void core_joint_keep_speeds(const CoreRigidIsland *island, const CoreFactor *factor,
                            const CoreTwist *velocities);

static inline double core_joint_row_size(const CoreRigidIsland *island, const CoreJointRow *row)
{
    const CoreSystemBody *members = island->system->bodies.at;
    return core_min(island->world->shapes.at[members[row->a].body].size,
                    island->world->shapes.at[members[row->b ? row->b : row->a].body].size);
}

#endif
