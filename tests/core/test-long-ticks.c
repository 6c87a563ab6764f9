/* A pile's ticks of twice the length, against the usual ones and against closed forms. */
#include "fixture.h"
#include "state/world.h"

#define RADIUS 0.05

enum { COLUMNS = 20, GRAINS = 600 };

/* Grain i has slot i + 1. */
static CaromWorld *grains_of(CaromSettings settings, int count, double bottom, bool long_ticks)
{
    CaromWorld *world = world_of(settings);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    world->fast_paths.long_ticks = long_ticks;
    for (int row = 0; row < count / COLUMNS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            double x = 0.11 * (column + 0.5) + g_rand_double_range(random, -0.004, 0.004);
            add(world, circle(x, bottom + 0.11 * (row + 0.5),
                              RADIUS * g_rand_double_range(random, 0.8, 1)));
        }
    }
    return world;
}

static CaromWorld *hopper_of(CaromSettings settings, bool long_ticks)
{
    CaromWorld *world = grains_of(settings, GRAINS, 1, long_ticks);
    const CaromVec sides[2][3] = {{{0, 5}, {0, 1}, {0.8, 0}}, {{2.2, 5}, {2.2, 1}, {1.4, 0}}};
    for (int side = 0; side < 2; side++)
        add(world, outline(CAROM_POLYLINE, sides[side], 3));
    return world;
}

static int drained_by(double time, bool long_ticks)
{
    g_autoptr(CaromWorld) world = hopper_of(falling(0.3, 0.3), long_ticks);
    int doubled = 0;
    for (int step = 1; step <= 100; step++) {
        advance(world, time * step / 100);
        doubled += world->tick_multiple == 2;
    }
    g_assert_true(long_ticks ? doubled > 30 : doubled == 0);
    int drained = 0;
    for (uint32_t slot = 1; slot <= GRAINS; slot++)
        drained += motion_of(world, (CaromId){slot, 1}).position.y < 0;
    return drained;
}

static void test_a_hopper_drains_as_fast(void)
{
    int plain = drained_by(3, false), fast = drained_by(3, true);
    g_test_message("%d grains against %d", fast, plain);
    g_assert_cmpint(plain, >, GRAINS / 3);
    assert_near(fast, plain, 0.08 * plain);
}

/* Beside a hopper that starts and runs empty, so the tick grows and shrinks again. A heavy one that
 * pushes a light one is solved alone. */
static void check_slider(bool loaded)
{
    const double slope = 0.2, along = GRAVITY * slope / (1 + slope * slope);
    g_autoptr(CaromWorld) world = hopper_of(falling(0.3, 0.3), true);
    CaromVec normal = vec_scale(vec(slope, 1), 1 / sqrt(1 + slope * slope));
    CaromVec ends[] = {{5, 0}, {105, -100 * slope}};
    add(world, outline(CAROM_POLYLINE, ends, 2));
    CaromObjectDef def = circle(6 + RADIUS * normal.x, -slope + RADIUS * normal.y, RADIUS);
    def.friction = 0;
    def.mass = loaded ? 100 : 0.01;
    CaromId slider = add(world, def);
    CaromVec start = motion_of(world, slider).position;
    if (loaded) {
        def = circle(start.x + 2 * RADIUS * normal.y, start.y - 2 * RADIUS * normal.x, RADIUS);
        def.friction = 0;
        add(world, def);
    }
    int long_ticks = 0;
    for (int step = 1; step <= 400; step++) {
        double time = 0.0123 * step;
        advance(world, time);
        long_ticks += world->tick_multiple == 2;
        CaromMotion motion = motion_of(world, slider);
        assert_near(motion.velocity.x, along * time, 5e-4);
        assert_near(motion.position.x - start.x, along * time * time / 2, 1e-3);
    }
    g_assert_cmpint(long_ticks, >, 20);
    g_assert_cmpuint(world->tick_multiple, ==, 1);
}

