/* Scenes that once broke a promise, cut down to their cause. The checker checks every promise. */
#include "checker.h"

static Script *script_of(CaromSettings settings, double end)
{
    Script *script = script_new();
    script->end = end;
    script_append(script, STEP_SETTINGS, 0, 0)->settings = settings;
    return script;
}

static void define(Script *script, StepKind kind, double time, int object, CaromObjectDef def)
{
    Step *step = script_append(script, kind, time, object);
    step->def = def;
    for (size_t i = 0; i < def.point_count; i++)
        step->points[i] = def.points[i];
}

/* At the start. Returns the object. */
static int put(Script *script, CaromObjectDef def)
{
    int object = script->count;
    define(script, STEP_ADD, 0, object, def);
    return object;
}

static void put_room(Script *script, double width, double height)
{
    const CaromVec corners[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    put(script, outline(CAROM_POLYGON, corners, G_N_ELEMENTS(corners)));
}

static void assert_no_fault(const Script *script)
{
    CheckResult result = check_script(script);
    g_assert_cmpstr(result.message, ==, "");
}

static void test_release_on_the_way_up(void)
{
    g_autofree Script *script = script_of(falling(1, 0), 0.2);
    int body = put(script, circle(0, 0, 0.1));
    script_append(script, STEP_GRAB, 0, body)->def.motion.position = vec(0, 5);
    script_append(script, STEP_RELEASE, 0.101, 0);
    assert_no_fault(script);
}

static void test_disc_that_nearly_fills_its_ring(void)
{
    const double radii[] = {1, 0.999, 0.99, 0.9};
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        g_autofree Script *script = script_of(falling(0, 0), 1);
        put(script, ring(0, 0, 1));
        put(script, moving(circle(0, radii[i] - 1, radii[i]), 20, 0));
        assert_no_fault(script);
    }
}

static void test_disc_wedged_against_a_ring(void)
{
    g_autofree Script *script = script_of(carom_settings_default(), 1);
    put(script, ring(0, 0, 4));
    put(script, outline(CAROM_POLYLINE, (CaromVec[]){{-4, -2.1}, {4, -2.1}}, 2));
    put(script, moving(circle(0, -3.05, 1), 50, 0));
    assert_no_fault(script);
}

static void test_discs_too_large_for_their_ring(void)
{
    g_autofree Script *script = script_of(falling(0.8, 1), 5);
    put(script, ring(0, 0, 0.53));
    put(script, moving(circle(-0.28, 0, 0.25), 0, 5));
    put(script, circle(0.18, 0, 0.35));
    assert_no_fault(script);
}

static void test_nudges_do_not_raise_the_speed_cap(void)
{
    CaromSettings settings = carom_settings_default();
    settings.wall_restitution = CAROM_MAX_RESTITUTION;
    g_autoptr(CaromWorld) world = world_of(settings);
    add_room(world, 1, 1);
    CaromId body = add(world, moving(circle(0.5, 0.5, 0.1), 1, 0));
    for (int second = 1; second <= 10; second++) {
        advance(world, second);
        CaromMotion motion = motion_of(world, body);
        g_assert_cmpfloat(vec_length(motion.velocity), <, 2 * CAROM_MAX_RESTITUTION + 0.1);
        motion.velocity.x += 0.01;
        assert_ok(carom_world_set_motion(world, body, &motion));
    }
}

/* Touching discs of unit diameter, a fifth of them `heavy`. */
static void put_heap(Script *script, int columns, int rows, double heavy)
{
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        CaromObjectDef def = circle(0.5 + i % columns + 0.1 * (row % 2), 0.5 + row, 0.5);
        def.mass = i * 7919 % 101 < 20 ? heavy : 1;
        put(script, def);
    }
}

static void test_heavy_bodies_in_a_light_heap(void)
{
    for (int table_friction = 0; table_friction < 2; table_friction++) {
        CaromSettings settings = falling(0, 0);
        settings.table_friction =
            1e-4 * table_friction; /* Any at all takes the heap out of the pile solver. */
        g_autofree Script *script = script_of(settings, 3);
        put_room(script, 20.1, 40);
        put_heap(script, 20, 20, 1000);
        assert_no_fault(script);
    }
}

