/* Sensors count, remove and respawn the right bodies at the right times. */
#include "fixture.h"
#include "state/world.h"

typedef struct {
    CaromEventKind kind;
    double time;
} Expected;

static CaromWorld *recording_world(CaromSettings settings)
{
    CaromWorld *world = world_of(settings);
    assert_ok(carom_world_record_events(world, true));
    return world;
}

static void assert_events(CaromWorld *world, double until, const Expected *expected, size_t count)
{
    advance(world, until);
    size_t found;
    const CaromEvent *events = carom_world_get_events(world, &found);
    g_assert_cmpuint(found, ==, count);
    for (size_t i = 0; i < count; i++) {
        g_assert_cmpint(events[i].kind, ==, expected[i].kind);
        assert_near(events[i].time, expected[i].time, 1e-11 * (expected[i].time + 1e-6));
    }
}

static void test_a_bullet_cannot_skip(void)
{
    g_autoptr(CaromWorld) world = recording_world(carom_settings_default());
    CaromId sensor = add(world, box_sensor(1000, 0, 0.002, 1));
    add(world, moving(circle(0, 0, 0.001), 1e6, 0));
    assert_events(world, 1,
                  (Expected[]){{CAROM_EVENT_ENTER, 999.998e-6}, {CAROM_EVENT_LEAVE, 1000.002e-6}},
                  2);
    g_assert_cmpuint(sensor_state_of(world, sensor).entered, ==, 1);
    g_assert_cmpuint(sensor_state_of(world, sensor).inside, ==, 0);
}

static void test_a_thrown_box_passes_twice(void)
{
    g_autoptr(CaromWorld) world = recording_world(falling(1, 0));
    add(world, round_sensor(0, 9.375, 0.375, CAROM_SENSOR_COUNT));
    add(world, moving(box(0, 0, 1, 0.5), 0, 15));
    /* It overlaps between heights of 8.75 and 10, and peaks at 11.25. */
    const Expected expected[] = {{CAROM_EVENT_ENTER, 1.5 - sqrt(0.5)},
                                 {CAROM_EVENT_LEAVE, 1},
                                 {CAROM_EVENT_ENTER, 2},
                                 {CAROM_EVENT_LEAVE, 1.5 + sqrt(0.5)}};
    assert_events(world, 5, expected, G_N_ELEMENTS(expected));
}

/* Whether a ball on a parabola overlaps a sensor. */
static bool overlaps_at(const CaromObjectDef *ball, const CaromObjectDef *sensor, double gravity,
                        double time)
{
    CaromVec place = vec_add_scaled(vec_sub(ball->motion.position, sensor->motion.position),
                                    ball->motion.velocity, time);
    place.y -= gravity * time * time / 2;
    CaromVec half = sensor->radius > 0 ? vec(0, 0) : vec(sensor->width / 2, sensor->height / 2);
    return hypot(MAX(fabs(place.x) - half.x, 0), MAX(fabs(place.y) - half.y, 0)) <
           ball->radius + sensor->radius;
}

/* By small steps, and then by halving. */
static double scanned_exit(const CaromObjectDef *ball, const CaromObjectDef *sensor, double gravity)
{
    double time = 0;
    for (int halvings = 10; halvings < 50; halvings++)
        while (overlaps_at(ball, sensor, gravity, time + ldexp(1, -halvings)))
            time += ldexp(1, -halvings);
    return time;
}

/* Through faces, corners and curves. Many are thrown out of the top, and fall back in. */
static void test_thrown_balls_leave_on_time(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        double scale = pow(10, g_rand_double_range(random, -3, 3)), x = 100 * scale * (i % 5);
        double gravity = i % 4 ? GRAVITY * scale : 0;
        double heading = g_rand_double_range(random, 0, 2 * G_PI);
        double speed = scale * g_rand_double_range(random, 1, 8);
        CaromSettings settings = falling(1, 0);
        settings.gravity.y = -gravity;
        CaromWorld *world = recording_world(settings);
        CaromObjectDef sensor = i % 3 ? box_sensor(x, 0, 2 * scale, scale)
                                      : round_sensor(x, 0, scale, CAROM_SENSOR_COUNT);
        CaromObjectDef ball = moving(circle(x + 0.3 * scale, 0.2 * scale, 0.4 * scale),
                                     speed * cos(heading), speed * sin(heading));
        add(world, sensor);
        add(world, ball);
        double exit = scanned_exit(&ball, &sensor, gravity);
        advance(world, 3);
        size_t count;
        const CaromEvent *events = carom_world_get_events(world, &count);
        g_assert_cmpuint(count, >=, 2);
        g_assert_cmpint(events[1].kind, ==, CAROM_EVENT_LEAVE);
        assert_near(events[1].time, exit, 1e-11);
        carom_world_free(world);
    }
}

