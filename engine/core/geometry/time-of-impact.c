/* Finds a time of impact by steps that can never pass it. */
#include "geometry/time-of-impact.h"

#include "geometry/bounce.h"
#include "geometry/separation.h"

/* A gap is closed within this share of the body's size, plus the rounding of its coordinates. */
#define TOUCH 1e-14

/* Most pairs take one to three steps; a near miss along a curve can take any number. */
enum { MAX_STEPS = 40, MAX_QUADRATICS = 8 };

static const CoreImpactTime never = {CORE_NEVER, true};

static CoreImpactTime before(double delay, double horizon)
{
    return delay < horizon ? (CoreImpactTime){delay, true} : never;
}

/* A lower bound on the gap, as a parabola in time. */
typedef struct {
    double gap, speed, acceleration;
} Bound;

/* The inside of a ring is concave, so no plane bounds it. (R^2 - |p|^2) / 2R does, once its cubic
 * and quartic terms are given their worst values over the time that `remains`. */
static Bound bound_inside(double inner_radius, CaromVec offset, CaromVec velocity,
                          CaromVec acceleration, double remains)
{
    double curve = vec_dot(velocity, velocity) + vec_dot(offset, acceleration);
    if (!core_is_zero(acceleration))
        curve += core_max(0, vec_dot(velocity, acceleration)) * remains +
                 vec_dot(acceleration, acceleration) * remains * remains / 4;
    return (Bound){-core_clearance_squared(offset, inner_radius) / (2 * inner_radius),
                   -vec_dot(offset, velocity) / inner_radius, -curve / inner_radius};
}

static Bound bound_at(const CorePair *pair, const CoreToiInput *input, double delay, double horizon)
{
    CaromVec acceleration = input->acceleration;
    CaromVec offset = core_parabola(pair->offset, input->velocity, acceleration, delay);
    CaromVec velocity = vec_add_scaled(input->velocity, acceleration, delay);
    if (pair->kind == CORE_PAIR_INSIDE)
        return bound_inside(pair->radius - input->depth_limit, offset, velocity, acceleration,
                            horizon - delay);
    CoreSeparation separation = core_separation(pair, offset);
    return (Bound){separation.gap - input->depth_limit, vec_dot(separation.normal, velocity),
                   vec_dot(separation.normal, acceleration)};
}

static double touching_gap(const CorePair *pair, const CoreToiInput *input)
{
    return TOUCH * pair->size +
           DBL_EPSILON * (input->coordinate_size + core_manhattan(pair->offset));
}

/* While a capsule's ends are shrunk, its faces stand in front of their planes. This is a time
 * before which a point beyond an end cannot meet a face. */
static double time_to_face(const CorePair *pair, const CoreToiInput *input, double delay)
{
    const CoreEdge *segment = pair->segment;
    if (pair->kind != CORE_PAIR_CAPSULE || segment->length == 0)
        return CORE_NEVER;
    CaromVec acceleration = input->acceleration;
    CaromVec offset = core_parabola(pair->offset, input->velocity, acceleration, delay);
    CaromVec velocity = vec_add_scaled(input->velocity, acceleration, delay);
    double along = vec_dot(offset, segment->direction),
           height = vec_cross(segment->direction, offset);
    if ((along >= 0 && along <= segment->length) ||
        fabs(height) < pair->radius - 2 * pair->seam_margin)
        return CORE_NEVER;
    CaromVec outward = vec_scale(segment->direction, copysign(1, along));
    CaromVec normal = vec_scale(vec_perp(segment->direction), copysign(1, height));
    double speed = vec_dot(normal, velocity);
    if (fabs(speed) <= CORE_SPEED_NOISE * input->speed)
        speed = 0;
    double to_end = core_time_to_close(core_max(-along, along - segment->length),
                                       vec_dot(outward, velocity), vec_dot(outward, acceleration));
    return core_max(to_end, core_time_to_close(fabs(height) - pair->radius, speed,
                                               vec_dot(normal, acceleration)));
}

