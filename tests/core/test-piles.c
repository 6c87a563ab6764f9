/* Piles large enough for the pile solver, which sleeps and wakes body by body. */
#include "failing-alloc.h"
#include "fixture.h"
#include "state/world.h"

#define RADIUS 0.1
#define PITCH 0.26

enum { MAX_DISCS = 800 };

typedef struct {
    CaromWorld *world;
    CaromId discs[MAX_DISCS];
    int count;
} Pile;

static void pile_clear(Pile *pile)
{
    carom_world_free(pile->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pile, pile_clear)

/* Discs of uneven sizes in rows from `bottom` up, between walls at 0 and `columns` pitches. */
static Pile pile_of(CaromSettings settings, int columns, int rows, double bottom)
{
    Pile pile = {.world = world_of(settings)};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    add_room(pile.world, columns * PITCH, 40);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            double x = (column + 0.5) * PITCH + g_rand_double_range(random, -0.009, 0.009);
            double radius = RADIUS * g_rand_double_range(random, 0.8, 1.2);
            pile.discs[pile.count++] =
                add(pile.world, circle(x, bottom + (row + 0.5) * PITCH, radius));
        }
    }
    return pile;
}

static double pile_energy(const Pile *pile)
{
    double energy = 0;
    for (int i = 0; i < pile->count; i++) {
        CaromBodyState state = state_of(pile->world, pile->discs[i]);
        CaromMotion motion = state.motion;
        energy += state.mass *
                  (vec_dot(motion.velocity, motion.velocity) / 2 + GRAVITY * motion.position.y);
    }
    return energy;
}

static int count_asleep(const Pile *pile)
{
    int count = 0;
    for (int i = 0; i < pile->count; i++)
        count += state_of(pile->world, pile->discs[i]).asleep;
    return count;
}

static double top_of(const Pile *pile)
{
    double top = 0;
    for (int i = 0; i < pile->count; i++)
        top = fmax(top, motion_of(pile->world, pile->discs[i]).position.y);
    return top;
}

static void wake_all(CaromWorld *world, CaromSettings settings)
{
    settings.restitution += 1e-9;
    assert_ok(carom_world_set_settings(world, &settings));
}

static void assert_comes_to_rest(CaromSettings settings, int columns, int rows)
{
    g_auto(Pile) pile = pile_of(settings, columns, rows, 0);
    double minimum = pile_energy(&pile);
    for (int step = 1; step <= 40; step++) {
        advance(pile.world, step * 0.1);
        /* Pushing overlap out lifts a pile a little. */
        g_assert_cmpfloat(pile_energy(&pile), <, 1.02 * minimum);
        minimum = fmin(minimum, pile_energy(&pile));
    }
    for (int i = 0; i < pile.count; i++)
        g_assert_cmpfloat(vec_length(motion_of(pile.world, pile.discs[i]).velocity), <, 1);
}

static void test_deep_pile_stops_jittering(void)
{
    assert_comes_to_rest(falling(0.3, 0.3), 8, 100);
}

static void test_slippery_pile_stops_jittering(void)
{
    assert_comes_to_rest(falling(0.3, 0), 20, 40);
}

static void test_one_restless_disc_lets_the_rest_sleep(void)
{
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 40, 10, 0);
    advance(pile.world, 2);
    CaromId restless = pile.discs[pile.count - 1];
    CaromVec place = motion_of(pile.world, restless).position;
    assert_ok(carom_world_grab(pile.world, restless, vec(place.x, place.y - RADIUS / 100)));
    advance(pile.world, 5);
    g_assert_false(state_of(pile.world, restless).asleep);
    g_assert_cmpint(count_asleep(&pile), >, pile.count * 3 / 4);
}

/* So few rows could afford hundreds of sweeps a tick, but have converged after one. */
static void test_discs_that_roll_beside_a_pile_cost_little(void)
{
    enum { ROLLERS = 16 };
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 20, 10, 0);
    add_segment(pile.world, -1, 0, -40, 0);
    CaromId roller = {0};
    for (int i = 0; i < ROLLERS; i++)
        roller = add(pile.world, moving(circle(-2 - i, RADIUS, RADIUS), -0.3, 0));
    advance(pile.world, 8);
    uint64_t work = pile.world->work, ticks = pile.world->tick_count;
    advance(pile.world, 9);
    g_assert_cmpuint(pile.world->pile.row_count, >=, ROLLERS);
    assert_near(motion_of(pile.world, roller).velocity.x, -0.2, 1e-5);
    g_assert_cmpuint(pile.world->work - work, <, 16 * (pile.world->tick_count - ticks));
}

