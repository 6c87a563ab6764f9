/* Takes a manifold into its bodies' frames, and back. */
#include "geometry/cached-manifold.h"

void core_manifold_cache(const CoreManifold *manifold, const CorePose *a, const CorePose *b,
                         CoreCachedManifold *cached)
{
    bool of_a = manifold->kind == CORE_FACE_OF_A;
    const CorePose *reference = of_a ? a : b, *incident = of_a ? b : a;
    const CoreManifoldPoint *first = &manifold->points[0];
    CaromVec outward = vec_scale(first->normal.axis, of_a ? -1 : 1);
    cached->pose = core_relative_pose(b, a);
    cached->kind = manifold->kind;
    cached->count = manifold->count;
    cached->normal = core_unrotate(reference->rotation, outward);
    cached->level = vec_dot(outward, vec_sub(first->position, reference->position)) - first->gap;
    for (uint32_t i = 0; i < 2; i++)
        cached->points[i] = core_to_local(incident, manifold->points[i % manifold->count].position);
    cached->overhang = first->gap - manifold->separation;
}

void core_manifold_restore(const CoreCachedManifold *cached, const CorePose *a, const CorePose *b,
                           CoreManifold *manifold)
{
    bool of_a = cached->kind == CORE_FACE_OF_A;
    const CorePose *reference = of_a ? a : b, *incident = of_a ? b : a;
    CaromVec outward = core_rotate(reference->rotation, cached->normal);
    CaromVec normal = vec_scale(outward, of_a ? -1 : 1), positions[2];
    double gaps[2];
    for (int i = 0; i < 2; i++) {
        positions[i] = core_to_world(incident, cached->points[i]);
        gaps[i] = vec_dot(outward, vec_sub(positions[i], reference->position)) - cached->level;
    }
    int deepest = gaps[1] < gaps[0];
    for (int i = 0; i < 2; i++) {
        CoreManifoldPoint *point = &manifold->points[i];
        point->gap = gaps[i ^ deepest];
        point->position = positions[i ^ deepest];
        point->arms[0] = vec_sub(point->position, a->position);
        point->arms[1] = vec_sub(point->position, b->position);
        point->normal = core_jacobian(normal, point->arms[0], point->arms[1]);
    }
    const CoreManifoldPoint *first = &manifold->points[0];
    manifold->kind = cached->kind;
    manifold->count = cached->count;
    manifold->tangent = core_jacobian(vec_perp(normal), first->arms[0], first->arms[1]);
    manifold->separation = core_min(gaps[0] - cached->overhang, gaps[1]);
    manifold->curvature = 0;
    manifold->corners_only = false;
}
