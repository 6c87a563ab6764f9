/* Bad values, stale ids and failed allocations give a status and leave the world usable. */
#include "failing-alloc.h"
#include "fixture.h"

#define assert_bad(call) g_assert_cmpint((call), ==, CAROM_BAD_VALUE)

static void assert_undisturbed(CaromWorld *world)
{
    g_autoptr(CaromWorld) untouched = sample_of(SAMPLE_TOYS);
    advance(world, 1);
    advance(untouched, 1);
    g_assert_cmphex(carom_world_hash(world), ==, carom_world_hash(untouched));
}

static void try_bad_number(CaromWorld *world, double bad)
{
    CaromSettings settings;
    double *const in_settings[] = {
        &settings.gravity.x,        &settings.gravity.y, &settings.restitution,
        &settings.wall_restitution, &settings.friction,  &settings.rolling_resistance,
        &settings.table_friction,   &settings.air_drag,  &settings.reserved[7]};
    for (size_t i = 0; i < G_N_ELEMENTS(in_settings); i++) {
        settings = carom_settings_default();
        *in_settings[i] = bad;
        CaromWorld *made = NULL;
        assert_bad(carom_world_set_settings(world, &settings));
        assert_bad(carom_world_new(&settings, &made));
        g_assert_null(made);
    }
    CaromObjectDef def;
    double *const in_def[] = {&def.motion.position.x,
                              &def.motion.velocity.y,
                              &def.motion.angle,
                              &def.motion.spin,
                              &def.radius,
                              &def.mass,
                              &def.restitution,
                              &def.friction,
                              &def.reserved[0]};
    for (size_t i = 0; i < G_N_ELEMENTS(in_def); i++) {
        def = circle(1, 1, 1);
        *in_def[i] = bad;
        assert_bad(carom_world_add(world, &def, NULL));
        assert_bad(carom_world_update(world, SAMPLE_FIRST_BODY, &def));
    }
    const CaromVec points[] = {{0, 0}, {1, bad}};
    const CaromObjectDef others[] = {box(0, 0, 1, bad), ring(bad, 0, 1), box_sensor(0, 0, bad, 1),
                                     outline(CAROM_POLYLINE, points, 2)};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_bad(carom_world_add(world, &others[i], NULL));
    assert_bad(carom_world_grab(world, SAMPLE_FIRST_BODY, vec(bad, 0)));
    assert_bad(carom_world_set_motion(world, SAMPLE_FIRST_BODY, &(CaromMotion){.position.y = bad}));
}

static void test_bad_values(void)
{
    g_autoptr(CaromWorld) world = sample_of(SAMPLE_TOYS);
    advance(world, 0.5);
    const double numbers[] = {NAN, INFINITY, -INFINITY, 1e100, -1e100};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        try_bad_number(world, numbers[i]);
    const CaromVec points[] = {{0, 0}, {1, 1}};
    const CaromObjectDef defs[] = {
        circle(0, 0, 0),
        circle(0, 0, -1),
        box_sensor(0, 0, 0, 0),
        outline(CAROM_POLYGON, points, 2),
        outline(CAROM_POLYLINE, NULL, 2),
        carom_object_def_default(99),
        round_sensor(0, 0, 1, 99),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(defs); i++)
        assert_bad(carom_world_add(world, &defs[i], NULL));
    assert_bad(carom_world_set_motion(world, SAMPLE_FIRST_BODY, &(CaromMotion){.spin = 1e30}));
    assert_bad(carom_world_advance(world, 0.4, CAROM_UNLIMITED));
    assert_bad(carom_world_advance(world, NAN, CAROM_UNLIMITED));
    assert_bad(carom_world_advance(world, INFINITY, CAROM_UNLIMITED));
    assert_undisturbed(world);
}

static void test_null_pointers(void)
{
    g_autoptr(CaromWorld) world = sample_of(SAMPLE_TOYS);
    CaromSettings settings = carom_settings_default();
    CaromObjectDef def = circle(0, 0, 1);
    CaromWorld *made;
    assert_bad(carom_world_new(NULL, &made));
    assert_bad(carom_world_new(&settings, NULL));
    assert_bad(carom_world_copy(NULL, &made));
    assert_bad(carom_world_copy(world, NULL));
    assert_bad(carom_world_set_settings(NULL, &settings));
    assert_bad(carom_world_add(NULL, &def, NULL));
    assert_bad(carom_world_add(world, NULL, NULL));
    assert_bad(carom_world_update(NULL, SAMPLE_FIRST_BODY, &def));
    assert_bad(carom_world_set_motion(world, SAMPLE_FIRST_BODY, NULL));
    assert_bad(carom_world_remove(NULL, SAMPLE_FIRST_BODY));
    assert_bad(carom_world_grab(NULL, SAMPLE_FIRST_BODY, vec(0, 0)));
    assert_bad(carom_world_release(NULL));
    assert_bad(carom_world_advance(NULL, 1, 1));
    assert_bad(carom_world_record_events(NULL, true));
    assert_bad(carom_world_get_body(world, SAMPLE_FIRST_BODY, NULL));
    assert_bad(carom_world_get_sensor(world, SAMPLE_FIRST_BODY, NULL));
    g_assert_null(carom_world_get_events(NULL, NULL));
    g_assert_cmpuint(carom_world_get_contacts(NULL, NULL, 0), ==, 0);
    g_assert_cmpuint(carom_world_get_stats(NULL).bodies, ==, 0);
    carom_world_free(NULL);
    assert_undisturbed(world);
}