/* Waking everything changes nothing if every sleeper was truly supported. */
static void test_sleepers_are_in_balance(void)
{
    CaromSettings settings = falling(0.3, 0.3);
    settings.rolling_resistance = 0.02;
    g_auto(Pile) pile = pile_of(settings, 30, 20, 0);
    advance(pile.world, 5);
    g_assert_cmpint(count_asleep(&pile), ==, pile.count);
    g_autoptr(CaromWorld) asleep = copy_of(pile.world);
    wake_all(pile.world, settings);
    g_assert_cmpint(count_asleep(&pile), ==, 0);
    advance(pile.world, 6);
    for (int i = 0; i < pile.count; i++)
        g_assert_cmpfloat(vec_distance(motion_of(pile.world, pile.discs[i]).position,
                                       motion_of(asleep, pile.discs[i]).position),
                          <, RADIUS / 10);
}

/* No call touches the pile: only the loss of its support can wake it. */
static void test_pile_falls_when_its_prop_is_shot_away(void)
{
    enum { COLUMNS = 8 };
    CaromSettings settings = falling(0, 0.3);
    settings.rolling_resistance = 0.01; /* Or one loose disc can roll on, and keep all awake. */
    g_auto(Pile) pile = pile_of(settings, COLUMNS, 45, 3.3);
    CaromObjectDef tray = box(COLUMNS * PITCH / 2, 3.15, COLUMNS * PITCH - 0.02, 0.3);
    CaromObjectDef prop = box(COLUMNS * PITCH / 2, 2.85, 0.2, 0.3), bullet = circle(0.2, 2.85, 0.1);
    prop.friction = 0;
    tray.mass = prop.mass = bullet.mass = 0.5;
    add(pile.world, tray);
    add(pile.world, prop);
    add_segment(pile.world, prop.motion.position.x - 0.1, 2.7, prop.motion.position.x + 0.1, 2.7);
    advance(pile.world, 6);
    g_assert_cmpint(count_asleep(&pile), >, pile.count * 9 / 10);
    double top = top_of(&pile);
    g_auto(Pile) woken = pile;
    woken.world = copy_of(pile.world);
    wake_all(woken.world, settings);
    double falls[2];
    for (int i = 0; i < 2; i++) {
        Pile *reference = i ? &woken : &pile;
        add(reference->world, moving(bullet, 20, 0));
        advance(reference->world, 6.3);
        g_assert_cmpint(count_asleep(reference), ==, 0);
        falls[i] = top - top_of(reference);
    }
    g_assert_cmpfloat(falls[1], >, RADIUS);
    assert_near(falls[0] / falls[1], 1, 0.2);
}

static void test_shock_crosses_sleepers(void)
{
    enum { HEIGHT = 20 };
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 20, 10, 0);
    add_segment(pile.world, -3, 0, -1, 0);
    CaromObjectDef ball = circle(-2, 0, RADIUS);
    ball.restitution = 1;
    for (int i = 0; i < HEIGHT; i++) {
        ball.motion.position.y = RADIUS * (1 + (2 - CORE_SLOP) * i);
        add(pile.world, ball);
    }
    advance(pile.world, 4);
    ball.motion.position.y += 2.1 * RADIUS;
    CaromId striker = add(pile.world, moving(ball, 0, -5));
    advance(pile.world, 4.05);
    assert_near(motion_of(pile.world, striker).velocity.y, 5 - GRAVITY * 0.05, 0.25);
}

static void test_heavy_stack_beside_a_pile_is_solved_alone(void)
{
    g_auto(Pile) pile = pile_of(falling(0, 0.3), 30, 10, 0);
    add_segment(pile.world, -3, 0, -1, 0);
    for (int i = 0; i < 10; i++)
        add(pile.world, circle(-2, RADIUS * (1 + 2 * i), RADIUS));
    CaromObjectDef def = circle(-2, 6, RADIUS);
    def.mass = 1000 * CAROM_PI * RADIUS * RADIUS;
    CaromId load = add(pile.world, def);
    for (int step = 0; step < 50; step++) {
        advance(pile.world, 3 + step * 0.02);
        assert_near(motion_of(pile.world, load).position.y, 21 * RADIUS, 0.02);
    }
}