static void test_release_from_pressing_a_weightless_heap(void)
{
    CaromSettings settings = carom_settings_default();
    settings.restitution = settings.wall_restitution = 0;
    for (int release = 1; release <= 4; release++) {
        g_autofree Script *script = script_of(settings, 0.1 * release + 0.1);
        put_room(script, 12.1, 40);
        put_heap(script, 12, 15, 100);
        int lid = put(script, box(6.05, 15.51, 12, 1));
        script_append(script, STEP_GRAB, 0, lid)->def.motion.position = vec(6.05, 0);
        script_append(script, STEP_RELEASE, 0.1 * release, 0);
        assert_no_fault(script);
    }
}

static void test_parting_with_table_friction_gives_no_speed(void)
{
    for (int drag = 0; drag < 2; drag++) {
        CaromSettings settings = carom_settings_default();
        settings.table_friction = 0.1;
        settings.air_drag = drag;
        g_autofree Script *script = script_of(settings, 1);
        put_room(script, 10, 10);
        put(script, circle(0.3, 5, 1));
        put(script, circle(2.5, 5, 1));
        put(script, circle(4.6, 5, 1));
        assert_no_fault(script);
    }
}

static void test_resistance_at_the_top_of_a_throw(void)
{
    const double table_frictions[] = {0, 0.5, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(table_frictions); i++) {
        CaromSettings settings = falling(1, 0);
        settings.table_friction = table_frictions[i];
        settings.air_drag = table_frictions[i] == 0 ? 2 : 0;
        g_autofree Script *script = script_of(settings, 0.05);
        put(script, moving(circle(0, 0, 0.1), 0.001, 0.015));
        assert_no_fault(script);
    }
}

static void test_dragged_wall_squeezes_no_body_out(void)
{
    g_autofree Script *script = script_of(falling(0.5, 0.3), 1);
    put_room(script, 4, 4);
    put(script, circle(2, 0.2, 0.2));
    put(script, box(3, 2, 0.4, 0.2));
    int wall = put(script, outline(CAROM_POLYLINE, (CaromVec[]){{1, -1}, {1, 5}}, 2));
    define(script, STEP_UPDATE, 0.1, wall,
           outline(CAROM_POLYLINE, (CaromVec[]){{6, -1}, {6, 5}}, 2));
    assert_no_fault(script);
}

static void test_body_far_too_wide_for_its_room(void)
{
    g_autofree Script *script = script_of(falling(0, 0), 200);
    put_room(script, 10, 0.02);
    put(script, circle(5, 0.01, 1));
    assert_no_fault(script);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/regressions/release-on-the-way-up", test_release_on_the_way_up);
    g_test_add_func("/regressions/disc-nearly-fills-ring", test_disc_that_nearly_fills_its_ring);
    g_test_add_func("/regressions/disc-wedged-against-ring", test_disc_wedged_against_a_ring);
    g_test_add_func("/regressions/discs-too-large-for-ring", test_discs_too_large_for_their_ring);
    g_test_add_func("/regressions/nudges-and-speed-cap", test_nudges_do_not_raise_the_speed_cap);
    g_test_add_func("/regressions/heavy-in-a-light-heap", test_heavy_bodies_in_a_light_heap);
    g_test_add_func("/regressions/release-from-pressing",
                    test_release_from_pressing_a_weightless_heap);
    g_test_add_func("/regressions/parting-with-table-friction",
                    test_parting_with_table_friction_gives_no_speed);
    g_test_add_func("/regressions/top-of-a-throw", test_resistance_at_the_top_of_a_throw);
    g_test_add_func("/regressions/dragged-wall-squeezes", test_dragged_wall_squeezes_no_body_out);
    g_test_add_func("/regressions/far-too-wide", test_body_far_too_wide_for_its_room);
    return g_test_run();
}
