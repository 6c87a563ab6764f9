/* The fast path for polygons in flight, against the general test of their parts. */
#include "fixture.h"
#include "state/world.h"

enum { PIECES = 200, SPELLS = 20 };

/* So short that rounding errors cannot grow into different impacts. */
#define SPELL 0.05

/* Elastic rubble, thrown in all directions. */
static CaromWorld *gas_of(double gravity)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    CaromWorld *world = rubble_of(PIECES);
    CaromSettings settings = falling(1, 0);
    settings.gravity.y = -gravity;
    assert_ok(carom_world_set_settings(world, &settings));
    for (uint32_t slot = 1; slot <= PIECES; slot++) {
        CaromMotion motion = motion_of(world, (CaromId){slot, 1});
        motion.velocity.x = g_rand_double_range(random, -3, 3);
        motion.velocity.y = g_rand_double_range(random, -3, 3);
        motion.spin = g_rand_double_range(random, -20, 20);
        assert_ok(carom_world_set_motion(world, (CaromId){slot, 1}, &motion));
    }
    return world;
}

static void assert_same_impacts(double gravity)
{
    g_autoptr(CaromWorld) fast = gas_of(gravity);
    for (int spell = 1; spell <= SPELLS; spell++) {
        g_autoptr(CaromWorld) plain = copy_of(fast);
        plain->fast_paths.flying_pairs = false;
        advance(fast, spell * SPELL);
        advance(plain, spell * SPELL);
        g_assert_cmpuint(fast->impacts, ==, plain->impacts);
        for (CaromId body = {1, 1}; body.slot <= PIECES; body.slot++) {
            CaromMotion got = motion_of(fast, body), wanted = motion_of(plain, body);
            assert_near(vec_distance(got.position, wanted.position), 0, 1e-8);
            assert_near(got.angle, wanted.angle, 1e-7);
        }
    }
    g_assert_cmpuint(fast->impacts, >, 5UL * PIECES);
}

static void test_straight_paths(void)
{
    assert_same_impacts(0);
}

static void test_parabolas(void)
{
    assert_same_impacts(GRAVITY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flying-pairs/straight-paths", test_straight_paths);
    g_test_add_func("/flying-pairs/parabolas", test_parabolas);
    return g_test_run();
}
