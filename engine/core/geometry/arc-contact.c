/* An arc has no thickness, so the side from which a polygon touches it must be told from how little
 * it overlaps, and from the way that its corner points. */
#include "geometry/arc-contact.h"

#include "base/constants.h"

/* As shares of the size: a polygon that is further through the circle is on its other side... */
#define DEEPEST 0.05
/* ...and a search aims this far past a condition, so that it gets there in few steps. */
#define OVERSHOOT 1e-6

/* Where the body is nearest to touching the circle. The last three are positive while they rule
 * the contact out. */
typedef struct {
    CaromVec point;  /* Of the body: a corner, the foot on a face, or a disc's centre. */
    double distance; /* Of that from the circle's centre. */
    double gap;
    double past_span;
    double too_deep;
    double reversed; /* The cosine by which a corner points away from the circle. */
} Feature;

static bool is_inside(const CoreShapePair *pair)
{
    return pair->kind == CORE_CONTACT_INSIDE_ARC;
}

static bool is_disc(const CoreShapePair *pair)
{
    return pair->shapes[0].radius > 0;
}

static Feature find_feature(const CoreShapePair *pair, const CorePose *pose, double margin)
{
    const CoreArc *arc = &pair->arc;
    Feature feature = {.point = pose->position};
    CaromVec tested;
    if (is_inside(pair) || is_disc(pair)) {
        tested = feature.point = core_to_world(pose, pair->anchors[0]);
        feature.distance = vec_distance(feature.point, arc->centre);
        feature.gap = is_inside(pair) ? pair->limit - feature.distance
                                      : feature.distance - arc->radius - pair->shapes[0].radius;
    } else {
        CoreNearestFeature nearest =
            core_nearest_feature(&pair->shapes[0], core_to_local(pose, arc->centre));
        CaromVec inwards = core_rotate(pose->rotation, nearest.normal);
        feature.distance = core_max(nearest.distance, 0);
        feature.point = vec_add_scaled(arc->centre, inwards, -feature.distance);
        feature.gap = nearest.distance - arc->radius;
        tested = vec_add_scaled(arc->centre, inwards, -arc->radius);
    }
    feature.past_span = core_arc_past_span(arc, tested) - core_arc_rounding(arc, pair->size);
    if (is_disc(pair) || pair->persistent)
        return feature;
    feature.past_span += margin;
    feature.too_deep = -feature.gap - DEEPEST * pair->size;
    if (is_inside(pair) && feature.distance > 0)
        feature.reversed =
            vec_dot(core_rotate(pose->rotation, pair->axis), vec_sub(arc->centre, feature.point)) /
            feature.distance;
    return feature;
}

/* A part that was placed across the arc leaves on the side of its centre. */
static bool applies(const CoreShapePair *pair, const CorePose *pose, const Feature *feature,
                    double margin)
{
    if (feature->past_span > 0)
        return false;
    if (feature->too_deep <= 0 && feature->reversed <= 0)
        return true;
    CaromVec centre = core_to_world(pose, pair->part_centre);
    return feature->too_deep > 0 &&
           core_arc_is_crossed(&pair->arc, is_inside(pair) ? centre : feature->point,
                               is_inside(pair) ? feature->point : centre, margin);
}

bool core_arc_contact_applies(const CoreShapePair *pair, const CorePose *pose, double margin)
{
    Feature feature = find_feature(pair, pose, margin);
    return applies(pair, pose, &feature, margin);
}

double core_arc_contact_delay(const CoreShapePair *pair, const CorePose *pose, double margin)
{
    Feature feature = find_feature(pair, pose, margin);
    if (applies(pair, pose, &feature, margin))
        return 0;
    double spin = fabs(pose->velocity.angular), overshoot = OVERSHOOT * pair->size;
    double speed = vec_length(pose->velocity.linear) + spin * pair->shapes[0].extent;
    double pull = vec_length(pose->acceleration), radius = pair->arc.radius, delay = 0;
    /* An angle about the centre changes by at most twice a travel over the present distance, while
     * the point keeps half of that. */
    double near = core_max(feature.distance, overshoot) / 2;
    double until_near = core_time_to_close(near, -speed, -pull);
    if (feature.past_span > 0 && (is_inside(pair) || is_disc(pair))) {
        delay = core_time_to_close(feature.past_span + overshoot, -speed, -pull);
    } else if (feature.past_span > 0) {
        /* A face that is past the end by this angle is only `overshoot` from the circle there. */
        double angle = feature.past_span / radius + sqrt(2 * overshoot / radius);
        delay = core_min(core_time_to_close(angle, -core_max(spin, speed / near), -pull / near),
                         until_near);
    }
    if (feature.too_deep > 0)
        delay = core_max(delay, core_time_to_close(feature.too_deep + overshoot, -speed, -pull));
    if (feature.reversed > 0)
        delay = core_max(delay, core_min(core_time_to_close(feature.reversed + OVERSHOOT,
                                                            -spin - speed / near, -pull / near),
                                         until_near));
    return delay;
}

