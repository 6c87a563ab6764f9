/* Checks the examples that have joints or bodies that tumble, against closed forms where there are
 * any. Those that end in a crash or a chain of events must also work from nudged starts. */
#include "example.h"

#define GRAVITY 9.81
#define NUDGE 1e-4

static CaromMotion get_numbered(Example *example, const char *prefix, int number)
{
    g_autofree char *id = g_strdup_printf("%s-%d", prefix, number);
    return get_motion(example, id);
}

static double get_energy(Example *example)
{
    CaromTotals totals = get_totals(example);
    return totals.kinetic + totals.potential;
}

static void assert_all_within(Example *example, const char *id)
{
    g_assert_cmpuint(count_within(example, "", get_bounds(example, id)), ==,
                     get_stats(example).bodies);
}

/* Exact at any amplitude, through the arithmetic-geometric mean. */
static double get_pendulum_period(double length, double amplitude)
{
    double a = 1, b = cos(amplitude / 2);
    for (int i = 0; i < 6; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * G_PI * sqrt(length / GRAVITY) / a;
}

static void check_pendulum_wave(Example *example)
{
    enum { BOBS = 12 };
    CaromVec starts[BOBS], last[BOBS];
    int crossings[BOBS] = {0};
    for (int i = 0; i < BOBS; i++) {
        starts[i] = last[i] = get_numbered(example, "bob", i + 1).position;
        double period = get_pendulum_period(vec_length(starts[i]), atan(starts[i].x / starts[i].y));
        g_assert_cmpfloat_with_epsilon(40 / period, 18 + i, 1e-3);
    }
    for (int step = 1; step <= 160; step++) {
        play_until(example, step * 0.25);
        for (int i = 0; i < BOBS; i++) {
            CaromMotion bob = get_numbered(example, "bob", i + 1);
            crossings[i] += (bob.position.x > 0) != (last[i].x > 0);
            last[i] = bob.position;
            if (step % 80 != 0)
                continue;
            /* At half time every other bob is on the far side. Speed shows an error of phase. */
            double side = step == 80 && i % 2 ? -1 : 1;
            g_assert_cmpfloat(vec_distance(bob.position, vec(side * starts[i].x, starts[i].y)), <,
                              1e-3);
            g_assert_cmpfloat(vec_length(bob.velocity), <, 0.02);
        }
    }
    for (int i = 0; i < BOBS; i++)
        g_assert_cmpint(crossings[i], ==, 2 * (18 + i));
    g_assert_cmpuint(get_stats(example).impacts, ==, 0);
}

static double measure_parting(Example *example)
{
    CaromVec left = get_motion(example, "left-tip").position;
    return vec_distance(vec_add(left, vec(4.6, 0)), get_motion(example, "right-tip").position);
}

/* In the slow normal mode of equal masses on unit arms, the lower arm leans sqrt(2) times as far as
 * the upper, and the squared angular frequency is (2 - sqrt(2)) g. */
static void check_slow_mode(Example *example)
{
    const double lean = 0.02, period = 2 * G_PI / sqrt((2 - G_SQRT2) * GRAVITY);
    CaromVec pivot = get_joint(example, "left-upper-arm").anchor_b;
    CaromVec elbow = vec_add(pivot, vec(sin(lean), -cos(lean)));
    CaromVec tip = vec_add(elbow, vec(sin(G_SQRT2 * lean), -cos(G_SQRT2 * lean)));
    set_motion(example, "left-elbow", (CaromMotion){.position = elbow});
    set_motion(example, "left-tip", (CaromMotion){.position = tip});
    for (int step = 1; step <= 24; step++) {
        play_until(example, step * period / 8);
        g_assert_cmpfloat_with_epsilon(get_motion(example, "left-tip").position.x - pivot.x,
                                       (tip.x - pivot.x) * cos(step * G_PI / 4), 2e-4);
    }
}

static void check_double_pendulum(Example *example)
{
    Example gentle = {example->scene, carom_sim_copy(example->sim)};
    check_slow_mode(&gentle);
    carom_sim_free(gentle.sim);

    double energy = get_energy(example), widest = 0;
    for (int time = 1; time <= 20; time++) {
        play_until(example, time);
        if (time <= 2)
            g_assert_cmpfloat(measure_parting(example), <, 0.02);
        widest = fmax(widest, measure_parting(example));
        g_assert_cmpfloat_with_epsilon(get_energy(example) / energy, 1, 2e-3);
    }
    g_assert_cmpfloat(widest, >, 1);
    g_assert_cmpuint(get_stats(example).impacts, ==, 0);
}

static const char *const cradle_balls[] = {"striker", "ball-1", "ball-2", "ball-3", "ball-4"};

/* Just after the first `count` balls have come in, as many leave at the speed of their fall. */
static void check_balls_leave(Example *example, int count)
{
    CaromVec arm = vec_sub(get_motion(example, "striker").position,
                           get_joint(example, "striker-string").anchor_b);
    double length = vec_length(arm), speed = sqrt(2 * GRAVITY * (length + arm.y));
    double energy = get_energy(example);
    double period = get_pendulum_period(length, atan(arm.x / arm.y));
    play_until(example, period / 4 + 0.01);
    for (int i = 0; i < 5; i++)
        g_assert_cmpfloat_with_epsilon(get_motion(example, cradle_balls[i]).velocity.x,
                                       i >= 5 - count ? speed : 0, 0.01 * speed);
    g_assert_cmpfloat_with_epsilon(get_totals(example).momentum.x, count * speed, 0.01 * speed);

    /* Ten swings later, only those that came in are up again. */
    play_until(example, 10 * period);
    for (int i = 0; i < 5; i++)
        g_assert_cmpfloat_with_epsilon(get_motion(example, cradle_balls[i]).position.y,
                                       1.6 + (i < count ? arm.y : -length), 0.01);
    g_assert_cmpfloat_with_epsilon(get_energy(example), energy, 0.01 * count * speed * speed / 2);
}

static void check_newtons_cradle(Example *example)
{
    Example two = {example->scene, carom_sim_copy(example->sim)};
    CaromVec beside = vec_add(get_motion(&two, "striker").position, vec(0.241, 0));
    set_motion(&two, "ball-1", (CaromMotion){.position = beside});
    check_balls_leave(&two, 2);
    carom_sim_free(two.sim);

    check_balls_leave(example, 1);
}

/* The motion is the sum of two modes, which swing 10 and 11 times in 16 s. */
static void check_coupled_springs(Example *example)
{
    const double rest = 1.1, pull = 0.6;
    double energy = get_energy(example);
    for (int step = 1; step <= 160; step++) {
        double time = step * 0.1;
        double together = cos(2 * G_PI * 10 * time / 16), opposed = cos(2 * G_PI * 11 * time / 16);
        play_until(example, time);
        g_assert_cmpfloat_with_epsilon(get_motion(example, "left-block").position.x,
                                       -rest - pull * (together + opposed) / 2, 0.01);
        g_assert_cmpfloat_with_epsilon(get_motion(example, "right-block").position.x,
                                       rest - pull * (together - opposed) / 2, 0.01);
        g_assert_cmpfloat_with_epsilon(get_energy(example), energy, 0.02);
    }
}

static void check_dominoes(Example *example)
{
    enum { DOMINOES = 23 };
    g_assert_cmpfloat_with_epsilon(
        get_body(example, "domino-23").mass / get_body(example, "domino-1").mass, 30, 0.5);
    int fallen = 0;
    for (int step = 1; step <= 120; step++) {
        play_until(example, step * 0.1);
        while (fallen < DOMINOES && get_numbered(example, "domino", fallen + 1).angle < -0.7)
            fallen++;
        /* None falls before its turn. */
        for (int i = fallen + 6; i <= DOMINOES; i++)
            g_assert_cmpfloat(fabs(get_numbered(example, "domino", i).angle), <, 0.05);
    }
    g_assert_cmpint(fallen, ==, DOMINOES);
    g_assert_cmpfloat_with_epsilon(get_motion(example, "domino-23").angle, -G_PI / 2, 0.01);
    g_assert_cmpfloat(get_totals(example).kinetic, <, 1e-3);
}

static void check_trebuchet(Example *example)
{
    const CaromBounds upper_half = {{12, 3.5}, {15, 8}};
    CaromVec roof = get_motion(example, "roof").position;
    double energy = get_energy(example);

    play_until(example, 0.7);
    g_assert_true(find_joint(example, "sling", NULL));
    play_until(example, 1);
    g_assert_false(find_joint(example, "sling", NULL));
    CaromVec launch = get_motion(example, "stone").velocity;
    g_assert_cmpfloat_with_epsilon(atan2(launch.y, launch.x), G_PI / 4, 0.3);
    g_assert_cmpfloat(get_energy(example), <, energy);

    /* The tower stands until the stone arrives. */
    play_until(example, 2);
    g_assert_cmpuint(count_within(example, "", upper_half), ==, 10);
    g_assert_cmpfloat(vec_distance(get_motion(example, "roof").position, roof), <, 0.02);
    play_until(example, 8);
    g_assert_cmpuint(count_within(example, "", upper_half), <=, 4);
    g_assert_cmpfloat(get_motion(example, "roof").position.y, <, roof.y - 2);
    assert_all_within(example, "field");
}

/* Holds a key until the car passes `x`, and then lets it brake to a stop. */
static void drive_to(Example *example, uint32_t key, double x)
{
    double start = get_stats(example).time, direction = key == CAROM_KEY_RIGHT ? 1 : -1;
    set_key(example, key, true);
    for (int step = 1; direction * (x - get_motion(example, "car").position.x) > 0; step++) {
        g_assert_cmpint(step, <, 200);
        play_until(example, start + step * 0.05);
        g_assert_cmpfloat(fabs(get_motion(example, "car").angle), <, 0.7);
        g_assert_cmpfloat(get_motion(example, "car").position.y, >, 0);
    }
    set_key(example, key, false);
    play_until(example, get_stats(example).time + 3);
    g_assert_cmpfloat(fabs(get_motion(example, "car").velocity.x), <, 0.1);
}

static void check_car(Example *example)
{
    CaromVec start = get_motion(example, "car").position;
    play_until(example, 2);
    g_assert_cmpfloat(vec_distance(get_motion(example, "car").position, start), <, 0.05);
    /* The springs carry the whole weight. */
    g_assert_cmpfloat_with_epsilon(get_joint(example, "rear-spring").force +
                                       get_joint(example, "front-spring").force,
                                   get_body(example, "car").mass * GRAVITY, 4);

    /* A shallow chain of weight W, span L and sag d pulls its ends inwards with W L / 8d. */
    const double weight = 12 * 6 * GRAVITY;
    g_assert_cmpfloat_with_epsilon(
        get_joint(example, "pin-1").force / hypot(weight * 5.88 / (8 * 0.35), weight / 2), 1, 0.05);

    /* The crash comes last, as a fallen crate may get under the car. */
    const CaromBounds top_of_the_stack = {{5.7, 1.7}, {6.3, 3}};
    drive_to(example, CAROM_KEY_RIGHT, 0);
    drive_to(example, CAROM_KEY_LEFT, -6);
    g_assert_cmpuint(count_within(example, "crate", top_of_the_stack), ==, 2);
    drive_to(example, CAROM_KEY_RIGHT, 6);
    g_assert_cmpuint(count_within(example, "crate", top_of_the_stack), ==, 0);
}

static void check_walker(Example *example)
{
    const double turn = 2 * G_PI / 2.5;
    CaromVec start = get_motion(example, "frame").position;
    double farthest = 0;
    for (int step = 1; step <= 160; step++) {
        play_until(example, step * turn / 20);
        CaromMotion frame = get_motion(example, "frame");
        g_assert_cmpfloat_with_epsilon(frame.position.y, start.y, 0.04);
        g_assert_cmpfloat(fabs(frame.angle), <, 0.03);
        g_assert_cmpfloat_with_epsilon(get_joint(example, "motor").position,
                                       -2 * G_PI * MIN(step, 160 - step) / 20, 0.2);
        g_assert_cmpfloat_with_epsilon(get_joint(example, "front-axle").position,
                                       get_joint(example, "motor").position, 0.01);
        farthest = fmax(farthest, frame.position.x - start.x);
    }
    /* Each of four turns makes two steps, of a little less than the 0.68 m that a foot travels. */
    g_assert_cmpfloat_with_epsilon(farthest, 5.1, 0.35);
    g_assert_cmpfloat_with_epsilon(get_motion(example, "frame").position.x, start.x, 0.3);
}

static void check_rube_goldberg(Example *example)
{
    static const char *const stages[] = {"marble", "domino-1",   "domino-8", "ball", "crate",
                                         "gate",   "cannonball", "bob-4",    "flag"};
    /* Each part waits for the one before it. */
    size_t started = 0;
    for (int step = 1; step <= 1600; step++) {
        play_until(example, step * 0.01);
        for (size_t i = started; i < G_N_ELEMENTS(stages); i++) {
            CaromVec start = carom_scene_find_id(example->scene, stages[i])->motion.position;
            if (vec_distance(get_motion(example, stages[i]).position, start) > 0.05) {
                g_assert_cmpstr(stages[i], ==, stages[started]);
                started++;
            }
        }
    }
    g_assert_cmpuint(started, ==, G_N_ELEMENTS(stages));
    g_assert_false(find_joint(example, "latch-glue", NULL));
    g_assert_cmpfloat_with_epsilon(get_joint(example, "flagpole").position, 1.9, 0.01);
    assert_all_within(example, "room");
}

static void check_toy_box(Example *example)
{
    enum { CRATES = 15 };
    bool tipped[CRATES] = {0};
    int tumbled = 0;
    for (int step = 1; step <= 50; step++) {
        play_until(example, step * 0.1);
        for (int i = 0; i < CRATES; i++) {
            if (!tipped[i] && fabs(get_numbered(example, "crate", i + 1).angle) > G_PI / 4) {
                tipped[i] = true;
                tumbled++;
            }
        }
    }
    g_assert_cmpint(tumbled, >=, 2);
    play_until(example, 40);
    assert_all_within(example, "box");
    g_assert_cmpfloat(get_totals(example).kinetic, <, 0.05);
}

const Check machine_checks[] = {
    {"car", check_car, NUDGE, 0},
    {"coupled-springs", check_coupled_springs, NUDGE, 0},
    {"dominoes", check_dominoes, NUDGE, 2},
    {"double-pendulum", check_double_pendulum, NUDGE, 0},
    {"newtons-cradle", check_newtons_cradle, NUDGE, 0},
    {"pendulum-wave", check_pendulum_wave, NUDGE, 0},
    {"rube-goldberg", check_rube_goldberg, NUDGE, 4},
    {"toy-box", check_toy_box, NUDGE, 0},
    {"trebuchet", check_trebuchet, NUDGE, 4},
    {"walker", check_walker, NUDGE, 0},
    {0},
};
