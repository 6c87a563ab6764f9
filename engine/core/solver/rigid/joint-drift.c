/* Measures joints at the end of a trial step, and corrects the velocities with the same factors. */
#include "solver/rigid/joint-drift.h"

#include "state/joint.h"

/* A joint that a change has pulled open closes by at most this share of its bodies' size in a tick,
 * plus the next share of its error. */
#define MAX_CLOSING 0.1
#define CLOSING_SHARE 0.02
/* An iteration that leaves more than this share has stalled. This far from done, it diverges. */
#define STALLED 0.9
#define DIVERGED 1e3

enum { MAX_ITERATIONS = 20 };

static double wanted_error(const CoreRigidIsland *island, const CoreFactor *factor,
                           const CoreJointRow *row)
{
    double size = core_joint_row_size(island, row);
    double play = factor->mechanism->has_play ? CORE_JOINT_PLAY * size : 0;
    double most = MAX_CLOSING * size + CLOSING_SHARE * fabs(row->error);
    return core_clamp(core_clamp(row->error, -play, play), row->error - most, row->error + most);
}

double core_joint_shortfall(const CoreRigidIsland *island, const CoreFactor *factor,
                            const CoreTwist *velocities, bool close)
{
    const CaromWorld *world = island->world;
    CoreSystemBody *members = island->system->bodies.at;
    for (uint32_t i = factor->bodies.first; i < factor->bodies.first + factor->bodies.count; i++) {
        const CorePose *pose = &members[i].pose;
        CorePose *next = &members[i].next_pose;
        next->position = vec_add_scaled(pose->position, velocities[i].linear, island->length);
        next->angle = pose->angle + velocities[i].angular * island->length;
        next->rotation = next->angle == pose->angle ? pose->rotation : core_rotation(next->angle);
    }
    CoreJointRow *row = &island->system->joint_rows.at[factor->rows.first];
    double largest = 0;
    for (uint32_t place = 0; place < factor->mechanism->joint_count; place++) {
        const CoreJoint *joint = core_factor_joint(world, factor, place);
        double errors[CORE_MAX_JOINT_ROWS];
        core_joint_errors(world, joint, &members[row->a].next_pose, &members[row->b].next_pose,
                          errors, NULL);
        for (uint32_t i = 0; i < core_joint_row_count(joint->def.kind); i++, row++) {
            double wanted = close ? wanted_error(island, factor, row) : row->error;
            row->change = (wanted - errors[i]) / island->length;
            largest = core_max(largest, fabs(row->change));
        }
    }
    return largest;
}

void core_joint_keep_speeds(const CoreRigidIsland *island, const CoreFactor *factor,
                            const CoreTwist *velocities)
{
    CORE_EACH_JOINT_ROW (island->system, factor, row)
        row->target = core_row_speed(&row->jacobian, &velocities[row->a], &velocities[row->b]);
}

double core_joint_shake(const CoreRigidIsland *island, const CoreFactor *factor,
                        CoreTwist *velocities, bool close)
{
    double tolerance = island->tolerance / CORE_JOINT_ACCURACY, first = 0, last = CORE_NEVER;
    for (uint32_t i = factor->bodies.first; i < factor->bodies.first + factor->bodies.count; i++) {
        const CoreSystemBody *member = &island->system->bodies.at[i];
        double coordinates =
            core_manhattan(member->pose.position) +
            island->world->paths.at[member->body].radius * fabs(member->pose.angle);
        tolerance = core_max(tolerance, CORE_JOINT_ROUNDING * coordinates / island->length);
    }
    for (int done = 0; done < MAX_ITERATIONS; done++) {
        double shortfall = core_joint_shortfall(island, factor, velocities, close);
        if (done == 0)
            first = shortfall;
        if (shortfall <= tolerance || (done > 0 && factor->soft))
            break;
        if (!(shortfall <= STALLED * last)) {
            if (!(shortfall <= DIVERGED * tolerance))
                first = CORE_NEVER;
            break;
        }
        last = shortfall;
        core_system_solve(island->system, factor, velocities);
    }
    core_joint_keep_speeds(island, factor, velocities);
    return first;
}