static void test_starting_inside_enters_once(void)
{
    g_autoptr(CaromWorld) world = recording_world(falling(0, 0));
    add_floor(world);
    CaromId sensor = add(world, box_sensor(0, 1, 2, 2)), body = add(world, circle(0, 0.5, 0.5));
    assert_events(world, 0, (Expected[]){{CAROM_EVENT_ENTER, 0}}, 1);
    assert_events(world, 5, NULL, 0);
    g_assert_cmpuint(sensor_state_of(world, sensor).inside, ==, 1);
    assert_ok(carom_world_remove(world, body));
    g_assert_cmpuint(sensor_state_of(world, sensor).inside, ==, 0);
}

static void test_changes_reach_a_sleeping_body(void)
{
    g_autoptr(CaromWorld) world = recording_world(falling(0, 0));
    add_floor(world);
    CaromId body = add(world, circle(0, 0.5, 0.5));
    advance(world, 3);
    CaromId sensor = add(world, box_sensor(0, 1, 2, 2));
    assert_events(world, 4, (Expected[]){{CAROM_EVENT_ENTER, 3}}, 1);
    CaromObjectDef def = box_sensor(9, 1, 2, 2);
    assert_ok(carom_world_update(world, sensor, &def));
    assert_events(world, 5, (Expected[]){{CAROM_EVENT_LEAVE, 4}}, 1);
    g_assert_true(state_of(world, body).asleep);
    def = round_sensor(0, 0, 1, CAROM_SENSOR_REMOVE);
    assert_ok(carom_world_update(world, sensor, &def));
    assert_events(world, 6, (Expected[]){{CAROM_EVENT_ENTER, 5}, {CAROM_EVENT_REMOVE, 5}}, 2);
}

static void test_a_pocket_takes_a_centre_not_a_graze(void)
{
    g_autoptr(CaromWorld) world = recording_world(carom_settings_default());
    add(world, round_sensor(10, 0, 1, CAROM_SENSOR_REMOVE));
    CaromId potted = add(world, moving(circle(0, 0, 0.5), 1, 0));
    add(world, moving(circle(-10, 1.2, 0.5), 1, 0));
    const Expected expected[] = {{CAROM_EVENT_ENTER, 8.5},
                                 {CAROM_EVENT_REMOVE, 9},
                                 {CAROM_EVENT_ENTER, 19.1},
                                 {CAROM_EVENT_LEAVE, 20.9}};
    assert_events(world, 30, expected, G_N_ELEMENTS(expected));
    CaromBodyState state;
    g_assert_cmpint(carom_world_get_body(world, potted, &state), ==, CAROM_STALE_ID);
    g_assert_cmpuint(carom_world_get_stats(world).bodies, ==, 1);
}

static CaromId add_respawning(CaromWorld *world, CaromObjectDef def)
{
    def.respawn = true;
    return add(world, def);
}

static void test_respawn_repeats_the_start(void)
{
    CaromSettings settings = carom_settings_default();
    settings.air_drag = 0.5;
    g_autoptr(CaromWorld) world = world_of(settings);
    CaromId pocket = add(world, round_sensor(7, 0, 1, CAROM_SENSOR_REMOVE));
    CaromId body = add_respawning(world, moving(circle(0, 0, 0.5), 4, 0));
    advance(world, 3 * 2 * log(4) + 1);
    g_assert_cmpuint(sensor_state_of(world, pocket).entered, ==, 3);
    assert_near(motion_of(world, body).velocity.x, 4 * exp(-0.5), 1e-10);
}

static void test_a_start_in_a_pocket_is_final(void)
{
    g_autoptr(CaromWorld) world = recording_world(carom_settings_default());
    add(world, round_sensor(0, 0, 1, CAROM_SENSOR_REMOVE));
    add_respawning(world, circle(0.5, 0, 0.1));
    assert_events(world, 1, (Expected[]){{CAROM_EVENT_ENTER, 0}, {CAROM_EVENT_REMOVE, 0}}, 2);
    g_assert_cmpuint(carom_world_get_stats(world).bodies, ==, 0);
}

