/* Hundreds of bodies that stand on each other, or on a mechanism, act as one load. */
#include "fixture.h"
#include "state/world.h"

enum { PIECES = 160 };

/* The guard on energy must not take away the impulses that hold it up. */
static void test_pyramids_stand(void)
{
    for (int rows = 20; rows <= 44; rows += 4) {
        g_autoptr(CaromWorld) world = world_of(falling(0, 0.6));
        CaromId top = {0};
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < rows - row; column++)
                top = add(world, rotating_box(column + row / 2.0, row + 0.5, 1, 1));
        add_floor(world);
        advance(world, 3);
        assert_near(motion_of(world, top).position.y, rows - 0.5, 0.005);
        g_assert_cmpuint(world->heap.member_count, ==, 0);
    }
}

/* Eight rows of bricks on a hinged plank, which tip as one rigid body would. */
static void check_see_saw(double offset, bool beside_heap)
{
    g_autoptr(CaromWorld) world = beside_heap ? rubble_of(PIECES) : world_of(falling(0.2, 0.5));
    CaromJointDef hinge = carom_joint_def_default(CAROM_HINGE);
    hinge.anchor_a = hinge.anchor_b = vec(20, 0);
    hinge.a = add(world, rotating_box(20, 0, 16, 0.2));
    assert_ok(carom_world_add_joint(world, &hinge, NULL));
    double inertia = state_of(world, hinge.a).inertia, moment = 0, mass = 0;
    for (int row = 0; row < 8; row++) {
        for (int column = 0; column < 26 - row; column++) {
            CaromVec at = {0.5 * (column - (25 - row) / 2.0) + offset, 0.225 + 0.25 * row};
            CaromBodyState brick =
                state_of(world, add(world, rotating_box(20 + at.x, at.y, 0.5, 0.25)));
            inertia += brick.inertia + brick.mass * vec_dot(at, at);
            moment += brick.mass * at.y;
            mass += brick.mass;
        }
    }
    advance(world, 2);
    double expected = -mass * offset / moment * (cosh(2 * sqrt(GRAVITY * moment / inertia)) - 1);
    assert_near(motion_of(world, hinge.a).angle, expected, 0.05 * fabs(expected) + 1e-4);
}

/* A brick near the pivot hardly moves, and would hold the rest if it slept. */
static void test_a_load_tips_a_see_saw(void)
{
    check_see_saw(0.005, false);
    check_see_saw(0.02, false);
    check_see_saw(0.02, true);
}

/* A tray on a level slider, with the rubble about to land in it. All start at this speed. */
static CaromWorld *loaded_cart(double speed, CaromId *cart)
{
    static const CaromVec corners[] = {{-0.2, -0.2}, {6.2, -0.2}, {6.2, 3}, {6, 3},
                                       {6, 0},       {0, 0},      {0, 3},   {-0.2, 3}};
    CaromWorld *world = rubble_of(PIECES);
    assert_ok(carom_world_remove(world, (CaromId){PIECES + 1, 1}));
    CaromJointDef slider = carom_joint_def_default(CAROM_SLIDER);
    slider.a = *cart = add(world, outline(CAROM_MOVING_POLYGON, corners, G_N_ELEMENTS(corners)));
    assert_ok(carom_world_add_joint(world, &slider, NULL));
    for (uint32_t slot = 1; slot <= PIECES + 1; slot++) {
        CaromId body = slot <= PIECES ? (CaromId){slot, 1} : *cart;
        CaromMotion motion = motion_of(world, body);
        motion.velocity.x = speed;
        assert_ok(carom_world_set_motion(world, body, &motion));
    }
    return world;
}

static void test_a_landing_load_does_not_brake_a_cart(void)
{
    CaromId cart;
    g_autoptr(CaromWorld) world = loaded_cart(1, &cart);
    advance(world, 3);
    g_assert_cmpuint(world->heap.row_count, >, PIECES);
    assert_near(motion_of(world, cart).velocity.x, 1, 0.01);
}

/* It starts slowly enough for its load to pass for one that rings. */
static void test_a_loaded_cart_runs_downhill(void)
{
    CaromId cart;
    g_autoptr(CaromWorld) world = loaded_cart(0, &cart);
    CaromSettings settings = world->settings;
    settings.gravity.x = 0.02 * GRAVITY;
    assert_ok(carom_world_set_settings(world, &settings));
    advance(world, 6);
    assert_near(motion_of(world, cart).velocity.x, 6 * settings.gravity.x,
                0.6 * settings.gravity.x);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/loads/pyramids-stand", test_pyramids_stand);
    g_test_add_func("/loads/a-load-tips-a-see-saw", test_a_load_tips_a_see_saw);
    g_test_add_func("/loads/a-landing-load-does-not-brake-a-cart",
                    test_a_landing_load_does_not_brake_a_cart);
    g_test_add_func("/loads/a-loaded-cart-runs-downhill", test_a_loaded_cart_runs_downhill);
    return g_test_run();
}