/* The ends of the face that lies on the outside of the arc, cut to its span, if the arc is flat
 * beneath it to within slop. On one point it would rock faster than any tick could follow. */
static bool find_flat_face(const CoreShapePair *pair, const CorePose *pose, CaromVec ends[2])
{
    const CoreArc *arc = &pair->arc;
    const CoreConvex *part = &pair->shapes[0];
    if (is_inside(pair) || is_disc(pair))
        return false;
    CaromVec centre = core_to_local(pose, arc->centre);
    CoreFace best = core_face_towards(part, centre);
    ends[0] = core_to_world(pose, part->vertices[best.face].point);
    ends[1] = core_to_world(pose, part->vertices[core_next_vertex(part, best.face)].point);
    for (int i = 0; i < 2; i++) {
        if (core_arc_past_span(arc, ends[i]) <= 0)
            continue;
        int end = vec_distance(ends[i], arc->ends[1]) < vec_distance(ends[i], arc->ends[0]);
        double past = core_arc_past_end(arc, end, ends[i]);
        double other = core_arc_past_end(arc, end, ends[!i]);
        if (past <= 0 || other >= 0)
            return false;
        ends[i] = vec_add_scaled(ends[i], vec_sub(ends[!i], ends[i]), past / (past - other));
    }
    double length = vec_distance(ends[0], ends[1]);
    double rise = vec_distance(ends[0], arc->centre) - vec_distance(ends[1], arc->centre);
    return best.separation > arc->radius / 2 &&
           length * length < 8 * arc->radius * CORE_SLOP * pair->size &&
           fabs(rise) < core_min(CORE_BREAK_GAP * pair->size, length * CORE_BREAK_GAP);
}

static void rest_on_face(const CoreShapePair *pair, const CorePose *pose, const CaromVec ends[2],
                         CoreManifold *manifold)
{
    const CoreArc *arc = &pair->arc;
    int deepest = vec_distance(ends[1], arc->centre) < vec_distance(ends[0], arc->centre);
    for (int i = 0; i < 2; i++) {
        CaromVec place = ends[i ^ deepest], arm = vec_sub(place, pose->position);
        double distance = vec_distance(place, arc->centre);
        CaromVec normal = vec_scale(vec_sub(place, arc->centre), 1 / distance);
        manifold->points[i] = (CoreManifoldPoint){
            core_jacobian(normal, arm, vec(0, 0)), distance - arc->radius, {arm, {0, 0}}, place};
    }
    const CoreManifoldPoint *first = manifold->points;
    manifold->kind = CORE_BETWEEN_POINTS;
    manifold->count = 2;
    manifold->curvature = 1 / arc->radius;
    manifold->separation = core_max(manifold->separation, first->gap - CORE_SLOP * pair->size);
    manifold->tangent = core_jacobian(vec_perp(first->normal.axis), first->arms[0], vec(0, 0));
}

void core_arc_contact_limit(const CoreShapePair *pair, const CorePose *pose, double margin,
                            CoreManifold *manifold)
{
    CaromVec ends[2];
    if (!pair->persistent && !core_arc_contact_applies(pair, pose, margin)) {
        manifold->corners_only = true;
        manifold->separation = manifold->points[0].gap = fabs(manifold->separation);
    } else if (find_flat_face(pair, pose, ends)) {
        rest_on_face(pair, pose, ends, manifold);
    }
}

bool core_arc_contact_has_ended(const CoreShapePair *pair)
{
    CaromVec ends[2];
    return find_feature(pair, &pair->poses[0], 0).past_span > OVERSHOOT * pair->size &&
           !find_flat_face(pair, &pair->poses[0], ends);
}

CoreArcTravel core_arc_contact_travel(const CoreArc *arc, const CoreManifold *manifold,
                                      const CoreTwist *velocity)
{
    const CoreManifoldPoint *point = &manifold->points[0];
    CaromVec outwards = vec_scale(point->normal.axis, manifold->curvature < 0 ? -1 : 1);
    double rate = manifold->kind != CORE_BETWEEN_POINTS
                      ? velocity->angular
                      : fabs(manifold->curvature) *
                            vec_cross(outwards, core_point_velocity(*velocity, point->arms[0]));
    bool runs_forwards = vec_cross(vec_sub(arc->ends[1], arc->centre), arc->exits[1]) * rate > 0;
    CaromVec place = vec_add_scaled(arc->centre, outwards, arc->radius);
    double remaining = vec_distance(place, arc->ends[runs_forwards]) / arc->radius;
    if (core_arc_past_end(arc, runs_forwards, place) > 0)
        remaining = core_arc_past_span(arc, place) > 0 && manifold->count == 1 &&
                            remaining * arc->radius < vec_distance(place, arc->ends[!runs_forwards])
                        ? 0
                        : CAROM_PI;
    return (CoreArcTravel){fabs(rate), remaining};
}