static void test_tiny_body_leaves_the_tick_alone(void)
{
    const double size = RADIUS / 40;
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 30, 10, 0);
    advance(pile.world, 1);
    double tick = pile.world->scales.tick;
    CaromId grain = add(pile.world, circle(3, 4, size));
    for (int step = 1; step <= 200; step++) {
        advance(pile.world, 1 + step * 0.02);
        CaromVec place = motion_of(pile.world, grain).position;
        g_assert_cmpfloat(place.y, >, 0.95 * size);
        for (int i = 0; i < pile.count; i++) {
            CaromBodyState disc = state_of(pile.world, pile.discs[i]);
            g_assert_cmpfloat(vec_distance(place, disc.motion.position), >,
                              sqrt(disc.mass / CAROM_PI) + 0.95 * size);
        }
    }
    g_assert_cmpfloat(pile.world->scales.tick, ==, tick);
}

/* Grains rain on a pile. They shorten the tick once they are about half of all, and not before. */
static void test_small_minority_leaves_the_tick_alone(void)
{
    const double size = RADIUS / 5;
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 30, 10, 0);
    advance(pile.world, 1);
    double tick = pile.world->scales.tick;
    int rebuilds = 0, grains = 0;
    for (; pile.world->scales.tick == tick && grains < 2 * pile.count; grains++) {
        add(pile.world, circle(RADIUS * (1 + grains * 7 % 50), 30 * RADIUS, size));
        rebuilds += pile.world->stale;
        advance(pile.world, 1 + (grains + 1) * 0.005);
    }
    g_assert_cmpint(grains, >, pile.count);
    g_assert_cmpint(grains, <, 1.2 * pile.count);
    g_assert_cmpint(rebuilds, <, grains / 10);
}

static void test_small_minority_still_limits_the_tick(void)
{
    const double size = RADIUS / 100;
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 30, 10, 1);
    for (int i = 0; i < pile.count / 3; i++)
        add(pile.world, circle(0.1 + 0.05 * i, 0.5, size));
    advance(pile.world, 0.01);
    assert_near(pile.world->scales.smallest, 8 * size, 1e-12);
}

static void test_every_allocation_may_fail(void)
{
    g_auto(Pile) pile = pile_of(falling(0.3, 0.3), 30, 5, 0);
    uint64_t expected = 0;
    for (unsigned failing = 0; allocations_until_failure == 0; failing++) {
        g_autoptr(CaromWorld) world = copy_of(pile.world);
        allocations_until_failure = failing;
        assert_ok(retried(carom_world_advance(world, 0.45, CAROM_UNLIMITED)));
        g_assert_cmpuint(world->pile.row_count, >, 0);
        if (failing == 0)
            expected = carom_world_hash(world);
        g_assert_cmphex(carom_world_hash(world), ==, expected);
    }
    allocations_until_failure = 0;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/piles/deep-pile-stops-jittering", test_deep_pile_stops_jittering);
    g_test_add_func("/piles/slippery-pile-stops-jittering", test_slippery_pile_stops_jittering);
    g_test_add_func("/piles/one-restless-disc-lets-the-rest-sleep",
                    test_one_restless_disc_lets_the_rest_sleep);
    g_test_add_func("/piles/discs-that-roll-beside-a-pile-cost-little",
                    test_discs_that_roll_beside_a_pile_cost_little);
    g_test_add_func("/piles/sleepers-are-in-balance", test_sleepers_are_in_balance);
    g_test_add_func("/piles/pile-falls-when-its-prop-is-shot-away",
                    test_pile_falls_when_its_prop_is_shot_away);
    g_test_add_func("/piles/shock-crosses-sleepers", test_shock_crosses_sleepers);
    g_test_add_func("/piles/heavy-stack-beside-a-pile-is-solved-alone",
                    test_heavy_stack_beside_a_pile_is_solved_alone);
    g_test_add_func("/piles/grain-leaves-the-tick-alone", test_tiny_body_leaves_the_tick_alone);
    g_test_add_func("/piles/minority-leaves-the-tick-alone",
                    test_small_minority_leaves_the_tick_alone);
    g_test_add_func("/piles/minority-still-limits-the-tick",
                    test_small_minority_still_limits_the_tick);
    g_test_add_func("/piles/every-allocation-may-fail", test_every_allocation_may_fail);
    return g_test_run();
}
