/* Moving polygons through the C API: their outlines, masses, sensors, drag and sleep. */
#include "fixture.h"
#include "state/world.h"

static const CaromVec ell[] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};

static CaromObjectDef polygon(const CaromVec *points, size_t count)
{
    return outline(CAROM_MOVING_POLYGON, points, count);
}

static void test_mass_properties(void)
{
    CaromVec clockwise[G_N_ELEMENTS(ell)];
    for (size_t i = 0; i < G_N_ELEMENTS(ell); i++)
        clockwise[i] = ell[G_N_ELEMENTS(ell) - 1 - i];
    const CaromVec *windings[] = {ell, clockwise};
    for (int i = 0; i < 2; i++) {
        g_autoptr(CaromWorld) world = world_of(carom_settings_default());
        CaromBodyState state = state_of(world, add(world, polygon(windings[i], G_N_ELEMENTS(ell))));
        assert_near(state.mass, 3, 1e-14);
        assert_near(state.motion.position.x, 5.0 / 6, 1e-14);
        assert_near(state.motion.position.y, 5.0 / 6, 1e-14);
        assert_near(state.inertia, 11.0 / 6, 1e-14);
    }
}

/* The second body takes the impact that the first has found, whichever arm of it is struck. */
static void test_both_predict_the_same_parts(void)
{
    const CaromObjectDef balls[] = {moving(circle(2.2, 0.5, 0.1), -1, 0),
                                    moving(circle(0.5, 2.2, 0.1), 0, -1)};
    uint32_t arms = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(balls); i++) {
        g_autoptr(CaromWorld) world = world_of(carom_settings_default());
        add(world, polygon(ell, G_N_ELEMENTS(ell)));
        add(world, balls[i]);
        advance(world, 0.01);
        const CorePrediction *predictions = world->predictions.at;
        for (uint32_t body = 1; body <= 2; body++) {
            g_assert_cmpint(predictions[body].kind, ==, CORE_NEXT_IMPACT);
            assert_near(core_queue_time(&world->queue, body), 0.1, 1e-12);
        }
        g_assert_cmpuint(predictions[2].detail, ==, predictions[1].detail << 16);
        arms |= 1U << predictions[1].detail;
    }
    g_assert_cmpuint(arms, ==, 3);
}

static void test_bad_outlines(void)
{
    static const CaromVec bow_tie[] = {{0, 0}, {2, 2}, {2, 0}, {0, 1}};
    static const CaromVec line[] = {{0, 0}, {1, 1}, {2, 2}};
    static const CaromVec pinched[] = {{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}};
    CaromVec parabola[CAROM_MAX_BODY_POINTS + 1];
    for (int i = 0; i <= CAROM_MAX_BODY_POINTS; i++)
        parabola[i] = vec(i / 256.0, i * i / 65536.0);
    const CaromObjectDef refused[] = {polygon(bow_tie, 4), polygon(line, 3), polygon(pinched, 5),
                                      polygon(ell, 2),
                                      polygon(parabola, CAROM_MAX_BODY_POINTS + 1)};
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_cmpint(carom_world_add(world, &refused[i], NULL), ==, CAROM_BAD_VALUE);
    g_assert_cmpuint(carom_world_get_stats(world).bodies, ==, 0);
    add(world, polygon(parabola, CAROM_MAX_BODY_POINTS));
}

/* The bar's centre never moves, and its tip passes the sensor twice a turn. */
static void test_turning_into_a_sensor(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef bar = rotating_box(0, 0, 2, 0.1);
    bar.motion.spin = CAROM_PI;
    add(world, bar);
    CaromId sensor = add(world, round_sensor(0, 0.9, 0.05, CAROM_SENSOR_COUNT));
    advance(world, 0.5);
    g_assert_cmpuint(sensor_state_of(world, sensor).inside, ==, 1);
    advance(world, 4);
    g_assert_cmpuint(sensor_state_of(world, sensor).inside, ==, 0);
    g_assert_cmpuint(sensor_state_of(world, sensor).entered, ==, 4);
}

static void test_a_hollow_is_not_inside(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    add(world, polygon(ell, G_N_ELEMENTS(ell)));
    CaromId sensor = add(world, round_sensor(1.3, 1.3, 0.2, CAROM_SENSOR_COUNT));
    advance(world, 1);
    g_assert_cmpuint(sensor_state_of(world, sensor).entered, ==, 0);
}

static void test_drag_slows_spin(void)
{
    CaromSettings settings = carom_settings_default();
    settings.air_drag = 0.5;
    g_autoptr(CaromWorld) world = world_of(settings);
    CaromObjectDef def = moving(rotating_box(0, 0, 1, 0.5), 2, 0);
    def.motion.spin = 3;
    CaromId body = add(world, def);
    advance(world, 2);
    assert_near(motion_of(world, body).velocity.x, 2 * exp(-1), 1e-5);
    assert_near(motion_of(world, body).spin, 3 * exp(-1), 1e-5);
    assert_near(motion_of(world, body).angle, 6 * (1 - exp(-1)), 1e-4);
}

static void test_cloth_stops_spin(void)
{
    CaromSettings settings = carom_settings_default();
    settings.table_friction = 0.2;
    g_autoptr(CaromWorld) world = world_of(settings);
    CaromObjectDef def = moving(rotating_box(0, 0, 1, 0.5), 2, 0);
    def.motion.spin = 3;
    CaromId body = add(world, def);
    advance(world, 5);
    assert_near(motion_of(world, body).position.x, 4 / (2 * 0.2 * 9.81), 1e-3);
    g_assert_cmpfloat(motion_of(world, body).spin, ==, 0);
}

static void test_sleeps_and_wakes(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0.6));
    CaromId floor = add_floor(world);
    CaromObjectDef def = rotating_box(0, 1, 1, 0.5);
    def.motion.angle = 0.4;
    CaromId body = add(world, def);
    advance(world, 5);
    g_assert_true(state_of(world, body).asleep);
    assert_near(motion_of(world, body).angle, 0, 1e-2);
    assert_ok(carom_world_remove(world, floor));
    advance(world, 6);
    assert_near(motion_of(world, body).velocity.y, -GRAVITY, 0.1);
}

static void test_rotation_is_live(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 1));
    add_segment(world, -5, 0, -0.2, 0);
    CaromId body = add(world, box(0, 0.1, 2, 0.2));
    advance(world, 2);
    assert_near(motion_of(world, body).position.y, 0.1, 1e-2);
    CaromObjectDef def = rotating_box(0, 0.1, 2, 0.2);
    assert_ok(carom_world_update(world, body, &def));
    advance(world, 3);
    g_assert_cmpfloat(motion_of(world, body).angle, <, -0.5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/polygons/mass-properties", test_mass_properties);
    g_test_add_func("/polygons/bad-outlines", test_bad_outlines);
    g_test_add_func("/polygons/turning-into-a-sensor", test_turning_into_a_sensor);
    g_test_add_func("/polygons/a-hollow-is-not-inside", test_a_hollow_is_not_inside);
    g_test_add_func("/polygons/drag-slows-spin", test_drag_slows_spin);
    g_test_add_func("/polygons/cloth-stops-spin", test_cloth_stops_spin);
    g_test_add_func("/polygons/sleeps-and-wakes", test_sleeps_and_wakes);
    g_test_add_func("/polygons/both-predict-the-same-parts", test_both_predict_the_same_parts);
    g_test_add_func("/polygons/rotation-is-live", test_rotation_is_live);
    return g_test_run();
}
