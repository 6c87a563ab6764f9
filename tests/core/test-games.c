/* The calls that a game makes: pushes, moving walls, reading back, stepping and its events. */
#include "failing-alloc.h"
#include "random-scene.h"

#define FRAME (1.0 / 60)

enum { PUSHED_SCENES = 40 };

#define assert_refused(call, name)                                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint((call), ==, CAROM_BAD_VALUE);                                              \
        g_assert_cmpstr(carom_get_refused_name(), ==, name);                                       \
    }                                                                                              \
    G_STMT_END

static CaromObjectDef weighing(CaromObjectDef def, double mass)
{
    def.mass = mass;
    return def;
}

static CaromObjectDef object_of(CaromWorld *world, CaromId id)
{
    CaromObjectDef def;
    assert_ok(carom_world_get_object(world, id, &def));
    return def;
}

static void test_an_impulse_off_centre(void)
{
    CaromSettings settings = carom_settings_default();
    settings.air_drag = 1; /* Which slows the engine's clock. */
    g_autoptr(CaromWorld) world = world_of(settings);
    CaromId plank = add(world, moving(weighing(rotating_box(0, 0, 3, 4), 12), 0, 1));
    advance(world, 0.5);
    CaromVec end = vec_add(motion_of(world, plank).position, vec(0, 2));
    assert_ok(carom_world_apply_impulse(world, plank, vec(6, 0), &end));
    CaromMotion motion = motion_of(world, plank);
    assert_near(vec_distance(motion.velocity, vec(0.5, exp(-0.5))), 0, 1e-12);
    assert_near(motion.spin, -2 * 6 / 25.0, 1e-12);
}

static void test_an_impulse_wakes_and_obeys_a_hinge(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromJointDef hinge = carom_joint_def_default(CAROM_HINGE);
    hinge.a = add(world, weighing(circle(0, -1, 0.5), 2));
    assert_ok(carom_world_add_joint(world, &hinge, NULL));
    advance(world, 3);
    g_assert_true(state_of(world, hinge.a).asleep);
    assert_ok(carom_world_apply_impulse(world, hinge.a, vec(1, 5), NULL));
    assert_ok(carom_world_step(world, 1e-4));
    assert_near(motion_of(world, hinge.a).spin, 1 / (2 * 1.125), 1e-4);
}

static void test_a_force_lasts_until_it_is_ended(void)
{
    const CaromObjectDef bodies[] = {circle(0, 0, 1), rotating_box(0, 0, sqrt(3), sqrt(3))};
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        g_autoptr(CaromWorld) world = world_of(carom_settings_default());
        CaromId body = add(world, weighing(bodies[i], 2));
        advance(world, 0.123);
        assert_ok(carom_world_set_force(world, body, vec(6, 0), 0.5));
        assert_ok(carom_world_step(world, 2));
        assert_near(motion_of(world, body).velocity.x, 6, 1e-9);
        assert_near(motion_of(world, body).position.x, 6, 1e-4);
        assert_near(motion_of(world, body).spin, 1, 1e-9);
        assert_ok(carom_world_set_force(world, body, vec(0, 0), 0));
        assert_ok(carom_world_step(world, 1));
        assert_near(motion_of(world, body).velocity.x, 6, 1e-9);
        assert_near(motion_of(world, body).spin, 1, 1e-9);
    }
}

static void test_a_force_that_changes_every_frame(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    CaromId rocket = add(world, weighing(circle(0, 0, 0.3), 1));
    double speed = 0;
    for (int frame = 0; frame < 100; frame++) {
        assert_ok(carom_world_set_force(world, rocket, vec(0, frame), 0));
        assert_ok(carom_world_step(world, FRAME));
        speed += (frame - GRAVITY) * FRAME;
    }
    assert_near(motion_of(world, rocket).velocity.y, speed, 1e-9);
}

static void test_a_force_against_friction_and_drag(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0.5));
    add_floor(world);
    CaromId crate = add(world, weighing(box(0, 0.5, 1, 1), 1));
    advance(world, 2);
    assert_ok(carom_world_set_force(world, crate, vec(4.9, 0), 0));
    advance(world, 4);
    assert_near(motion_of(world, crate).position.x, 0, 1e-6);
    assert_ok(carom_world_set_force(world, crate, vec(7, 0), 0));
    advance(world, 5);
    assert_near(motion_of(world, crate).velocity.x, 2, 1e-3);

    CaromSettings air = carom_settings_default();
    air.air_drag = 2;
    g_autoptr(CaromWorld) sky = world_of(air);
    CaromId ball = add(sky, moving(weighing(circle(0, 0, 1), 1), 1, 0));
    advance(sky, 0.1);
    assert_ok(carom_world_set_force(sky, ball, vec(0, 6), 0));
    advance(sky, 1.1);
    assert_near(motion_of(sky, ball).velocity.y, 3 * (1 - exp(-2)), 1e-3);
}

