/* Chooses the spans of time to sample, and looks closer at the intervals that are not clear. */
#include "geometry/sampling.h"

#include "base/xy.h"
#include "geometry/impact-root.h"

/* In an interval, its points travel about this share of a pair's summed extents at most. */
#define MAX_TRAVEL 0.25
/* Acceleration is left out of the meeting of the bounding circles, which grow by this share for it.
 */
#define MAX_FALL 0.125
/* Likewise as shares: in a thinner pair, single precision cannot tell a touch from a deep overlap.
 */
#define MIN_SIZE 0.02
/* Nor can it find the direction from a smaller disc to what that touches. */
#define MIN_RADIUS 1e-3

enum { MAX_SPANS = 8, MAX_REFINEMENTS = 2 };

typedef struct {
    const CoreShapePair *pair;
    double extent, scale; /* The summed extents, and their inverse. */
    CaromVec offset, velocity, acceleration;
    double acceleration_bound;   /* At least its size. */
    double max_accelerations[2]; /* As in CoreImpactGuess, for the faces of each shape. */
    double start, interval;
    double speed; /* At least that of the centres while the circles overlap. */
    CoreSamples samples;
} Search;

typedef enum { CLEAR, HIT, UNDECIDED } Outcome;

static bool suits(const CoreShapePair *pair, double extent)
{
    const CoreConvex *a = &pair->shapes[0], *b = &pair->shapes[1];
    bool has_disc = !a->count || !b->count;
    return pair->kind == CORE_CONTACT_SOLID && a->count + b->count > 0 &&
           a->count <= CORE_MAX_SAMPLED_VERTICES && b->count <= CORE_MAX_SAMPLED_VERTICES &&
           pair->size > MIN_SIZE * extent &&
           (!has_disc | (a->radius + b->radius > MIN_RADIUS * extent));
}

static inline CoreQuad quad_of(const CoreVertex *vertex, double scale)
{
    typedef float Pair __attribute__((vector_size(2 * sizeof(float))));
    Pair point = __builtin_convertvector(core_xy(vertex->point) * scale, Pair);
    Pair normal = __builtin_convertvector(core_xy(vertex->normal), Pair);
    return (CoreQuad){point[0], point[1], normal[0], normal[1]};
}

static void load_shapes(Search *search)
{
    for (int side = 0; side < 2; side++) {
        const CoreConvex *shape = &search->pair->shapes[side];
        CoreSampledShape *sampled = &search->samples.shapes[side];
        sampled->count = shape->count;
        sampled->radius = (float)(shape->radius * search->scale);
        for (uint32_t i = 0; i < core_padded_count(shape->count); i++)
            sampled->vertices[i] =
                quad_of(&shape->vertices[i < shape->count ? i : 0], search->scale);
    }
}

/* Moves `start` on to where the bounding circles meet, and returns how long they may then overlap.
 * If that is negative, they keep apart until the new `start`. */
static double find_meeting(Search *search, double horizon)
{
    double window = horizon - search->start, reach = search->extent;
    if (search->acceleration_bound > 0) {
        window = core_min(window, sqrt(2 * MAX_FALL * reach / search->acceleration_bound));
        reach += search->acceleration_bound * window * window / 2;
    }
    CaromVec offset =
        core_parabola(search->offset, search->velocity, search->acceleration, search->start);
    CaromVec velocity = vec_add_scaled(search->velocity, search->acceleration, search->start);
    double clearance = vec_dot(offset, offset) - reach * reach, closing = vec_dot(offset, velocity);
    double square = vec_dot(velocity, velocity),
           discriminant = closing * closing - square * clearance;
    search->speed = sqrt(square);
    double root = sqrt(core_max(discriminant, 0));
    double enters = 0, leaves = window;
    if (square >= DBL_MIN) {
        double inverse = 1 / square; /* It need not wait for the root. */
        enters = core_max((-closing - root) * inverse, 0);
        leaves = core_min((root - closing) * inverse, window);
    }
    if (clearance > 0 && !(discriminant > 0 && enters < leaves)) {
        search->start = window < horizon - search->start ? search->start + window : horizon;
        return -1;
    }
    if (search->acceleration_bound > 0)
        search->speed += search->acceleration_bound * leaves;
    search->start += enters;
    return leaves - enters;
}

/* Sets `max_accelerations` for a span of up to this length, and the longest interval that they
 * allow. */
static void choose_interval(Search *search, double span)
{
    const CoreShapePair *pair = search->pair;
    double speed = search->speed;
    double distance = (1 + 2 * MAX_FALL * (search->acceleration_bound > 0)) * search->extent;
    double spin = pair->poses[0].velocity.angular - pair->poses[1].velocity.angular;
    for (int side = 0; side < 2; side++) {
        double turn = fabs(pair->poses[side].velocity.angular);
        const CoreConvex *other = &pair->shapes[!side];
        search->max_accelerations[side] = search->acceleration_bound +
                                          turn * (turn * distance + 2 * speed) +
                                          (other->count ? spin * spin * other->extent : 0);
    }
    double fastest =
        speed + (fabs(pair->poses[0].velocity.angular) + fabs(pair->poses[1].velocity.angular)) *
                    search->extent / 2;
    search->interval =
        core_min(span * (1.0 / CORE_INTERVALS), MAX_TRAVEL * search->extent / fastest);
}

