/* A dragged wall does work on what it strikes, and a grabbed body takes none that it should not. */
#include "fixture.h"

enum { GAS_SIDE = 10, GAS = GAS_SIDE * GAS_SIDE };

#define FRAME (1.0 / 60)

/* The first GAS slots, in the left half of a room of 8 by 4. */
static CaromWorld *elastic_gas(void)
{
    CaromWorld *world = world_of(carom_settings_default());
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int row = 0; row < GAS_SIDE; row++) {
        for (int column = 0; column < GAS_SIDE; column++) {
            double vx = g_rand_double_range(random, -5, 5), vy = g_rand_double_range(random, -5, 5);
            add(world, moving(circle(0.3 + column * 0.35, 0.3 + row * 0.35, 0.02), vx, vy));
        }
    }
    add_room(world, 8, 4);
    return world;
}

static double gas_energy(const CaromWorld *world)
{
    double energy = 0;
    for (uint32_t slot = 1; slot <= GAS; slot++)
        energy += energy_of(world, (CaromId){slot, 1});
    return energy;
}

static void move_segment(CaromWorld *world, CaromId wall, CaromVec from, CaromVec to)
{
    const CaromVec points[] = {from, to};
    CaromObjectDef def = outline(CAROM_POLYLINE, points, 2);
    assert_ok(carom_world_move_wall(world, wall, &def, FRAME));
}

static void test_wall_strikes_with_its_speed(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId ball = add(world, circle(1.01, 0, 0.2)), wall = add_segment(world, 0, -1, 0, 1);
    for (int frame = 1; frame <= 60; frame++) {
        advance(world, frame * FRAME);
        move_segment(world, wall, vec(3 * frame * FRAME, -1), vec(3 * frame * FRAME, 1));
    }
    advance(world, 1.5);
    assert_near(motion_of(world, ball).velocity.x, 6, 1e-9);
}

static CaromObjectDef arc_of(const CaromVec ends[2], const double *bulge)
{
    CaromObjectDef def = outline(CAROM_POLYLINE, ends, 2);
    def.bulges = bulge;
    return def;
}

/* Its middle goes at 0.75 to the right, as it is carried, or bent from straight. */
static void test_arc_strikes_with_its_speed(void)
{
    for (int bends = 0; bends < 2; bends++) {
        g_autoptr(CaromWorld) world = world_of(carom_settings_default());
        CaromId ball = add(world, circle(0.71, 0, 0.2)), wall = add_segment(world, 0, -1, 0, 1);
        for (int frame = 0; frame <= 60; frame++) {
            double way = 0.75 * frame * FRAME, x = bends ? 0 : way + 0.5,
                   bulge = bends ? way : -0.5;
            const CaromVec ends[] = {{x, -1}, {x, 1}};
            CaromObjectDef def = arc_of(ends, &bulge);
            advance(world, frame * FRAME);
            assert_ok(carom_world_move_wall(world, wall, &def, FRAME));
        }
        advance(world, 1.5);
        assert_near(motion_of(world, ball).velocity.x, 1.5, bends ? 0.02 : 1e-9);
    }
}

/* A bowl is flattened, and then bent into a hump, under a ball and a block that rest in it. */
static void test_bent_arc_lifts_what_rests_on_it(void)
{
    static const CaromVec ends[] = {{-2, 0}, {2, 0}};
    static const double bulges[] = {1, 0.3, 0, -0.1};
    const CaromObjectDef bodies[] = {circle(0, -1.8, 0.2), rotating_box(0, -1.75, 0.4, 0.4)};
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(CaromWorld) world = world_of(falling(0, 1));
        CaromId body = add(world, bodies[i]), wall = add(world, arc_of(ends, bulges));
        for (size_t step = 0; step < G_N_ELEMENTS(bulges); step++) {
            CaromObjectDef def = arc_of(ends, &bulges[step]);
            assert_ok(carom_world_update(world, wall, &def));
            advance(world, (double)step + 1);
            assert_near(motion_of(world, body).position.y, 0.2 - 2 * bulges[step], 0.012);
        }
    }
}

static void test_turned_wall_strikes_with_the_speed_there(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId ball = add(world, circle(1.5, 0.2, 0.05)), wall = add_segment(world, 0, 0, 2, 0);
    for (int frame = 1; frame <= 15; frame++) {
        advance(world, frame * FRAME);
        move_segment(world, wall, vec(0, 0), vec(2 * cos(frame * FRAME), 2 * sin(frame * FRAME)));
    }
    advance(world, 0.3);
    assert_near(vec_length(motion_of(world, ball).velocity), 2 * hypot(1.5, 0.2), 0.03);
}

