/* The sampled time of impact against conservative advancement, on random pairs. */
#include "fixture.h"
#include "geometry/advancement.h"
#include "geometry/sampling.h"

enum { PAIRS = 20000 };

typedef struct {
    CoreVertex vertices[2][CORE_MAX_SAMPLED_VERTICES];
    CoreShapePair pair;
    double horizon, time_unit;
} Case;

typedef struct {
    int hits, misses, undecided;
} Tally;

static CaromVec any_vec(GRand *random, double reach)
{
    double x = g_rand_double_range(random, -reach, reach);
    return vec(x, g_rand_double_range(random, -reach, reach));
}

/* Points on an ellipse, which need not lie round the body's centre. Two make a wall's segment. */
static CoreConvex any_shape(GRand *random, uint32_t count, double radius, CoreVertex *vertices)
{
    if (count == 0)
        return (CoreConvex){.radius = radius, .extent = radius};
    CaromVec centre = any_vec(random, count > 2 ? radius / 2 : 0);
    double flatness = g_rand_double_range(random, 0.3, 1), extent = 0;
    for (uint32_t i = 0; i < count; i++) {
        double step = i + (count > 2 ? g_rand_double_range(random, 0, 0.6) : 0);
        CoreRotation turn = core_rotation(2 * CAROM_PI * step / count);
        vertices[i].point = vec_add_scaled(centre, vec(turn.cos, flatness * turn.sin), radius);
        extent = MAX(extent, vec_length(vertices[i].point));
    }
    for (uint32_t i = 0; i < count; i++) {
        CaromVec side = vec_sub(vertices[(i + 1) % count].point, vertices[i].point);
        vertices[i].normal = vec_scale(vec_perp(side), -1 / vec_length(side));
    }
    return (CoreConvex){vertices, count, 0, extent};
}

/* At scales from 1e-3 to 1e3, and up to a thousand times their size from the origin. */
static void make_case(GRand *random, Case *made)
{
    static const uint32_t counts[] = {0, 3, 3, 4, 4, 5, 6, 8, 2};
    CoreShapePair *pair = &made->pair;
    double length = pow(10, g_rand_double_range(random, -3, 3));
    double time = made->time_unit = pow(10, g_rand_double_range(random, -2, 2));
    CaromVec origin = any_vec(random, 1000 * length);
    bool falls = g_rand_boolean(random);
    *pair = (CoreShapePair){.kind = CORE_CONTACT_SOLID, .size = length / 4};
    for (int side = 0; side < 2; side++) {
        int first = side && !pair->shapes[0].count, end = (int)G_N_ELEMENTS(counts) - !side;
        uint32_t count = counts[g_rand_int_range(random, first, end)];
        double radius = length * g_rand_double_range(random, 0.4, 1.5);
        pair->shapes[side] = any_shape(random, count, radius, made->vertices[side]);
        CorePose *pose = &pair->poses[side];
        pose->position = vec_add(origin, any_vec(random, 2 * length));
        pose->velocity.linear = any_vec(random, length / time);
        pose->acceleration = any_vec(random, falls ? length / time / time : 0);
        pose->angle = count > 2 ? g_rand_double_range(random, -100, 100) : 0;
        pose->velocity.angular = count > 2 ? g_rand_double_range(random, -3, 3) / time : 0;
        pose->rotation = core_rotation(pose->angle);
    }
    made->horizon = g_rand_double_range(random, 0, 4) * time;
}

static CoreImpactTime advanced(const Case *made, double start)
{
    CoreAdvancement query = {.no_contact = true, .start = start, .tick = made->time_unit / 100};
    return core_advance_to_impact(&made->pair, &query, made->horizon);
}

/* Returns the reference's answer. */
static CoreImpactTime check(const Case *made, Tally *tally)
{
    CoreImpactTime plain = advanced(made, 0);
    CoreImpactTime fast = core_sample_to_impact(&core_sampler_portable, &made->pair, made->horizon);
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        CoreImpactTime wide = core_sample_to_impact(&core_sampler_avx2, &made->pair, made->horizon);
        g_assert_true(wide.delay == fast.delay && wide.certain == fast.certain);
    }
#endif
    tally->undecided += !fast.certain && plain.delay > 0;
    tally->hits += fast.certain && fast.delay < CORE_NEVER;
    tally->misses += fast.delay == CORE_NEVER;
    if (!fast.certain)
        fast = advanced(made, fast.delay);
    if (!plain.certain || !fast.certain)
        g_assert_cmpfloat(plain.certain ? plain.delay - fast.delay : 0, >=, 0);
    else if (plain.delay == CORE_NEVER)
        g_assert_cmpfloat(fast.delay, ==, CORE_NEVER);
    else
        assert_near(fast.delay, plain.delay, 1e-9 * made->time_unit);
    return plain;
}

