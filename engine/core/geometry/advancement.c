/* A step bounds the gap by a parabola, whose acceleration is lowered by the most that the jerk of
 * rotation can take from it within a window of time. */
#include "geometry/advancement.h"

#include "base/constants.h"
#include "geometry/arc-contact.h"

/* A gap is closed within this share of the size, plus that of the coordinates for their rounding.
 */
#define TOUCH 1e-12
#define ROUNDING 1e-15
/* Two events this share of a tick apart are one. */
#define INSTANT 1e-9
/* Faces are tried once the centres are within this many times the summed extents. */
#define NEAR 1.2
/* The first window in ticks, and each later one as a multiple of the last step. */
#define FIRST_WINDOW 16.0
#define WINDOW_GROWTH 4.0

enum { MAX_STEPS = 40 };

typedef struct {
    const CoreShapePair *pair;
    const CoreAdvancement *query;
    double window;
    double touch; /* A gap that counts as closed. */
    double noise; /* A speed that counts as none. */
} Search;

typedef enum { OPEN, RESTING, CLOSING } GapState;

/* A time for which the gap stays open, and its state at the start. */
typedef struct {
    double length, gap;
    GapState state;
} Step;

/* A gap with its first two derivatives, and a bound on the size of its third. */
typedef struct {
    double gap, speed, acceleration, jerk;
} Bound;

/* The window, cut to a radian of turn. */
static double window_for(const Search *search, double spin, double other_spin)
{
    double fastest = core_max(fabs(spin), fabs(other_spin));
    return fastest * search->window > 1 ? 1 / fastest : search->window;
}

/* Shortens `step` to what `bound` allows within `window`. */
static void shorten(const Search *search, Step *step, Bound bound, double window)
{
    double least = bound.acceleration - bound.jerk * window / 3;
    bool touching = bound.gap <= search->touch;
    step->gap = core_min(step->gap, bound.gap);
    if (touching && fabs(bound.speed) <= search->noise)
        bound.speed = 0;
    double worst_speed = core_min(bound.speed, 0) + core_min(least, 0) * step->length / 2;
    if (!touching && bound.gap + worst_speed * step->length > 0)
        return;
    double length = core_time_to_close(bound.gap, bound.speed, least);
    if (touching && bound.speed >= 0 && bound.acceleration > 0 && bound.jerk > 0)
        length = core_max(length, 3 * bound.acceleration / bound.jerk);
    if (!(length < step->length))
        return;
    step->length = length;
    if (touching && bound.speed < 0)
        step->state = CLOSING;
    else if (touching && (bound.speed == 0 || length < INSTANT * search->query->tick))
        step->state = RESTING;
    else
        step->state = OPEN;
}

/* Points that one body carries, in the frame of another. */
typedef struct {
    const CorePose *carrier;
    double spin; /* Of the points about the carrier's centre. */
    const CorePoints *points;
    double extent;
} Points;

/* Against a plane that `frame` carries, with the gap measured from `level` along its normal. */
static Step step_to_plane(const Search *search, const CorePose *frame, CaromVec normal,
                          double level, const Points *moving)
{
    const CorePose *other = moving->carrier;
    CaromVec offset = vec_sub(other->position, frame->position);
    CaromVec velocity = vec_sub(other->velocity.linear, frame->velocity.linear);
    CaromVec acceleration = vec_sub(other->acceleration, frame->acceleration);
    CaromVec axis = core_rotate(frame->rotation, normal);
    CaromVec centre = core_unrotate(frame->rotation, offset);
    double turn = frame->velocity.angular, spin = moving->spin - turn;
    double window = window_for(search, spin, turn), rate = fabs(turn);
    double speed = vec_dot(axis, velocity) + turn * vec_cross(axis, offset);
    double gain = vec_dot(axis, acceleration) - turn * turn * vec_dot(axis, offset) +
                  2 * turn * vec_cross(axis, velocity);
    double jerk = fabs(spin * spin * spin) * moving->extent;
    if (rate > 0) {
        double pull = core_manhattan(acceleration), fastest = vec_length(velocity) + pull * window;
        double farthest = vec_length(offset) + fastest * window;
        jerk += rate * (rate * (rate * farthest + 3 * fastest) + 3 * pull);
    }
    Step step = {window, CORE_NEVER, OPEN};
    for (uint32_t i = 0; i < moving->points->count; i++) {
        CaromVec point = core_point_at(moving->points, i), arm = vec_sub(point, centre);
        Bound bound = {vec_dot(normal, point) - level, speed + spin * vec_cross(arm, normal),
                       gain - spin * spin * vec_dot(normal, arm), jerk};
        shorten(search, &step, bound, window);
    }
    return step;
}