/* Conservative advancement by separating planes, from `delay` on. */
static CoreImpactTime advance_by_planes(const CorePair *pair, const CoreToiInput *input,
                                        double delay, double horizon)
{
    double touch = touching_gap(pair, input);
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        Bound bound = bound_at(pair, input, delay, horizon);
        bool touching = bound.gap <= touch;
        if (touching && fabs(bound.speed) <= CORE_SPEED_NOISE * input->speed)
            bound.speed = 0;
        double step = core_time_to_close(bound.gap, bound.speed, bound.acceleration);
        if (!touching)
            step = core_min(step, time_to_face(pair, input, delay));
        if (!(delay + step < horizon))
            return never;
        if (touching && bound.speed < 0)
            return (CoreImpactTime){delay + step, true};
        if ((touching && (bound.speed == 0 || step < input->instant)) || delay + step == delay)
            return (CoreImpactTime){delay, true};
        delay += step;
    }
    return (CoreImpactTime){delay, false};
}

/* Two discs with equal acceleration, as yet apart. */
static CoreImpactTime solve_quadratic(const CorePair *pair, CaromVec velocity, double clearance,
                                      double horizon)
{
    double closing = vec_dot(pair->offset, velocity);
    double discriminant = closing * closing - vec_dot(velocity, velocity) * clearance;
    if (closing >= 0 || discriminant <= 0)
        return never;
    return before(clearance / (sqrt(discriminant) - closing), horizon);
}

/* Two discs on different parabolas, as yet apart. Their clearance is a quartic in time, and at
 * least a quadratic once its cubic term is given the worst value before the horizon and its quartic
 * term is dropped. That is a far tighter bound than a plane. */
static CoreImpactTime advance_by_quadratics(const CorePair *pair, const CoreToiInput *input,
                                            double horizon)
{
    CaromVec offset = pair->offset, velocity = input->velocity, accel = input->acceleration;
    double reach = pair->radius + input->depth_limit, delay = 0;
    double touch = 2 * reach * touching_gap(pair, input);
    for (int steps = 0; steps < MAX_QUADRATICS; steps++) {
        double clearance = core_clearance_squared(offset, reach),
               closing = vec_dot(offset, velocity);
        double speed_squared = vec_dot(velocity, velocity), accel_term = vec_dot(offset, accel);
        /* The last step can be linear. Near grazes are left to advance_by_planes. */
        if ((speed_squared + fabs(accel_term)) * clearance * clearance <=
                touch * closing * closing &&
            closing < -CORE_MIN_SKIN * input->speed * reach)
            return before(delay + core_max(clearance, 0) / (-2 * closing), horizon);
        if (clearance <= touch)
            break;
        double curve =
            speed_squared + accel_term + core_min(vec_dot(velocity, accel), 0) * (horizon - delay);
        delay += core_time_to_close(clearance, 2 * closing, 2 * curve);
        if (!(delay < horizon))
            return never;
        offset = core_parabola(pair->offset, input->velocity, accel, delay);
        velocity = vec_add_scaled(input->velocity, accel, delay);
    }
    return advance_by_planes(pair, input, delay, horizon);
}

CoreImpactTime core_time_of_impact(const CorePair *pair, const CoreToiInput *input, double horizon)
{
    if (pair->kind == CORE_PAIR_ROUND) {
        double clearance = core_clearance_squared(pair->offset, pair->radius + input->depth_limit);
        bool apart = clearance > CORE_MIN_SKIN * pair->size * pair->radius;
        if (apart && core_is_zero(input->acceleration))
            return solve_quadratic(pair, input->velocity, clearance, horizon);
        if (apart && horizon < CORE_NEVER)
            return advance_by_quadratics(pair, input, horizon);
    }
    /* The threshold is a little deeper than that of impact.c, so that the two always agree. */
    if (input->no_contact &&
        core_separation(pair, pair->offset).gap < -(CORE_DEEP_OVERLAP + CORE_SLOP / 2) * pair->size)
        return (CoreImpactTime){0, true};
    return advance_by_planes(pair, input, 0, horizon);
}
