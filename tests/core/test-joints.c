/* Joints through the C API: refusals, limits of size, live changes, breaking and struck chains. */
#include "fixture.h"

static CaromJointDef joint(CaromJointKind kind, CaromId a, CaromId b, CaromVec anchor_a,
                           CaromVec anchor_b)
{
    CaromJointDef def = carom_joint_def_default(kind);
    def.a = a;
    def.b = b;
    def.anchor_a = anchor_a;
    def.anchor_b = anchor_b;
    return def;
}

static CaromJointDef hinge(CaromId a, CaromId b, double x, double y)
{
    return joint(CAROM_HINGE, a, b, vec(x, y), vec(x, y));
}

static CaromId add_joint(CaromWorld *world, CaromJointDef def)
{
    CaromId id = {0};
    assert_ok(carom_world_add_joint(world, &def, &id));
    return id;
}

static CaromJointState joint_state_of(const CaromWorld *world, CaromId id)
{
    CaromJointState state = {0};
    assert_ok(carom_world_get_joint(world, id, &state));
    return state;
}

static bool is_gone(const CaromWorld *world, CaromId id)
{
    CaromJointState state;
    return carom_world_get_joint(world, id, &state) == CAROM_STALE_ID;
}

static void test_refusals(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId body = add(world, circle(0, 1, 0.5)), wall = add_floor(world);
    CaromJointDef def = hinge(body, body, 0, 0);
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_BAD_VALUE);
    def = hinge(body, wall, 0, 0);
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_WRONG_KIND);
    def = hinge((CaromId){body.slot, body.generation + 1}, (CaromId){0}, 0, 0);
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_STALE_ID);
    def = hinge(body, (CaromId){0}, NAN, 0);
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_BAD_VALUE);
    def = hinge(body, (CaromId){0}, 0, 0);
    def.min = 1;
    def.max = -1;
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_world_set_key(world, CAROM_KEY_COUNT, true), ==, CAROM_BAD_VALUE);

    CaromId id = add_joint(world, hinge(body, (CaromId){0}, 0, 0));
    CaromBodyState body_state;
    CaromJointState state;
    CaromObjectDef object = circle(0, 0, 1);
    g_assert_cmpint(carom_world_get_body(world, id, &body_state), ==, CAROM_WRONG_KIND);
    g_assert_cmpint(carom_world_update(world, id, &object), ==, CAROM_WRONG_KIND);
    g_assert_cmpint(carom_world_get_joint(world, body, &state), ==, CAROM_WRONG_KIND);
}

static void test_most_joints_on_a_body(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromId hub = add(world, circle(0, 0, 0.1));
    CaromJointDef def = joint(CAROM_ROD, hub, (CaromId){0}, vec(0, 0), vec(0, 1));
    for (int i = 0; i < CAROM_MAX_BODY_JOINTS; i++, def.anchor_b.x += 0.01)
        add_joint(world, def);
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_BAD_VALUE);
    advance(world, 0.05);
    assert_near(vec_length(motion_of(world, hub).position), 0, 1e-6);
}

/* It hangs straight down from the origin, in links of this length. Returns the last. */
static CaromId add_chain(CaromWorld *world, int links, double pitch)
{
    CaromId above = {0};
    for (int i = 0; i < links; i++) {
        CaromId link = add(world, rotating_box(0, -(i + 0.5) * pitch, 0.2 * pitch, 0.8 * pitch));
        add_joint(world, hinge(link, above, 0, -i * pitch));
        above = link;
    }
    return above;
}

static void test_largest_mechanism(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromId last = add_chain(world, CAROM_MAX_MECHANISM_JOINTS, 1);
    CaromJointDef def = hinge(add(world, circle(5, 0, 1)), last, 0, -CAROM_MAX_MECHANISM_JOINTS);
    g_assert_cmpint(carom_world_add_joint(world, &def, NULL), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_world_advance(world, 1, 1000), ==, CAROM_UNFINISHED);
    advance(world, 0.02);
    assert_near(motion_of(world, last).position.y, 0.5 - CAROM_MAX_MECHANISM_JOINTS, 1e-4);
}