static void test_a_force_bounces_a_ball_and_goes_with_it(void)
{
    CaromSettings settings = carom_settings_default();
    settings.wall_restitution = 0.5;
    g_autoptr(CaromWorld) world = world_of(settings);
    add_floor(world);
    CaromId ball = add(world, weighing(circle(0, 5.5, 0.5), 1));
    assert_ok(carom_world_set_force(world, ball, vec(0, -10), 0));
    advance(world, 1.5);
    assert_near(motion_of(world, ball).position.y, 0.5 + 5 * 0.25, 0.02);
    advance(world, 6);
    assert_near(motion_of(world, ball).position.y, 0.5, 0.01);
    assert_ok(carom_world_remove(world, ball));
    CaromId next = add(world, rotating_box(0, 5, 1, 1));
    assert_ok(carom_world_grab(world, next, vec(0, 5)));
    assert_ok(carom_world_release(world));
    advance(world, 7);
    g_assert_cmpfloat(motion_of(world, next).position.y, ==, 5);
}

static void test_a_moving_wall_strikes_and_stops(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId ball = add(world, circle(1.01, 0, 0.2)), wall = add_segment(world, 0, -1, 0, 1);
    CaromId other = add_segment(world, 0, 5, 1, 5);
    assert_ok(carom_world_set_wall_velocity(world, wall, vec(3, 0)));
    advance(world, 0.1);
    assert_ok(carom_world_remove(world, other));
    advance(world, 1.001);
    assert_near(motion_of(world, ball).velocity.x, 6, 1e-9);
    assert_near(motion_of(world, ball).position.x, 1.01 + 6 * (1.001 - 0.27), 3.0 / 240);
    assert_near(object_of(world, wall).points[1].x, 3.003, 1e-12);
    g_assert_cmpfloat(object_of(world, wall).motion.velocity.x, ==, 3);
    assert_ok(carom_world_set_wall_velocity(world, wall, vec(0, 0)));
    advance(world, 2);
    assert_near(object_of(world, wall).points[0].x, 3.003, 1e-12);
    g_assert_cmpint(carom_world_set_wall_velocity(world, ball, vec(1, 0)), ==, CAROM_WRONG_KIND);
}

static CaromWorld *platform_with(CaromObjectDef load, CaromVec velocity)
{
    CaromWorld *world = world_of(falling(0, 0.5));
    add(world, load);
    CaromId platform = add_segment(world, -3, 0, 3, 0);
    advance(world, 2);
    assert_ok(carom_world_set_wall_velocity(world, platform, velocity));
    return world;
}

static void test_a_platform_carries_its_load(void)
{
    const CaromVec velocities[] = {{1, 0}, {0, 1}, {0, -1}, {-1, 0.5}, {0, 0.05}, {0, -0.05}};
    for (size_t i = 0; i < G_N_ELEMENTS(velocities); i++) {
        g_autoptr(CaromWorld) world = platform_with(rotating_box(0, 0.25, 1, 0.5), velocities[i]);
        advance(world, 3);
        CaromVec before = motion_of(world, SAMPLE_FIRST_BODY).position;
        advance(world, 5.002);
        CaromMotion after = motion_of(world, SAMPLE_FIRST_BODY);
        /* A load falls after a wall that sinks, in hops of this height. */
        double hop = pow(fmin(velocities[i].y, 0), 2) / (2 * GRAVITY);
        assert_near(after.position.x - before.x, 2.002 * velocities[i].x, 1e-3);
        assert_near(after.position.y, 0.25 + 3.002 * velocities[i].y, 0.005 + hop);
    }
}

static void test_a_moving_bucket_catches_and_a_brick_goes(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0.5));
    CaromId ball = add(world, circle(0, 0, 0.1));
    CaromObjectDef bucket = outline(CAROM_POLYLINE, (CaromVec[]){{-1, 0}, {1, 0}}, 2);
    bucket.bulges = (double[]){1};
    assert_ok(carom_world_set_wall_velocity(world, add(world, bucket), vec(0.5, 0)));
    CaromObjectDef brick = ring(20, -1, 0.5);
    brick.hits = 1;
    CaromId spent = add(world, brick);
    add(world, circle(20, 0, 0.1));
    assert_ok(carom_world_set_wall_velocity(world, spent, vec(0, 1)));
    advance(world, 6);
    assert_near(vec_distance(motion_of(world, ball).position, vec(3, 0)), 0.9, 0.01);
    g_assert_cmpint(carom_world_set_wall_velocity(world, spent, vec(0, 0)), ==, CAROM_STALE_ID);
}