static void assert_mostly_decided(Tally tally, int least_hits)
{
    g_test_message("%d hits, %d misses, %d undecided", tally.hits, tally.misses, tally.undecided);
    g_assert_cmpint(tally.hits, >, least_hits);
    g_assert_cmpint(tally.misses, >, least_hits);
    g_assert_cmpint(tally.undecided, <, tally.hits / 5);
}

static void test_random_pairs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Tally tally = {0};
    for (int i = 0; i < PAIRS; i++) {
        Case made;
        make_case(random, &made);
        check(&made, &tally);
    }
    assert_mostly_decided(tally, PAIRS / 10);
}

/* From the moment of an impact, with new velocities that may part them or not. */
static void test_touching_pairs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Tally ignored = {0}, tally = {0};
    for (int i = 0; i < PAIRS; i++) {
        Case made;
        make_case(random, &made);
        CoreImpactTime impact = check(&made, &ignored);
        if (!impact.certain || impact.delay == 0 || impact.delay == CORE_NEVER)
            continue;
        for (CorePose *pose = made.pair.poses; pose < made.pair.poses + 2; pose++) {
            *pose = core_pose_after(pose, impact.delay);
            pose->velocity.linear = vec_scale(pose->velocity.linear, -g_rand_double(random));
            pose->velocity.angular *= -g_rand_double(random);
        }
        check(&made, &tally);
    }
    g_test_message("%d hits, %d misses, %d undecided", tally.hits, tally.misses, tally.undecided);
    g_assert_cmpint(tally.hits, >, PAIRS / 100);
    g_assert_cmpint(tally.misses, >, PAIRS / 100);
}

/* Single precision cannot tell these apart, so it must not decide them wrongly. */
static void test_grazes(void)
{
    static const CoreVertex diamond[] = {{{1, 0}, {G_SQRT2 / 2, G_SQRT2 / 2}},
                                         {{0, 1}, {-G_SQRT2 / 2, G_SQRT2 / 2}},
                                         {{-1, 0}, {-G_SQRT2 / 2, -G_SQRT2 / 2}},
                                         {{0, -1}, {G_SQRT2 / 2, -G_SQRT2 / 2}}};
    for (int power = -9; power <= -2; power++) {
        for (int variant = 0; variant < 4; variant++) {
            bool hits = variant % 2, is_disc = variant / 2;
            CoreConvex corner = {diamond, 4, 0, 1}, disc = {.radius = 1, .extent = 1};
            Case made = {.horizon = 10, .time_unit = 1};
            made.pair = (CoreShapePair){
                .poses = {core_fixed_pose(vec(-3, 2 + (hits ? -1 : 1) * pow(10, power))),
                          core_fixed_pose(vec(0, 0))},
                .shapes = {is_disc ? disc : corner, corner},
                .size = 1,
            };
            made.pair.poses[0].velocity.linear.x = 1;
            CoreImpactTime fast = core_sample_to_impact(&core_sampler_portable, &made.pair, 10);
            fast = fast.certain ? fast : advanced(&made, fast.delay);
            g_assert_cmpint(fast.delay < 3, ==, hits);
        }
    }
}

/* A point wall, or a peg too small for single precision, that a face touches and moves into. */
static void test_tiny_pegs(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 400; i++) {
        double radius = i % 8 ? pow(10, i % 8 - 10) : 0;
        Case made = {.horizon = 1, .time_unit = 1};
        CoreShapePair *pair = &made.pair;
        *pair = (CoreShapePair){.shapes = {any_shape(random, 4, 1, made.vertices[0]),
                                           any_shape(random, 0, radius, NULL)},
                                .size = 0.5};
        const CoreVertex *face = made.vertices[0];
        CaromVec middle = vec_scale(vec_add(face[0].point, face[1].point), 0.5);
        pair->poses[0] = core_fixed_pose(vec(0, 0));
        pair->poses[0].velocity.linear = face->normal;
        pair->poses[1] = core_fixed_pose(vec_add_scaled(middle, face->normal, radius));
        CoreImpactTime fast = core_sample_to_impact(&core_sampler_portable, pair, made.horizon);
        g_assert_cmpfloat(fast.delay, <, 1e-9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/sampling/random-pairs", test_random_pairs);
    g_test_add_func("/sampling/touching-pairs", test_touching_pairs);
    g_test_add_func("/sampling/grazes", test_grazes);
    g_test_add_func("/sampling/tiny-pegs", test_tiny_pegs);
    return g_test_run();
}