/* The centre of `pose` alone. */
static Step step_centre_to_plane(const Search *search, const CorePose *frame, CaromVec normal,
                                 double level, const CorePose *pose)
{
    CaromVec centre = core_to_local(frame, pose->position);
    CorePoints one;
    one.x[0][0] = centre.x;
    one.y[0][0] = centre.y;
    one.count = 1;
    const Points moving = {pose, frame->velocity.angular, &one, 0};
    return step_to_plane(search, frame, normal, level, &moving);
}

/* (L^2 - |d|^2) / 2L has the sign of the gap, and unlike it is a polynomial. */
static Step step_tether(const Search *search, const CorePose *a, const CorePose *b)
{
    const CorePose *poses[] = {a, b};
    CaromVec offset = vec_sub(a->position, b->position), velocity = {0, 0};
    CaromVec acceleration = vec_sub(a->acceleration, b->acceleration);
    double pull = vec_length(acceleration), swing = 0, spins[2];
    for (int side = 0; side < 2; side++) {
        CaromVec arm = core_rotate(poses[side]->rotation, search->pair->anchors[side]);
        double sign = side ? -1 : 1, radius = vec_length(arm);
        double spin = spins[side] = radius > 0 ? poses[side]->velocity.angular : 0;
        offset = vec_add_scaled(offset, arm, sign);
        velocity = vec_add_scaled(velocity, core_point_velocity(poses[side]->velocity, arm), sign);
        acceleration = vec_add_scaled(acceleration, arm, -sign * spin * spin);
        pull += spin * spin * radius;
        swing += fabs(spin * spin * spin) * radius;
    }
    double window = window_for(search, spins[0], spins[1]);
    double limit = search->pair->limit - search->query->depth_limit;
    double fastest = vec_length(velocity) + pull * window;
    Bound bound = {
        .gap = (limit * limit - vec_dot(offset, offset)) / (2 * limit),
        .speed = -vec_dot(offset, velocity) / limit,
        .acceleration = -(vec_dot(velocity, velocity) + vec_dot(offset, acceleration)) / limit,
        .jerk = (3 * fastest * pull + (vec_length(offset) + fastest * window) * swing) / limit,
    };
    Step step = {window, CORE_NEVER, OPEN};
    shorten(search, &step, bound, window);
    return step;
}

static Step step_angle(const Search *search, const CorePose *a, const CorePose *b)
{
    const CoreShapePair *pair = search->pair;
    Bound bound = {pair->scale * (a->angle - b->angle - pair->limit) - search->query->depth_limit,
                   pair->scale * (a->velocity.angular - b->velocity.angular), 0, 0};
    Step step = {search->window, CORE_NEVER, OPEN};
    shorten(search, &step, bound, search->window);
    return step;
}

static Step step_disc(const Search *search, const CorePose *disc, double radius,
                      const CorePose *frame, const CoreConvex *polygon)
{
    CaromVec centre = core_to_local(frame, disc->position);
    CoreNearestFeature nearest = core_nearest_feature(polygon, centre);
    double level = vec_dot(nearest.normal, centre) - nearest.distance + radius +
                   search->query->depth_limit - (nearest.corner ? search->query->seam_margin : 0);
    return step_centre_to_plane(search, frame, nearest.normal, level, disc);
}

