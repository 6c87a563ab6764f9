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
        g_assert_true(world->heap.next_tick == CORE_NEVER);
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
    g_test_message("late by %g s", 6 - motion_of(world, cart).velocity.x / settings.gravity.x);
    assert_near(motion_of(world, cart).velocity.x, 6 * settings.gravity.x,
                0.6 * settings.gravity.x);
}

/* Planks in a straight line carry it by a huge tension, which must not shorten its ticks. */
static void test_a_taut_bridge_carries_a_heap(void)
{
    enum { PLANKS = 20 };
    g_autoptr(CaromWorld) world = rubble_of(PIECES);
    assert_ok(carom_world_remove(world, (CaromId){PIECES + 1, 1}));
    add_segment(world, 0, 0.1, 0, 5);
    add_segment(world, 6, 0.1, 6, 5);
    CaromId planks[PLANKS], pins[2];
    double weight = 0;
    for (int i = 0; i <= PLANKS; i++) {
        CaromJointDef hinge = carom_joint_def_default(CAROM_HINGE);
        hinge.anchor_a = vec(0.3 * i, -0.05);
        if (i < PLANKS)
            planks[i] = add(world, rotating_box(0.3 * i + 0.15, -0.05, 0.3, 0.1));
        hinge.a = planks[MIN(i, PLANKS - 1)];
        hinge.b = i % PLANKS ? planks[i - 1] : (CaromId){0};
        assert_ok(carom_world_add_joint(world, &hinge, i % PLANKS ? NULL : &pins[i / PLANKS]));
    }
    for (uint32_t body = 1; body < world->shapes.count; body++)
        weight += GRAVITY * world->shapes.at[body].mass;
    advance(world, 1.5);
    uint32_t ticks = world->heap.ticks;
    advance(world, 2.5);
    g_assert_cmpuint(world->heap.ticks, >, ticks);
    g_assert_cmpfloat(world->heap.ticks - ticks, <, 1.1 / world->scales.tick);
    CaromVec forces[2];
    for (int side = 0; side < 2; side++)
        forces[side] = world->joints.at[world->slots.at[pins[side].slot].index].force;
    g_test_message("weight %g, carried %g, tension %g", weight, forces[0].y + forces[1].y,
                   forces[1].x);
    g_assert_cmpfloat(forces[1].x, >, 5 * weight);
    assert_near(forces[0].y + forces[1].y, weight, 0.15 * weight); /* The walls take some. */
    assert_near(motion_of(world, planks[PLANKS / 2]).position.y, -0.05, 0.1);
}

/* A wheel hangs by its centre between two rods, under a weight that a slack spring ties to a heap.
 */
static void test_tension_does_not_brake_a_wheel(void)
{
    g_autoptr(CaromWorld) world = rubble_of(PIECES);
    CaromObjectDef def = circle(20, 0, 0.1);
    def.mass = 0.01;
    def.motion.spin = 10;
    CaromId wheel = add(world, def);
    def = circle(20, -0.5, 0.1);
    def.mass = 2;
    CaromId weight = add(world, def), piece = {1, 1};
    const CaromId ends[][2] = {{wheel, {0}}, {weight, wheel}, {weight, piece}};
    for (int i = 0; i < 3; i++) {
        CaromJointDef joint = carom_joint_def_default(i < 2 ? CAROM_ROD : CAROM_SPRING);
        joint.a = ends[i][0];
        joint.b = ends[i][1];
        joint.anchor_a = motion_of(world, joint.a).position;
        joint.anchor_b = i ? motion_of(world, joint.b).position : vec(20, 0.5);
        joint.stiffness = 1e-6;
        assert_ok(carom_world_add_joint(world, &joint, NULL));
    }
    advance(world, 2);
    assert_near(motion_of(world, wheel).spin, 10, 1e-6);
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
    g_test_add_func("/loads/a-taut-bridge-carries-a-heap", test_a_taut_bridge_carries_a_heap);
    g_test_add_func("/loads/tension-does-not-brake-a-wheel", test_tension_does_not_brake_a_wheel);
    return g_test_run();
}