static void test_pauses_change_nothing_for_walls_and_forces(void)
{
    g_autoptr(CaromWorld) world = platform_with(circle(0, 0.25, 0.25), vec(0.5, 0.5));
    assert_ok(carom_world_set_force(world, SAMPLE_FIRST_BODY, vec(0.1, 0), 0.01));
    g_autoptr(CaromWorld) paused = copy_of(world);
    advance(world, 3);
    for (int frame = 121; frame <= 180; frame++)
        while (carom_world_advance(paused, frame / 60.0, 2) == CAROM_UNFINISHED)
            continue;
    g_assert_cmpuint(carom_world_hash(paused), ==, carom_world_hash(world));
}

/* Pushes a body or sets a wall going, in proportion to `size`. The first try may lack memory. */
static void push_at_random(CaromWorld *world, CaromId id, guint32 seed, double size)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    double x = g_rand_double_range(random, -size, size),
           y = g_rand_double_range(random, -size, size);
    CaromBodyState state;
    CaromStatus status = carom_world_get_body(world, id, &state);
    allocations_until_failure = 1 + seed % 3;
    if (status != CAROM_OK)
        status = retried(carom_world_set_wall_velocity(world, id, vec(x, y)));
    else if (seed % 2)
        status = retried(carom_world_set_force(world, id, vec(x * state.mass, y * state.mass),
                                               x * state.inertia / size));
    else
        status = carom_world_apply_impulse(world, id, vec(x * state.mass, y * state.mass), NULL);
    allocations_until_failure = 0;
    g_assert_true(status == CAROM_OK || status == CAROM_WRONG_KIND || status == CAROM_STALE_ID);
}

static void test_random_scenes_take_pushes(void)
{
    for (guint32 seed = 1; seed <= PUSHED_SCENES; seed++) {
        g_autofree Script *script = random_scene(seed, seed % 2 ? SCENE_MACHINE : SCENE_PLAIN);
        ScriptWorld played = {.world = world_of(carom_settings_default())};
        double size = 0;
        for (const Step *step = script->steps;
             step < script->steps + script->count && step->time == 0; step++) {
            step_apply(step, &played);
            size =
                step->def.kind == CAROM_CIRCLE && step->kind == STEP_ADD ? step->def.radius : size;
        }
        g_autoptr(CaromWorld) world = played.world;
        g_autoptr(CaromWorld) paused = copy_of(world);
        CaromId ids[MAX_OBJECTS + MAX_JOINTS];
        size_t count = carom_world_get_ids(world, ids, G_N_ELEMENTS(ids));
        for (guint32 turn = 1; turn <= 12 && size > 0; turn++) {
            CaromId id = ids[(size_t)turn * turn / 4 % count];
            push_at_random(world, id, seed + turn, 10 * size);
            push_at_random(paused, id, seed + turn, 10 * size);
            double time = fmin(script->end, 0.5) * turn / 12;
            advance(world, time);
            while (carom_world_advance(paused, time, 20) == CAROM_UNFINISHED)
                continue;
            g_assert_cmpuint(carom_world_hash(paused), ==, carom_world_hash(world));
        }
        CaromBodyState state;
        for (size_t i = 0; i < count; i++)
            if (carom_world_get_body(world, ids[i], &state) == CAROM_OK)
                g_assert_true(isfinite(vec_length(state.motion.position) + state.motion.spin));
    }
}

/* A ball that strikes 100 times in as many seconds. */
static size_t count_impacts(bool reads_after_each_call)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    assert_ok(carom_world_record_events(world, true));
    add_room(world, 2, 2);
    add(world, moving(circle(1, 1, 0.5), 1, 0));
    size_t total = 0, count, calls = 0;
    for (; carom_world_advance(world, 100, 3) == CAROM_UNFINISHED; calls++) {
        if (reads_after_each_call) {
            carom_world_get_events(world, &count);
            total += count;
        }
    }
    g_assert_cmpuint(calls, >, 30);
    const CaromEvent *events = carom_world_get_events(world, &count);
    for (size_t i = 0; i < count; i++)
        assert_near(events[i].time, (double)(total + i) + 0.5, 1e-9);
    total += count;
    advance(world, 101);
    advance(world, 102);
    carom_world_get_events(world, &count);
    g_assert_cmpuint(count, ==, 1);
    return total;
}

