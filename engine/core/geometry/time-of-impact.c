#include "geometry/time-of-impact.h"

#include "geometry/bounce.h"
#include "geometry/separation.h"

/* A gap is closed within this share of the body's size, plus the rounding of its coordinates. */
#define TOUCH 1e-14

/* Most pairs take one to three steps; a near miss along a curve can take any number. */
enum { MOST_STEPS = 40, MOST_QUADRATICS = 8 };

static const CoreMeeting never = {CORE_NEVER, true};

static CoreMeeting before(double delay, double horizon)
{
    return delay < horizon ? (CoreMeeting){delay, true} : never;
}

/* A lower bound on the gap, as a parabola in time. */
typedef struct {
    double gap, speed, acceleration;
} Bound;

/* The inside of a ring is concave, so no plane bounds it. (R^2 - |p|^2) / 2R does, once its cubic
 * and quartic terms are given their worst values over the time that `remains`. */
static Bound bound_inside(double room, CaromVec offset, CaromVec velocity, CaromVec acceleration,
                          double remains)
{
    double curve = vec_dot(velocity, velocity) + vec_dot(offset, acceleration);
    if (!core_is_zero(acceleration))
        curve += core_max(0, vec_dot(velocity, acceleration)) * remains +
                 vec_dot(acceleration, acceleration) * remains * remains / 4;
    return (Bound){-core_clearance_squared(offset, room) / (2 * room),
                   -vec_dot(offset, velocity) / room, -curve / room};
}

static Bound bound_at(const CorePair *pair, const CoreApproach *approach, double delay,
                      double horizon)
{
    CaromVec acceleration = approach->acceleration;
    CaromVec offset = core_parabola(pair->offset, approach->velocity, acceleration, delay);
    CaromVec velocity = vec_add_scaled(approach->velocity, acceleration, delay);
    if (pair->kind == CORE_PAIR_INSIDE)
        return bound_inside(pair->radius - approach->wall, offset, velocity, acceleration,
                            horizon - delay);
    CoreSeparation separation = core_separation(pair, offset);
    return (Bound){separation.gap - approach->wall, vec_dot(separation.normal, velocity),
                   vec_dot(separation.normal, acceleration)};
}

static double touching_gap(const CorePair *pair, const CoreApproach *approach)
{
    return TOUCH * pair->size + DBL_EPSILON * (approach->place + core_taxicab(pair->offset));
}

/* From `delay` on. */
static CoreMeeting advance_by_planes(const CorePair *pair, const CoreApproach *approach,
                                     double delay, double horizon)
{
    double touch = touching_gap(pair, approach);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        Bound bound = bound_at(pair, approach, delay, horizon);
        bool touching = bound.gap <= touch;
        if (touching && fabs(bound.speed) <= CORE_SPEED_NOISE * approach->speed)
            bound.speed = 0;
        double step = core_fall(bound.gap, bound.speed, bound.acceleration);
        if (!(delay + step < horizon))
            return never;
        if (touching && bound.speed < 0)
            return (CoreMeeting){delay + step, true};
        if ((touching && (bound.speed == 0 || step < approach->instant)) || delay + step == delay)
            return (CoreMeeting){delay, true};
        delay += step;
    }
    return (CoreMeeting){delay, false};
}

/* Two discs with equal acceleration, as yet apart. */
static CoreMeeting solve_quadratic(const CorePair *pair, CaromVec velocity, double clearance,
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
 * term is dropped. That hugs it far closer than a plane does. */
static CoreMeeting advance_by_quadratics(const CorePair *pair, const CoreApproach *approach,
                                         double horizon)
{
    CaromVec offset = pair->offset, velocity = approach->velocity, pull = approach->acceleration;
    double reach = pair->radius + approach->wall, delay = 0;
    double touch = 2 * reach * touching_gap(pair, approach);
    for (int steps = 0; steps < MOST_QUADRATICS; steps++) {
        double clearance = core_clearance_squared(offset, reach),
               closing = vec_dot(offset, velocity);
        double speed_squared = vec_dot(velocity, velocity), bend = vec_dot(offset, pull);
        /* The last step can be straight. A touch that is nearly a graze is for the planes. */
        if ((speed_squared + fabs(bend)) * clearance * clearance <= touch * closing * closing &&
            closing < -CORE_CREEP * approach->speed * reach)
            return before(delay + core_max(clearance, 0) / (-2 * closing), horizon);
        if (clearance <= touch)
            break;
        double curve =
            speed_squared + bend + core_min(vec_dot(velocity, pull), 0) * (horizon - delay);
        delay += core_fall(clearance, 2 * closing, 2 * curve);
        if (!(delay < horizon))
            return never;
        offset = core_parabola(pair->offset, approach->velocity, pull, delay);
        velocity = vec_add_scaled(approach->velocity, pull, delay);
    }
    return advance_by_planes(pair, approach, delay, horizon);
}

/* A box must sink past a flush neighbour's corner either way, so it meets the earlier of two
 * shapes: a narrower one and a lower one. */
static CoreMeeting approach_sunk_boxes(const CorePair *pair, const CoreApproach *approach,
                                       double horizon)
{
    CorePair narrower = *pair, lower = *pair;
    narrower.half.x -= pair->sink;
    lower.half.y -= pair->sink;
    CoreMeeting first = advance_by_planes(&narrower, approach, 0, horizon);
    CoreMeeting second = advance_by_planes(&lower, approach, 0, horizon);
    return second.delay < first.delay ? second : first;
}

CoreMeeting core_approach(const CorePair *pair, const CoreApproach *approach, double horizon)
{
    if (pair->kind == CORE_PAIR_ROUND) {
        double clearance = core_clearance_squared(pair->offset, pair->radius + approach->wall);
        bool apart = clearance > CORE_CREEP * pair->size * pair->radius;
        if (apart && core_is_zero(approach->acceleration))
            return solve_quadratic(pair, approach->velocity, clearance, horizon);
        if (apart && horizon < CORE_NEVER)
            return advance_by_quadratics(pair, approach, horizon);
    }
    /* A little deeper than an impact takes for deep, so that the two always agree. */
    if (approach->loose &&
        core_separation(pair, pair->offset).gap < -(CORE_DEEP + CORE_SLOP / 2) * pair->size)
        return (CoreMeeting){0, true};
    if (pair->kind == CORE_PAIR_BOXES && pair->sink > 0)
        return approach_sunk_boxes(pair, approach, horizon);
    return advance_by_planes(pair, approach, 0, horizon);
}