static void test_respawn_onto_a_body_parts_gently(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    add(world, round_sensor(10, 0, 1, CAROM_SENSOR_REMOVE));
    CaromId ball = add_respawning(world, circle(0, 0, 0.5));
    assert_ok(carom_world_set_motion(world, ball, &(CaromMotion){{5, 0}, {4, 0}, 0, 0}));
    CaromId blocker = add(world, circle(0.1, 0.1, 0.5));
    advance(world, 3);
    CaromMotion first = motion_of(world, ball), second = motion_of(world, blocker);
    assert_near(vec_distance(first.position, second.position), 1, 0.02);
    g_assert_cmpfloat(vec_length(first.velocity) + vec_length(second.velocity), <, 1e-9);
}

static void test_counting_changes_no_bit(void)
{
    for (SampleKind kind = 0; kind < SAMPLE_KINDS; kind++) {
        g_autoptr(CaromWorld) plain = sample_of(kind);
        add(plain, round_sensor(1, 0, 0.4, CAROM_SENSOR_REMOVE));
        g_autoptr(CaromWorld) sensed = copy_of(plain);
        CaromId early = add(sensed, box_sensor(4, 1, 3, 1));
        advance(sensed, 0.7);
        CaromId late = add(sensed, round_sensor(2, 1, 1, CAROM_SENSOR_COUNT));
        advance(sensed, 1.1);
        g_assert_cmpuint(sensor_state_of(sensed, early).entered, >, 0);
        assert_ok(carom_world_remove(sensed, early));
        advance(sensed, 2);
        advance(plain, 2);
        g_assert_cmpuint(sensor_state_of(sensed, late).entered, >, 0);
        g_assert_cmphex(carom_world_hash(sensed), ==, carom_world_hash(plain));
    }
}

static void test_respawn_ends_a_grab(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef def = circle(0, 0, 0.1);
    def.respawn = true;
    CaromId ball = add(world, def),
            pocket = add(world, round_sensor(2, 0, 0.5, CAROM_SENSOR_REMOVE));
    g_assert_false(state_of(world, ball).grabbed);
    assert_ok(carom_world_grab(world, ball, vec(2, 0)));
    g_assert_true(state_of(world, ball).grabbed);
    advance(world, 2);
    g_assert_false(state_of(world, ball).grabbed);
    g_assert_cmpuint(sensor_state_of(world, pocket).entered, ==, 1);
}

static double between(GRand *random, double low, double high)
{
    return g_rand_double_range(random, low, high);
}

/* Of any size and shape. Half lie on a grid, so that sensors share sides and events tie. */
static CaromObjectDef random_sensor(GRand *random)
{
    double x = between(random, 0, SAMPLE_ROOM), y = between(random, 0, SAMPLE_ROOM);
    double width = exp(between(random, -5, 1)), height = exp(between(random, -5, 1));
    CaromObjectDef def = g_rand_boolean(random)   ? box_sensor(round(x), round(y), 1, 1)
                         : g_rand_boolean(random) ? box_sensor(x, y, width, height)
                                                  : round_sensor(x, y, width, CAROM_SENSOR_COUNT);
    def.action = between(random, 0, 1) < 0.1 ? CAROM_SENSOR_REMOVE : CAROM_SENSOR_COUNT;
    return def;
}

static CaromObjectDef random_body(GRand *random)
{
    double x = between(random, 1, SAMPLE_ROOM - 1), y = between(random, 1, SAMPLE_ROOM - 1);
    double size = between(random, 0.03, 0.2), speed = between(random, -8, 8);
    CaromObjectDef def =
        between(random, 0, 1) < 0.8 ? circle(x, y, size) : rotating_box(x, y, 2 * size, size);
    def.respawn = g_rand_boolean(random);
    return moving(def, speed, between(random, -8, 8));
}

static void assert_same_events(const CaromWorld *world, const CaromWorld *reference)
{
    size_t count, expected_count;
    const CaromEvent *events = carom_world_get_events(world, &count);
    const CaromEvent *expected = carom_world_get_events(reference, &expected_count);
    g_assert_cmpuint(count, ==, expected_count);
    for (size_t i = 0; i < count; i++) {
        g_assert_cmpint(events[i].kind, ==, expected[i].kind);
        g_assert_cmpfloat(events[i].time, ==, expected[i].time);
        g_assert_cmpuint(events[i].a.id.slot, ==, expected[i].a.id.slot);
        g_assert_cmpuint(events[i].b.id.slot, ==, expected[i].b.id.slot);
    }
    g_assert_cmphex(carom_world_hash(world), ==, carom_world_hash(reference));
}

