/* Everything is measured in the frame of the shape whose face is hit. */
#include "geometry/impact-root.h"

/* A step that covers this share of the size leaves an error of its cube, which is about rounding.
 */
#define LAST_STEP 3e-5
/* Other points, and the ends of the face, must be this share of the size away. */
#define MARGIN 1e-4

enum { MAX_STEPS = 4 };

/* The motion of the other shape's centre, and its turn. */
typedef struct {
    CaromVec centre, velocity, acceleration;
    CoreRotation turn;
    double spin;
} Relative;

static Relative relative_at(const CorePose *frame, const CorePose *other, bool turns, double delay)
{
    double turn = frame->velocity.angular, angle = frame->angle + turn * delay;
    CoreRotation rotation = core_rotation(angle);
    CaromVec acceleration = vec_sub(other->acceleration, frame->acceleration);
    CaromVec velocity = vec_sub(other->velocity.linear, frame->velocity.linear);
    Relative relative = {
        .centre = core_unrotate(rotation, core_parabola(vec_sub(other->position, frame->position),
                                                        velocity, acceleration, delay)),
        .turn = turns ? core_rotation(other->angle + other->velocity.angular * delay - angle)
                      : CORE_NO_ROTATION,
        .spin = other->velocity.angular - turn,
    };
    velocity = core_unrotate(rotation, vec_add_scaled(velocity, acceleration, delay));
    relative.velocity = vec_add_scaled(velocity, vec_perp(relative.centre), -turn);
    relative.acceleration = vec_add_scaled(core_unrotate(rotation, acceleration),
                                           vec_perp(vec_add(velocity, relative.velocity)), -turn);
    return relative;
}

/* The least gap with its first two derivatives, and what else must hold if it is the impact's. */
typedef struct {
    double gap, speed, acceleration;
    bool alone;
} Approach;

/* Whether a gap was open all the way back from now, for so long. */
static bool was_open(double gap, double speed, double max_acceleration, double since)
{
    return gap - (speed + max_acceleration * since / 2) * since > 0;
}

static Approach approach_of_disc(const CoreConvex *shape, double radius, const Relative *moving)
{
    CoreNearestFeature nearest = core_nearest_feature(shape, moving->centre);
    double across = nearest.corner ? vec_cross(nearest.normal, moving->velocity) : 0;
    return (Approach){
        nearest.distance - radius, vec_dot(nearest.normal, moving->velocity),
        vec_dot(nearest.normal, moving->acceleration) + across * across / nearest.distance, true};
}

static Approach approach_of_polygon(const CoreShapePair *pair, const CoreImpactGuess *guess,
                                    const Relative *moving, double since)
{
    const CoreConvex *shape = &pair->shapes[guess->side], *other = &pair->shapes[!guess->side];
    const CoreVertex *face = &shape->vertices[guess->face];
    CaromVec normal = core_unrotate(moving->turn, face->normal);
    double height = vec_dot(face->normal, vec_sub(moving->centre, face->point));
    double speed = vec_dot(face->normal, moving->velocity), margin = MARGIN * pair->size;
    double least = CORE_NEVER;
    uint32_t nearest = 0, doubtful = 0;
    for (uint32_t i = 0; i < other->count; i++) {
        CaromVec point = other->vertices[i].point;
        double reach = vec_dot(normal, point), gap = height + reach;
        doubtful |= (uint32_t)((gap < margin) |
                               !was_open(gap, speed + moving->spin * vec_cross(point, normal),
                                         guess->max_acceleration, since))
                    << i;
        nearest = reach < least ? i : nearest;
        least = core_min(least, reach);
    }
    CaromVec corner = other->vertices[nearest].point;
    CaromVec place = vec_add(moving->centre, core_rotate(moving->turn, corner));
    CaromVec end = shape->vertices[core_next_vertex(shape, guess->face)].point;
    double inside = core_min(vec_cross(face->normal, vec_sub(place, face->point)),
                             vec_cross(face->normal, vec_sub(end, place)));
    return (Approach){height + least, speed + moving->spin * vec_cross(corner, normal),
                      vec_dot(face->normal, moving->acceleration) -
                          moving->spin * moving->spin * least,
                      !(doubtful & ~(1U << nearest)) && inside > margin};
}

double core_impact_root(const CoreShapePair *pair, const CoreImpactGuess *guess)
{
    const CorePose *frame = &pair->poses[guess->side], *pose = &pair->poses[!guess->side];
    const CoreConvex *shape = &pair->shapes[guess->side], *other = &pair->shapes[!guess->side];
    double delay = guess->delay;
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        Relative moving = relative_at(frame, pose, other->count, delay);
        double since = delay - guess->clear;
        Approach at = other->count ? approach_of_polygon(pair, guess, &moving, since)
                                   : approach_of_disc(shape, other->radius, &moving);
        double divisor = at.speed * at.speed - at.gap * at.acceleration / 2;
        if (!(at.speed < 0 && divisor > 0 && since >= 0))
            break;
        double step = -at.gap * at.speed / divisor;
        delay += step;
        double fastest = core_manhattan(moving.velocity) + fabs(moving.spin) * other->extent +
                         fabs(frame->velocity.angular) * (shape->extent + other->extent);
        if (fabs(step) * fastest < LAST_STEP * pair->size)
            return at.alone && delay > guess->clear &&
                           was_open(0, at.speed, guess->max_acceleration, since)
                       ? delay
                       : -1;
    }
    return -1;
}
