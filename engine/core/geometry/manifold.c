/* Manifolds by the separating-axis test and clipping. */
#include "geometry/manifold.h"

#include "base/constants.h"
#include "geometry/arc-contact.h"

/* A face of a must beat b's by this share of the size, so that rounding does not choose. */
#define FACE_PREFERENCE 1e-9
/* Two points this share of an edge apart are one. */
#define SAME_POINT 1e-7
/* Normals whose cosine is below this, about 18 degrees apart, are different directions. */
#define OTHER_DIRECTION 0.95
/* A wall's vertex is hidden from a face if the wall goes on towards it at more than this sine. */
#define HIDDEN_SINE 1e-9
/* A face lies flat on a wall within this sine, which is a tilt that slop allows. */
#define FLAT_SINE 1e-3

static CoreJacobian flip_row(CoreJacobian row)
{
    return (CoreJacobian){vec_scale(row.axis, -1), -row.lever_b, -row.lever_a};
}

static void swap_sides(CoreManifold *manifold)
{
    for (uint32_t i = 0; i < manifold->count; i++) {
        CoreManifoldPoint *point = &manifold->points[i];
        *point = (CoreManifoldPoint){
            flip_row(point->normal), point->gap, {point->arms[1], point->arms[0]}, point->position};
    }
    manifold->tangent = flip_row(manifold->tangent);
    if (manifold->kind == CORE_FACE_OF_B)
        manifold->kind = CORE_FACE_OF_A;
}

/* `radius` is from the end of `arm_a` to a's surface, where friction acts. */
static void set_one_point(CoreManifold *manifold, const CorePose *a, const CorePose *b,
                          CaromVec normal, double gap, CaromVec arm_a, CaromVec arm_b,
                          double radius)
{
    CaromVec rim = vec_add_scaled(arm_a, normal, -radius);
    CaromVec other_rim =
        vec_add_scaled(vec_add(vec_sub(a->position, b->position), rim), normal, -gap);
    manifold->count = 1;
    manifold->separation = gap;
    manifold->points[0] = (CoreManifoldPoint){
        core_jacobian(normal, arm_a, arm_b), gap, {arm_a, arm_b}, vec_add(a->position, rim)};
    manifold->tangent = core_jacobian(vec_perp(normal), rim, other_rim);
}

/* `side` is 1 for points that must stay `distance` apart, and -1 for those that stay within it. */
static void collide_points(CoreManifold *manifold, const CorePose *a, const CorePose *b,
                           const CaromVec arms[2], double distance, double side, double radius)
{
    CaromVec offset = vec_add(vec_sub(a->position, b->position), vec_sub(arms[0], arms[1]));
    double length = vec_length(offset);
    CaromVec normal = length < CORE_COINCIDENT ? vec(1, 0) : vec_scale(offset, side / length);
    set_one_point(manifold, a, b, normal, side * (length - distance), arms[0], arms[1], radius);
    manifold->kind = CORE_BETWEEN_POINTS;
    manifold->curvature = side / core_max(core_max(length, distance / 2), CORE_COINCIDENT);
}

static void collide_disc(CoreManifold *manifold, double radius, const CoreConvex *polygon,
                         const CorePose *a, const CorePose *b)
{
    CoreNearestFeature nearest = core_nearest_feature(polygon, core_to_local(b, a->position));
    if (nearest.corner) {
        const CaromVec arms[] = {{0, 0}, core_rotate(b->rotation, nearest.corner->point)};
        collide_points(manifold, a, b, arms, radius, 1, radius);
        return;
    }
    set_one_point(manifold, a, b, core_rotate(b->rotation, nearest.normal),
                  nearest.distance - radius, vec(0, 0), vec_sub(a->position, b->position), radius);
    manifold->slide_to_end = nearest.to_end;
}

/* Of the two edges at the deepest vertex, the far end of the one that most opposes `normal`, which
 * is in the shape's own frame. Writes the sine of the least turn that lays either flat. */
static uint32_t incident_neighbour(const CoreConvex *shape, uint32_t deepest, CaromVec normal,
                                   double *turn_to_flat)
{
    uint32_t previous = deepest ? deepest - 1 : shape->count - 1;
    CaromVec after = shape->vertices[deepest].normal, before = shape->vertices[previous].normal;
    *turn_to_flat = core_min(fabs(vec_cross(normal, after)), fabs(vec_cross(normal, before)));
    return vec_dot(normal, after) <= vec_dot(normal, before) ? core_next_vertex(shape, deepest)
                                                             : previous;
}

/* Clips an edge of `incident`, whose `points` are in b's frame, to a face of `reference`. If they
 * do not overlap, it takes the deepest end of the edge, or the `nearest`. */