static void test_each_event_of_a_budgeted_loop_comes_once(void)
{
    g_assert_cmpuint(count_impacts(false), ==, 100);
    g_assert_cmpuint(count_impacts(true), ==, 100);
}

static void assert_leaves(CaromWorld *world, size_t expected, CaromId sensor, CaromId body)
{
    size_t count;
    assert_ok(carom_world_step(world, 1));
    const CaromEvent *events = carom_world_get_events(world, &count);
    g_assert_cmpuint(count, ==, expected);
    for (size_t i = 0; i < count; i++) {
        g_assert_cmpint(events[i].kind, ==, CAROM_EVENT_LEAVE);
        g_assert_cmpfloat(events[i].time, ==, carom_world_get_stats(world).time - 1);
    }
    g_assert_cmpmem(&events[0].a.id, sizeof sensor, &sensor, sizeof sensor);
    g_assert_cmpmem(&events[0].b.id, sizeof body, &body, sizeof body);
}

static void test_removal_ends_an_overlap_with_an_event(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    assert_ok(carom_world_record_events(world, true));
    CaromId inner = add(world, box_sensor(0, 0, 2, 2)), outer = add(world, box_sensor(0, 0, 9, 9));
    CaromId first = add(world, circle(0, 0, 0.5)), second = add(world, circle(3, 0, 0.5));
    advance(world, 1);
    size_t count;
    const CaromEvent *entries = carom_world_get_events(world, &count);
    assert_ok(carom_world_remove(world, first));
    g_assert_true(count == 3 && entries == carom_world_get_events(world, &count) && count == 3);
    g_autoptr(CaromWorld) copy = copy_of(world);
    assert_leaves(copy, 2, inner, first);
    assert_leaves(world, 2, inner, first);
    assert_ok(carom_world_remove(world, outer));
    assert_leaves(world, 1, outer, second);
}

static CaromWorld *rebuilt_from(CaromWorld *world)
{
    CaromSettings settings;
    assert_ok(carom_world_get_settings(world, &settings));
    CaromWorld *rebuilt = world_of(settings);
    CaromId ids[16];
    size_t count = carom_world_get_ids(world, ids, G_N_ELEMENTS(ids));
    for (size_t i = 0; i < count; i++) {
        CaromJointDef joint;
        if (carom_world_get_joint_def(world, ids[i], &joint) == CAROM_OK)
            assert_ok(carom_world_add_joint(rebuilt, &joint, NULL));
        else
            add(rebuilt, object_of(world, ids[i]));
    }
    return rebuilt;
}

static void test_a_world_can_be_rebuilt_from_what_it_gives_back(void)
{
    const CaromVec hook[] = {{0, 3}, {0, 5}, {1, 5}, {1, 4}, {2, 4}, {2, 3}};
    g_autoptr(CaromWorld) world = world_of(falling(0.5, 0.2));
    CaromObjectDef arm = outline(CAROM_MOVING_POLYGON, hook, G_N_ELEMENTS(hook));
    arm.restitution = 0.25;
    arm.tag = 9;
    CaromJointDef hinge = carom_joint_def_default(CAROM_HINGE);
    CaromJointDef slider = carom_joint_def_default(CAROM_SLIDER);
    CaromJointDef spring = carom_joint_def_default(CAROM_SPRING);
    hinge.a = slider.b = add(world, arm);
    slider.a = spring.a = add(world, rotating_box(3, 4, 0.5, 0.25));
    CaromId ball = add(world, moving(circle(-2, 1, 0.3), -1, 0));
    add(world, ring(-2.7, -2, 1));
    add(world, box_sensor(0, 0, 1, 2));
    hinge.anchor_a = vec(0, 5);
    hinge.min = -0.9;
    slider.axis = 0.4;
    spring.anchor_a = vec(3, 4);
    spring.anchor_b = vec(3, 7);
    spring.stiffness = 3;
    assert_ok(carom_world_add_joint(world, &hinge, NULL));
    assert_ok(carom_world_add_joint(world, &slider, NULL));
    assert_ok(carom_world_add_joint(world, &spring, NULL));
    advance(world, 0.4);

    CaromObjectDef read = object_of(world, hinge.a);
    g_assert_true(read.tag == 9 && read.mass == 3 && read.point_count == G_N_ELEMENTS(hook));
    g_assert_true(read.restitution == 0.25 && read.friction == CAROM_FROM_WORLD);
    g_autoptr(CaromWorld) rebuilt = rebuilt_from(world);
    g_assert_cmpuint(carom_world_get_ids(rebuilt, NULL, 0), ==, 8);
    assert_ok(carom_world_step(world, 0.6));
    assert_ok(carom_world_step(rebuilt, 0.6));
    const CaromId bodies[] = {hinge.a, slider.a, ball};
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++)
        assert_near(vec_distance(motion_of(world, bodies[i]).position,
                                 motion_of(rebuilt, bodies[i]).position),
                    0, 2e-3);
}