static CoreFloatPair scaled(CaromVec a, double factor)
{
    return (CoreFloatPair){(float)(a.x * factor), (float)(a.y * factor)};
}

/* False if an angle is too large to be reduced. */
static bool load_motion(Search *search)
{
    CoreSamples *samples = &search->samples;
    double start = search->start, interval = search->interval, scale = search->scale;
    samples->may_touch = start == 0;
    samples->offset =
        scaled(core_parabola(search->offset, search->velocity, search->acceleration, start), scale);
    samples->velocity =
        scaled(vec_add_scaled(search->velocity, search->acceleration, start), scale * interval);
    samples->acceleration = scaled(search->acceleration, scale * interval * interval);
    for (int side = 0; side < 2; side++) {
        const CorePose *pose = &search->pair->poses[side];
        double angle = pose->angle + pose->velocity.angular * start;
        if (!(fabs(angle) < CORE_LARGEST_EXACT_ANGLE))
            return false;
        samples->shapes[side].angle =
            (float)(angle - 2 * CAROM_PI * (int32_t)(angle * (1 / (2 * CAROM_PI))));
        samples->shapes[side].spin = (float)(pose->velocity.angular * interval);
        samples->shapes[side].max_dip =
            (float)(search->max_accelerations[side] * scale * interval * interval / 2);
    }
    return true;
}

/* The face that the other shape goes behind in an interval, and by least. */
static void choose_face(const CoreSamples *samples, uint32_t index, CoreImpactGuess *guess)
{
    float best = -FLT_MAX;
    for (int side = 0; side < 2; side++) {
        for (uint32_t face = 0; face < samples->shapes[side].count; face++) {
            const float *gaps = &samples->gaps[side][face][index];
            float end = gaps[0] > 0 ? gaps[1] : -FLT_MAX;
            guess->side = end > best ? side : guess->side;
            guess->face = end > best ? face : guess->face;
            best = end > best ? end : best;
        }
    }
}

/* In the interval that begins at `start`. Returns the delay, or a negative one. */
static double find_impact(const Search *search, uint32_t index)
{
    const CoreSamples *samples = &search->samples;
    CoreImpactGuess guess = {.side = !samples->shapes[0].count, .clear = search->start};
    if (samples->shapes[!guess.side].count)
        choose_face(samples, index, &guess);
    const float *gaps = &samples->gaps[guess.side][guess.face][index];
    if (!(gaps[0] > CORE_SAMPLING_ERROR && gaps[1] < 0))
        return -1;
    guess.delay = search->start + search->interval * (gaps[0] / (gaps[0] - gaps[1]));
    guess.max_acceleration = search->max_accelerations[guess.side];
    return core_impact_root(search->pair, &guess);
}

/* Moves `start` over the intervals that are clear, or to the impact. The first that is neither is
 * divided in its turn. */
static Outcome sample_intervals(Search *search, const CoreSampler *sampler)
{
    for (int refinements = 0; refinements <= MAX_REFINEMENTS && load_motion(search);
         refinements++) {
        uint32_t index = __builtin_ctz(~sampler->sample(&search->samples) | 1U << CORE_INTERVALS);
        search->start += index * search->interval;
        if (index == CORE_INTERVALS)
            return CLEAR;
        double delay = find_impact(search, index);
        if (delay >= 0) {
            search->start = delay;
            return HIT;
        }
        search->interval /= CORE_INTERVALS;
    }
    return UNDECIDED;
}

CoreImpactTime core_sample_to_impact(const CoreSampler *sampler, const CoreShapePair *pair,
                                     double horizon)
{
    const CorePose *a = &pair->poses[0], *b = &pair->poses[1];
    Search search;
    search.pair = pair;
    search.extent = pair->shapes[0].extent + pair->shapes[1].extent;
    if (!suits(pair, search.extent))
        return (CoreImpactTime){0, false};
    search.scale = 1 / search.extent;
    search.offset = vec_sub(a->position, b->position);
    search.velocity = vec_sub(a->velocity.linear, b->velocity.linear);
    search.acceleration = vec_sub(a->acceleration, b->acceleration);
    search.acceleration_bound = core_manhattan(search.acceleration);
    search.start = 0;
    load_shapes(&search);
    Outcome outcome = CLEAR;
    for (int spans = 0; spans < MAX_SPANS && outcome == CLEAR && search.start < horizon; spans++) {
        double span = find_meeting(&search, horizon);
        if (span < 0)
            continue;
        choose_interval(&search, span);
        if (!(search.interval > 0 && search.interval < CORE_NEVER))
            break;
        outcome = sample_intervals(&search, sampler);
        /* On straight paths, circles that have parted never meet again. */
        if (outcome == CLEAR && search.interval == span * (1.0 / CORE_INTERVALS) &&
            search.acceleration_bound == 0)
            search.start = horizon;
    }
    return search.start < horizon ? (CoreImpactTime){search.start, outcome == HIT}
                                  : (CoreImpactTime){CORE_NEVER, true};
}