static void test_wall_that_has_stopped_is_still(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId ball = add(world, moving(circle(2, 0, 0.2), -1, 0));
    CaromId wall = add_segment(world, 0, -1, 0, 1);
    move_segment(world, wall, vec(0.1, -1), vec(0.1, 1));
    advance(world, 3);
    assert_near(motion_of(world, ball).velocity.x, 1, 1e-12);
}

/* In two dimensions a slowly squeezed gas keeps its energy times its area. */
static void test_divider_heats_a_gas(void)
{
    enum { FRAMES = 600 };
    g_autoptr(CaromWorld) world = elastic_gas();
    CaromId divider = add_segment(world, 4, 0, 4, 4);
    double start = gas_energy(world);
    for (int frame = 1; frame <= FRAMES; frame++) {
        double x = 4 - 2.0 * frame / FRAMES;
        advance(world, frame * FRAME);
        move_segment(world, divider, vec(x, 0), vec(x, 4));
    }
    g_test_message("heated %.3g times", gas_energy(world) / start);
    assert_near(gas_energy(world) / start, 2, 0.15);
}

static void test_held_piston_keeps_a_gas_hot(gconstpointer rotates)
{
    g_autoptr(CaromWorld) world = elastic_gas();
    CaromObjectDef def = box(4.2, 2, 0.4, 3.99);
    def.rotates = GPOINTER_TO_INT(rotates);
    def.mass = 0.01;
    assert_ok(carom_world_grab(world, add(world, def), def.motion.position));
    double start = gas_energy(world);
    advance(world, 4);
    g_test_message("%.4g of the energy is left", gas_energy(world) / start);
    assert_near(gas_energy(world) / start, 1, 0.01);
}

static void test_body_hangs_from_the_grabbed_point(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromId plank = add(world, rotating_box(0, 0, 2, 0.1));
    assert_ok(carom_world_grab_at(world, plank, vec(0.9, 0)));
    assert_ok(carom_world_grab(world, plank, vec(3, 1)));
    advance(world, 10);
    assert_near(vec_distance(motion_of(world, plank).position, vec(3, 0.1)), 0, 0.01);
    assert_near(sin(motion_of(world, plank).angle), 1, 1e-3);
}

/* The pull is strong enough to lift the heavy block. */
static void test_body_pulled_into_a_wall_is_calm(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.3, 0));
    add_room(world, 10, 10);
    add(world, box(2, 1.5, 3, 3));
    CaromId plank = add(world, rotating_box(8, 5, 0.6, 0.2));
    assert_ok(carom_world_grab_at(world, plank, vec(7.8, 5.05)));
    assert_ok(carom_world_grab(world, plank, vec(13, 6)));
    double fastest = 0;
    for (int frame = 30; frame <= 120; frame++) {
        advance(world, frame * FRAME);
        fastest = MAX(fastest, fabs(motion_of(world, plank).spin));
    }
    g_assert_cmpfloat(fastest, <, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/dragging/wall-strikes", test_wall_strikes_with_its_speed);
    g_test_add_func("/dragging/arc-strikes", test_arc_strikes_with_its_speed);
    g_test_add_func("/dragging/bent-arc-lifts", test_bent_arc_lifts_what_rests_on_it);
    g_test_add_func("/dragging/turned-wall-strikes", test_turned_wall_strikes_with_the_speed_there);
    g_test_add_func("/dragging/stopped-wall", test_wall_that_has_stopped_is_still);
    g_test_add_func("/dragging/divider-heats-a-gas", test_divider_heats_a_gas);
    g_test_add_data_func("/dragging/held-piston/upright", GINT_TO_POINTER(false),
                         test_held_piston_keeps_a_gas_hot);
    g_test_add_data_func("/dragging/held-piston/rotating", GINT_TO_POINTER(true),
                         test_held_piston_keeps_a_gas_hot);
    g_test_add_func("/dragging/grabbed-point", test_body_hangs_from_the_grabbed_point);
    g_test_add_func("/dragging/pulled-into-a-wall", test_body_pulled_into_a_wall_is_calm);
    return g_test_run();
}