/* The longer of the steps that each polygon's best face allows. */
static Step step_polygons(const Search *search, const CorePose *a, const CorePose *b)
{
    const CoreConvex *shapes = search->pair->shapes;
    const CorePose *poses[] = {a, b};
    CorePoints points[2];
    CoreFace faces[2];
    for (int side = 0; side < 2; side++) {
        core_convex_transform(&shapes[!side], poses[!side], poses[side], &points[side]);
        faces[side] = core_best_face(&shapes[side], &points[side]);
    }
    double separation = core_max(faces[0].separation, faces[1].separation);
    double usable = core_min(separation, search->query->depth_limit) - search->touch;
    Step best = {-1, 0, OPEN};
    for (int side = 1; side >= 0 && best.length < search->window; side--) {
        if (faces[side].separation < usable)
            continue;
        const CoreVertex *face = &shapes[side].vertices[faces[side].face];
        const Points moving = {poses[!side], poses[!side]->velocity.angular, &points[side],
                               shapes[!side].extent};
        Step step =
            step_to_plane(search, poses[side], face->normal,
                          vec_dot(face->normal, face->point) + search->query->depth_limit, &moving);
        if (step.length > best.length)
            best = step;
    }
    best.gap = separation - search->query->depth_limit;
    return best;
}

/* Bounding circles are not slowed by spin, so they give the long steps. */
static Step step_solids(const Search *search, const CorePose *a, const CorePose *b)
{
    const CoreConvex *first = &search->pair->shapes[0], *second = &search->pair->shapes[1];
    CaromVec offset = vec_sub(a->position, b->position);
    double extent = first->extent;
    if (second->count == 2)
        offset = vec_sub(offset, vec_nearest_on_segment(offset, second->vertices[0].point,
                                                        second->vertices[1].point));
    else
        extent += second->extent;
    double distance = vec_length(offset);
    Step far = {0, distance - extent - search->query->depth_limit, OPEN};
    if (distance > extent)
        far.length = core_time_to_close(
            far.gap * distance, vec_dot(offset, vec_sub(a->velocity.linear, b->velocity.linear)),
            vec_dot(offset, vec_sub(a->acceleration, b->acceleration)));
    if (distance >= NEAR * extent || far.length == CORE_NEVER)
        return far;
    Step near = !first->count    ? step_disc(search, a, first->radius, b, second)
                : !second->count ? step_disc(search, b, second->radius, a, first)
                                 : step_polygons(search, a, b);
    return near.length >= far.length ? near : far;
}

/* The pair must both close its gap to the circle and come to where that counts. */
static Step step_arc(const Search *search, const CorePose *a, const CorePose *b)
{
    const CoreShapePair *pair = search->pair;
    Step step = pair->kind == CORE_CONTACT_INSIDE_ARC ? step_tether(search, a, b)
                                                      : step_solids(search, a, b);
    double delay = core_arc_contact_delay(pair, a, search->query->seam_margin);
    if (delay == 0)
        return step;
    return (Step){step.gap > search->touch ? core_max(step.length, delay) : delay, 0, OPEN};
}

static Step take_step(const Search *search, const CorePose *a, const CorePose *b)
{
    const CoreShapePair *pair = search->pair;
    switch (pair->kind) {
    case CORE_CONTACT_TETHER:
        return step_tether(search, a, b);
    case CORE_CONTACT_TRAVEL:
        return step_centre_to_plane(
            search, b, pair->axis,
            vec_dot(pair->axis, pair->anchors[1]) + search->query->depth_limit, a);
    case CORE_CONTACT_ANGLE:
        return step_angle(search, a, b);
    case CORE_CONTACT_INSIDE_ARC:
    case CORE_CONTACT_OUTSIDE_ARC:
        return step_arc(search, a, b);
    case CORE_CONTACT_SOLID:
    case CORE_CONTACT_ARC_GUARD:
        break;
    }
    return step_solids(search, a, b);
}