static void clip(CoreManifold *manifold, const CoreConvex *incident, const CorePoints *points,
                 const CoreConvex *reference, CoreFace best, const CorePose *a, const CorePose *b,
                 bool nearest)
{
    const CoreVertex *face = &reference->vertices[best.face];
    CaromVec normal = face->normal, along = vec_perp(normal);
    CaromVec far_end = reference->vertices[core_next_vertex(reference, best.face)].point;
    double length = vec_dot(along, vec_sub(far_end, face->point));
    uint32_t deepest = 0;
    double least = CORE_NEVER;
    for (uint32_t i = 0; i < incident->count; i++) {
        double height = vec_dot(normal, core_point_at(points, i));
        deepest = height < least ? i : deepest;
        least = core_min(least, height);
    }
    CaromVec world_normal = core_rotate(b->rotation, normal);
    uint32_t next = incident_neighbour(incident, deepest, core_unrotate(a->rotation, world_normal),
                                       &manifold->turn_to_flat);
    CaromVec corner = core_point_at(points, deepest),
             edge = vec_sub(core_point_at(points, next), corner);
    double start = vec_dot(along, vec_sub(corner, face->point));
    double span = vec_dot(along, edge), rise = vec_dot(normal, edge);
    double places[] = {core_clamp(start, 0, length), core_clamp(start + span, 0, length)};
    manifold->count = fabs(places[0] - places[1]) > SAME_POINT * fabs(span) ? 2 : 1;
    if (manifold->count == 1)
        places[0] =
            nearest ? core_clamp(places[0], start + core_min(span, 0), start + core_max(span, 0))
                    : start;
    manifold->separation = best.separation;
    manifold->slide_to_end = core_min(start, length - start);
    for (uint32_t i = 0; i < manifold->count; i++) {
        double gap = best.separation + (places[i] == start ? 0 : rise * (places[i] - start) / span);
        CaromVec local = vec_add_scaled(vec_add_scaled(face->point, along, places[i]), normal, gap);
        CaromVec arm_b = core_rotate(b->rotation, local);
        CaromVec arm_a = vec_add(vec_sub(b->position, a->position), arm_b);
        manifold->points[i] = (CoreManifoldPoint){core_jacobian(world_normal, arm_a, arm_b),
                                                  gap,
                                                  {arm_a, arm_b},
                                                  vec_add(b->position, arm_b)};
    }
    const CaromVec *arms = manifold->points[0].arms;
    manifold->tangent = core_jacobian(vec_perp(world_normal), arms[0], arms[1]);
}

/* Whether the points lie within `margin` of leaving through a face that is not along `normal`. */
static bool has_other_exit(const CoreConvex *shape, CaromVec normal, const CorePoints *points,
                           double margin)
{
    for (const CoreVertex *face = shape->vertices; face < shape->vertices + shape->count; face++)
        if (vec_dot(face->normal, normal) < OTHER_DIRECTION &&
            core_face_separation(face, points) > -margin)
            return true;
    return false;
}

/* Copies the faces of the pair's polygon that can meet an end of its segment, whose `ends` are in
 * the polygon's frame. Any other would meet the wall's next edge first, or lies flat on this one.
 */
static uint32_t copy_exposed_faces(const CoreShapePair *pair, const CorePose *a,
                                   const CorePoints *ends, CoreVertex *faces)
{
    const CoreConvex *polygon = &pair->shapes[0];
    uint32_t count = 0;
    for (const CoreVertex *face = polygon->vertices; face < polygon->vertices + polygon->count;
         face++) {
        int end = vec_dot(face->normal, core_point_at(ends, 1)) <
                  vec_dot(face->normal, core_point_at(ends, 0));
        CaromVec normal = core_rotate(a->rotation, face->normal);
        if (vec_dot(normal, pair->continuations[end]) > -HIDDEN_SINE &&
            fabs(vec_cross(normal, pair->segment[0].normal)) > FLAT_SINE)
            faces[count++] = *face;
    }
    return count;
}