static void test_an_emitter_gives_back_its_definition(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromEmitterDef def = carom_emitter_def_default(), read;
    def.radius = 0.1;
    def.velocity = vec(5, 0);
    def.count = 4;
    CaromId emitter;
    assert_ok(carom_world_add_emitter(world, &def, &emitter));
    advance(world, 0.5);
    assert_ok(carom_world_get_emitter_def(world, emitter, &read));
    g_assert_true(read.radius == 0.1 && read.rate == 1 && vec_equal(read.velocity, def.velocity));
    read.rate = 10;
    assert_ok(carom_world_update_emitter(world, emitter, &read));
    advance(world, 1);
    CaromId ball;
    g_assert_cmpuint(carom_world_get_emitted(world, &ball, 1), ==, 4);
    g_assert_cmpint(carom_world_get_emitter_def(world, ball, &read), ==, CAROM_WRONG_KIND);
}

static void test_a_refusal_names_its_value(void)
{
    CaromSettings settings = falling(2, 0);
    CaromWorld *none;
    assert_refused(carom_world_new(&settings, &none), "restitution");
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef def = circle(0, 0, 0);
    assert_refused(carom_world_add(world, &def, NULL), "radius");
    def = moving(circle(0, 0, 1), NAN, 0);
    assert_refused(carom_world_add(world, &def, NULL), "motion.velocity");
    def = box(0, 0, 1, -1);
    assert_refused(carom_world_add(world, &def, NULL), "height");
    def = outline(CAROM_MOVING_POLYGON, (CaromVec[]){{0, 0}, {1, 1}, {1, 0}, {0, 1}}, 4);
    assert_refused(carom_world_add(world, &def, NULL), "points");
    CaromJointDef joint = carom_joint_def_default(CAROM_SPRING);
    joint.a = joint.b = add(world, circle(0, 0, 1));
    assert_refused(carom_world_add_joint(world, &joint, NULL), "b");
    joint.stiffness = -1;
    assert_refused(carom_world_add_joint(world, &joint, NULL), "stiffness");
    assert_refused(carom_world_apply_impulse(world, joint.a, vec(NAN, 0), NULL), "impulse");
    assert_refused(carom_world_set_force(world, joint.a, vec(0, 0), INFINITY), "torque");
    assert_refused(carom_world_cast_ray(world, vec(0, 0), vec(1, 0), NULL, NULL), "hit");
    assert_refused(carom_world_get_body(NULL, joint.a, &(CaromBodyState){0}), "world");
    assert_refused(carom_world_step(world, -1), "seconds");
    advance(world, 1);
    assert_refused(carom_world_advance(world, FRAME, CAROM_UNLIMITED), "until");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/games/impulse/off-centre", test_an_impulse_off_centre);
    g_test_add_func("/games/impulse/hinge", test_an_impulse_wakes_and_obeys_a_hinge);
    g_test_add_func("/games/force/lasts", test_a_force_lasts_until_it_is_ended);
    g_test_add_func("/games/force/changes", test_a_force_that_changes_every_frame);
    g_test_add_func("/games/force/resisted", test_a_force_against_friction_and_drag);
    g_test_add_func("/games/force/bounces", test_a_force_bounces_a_ball_and_goes_with_it);
    g_test_add_func("/games/wall/strikes", test_a_moving_wall_strikes_and_stops);
    g_test_add_func("/games/wall/carries", test_a_platform_carries_its_load);
    g_test_add_func("/games/wall/bucket", test_a_moving_bucket_catches_and_a_brick_goes);
    g_test_add_func("/games/pauses", test_pauses_change_nothing_for_walls_and_forces);
    g_test_add_func("/games/random-scenes", test_random_scenes_take_pushes);
    g_test_add_func("/games/events/budget", test_each_event_of_a_budgeted_loop_comes_once);
    g_test_add_func("/games/events/removal", test_removal_ends_an_overlap_with_an_event);
    g_test_add_func("/games/read-back", test_a_world_can_be_rebuilt_from_what_it_gives_back);
    g_test_add_func("/games/read-back/emitter", test_an_emitter_gives_back_its_definition);
    g_test_add_func("/games/refusals", test_a_refusal_names_its_value);
    return g_test_run();
}
