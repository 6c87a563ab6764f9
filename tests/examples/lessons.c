/* The lessons against the textbook, as drawn and with their pinned controls moved. */
#include "example.h"

#include "run/probe.h"
#include "scene/parameter.h"

#include <math.h>

#define G 9.81
#define DEGREE (CAROM_PI / 180)
#define STEP 0.002

#define assert_within(value, expected, share)                                                      \
    g_assert_cmpfloat(fabs((value) / (expected)-1), <, share)

/* Moves a pinned control within its range, and starts the run again. */
static void set_control(Example *example, const char *id, double value)
{
    carom_sim_free(example->sim);
    CaromPin pin;
    g_assert_true(carom_pin_resolve(carom_scene_find_id(example->scene, id), example->scene, &pin));
    g_assert_true(pin.min <= value && value <= pin.max);
    char reason[CAROM_REASON_SIZE];
    g_assert_true(carom_scene_set_parameter(
        example->scene, pin.target ? pin.target->key : CAROM_NO_KEY, pin.row, value, reason));
    example->sim = carom_sim_new(example->scene);
}

/* What a saved graph shows now. */
static double read_graph(Example *example, const char *id)
{
    const CaromObject *graph = carom_scene_find_id(example->scene, id);
    CaromProbe probe = {(CaromQuantity)graph->graph.quantity, carom_subject_of(graph->links[0])};
    const CaromFrame *frame = carom_sim_make_frame(example->sim, false);
    double value;
    carom_probes_read(&probe, 1, frame, example->sim, &value);
    carom_frame_unref(frame);
    return value;
}

static double get_range(double speed, double degrees)
{
    return speed * speed * sin(2 * degrees * DEGREE) / G;
}

static void assert_landing(Example *example, const char *id, double speed, double degrees)
{
    play_until(example, 2 * speed * sin(degrees * DEGREE) / G);
    g_assert_cmpfloat(
        vec_distance(get_motion(example, id).position, vec(get_range(speed, degrees), 0.15)), <,
        1e-6);
}

static void check_projectiles(Example *example)
{
    const char *const ids[] = {"15°", "30°", "ball", "60°", "75°"};
    for (int i = 0; i < 5; i++)
        assert_landing(example, ids[i], 10, 15 * (i + 1));
    /* Each stays within a third of its radius of where it landed. */
    play_until(example, 5);
    for (int i = 0; i < 5; i++)
        g_assert_cmpfloat_with_epsilon(get_motion(example, ids[i]).position.x,
                                       get_range(10, 15 * (i + 1)), 0.05);
    set_control(example, "angle", 50 * DEGREE);
    set_control(example, "speed", 8);
    assert_landing(example, "ball", 8, 50);
}

static void assert_descent(Example *example, double degrees, double friction)
{
    double along = G * sin(degrees * DEGREE), grip = friction * G * cos(degrees * DEGREE);
    play_until(example, 1);
    g_assert_cmpfloat_with_epsilon(read_graph(example, "block-speed"), fmax(along - grip, 0),
                                   0.005);
    assert_within(read_graph(example, "disc-speed"), along - fmin(along / 3, grip), 0.005);
}

static void check_incline(Example *example)
{
    assert_descent(example, 20, 0.25);
    /* The block holds up to 14.04 degrees. */
    set_control(example, "slope", 13.5 * DEGREE);
    assert_descent(example, 13.5, 0.25);
    set_control(example, "slope", 14.5 * DEGREE);
    assert_descent(example, 14.5, 0.25);
    set_control(example, "slope", 29 * DEGREE);
    set_control(example, "friction", 0.1);
    assert_descent(example, 29, 0.1);
}

static void assert_swing(Example *example, double momentum, double mass)
{
    double start = read_graph(example, "height"), top = start, speed = momentum / mass;
    for (int step = 1; step * STEP < 1.2; step++) {
        play_until(example, step * STEP);
        top = fmax(top, read_graph(example, "height"));
    }
    assert_within(top - start, speed * speed / (2 * G), 0.02);
    play_until(example, 10);
    g_assert_cmpfloat(
        vec_distance(get_motion(example, "bullet").position, get_motion(example, "block").position),
        <, 0.25);
}

