/* Tests the line of approach as a separating axis. */
#include "geometry/corner.h"

#include "base/constants.h"

/* The tip of a wedge of two degrees goes in this many times as far as its sides do. */
#define SHARPEST_TIP 64.0

/* The vertex that lies farthest along `direction`, as an arm from the shape's centre. */
static CaromVec farthest_arm(const CoreConvex *shape, const CorePose *pose, CaromVec direction)
{
    CaromVec local = core_unrotate(pose->rotation, direction), best = shape->vertices[0].point;
    for (uint32_t i = 1; i < shape->count; i++)
        if (vec_dot(shape->vertices[i].point, local) > vec_dot(best, local))
            best = shape->vertices[i].point;
    return core_rotate(pose->rotation, best);
}

void core_manifold_meet_head_on(const CoreShapePair *pair, CoreManifold *manifold)
{
    if (core_pair_is_arc(pair))
        return;
    const CorePose *a = &pair->poses[0], *b = &pair->poses[1];
    CoreManifoldPoint *point = &manifold->points[0];
    CaromVec approach = vec_sub(core_point_velocity(a->velocity, point->arms[0]),
                                core_point_velocity(b->velocity, point->arms[1]));
    double speed = vec_length(approach);
    double most = core_min(-SHARPEST_TIP * manifold->separation, CORE_MAX_SEAM_MARGIN * pair->size);
    bool broad = core_manifold_is_flat(manifold, pair->size) &&
                 vec_distance(point->position, manifold->points[1].position) > most;
    if (speed == 0 || broad || vec_dot(approach, point->normal.axis) >= 0)
        return;
    CaromVec normal = vec_scale(approach, -1 / speed);
    CaromVec tip = vec_add(a->position, farthest_arm(&pair->shapes[0], a, approach));
    CaromVec other_tip = vec_add(b->position, farthest_arm(&pair->shapes[1], b, normal));
    if (vec_dot(vec_sub(other_tip, tip), normal) > most)
        return;
    CaromVec place = vec_distance(tip, point->position) <= most ? tip : point->position;
    CaromVec arm_a = vec_sub(place, a->position), arm_b = vec_sub(place, b->position);
    *point =
        (CoreManifoldPoint){core_jacobian(normal, arm_a, arm_b), point->gap, {arm_a, arm_b}, place};
    manifold->tangent = core_jacobian(vec_perp(normal), arm_a, arm_b);
    manifold->count = 1;
}