CoreImpactTime core_advance_to_impact(const CoreShapePair *pair, const CoreAdvancement *query,
                                      double horizon)
{
    const CorePose *a = &pair->poses[0], *b = &pair->poses[1];
    double extent = pair->shapes[0].extent, other_extent = pair->shapes[1].extent;
    double coordinates = core_manhattan(a->position) + extent * (1 + fabs(a->angle)) +
                         other_extent * (1 + fabs(b->angle)) + fabs(pair->limit);
    Search search = {
        .pair = pair,
        .query = query,
        .window = core_min(FIRST_WINDOW * query->tick, horizon),
        .touch = TOUCH * pair->size + ROUNDING * coordinates,
        .noise = CORE_SPEED_NOISE * (core_speed_bound(a->velocity, extent) +
                                     core_speed_bound(b->velocity, other_extent)),
    };
    Step step = query->start > 0 ? (Step){query->start, 0, OPEN} : take_step(&search, a, b);
    /* A little deeper than an impact takes for deep, so that the two always agree. */
    if (query->no_contact && step.gap < -(CORE_DEEP_OVERLAP + CORE_SLOP / 2) * pair->size)
        return (CoreImpactTime){0, true};
    if (search.noise == 0 && vec_equal(a->acceleration, b->acceleration))
        return (CoreImpactTime){query->stacked && step.gap <= search.touch ? 0 : CORE_NEVER, true};
    double delay = 0;
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        if (step.length >= horizon - delay)
            return (CoreImpactTime){CORE_NEVER, true};
        if (step.state != OPEN)
            return (CoreImpactTime){delay + (step.state == CLOSING || !steps ? step.length : 0),
                                    true};
        if (steps > 2 && query->now + (delay + step.length) == query->now + delay)
            return (CoreImpactTime){delay, true};
        delay += step.length;
        search.window =
            core_min(core_max(WINDOW_GROWTH * step.length, query->tick), horizon - delay);
        CorePose later_a = core_pose_after(a, delay), later_b = core_pose_after(b, delay);
        step = take_step(&search, &later_a, &later_b);
    }
    return (CoreImpactTime){delay, false};
}

/* Tries only the face that looks most nearly towards the other's centre. */
static bool face_separates(const CoreShapePair *pair, int side, double gap)
{
    const CoreConvex *shape = &pair->shapes[side], *other = &pair->shapes[!side];
    if (!shape->count)
        return false;
    CaromVec centre = core_to_local(&pair->poses[side], pair->poses[!side].position);
    CoreFace best = core_face_towards(shape, centre);
    if (!other->count)
        return best.separation - other->radius > gap;
    CoreRotation turn =
        core_relative_rotation(pair->poses[!side].rotation, pair->poses[side].rotation);
    CaromVec normal = core_rotate(turn, shape->vertices[best.face].normal);
    double least = CORE_NEVER;
    for (uint32_t i = 0; i < other->count; i++)
        least = core_min(least, vec_dot(normal, other->vertices[i].point));
    return best.separation + least > gap;
}

/* By the faces of one side, which has some. */
static double separation_from(const CoreShapePair *pair, int side)
{
    const CoreConvex *shape = &pair->shapes[side], *other = &pair->shapes[!side];
    const CorePose *frame = &pair->poses[side], *pose = &pair->poses[!side];
    if (!other->count)
        return core_face_towards(shape, core_to_local(frame, pose->position)).separation -
               other->radius;
    CorePoints points;
    core_convex_transform(other, pose, frame, &points);
    return core_best_face(shape, &points).separation;
}

double core_pair_separation(const CoreShapePair *pair)
{
    if (!pair->shapes[0].count && !pair->shapes[1].count)
        return vec_distance(pair->poses[0].position, pair->poses[1].position) -
               pair->shapes[0].radius - pair->shapes[1].radius;
    double separation = -CORE_NEVER;
    for (int side = 0; side < 2; side++)
        if (pair->shapes[side].count)
            separation = core_max(separation, separation_from(pair, side));
    return separation;
}

bool core_pair_is_separated(const CoreShapePair *pair, double gap)
{
    return pair->kind == CORE_CONTACT_SOLID &&
           gap < pair->shapes[0].extent + pair->shapes[1].extent &&
           (face_separates(pair, 1, gap) || face_separates(pair, 0, gap));
}