static void test_a_slider_keeps_its_acceleration(void)
{
    check_slider(false);
    check_slider(true);
}

static int count_awake(const CaromWorld *world)
{
    int awake = 0;
    for (uint32_t slot = 1; slot <= world->body_count; slot++)
        awake += !state_of(world, (CaromId){slot, 1}).asleep;
    return awake;
}

/* Each kept churning when its ticks stayed long. */
static void test_hard_piles_fall_asleep(void)
{
    for (int variant = 0; variant < 3; variant++) {
        g_autoptr(CaromWorld) world =
            grains_of(falling(0.1, 0.15 * variant), variant < 2 ? 3 * GRAINS : GRAINS, 0, true);
        for (int i = 0; variant == 2 && i < 10 * COLUMNS; i++) {
            int row = i / COLUMNS;
            CaromObjectDef dense = circle(0.11 * (i % COLUMNS + 0.5), 3.5 + 0.11 * row, RADIUS);
            dense.mass = 0.1;
            add(world, dense);
        }
        add_room(world, 2.2, 20);
        advance(world, 8);
        g_assert_cmpint(count_awake(world), <, COLUMNS);
    }
}

/* It falls with the sand, and has the mass of 3,000 grains. */
static void test_a_heavy_ball_sinks_as_far(void)
{
    double heights[2];
    for (int long_ticks = 0; long_ticks < 2; long_ticks++) {
        g_autoptr(CaromWorld) world = grains_of(falling(0.1, 0.3), 2 * GRAINS, 0, long_ticks);
        CaromObjectDef def = circle(1.1, 7.2, 0.5);
        def.mass = 20;
        CaromId ball = add(world, def);
        add_room(world, 2.2, 20);
        advance(world, 3);
        heights[long_ticks] = motion_of(world, ball).position.y;
    }
    g_test_message("at %g against %g", heights[1], heights[0]);
    assert_near(heights[1], heights[0], 0.3);
}

/* Radii that span a factor of 100, the largest on top. */
static void test_boulders_come_to_rest_on_grains(void)
{
    enum { DISCS = 500 };
    g_autoptr(CaromWorld) world = world_of(falling(0.3, 0.3));
    const double width = 4;
    CaromVec corner = {0, 0};
    for (int i = 0; i < DISCS; i++) {
        double radius = 0.3 * pow(100, (i + 1.0) / DISCS - 1);
        if (corner.x + 2.2 * radius > width)
            corner = vec(0, corner.y + 2.2 * radius);
        add(world,
            circle(corner.x + (1.05 + 0.01 * (i % 10)) * radius, corner.y + 1.1 * radius, radius));
        corner.x += 2.2 * radius;
    }
    add_room(world, width, 20);
    advance(world, 4);
    g_test_message("%d awake", count_awake(world));
    g_assert_cmpint(count_awake(world), <, DISCS / 4);
    for (uint32_t a = 1; a <= DISCS; a++) {
        CaromVec centre = motion_of(world, (CaromId){a, 1}).position;
        for (uint32_t b = a + 1; b <= DISCS; b++) {
            double small = world->paths.at[a].radius, large = world->paths.at[b].radius;
            double distance = vec_distance(centre, motion_of(world, (CaromId){b, 1}).position);
            g_assert_cmpfloat(distance - small - large, >, -0.01 * small);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/long-ticks/a-hopper-drains-as-fast", test_a_hopper_drains_as_fast);
    g_test_add_func("/long-ticks/a-slider-keeps-its-acceleration",
                    test_a_slider_keeps_its_acceleration);
    g_test_add_func("/long-ticks/boulders-come-to-rest-on-grains",
                    test_boulders_come_to_rest_on_grains);
    g_test_add_func("/long-ticks/hard-piles-fall-asleep", test_hard_piles_fall_asleep);
    g_test_add_func("/long-ticks/a-heavy-ball-sinks-as-far", test_a_heavy_ball_sinks_as_far);
    return g_test_run();
}