static void check_ballistic_pendulum(Example *example)
{
    assert_swing(example, 0.1 * 40, 2);
    set_control(example, "speed", 25);
    assert_swing(example, 0.1 * 25, 2);
    set_control(example, "speed", 50);
    set_control(example, "block-mass", 1.5);
    assert_swing(example, 0.1 * 50, 1.6);
}

/* It is at rest again after every half period, on alternate sides of where it would hang. */
static void assert_oscillation(Example *example, double mass, double stiffness)
{
    double period = 2 * CAROM_PI * sqrt(mass / stiffness), middle = 2.2 - mass * G / stiffness;
    double amplitude = read_graph(example, "height") - middle;
    double energy = read_graph(example, "energy");
    for (int quarter = 1; quarter <= 12; quarter++) {
        play_until(example, quarter * period / 4);
        g_assert_cmpfloat_with_epsilon(read_graph(example, "height"),
                                       middle + amplitude * cos(quarter * CAROM_PI / 2), 0.005);
        assert_within(read_graph(example, "energy"), energy, 0.002);
    }
}

static void check_mass_on_a_spring(Example *example)
{
    assert_oscillation(example, 0.5, 20);
    set_control(example, "mass-control", 2);
    assert_oscillation(example, 2, 20);
    set_control(example, "start", 1.1);
    set_control(example, "stiffness", 40);
    assert_oscillation(example, 2, 40);
}

static void check_two_gases(Example *example)
{
    assert_within(60 * read_graph(example, "light-temperature"),
                  120 * read_graph(example, "heavy-temperature"), 0.01);
    const int first = 100, samples = 400;
    double place = 0, light = 0, heavy = 0;
    for (int second = first; second < first + samples; second++) {
        play_until(example, second);
        place += get_motion(example, "piston").position.x / samples;
        light += read_graph(example, "light-temperature") / samples;
        heavy += read_graph(example, "heavy-temperature") / samples;
    }
    /* The 960 J are shared among all discs, and so is the room beside the piston. */
    assert_within(light, 960.0 / 180, 0.1);
    assert_within(heavy, 960.0 / 180, 0.05);
    assert_within(place - 0.12, 8.76 / 3, 0.1);
}

static void assert_orbit(Example *example, double speed)
{
    const double attraction = 2 * CAROM_PI * CAROM_PI, nearest = 0.8;
    double half_axis = 1 / (2 / nearest - speed * speed / attraction);
    double period = 2 * CAROM_PI * sqrt(pow(half_axis, 3) / attraction);
    CaromVec other_focus = vec(2 * (nearest - half_axis), 0);
    for (int step = 1; step <= 40; step++) {
        play_until(example, step * period / 40);
        CaromVec place = get_motion(example, "comet").position;
        assert_within(vec_length(place) + vec_distance(place, other_focus), 2 * half_axis, 0.002);
        assert_within(read_graph(example, "area-rate"), nearest * speed, 0.002);
    }
    g_assert_cmpfloat(vec_distance(get_motion(example, "comet").position, vec(nearest, 0)), <,
                      0.02);
}

static void check_kepler(Example *example)
{
    assert_orbit(example, 2 * CAROM_PI);
    g_assert_cmpfloat(vec_distance(get_motion(example, "inner").position, vec(2, 0)), <, 0.01);
    g_assert_cmpfloat(vec_distance(get_motion(example, "outer").position, vec(-2 * cbrt(4), 0)), <,
                      0.01);
    set_control(example, "speed", 5.5);
    assert_orbit(example, 5.5);
}

const Check lesson_checks[] = {
    {"ballistic-pendulum", check_ballistic_pendulum, 0, 0},
    {"incline", check_incline, 0, 0},
    {"kepler", check_kepler, 0, 0},
    {"mass-on-a-spring", check_mass_on_a_spring, 0, 0},
    {"projectiles", check_projectiles, 0, 0},
    {"two-gases", check_two_gases, 1e-6, 0},
    {0},
};