static void assert_refused_as_body(CaromWorld *world, CaromId id, CaromStatus status)
{
    CaromObjectDef def = circle(0, 0, 1);
    CaromBodyState state;
    g_assert_cmpint(carom_world_get_body(world, id, &state), ==, status);
    g_assert_cmpint(carom_world_update(world, id, &def), ==, status);
    g_assert_cmpint(carom_world_set_motion(world, id, &def.motion), ==, status);
    g_assert_cmpint(carom_world_grab(world, id, vec(0, 0)), ==, status);
}

static void test_stale_ids_and_wrong_kinds(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId removed = add(world, circle(0, 0, 1));
    assert_ok(carom_world_remove(world, removed));
    assert_refused_as_body(world, (CaromId){removed.slot, removed.generation + 1}, CAROM_STALE_ID);
    CaromId successor = add(world, circle(5, 0, 1));
    const CaromId stale[] = {removed, {0, 0}, {0, 1}, {UINT32_MAX, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(stale); i++) {
        assert_refused_as_body(world, stale[i], CAROM_STALE_ID);
        g_assert_cmpint(carom_world_remove(world, stale[i]), ==, CAROM_STALE_ID);
    }
    assert_refused_as_body(world, add_floor(world), CAROM_WRONG_KIND);
    assert_refused_as_body(world, add(world, box_sensor(0, 0, 1, 1)), CAROM_WRONG_KIND);
    CaromSensorState state;
    g_assert_cmpint(carom_world_get_sensor(world, successor, &state), ==, CAROM_WRONG_KIND);
    g_assert_cmpfloat(motion_of(world, successor).position.x, ==, 5);
}

static void test_each_status_has_its_own_sentence(void)
{
    for (CaromStatus status = CAROM_OK; status <= CAROM_BAD_FILE; status++)
        for (CaromStatus other = status + 1; other <= CAROM_BAD_FILE + 1; other++)
            g_assert_cmpstr(carom_status_describe(status), !=, carom_status_describe(other));
}

#define retry(call) assert_ok(retried(call))

static void retry_adding(CaromWorld *world, CaromObjectDef def)
{
    retry(carom_world_add(world, &def, NULL));
}

static uint64_t run_with_retries(void)
{
    CaromSettings settings = falling(0.3, 0.3);
    g_autoptr(CaromWorld) world = NULL;
    g_autoptr(CaromWorld) copy = NULL;
    retry(carom_world_new(&settings, &world));
    assert_ok(carom_world_record_events(world, true));
    retry_adding(world, outline(CAROM_POLYLINE, (CaromVec[]){{-2, 2}, {0, 0}, {2, 2}}, 3));
    retry_adding(world, box_sensor(0, 1, 1, 1));
    for (int i = 0; i < 12; i++) {
        CaromObjectDef def = circle(0.3 * i - 1.7, 2.5, 0.14);
        def.respawn = i % 2;
        retry_adding(world, def);
        retry(carom_world_advance(world, 0.1 * i, CAROM_UNLIMITED));
    }
    retry(carom_world_copy(world, &copy));
    retry_adding(copy, round_sensor(0, 0, 0.3, CAROM_SENSOR_REMOVE));
    retry_adding(copy, ring(1, 1.5, 0.1));
    retry(carom_world_advance(copy, 1.6, CAROM_UNLIMITED));
    return carom_world_hash(copy);
}

static void test_every_allocation_may_fail(void)
{
    uint64_t expected = run_with_retries();
    unsigned failing = 0;
    do {
        allocations_until_failure = ++failing;
        g_assert_cmphex(run_with_retries(), ==, expected);
    } while (allocations_until_failure == 0);
    allocations_until_failure = 0;
    g_assert_cmpuint(failing, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/failures/bad-values", test_bad_values);
    g_test_add_func("/failures/null-pointers", test_null_pointers);
    g_test_add_func("/failures/stale-ids-and-wrong-kinds", test_stale_ids_and_wrong_kinds);
    g_test_add_func("/failures/status-sentences", test_each_status_has_its_own_sentence);
    g_test_add_func("/failures/every-allocation", test_every_allocation_may_fail);
    return g_test_run();
}