static void test_a_body_takes_its_joints(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromId upper = add(world, circle(0, -1, 0.1)), lower = add(world, circle(0, -2, 0.1));
    CaromId top = add_joint(world, joint(CAROM_ROD, upper, (CaromId){0}, vec(0, -1), vec(0, 0)));
    CaromId rope = add_joint(world, joint(CAROM_ROPE, lower, upper, vec(0, -2), vec(0, -1)));
    advance(world, 3);
    g_assert_true(state_of(world, lower).asleep);
    assert_near(joint_state_of(world, top).force, 2 * state_of(world, lower).mass * GRAVITY, 1e-4);
    add(world, round_sensor(0, -1, 0.3, CAROM_SENSOR_REMOVE));
    advance(world, 4);
    g_assert_true(is_gone(world, top) && is_gone(world, rope));
    assert_near(motion_of(world, lower).velocity.y, -GRAVITY, 0.1);
}

static void test_keys_and_live_values(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromId wheel = add(world, circle(0, 0, 0.5));
    CaromJointDef def = hinge(wheel, (CaromId){0}, 0, 0);
    def.motor_speed = 2;
    def.motor_strength = 100;
    def.key = 'a';
    def.reverse_key = CAROM_KEY_LEFT;
    CaromId id = add_joint(world, def);
    advance(world, 3);
    g_assert_true(state_of(world, wheel).asleep);
    assert_ok(carom_world_set_key(world, 'a', true));
    advance(world, 4);
    assert_near(motion_of(world, wheel).spin, 2, 1e-9);
    assert_ok(carom_world_set_key(world, 'a', false));
    assert_ok(carom_world_set_key(world, CAROM_KEY_LEFT, true));
    advance(world, 5);
    assert_near(motion_of(world, wheel).spin, -2, 1e-9);
    def.min = -1;
    assert_ok(carom_world_update_joint(world, id, &def));
    advance(world, 7);
    assert_near(joint_state_of(world, id).position, -1, 0.01);
}

static void test_break_event(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    assert_ok(carom_world_record_events(world, true));
    CaromId bob = add(world, circle(0, -1, 0.1));
    CaromJointDef def = joint(CAROM_ROPE, bob, (CaromId){0}, vec(0, -1), vec(0, 0));
    def.tag = 7;
    def.break_force = 1.01 * state_of(world, bob).mass * GRAVITY;
    CaromId id = add_joint(world, def);
    advance(world, 3);
    def.break_force *= 0.98;
    assert_ok(carom_world_update_joint(world, id, &def));
    advance(world, 3.1);
    size_t count;
    const CaromEvent *events = carom_world_get_events(world, &count);
    g_assert_true(count == 1 && events->kind == CAROM_EVENT_BREAK && events->a.tag == 7);
    g_assert_true(is_gone(world, id));
}

/* The plank's left end is the longer, and comes down on the floor. */
static void test_see_saw_on_a_post(void)
{
    static const CaromVec posts[][4] = {
        {{-0.3, 0}, {0.3, 0}, {0, 0.95}, {0, 0.95}},      /* Its tip touches the plank. */
        {{-0.3, 0}, {0.3, 0}, {0.3, 0.95}, {-0.3, 0.95}}, /* Its top does. */
        {{-0.3, 0}, {0.3, 0}, {0.3, 1.2}, {-0.3, 1.2}},   /* It goes through the plank. */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_autoptr(CaromWorld) world = world_of(falling(0, 0.5));
        add_floor(world);
        add(world, outline(CAROM_POLYGON, posts[i], 4));
        CaromId plank = add(world, rotating_box(-0.2, 1, 4, 0.1));
        CaromId pivot = add_joint(world, hinge(plank, (CaromId){0}, 0, 1));
        advance(world, 4);
        double angle = joint_state_of(world, pivot).position;
        assert_near(2.2 * sin(angle) + 0.05 * cos(angle), 1, 1e-3);
    }
}

static void test_hinged_bar_rests_on_a_floor(void)
{
    static const CaromVec tiles[] = {{-5, 0}, {0, 0}, {1, 0}, {5, 0}};
    g_autoptr(CaromWorld) world = world_of(falling(0, 0.5));
    add(world, outline(CAROM_POLYLINE, tiles, G_N_ELEMENTS(tiles)));
    CaromId bar = add(world, rotating_box(1, 0.05, 2, 0.1));
    add_joint(world, hinge(bar, (CaromId){0}, 0, 0.05));
    advance(world, 1);
    assert_near(motion_of(world, bar).angle, 0, 1e-3);
}

static double chain_energy(const CaromWorld *world, CaromId ball, int links)
{
    double energy = energy_of(world, ball);
    for (uint32_t i = 0; i < (uint32_t)links; i++)
        energy += energy_of(world, (CaromId){1 + 2 * i, 1});
    return energy;
}