static void collide_polygons(CoreManifold *manifold, const CoreShapePair *pair, const CorePose *a,
                             const CorePose *b, double margin)
{
    const CoreConvex *first = &pair->shapes[0], *second = &pair->shapes[1];
    CorePoints in_b, in_a;
    core_convex_transform(first, a, b, &in_b);
    core_convex_transform(second, b, a, &in_a);
    CoreFace of_b = core_best_face(second, &in_b);
    CoreFace of_a = core_best_face(first, &in_a);
    bool first_leads = of_a.separation > of_b.separation + FACE_PREFERENCE * pair->size;
    /* At a seam in a wall, only the wall's own normal gives no bump. */
    CoreVertex faces[CORE_MAX_CONVEX_VERTICES];
    CoreConvex exposed = *first;
    bool at_seam = false;
    if (second->count == 2 && of_b.separation > -CORE_MAX_SEAM_MARGIN * pair->size) {
        exposed = (CoreConvex){faces, copy_exposed_faces(pair, a, &in_a, faces), 0, 0};
        at_seam = first_leads && core_best_face(&exposed, &in_a).separation < of_a.separation;
    }
    if (first_leads && !at_seam) {
        clip(manifold, second, &in_a, first, of_a, b, a, false);
        swap_sides(manifold);
    } else {
        clip(manifold, first, &in_b, second, of_b, a, b, at_seam);
    }
    if (at_seam)
        manifold->separation = of_a.separation;
    if (margin == 0 || manifold->separation <= -margin)
        return;
    CaromVec normal = manifold->points[0].normal.axis, opposite = vec_scale(normal, -1);
    manifold->corners_only =
        has_other_exit(second, core_unrotate(b->rotation, normal), &in_b, margin) ||
        has_other_exit(&exposed, core_unrotate(a->rotation, opposite), &in_a, margin);
}

static void collide_solids(CoreManifold *manifold, const CoreShapePair *pair, const CorePose *a,
                           const CorePose *b, double margin)
{
    const CoreConvex *first = &pair->shapes[0], *second = &pair->shapes[1];
    if (first->count && second->count) {
        collide_polygons(manifold, pair, a, b, margin);
    } else if (second->count) {
        collide_disc(manifold, first->radius, second, a, b);
    } else if (first->count) {
        collide_disc(manifold, second->radius, first, b, a);
        swap_sides(manifold);
    } else {
        const CaromVec centres[2] = {{0, 0}, {0, 0}};
        collide_points(manifold, a, b, centres, first->radius + second->radius, 1, first->radius);
    }
}

void core_manifold(const CoreShapePair *pair, const CorePose *a, const CorePose *b, double margin,
                   CoreManifold *manifold)
{
    manifold->kind = CORE_FACE_OF_B;
    manifold->curvature = manifold->slide_to_end = manifold->turn_to_flat = 0;
    manifold->corners_only = false;
    CaromVec offset = vec_sub(a->position, b->position);
    switch (pair->kind) {
    case CORE_CONTACT_SOLID:
    case CORE_CONTACT_OUTSIDE_ARC:
    case CORE_CONTACT_ARC_GUARD:
        collide_solids(manifold, pair, a, b, margin);
        break;
    case CORE_CONTACT_INSIDE_ARC:
    case CORE_CONTACT_TETHER: {
        const CaromVec arms[] = {core_rotate(a->rotation, pair->anchors[0]),
                                 core_rotate(b->rotation, pair->anchors[1])};
        collide_points(manifold, a, b, arms, pair->limit, -1, pair->shapes[0].radius);
        break;
    }
    case CORE_CONTACT_TRAVEL: {
        double gap = vec_dot(pair->axis, vec_sub(core_to_local(b, a->position), pair->anchors[1]));
        set_one_point(manifold, a, b, core_rotate(b->rotation, pair->axis), gap, vec(0, 0), offset,
                      0);
        break;
    }
    case CORE_CONTACT_ANGLE:
        set_one_point(manifold, a, b, vec(0, 0), pair->scale * (a->angle - b->angle - pair->limit),
                      vec(0, 0), offset, 0);
        manifold->points[0].normal = core_angular_jacobian(pair->scale);
        break;
    }
    if (core_pair_is_arc(pair) && pair->kind != CORE_CONTACT_ARC_GUARD)
        core_arc_contact_limit(pair, a, margin, manifold);
}

static double centripetal(const CoreManifoldPoint *point, CaromVec axis, const CoreTwist *a,
                          const CoreTwist *b)
{
    return b->angular * b->angular * vec_dot(axis, point->arms[1]) -
           a->angular * a->angular * vec_dot(axis, point->arms[0]);
}

double core_gap_acceleration(const CoreManifold *manifold, uint32_t point, const CoreTwist *a,
                             const CoreTwist *b, double step)
{
    const CoreManifoldPoint *at = &manifold->points[point];
    CaromVec normal = at->normal.axis;
    double slip = vec_cross(normal, vec_sub(core_point_velocity(*a, at->arms[0]),
                                            core_point_velocity(*b, at->arms[1])));
    double inward = centripetal(at, normal, a, b);
    if (manifold->kind != CORE_BETWEEN_POINTS)
        return inward + 2 * slip * (manifold->kind == CORE_FACE_OF_A ? a : b)->angular;
    double turn = manifold->curvature * slip * step;
    return inward +
           2 * manifold->curvature * slip * slip / (1 + sqrt(core_max(1 - turn * turn, 0)));
}

double core_slip_acceleration(const CoreManifold *manifold, uint32_t point, const CoreTwist *a,
                              const CoreTwist *b)
{
    return centripetal(&manifold->points[point], manifold->tangent.axis, a, b);
}