static void compare_with_plain_search(guint32 seed)
{
    enum { BODIES = 30, SENSORS = 100, STEPS = 10 };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(CaromWorld) world =
        recording_world(seed % 2 ? falling(0.5, 0.2) : carom_settings_default());
    CaromId bodies[BODIES], sensors[SENSORS];
    for (int i = 0; i < BODIES; i++)
        bodies[i] = add(world, random_body(random));
    for (int i = 0; i < SENSORS; i++)
        sensors[i] = add(world, random_sensor(random));
    add_room(world, SAMPLE_ROOM, SAMPLE_ROOM);
    add(world, round_sensor(1e5, 0, 1, CAROM_SENSOR_REMOVE));
    CaromId everywhere = add(world, box_sensor(0, 0, 1e4, 1e4));
    g_autoptr(CaromWorld) plain = copy_of(world);
    plain->fast_paths.sensor_index = false;

    for (int step = 1; step <= STEPS; step++) {
        CaromObjectDef changed = random_sensor(random), added = random_sensor(random);
        CaromMotion jump = random_body(random).motion;
        for (int side = 0; side < 2; side++) {
            CaromWorld *each = side ? plain : world;
            if (step % 2)
                assert_ok(carom_world_update(each, sensors[step], &changed));
            if (step % 3 == 0)
                assert_ok(carom_world_remove(each, sensors[STEPS + step]));
            if (step % 4 == 0)
                add(each, added);
            carom_world_set_motion(each, bodies[step], &jump); /* It may have been removed. */
        }
        CaromWorld *copy = copy_of(world);
        carom_world_free(world);
        world = copy;
        for (int end = step - 1; end <= step; end++) {
            advance(world, 0.15 * end);
            advance(plain, 0.15 * end);
            assert_same_events(world, plain);
        }
    }
    g_assert_cmpuint(sensor_state_of(world, everywhere).entered, >=, BODIES);
    g_assert_cmpuint(world->work, <, plain->work);
}

static void test_index_agrees_with_a_plain_search(void)
{
    for (guint32 seed = 1; seed <= 20; seed++)
        compare_with_plain_search(seed);
}

/* The work of a ball's second among so many sensors a side, beside a huge one and a far one. */
static uint64_t work_among_sensors(int side, CaromSensorAction action)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    add(world, box_sensor(0, 0, 1e4, 1e4));
    add(world, round_sensor(1e5, 0, 1, action));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            add(world, round_sensor(x, y, 0.2, action));
    add_segment(world, 0, -1, 0, 5);
    add_segment(world, 4, -1, 4, 5);
    CaromId ball = add(world, moving(circle(2, 1.5, 0.4), 400, 0));
    advance(world, 1);
    uint64_t before = world->work;
    advance(world, 2);
    assert_near(motion_of(world, ball).position.y, 1.5, 1e-9);
    return world->work - before;
}

static void test_distant_sensors_cost_little(void)
{
    for (CaromSensorAction action = CAROM_SENSOR_COUNT; action <= CAROM_SENSOR_REMOVE; action++)
        g_assert_cmpuint(work_among_sensors(100, action), <, 2 * work_among_sensors(10, action));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sensors/bullet", test_a_bullet_cannot_skip);
    g_test_add_func("/sensors/thrown-box", test_a_thrown_box_passes_twice);
    g_test_add_func("/sensors/thrown-balls-leave-on-time", test_thrown_balls_leave_on_time);
    g_test_add_func("/sensors/starting-inside", test_starting_inside_enters_once);
    g_test_add_func("/sensors/sleeping-body", test_changes_reach_a_sleeping_body);
    g_test_add_func("/sensors/pocket", test_a_pocket_takes_a_centre_not_a_graze);
    g_test_add_func("/sensors/respawn", test_respawn_repeats_the_start);
    g_test_add_func("/sensors/start-in-a-pocket", test_a_start_in_a_pocket_is_final);
    g_test_add_func("/sensors/respawn-onto-a-body", test_respawn_onto_a_body_parts_gently);
    g_test_add_func("/sensors/counting-changes-no-bit", test_counting_changes_no_bit);
    g_test_add_func("/sensors/respawn-ends-a-grab", test_respawn_ends_a_grab);
    g_test_add_func("/sensors/index", test_index_agrees_with_a_plain_search);
    g_test_add_func("/sensors/distant-sensors", test_distant_sensors_cost_little);
    return g_test_run();
}