/* A chain that is pulled straight between two pins needs an endless force to stop a ball. */
static void test_struck_chain(gconstpointer pinned_below)
{
    enum { LINKS = 10 };
    static const double masses[] = {0.01, 0.1, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        g_autoptr(CaromWorld) world = world_of(carom_settings_default());
        CaromId last = add_chain(world, LINKS, 0.3);
        if (pinned_below)
            add_joint(world, hinge(last, (CaromId){0}, 0, -LINKS * 0.3));
        CaromObjectDef def = moving(circle(-1, -1.3, 0.2), 5, 0);
        def.mass = masses[i];
        CaromId ball = add(world, def);
        double start = chain_energy(world, ball, LINKS), most = 0;
        for (int frame = 1; frame <= 200; frame++) {
            advance(world, frame * 0.01);
            most = MAX(most, chain_energy(world, ball, LINKS));
        }
        g_test_message("mass %g: energy rose by %.2g", masses[i], most / start - 1);
        g_assert_cmpfloat(most, <, 1.02 * start);
    }
}

/* Bars in a room. A few are joined at random, to each other or to the world; more make a chain. */
static void add_driven_machine(CaromWorld *world, GRand *random, CaromId *bars, int count)
{
    add_room(world, count + 2, 4);
    for (int i = 0; i < count; i++) {
        CaromVec centre = {1.5 + i, 2}, end = {1 + i, g_rand_double_range(random, 1.8, 2.2)};
        bars[i] = add(world, rotating_box(centre.x, centre.y, 0.8, 0.2));
        CaromJointKind kind = count > 5 ? CAROM_HINGE : g_rand_int_range(random, 0, CAROM_SPRING);
        CaromId other = i > 0 && (count > 5 || g_rand_boolean(random)) ? bars[i - 1] : (CaromId){0};
        CaromJointDef def = joint(kind, bars[i], other, end, vec_add(end, vec(-0.3, 0.3)));
        def.motor_speed = 3;
        def.motor_strength = 9;
        add_joint(world, def);
    }
}

/* Its joints turn through many radians in the shortest tick, where the solver cannot converge. */
static void test_flung_machine(void)
{
    enum { SCENES = 200, LARGE = 70, FRAMES = 20 };
    for (int seed = 0; seed < SCENES; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(CaromWorld) world = world_of(falling(0.6, 0.2));
        CaromId bars[LARGE];
        int count = seed % 20 ? 1 + seed % 5 : LARGE;
        add_driven_machine(world, random, bars, count);
        if (g_rand_boolean(random))
            assert_ok(carom_world_grab(world, bars[0], vec(1, 1)));
        CaromMotion motion = motion_of(world, bars[count - 1]);
        motion.velocity = vec(0, pow(10, g_rand_double_range(random, 4, 9)));
        assert_ok(carom_world_set_motion(world, bars[count - 1], &motion));
        double start = energy_of(world, bars[count - 1]), gain = 0;
        for (int frame = 1; frame <= FRAMES && gain < 3; frame++) {
            advance(world, frame * 2e-5);
            gain = 0;
            for (int i = 0; i < count; i++)
                gain += energy_of(world, bars[i]) / start;
        }
        if (!(gain < 3))
            g_test_fail_printf("scene %d has %g times its energy", seed, gain);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/joints/refusals", test_refusals);
    g_test_add_func("/joints/most-on-a-body", test_most_joints_on_a_body);
    g_test_add_func("/joints/largest-mechanism", test_largest_mechanism);
    g_test_add_func("/joints/a-body-takes-its-joints", test_a_body_takes_its_joints);
    g_test_add_func("/joints/keys-and-live-values", test_keys_and_live_values);
    g_test_add_func("/joints/break-event", test_break_event);
    g_test_add_func("/joints/see-saw-on-a-post", test_see_saw_on_a_post);
    g_test_add_func("/joints/bar-rests-on-a-floor", test_hinged_bar_rests_on_a_floor);
    g_test_add_data_func("/joints/struck-chain/hanging", GINT_TO_POINTER(false), test_struck_chain);
    g_test_add_data_func("/joints/struck-chain/taut", GINT_TO_POINTER(true), test_struck_chain);
    g_test_add_func("/joints/flung-machine", test_flung_machine);
    return g_test_run();
}
