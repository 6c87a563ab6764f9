/* Rules through the C API: live changes, launchers, limits, and random scenes with every rule. */
#include "random-scene.h"

enum { RANDOM_SCENES = 24, THOROUGH_SCENES = 200 };

static CaromEmitterDef launcher(void)
{
    CaromEmitterDef def = carom_emitter_def_default();
    def.tag = 7;
    def.radius = 0.1;
    def.waits = true;
    return def;
}

static void test_launcher(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromEmitterDef def = launcher();
    CaromId gun, bodies[2];
    CaromEmitterState state;
    assert_ok(carom_world_add_emitter(world, &def, &gun));
    assert_ok(carom_world_record_events(world, true));
    for (int shot = 1; shot <= 2; shot++) {
        assert_ok(carom_world_aim_emitter(world, gun, vec(shot, 0)));
        assert_ok(carom_world_fire_emitter(world, gun));
        assert_ok(carom_world_aim_emitter(world, gun, vec(0, 9)));
        advance(world, 0.25 * shot);
    }
    assert_ok(carom_world_get_emitter(world, gun, &state));
    g_assert_true(state.released == 1 && state.due && state.velocity.y == 9);
    advance(world, 1.25);
    size_t count;
    const CaromEvent *event = carom_world_get_events(world, &count);
    g_assert_true(count == 1 && event->kind == CAROM_EVENT_EMIT && event->time == 1);
    g_assert_true(event->a.tag == 7 && event->b.tag == CAROM_FIRST_EMITTED_TAG + 1);
    g_assert_true(event->source_b.tag == 7 && event->source_b.number == 2);

    g_assert_cmpuint(carom_world_get_emitted(world, bodies, 2), ==, 2);
    g_assert_cmpint(carom_world_fire_emitter(world, bodies[0]), ==, CAROM_WRONG_KIND);
    assert_ok(carom_world_remove(world, gun));
    g_assert_cmpint(carom_world_fire_emitter(world, gun), ==, CAROM_STALE_ID);
    g_assert_cmpuint(state_of(world, bodies[1]).source.number, ==, 2);
    assert_near(motion_of(world, bodies[1]).position.x, 0.5, 1e-12);
}

static void test_changing_the_rate(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromEmitterDef def = launcher();
    def.waits = false;
    def.velocity.x = 5;
    def.rate = 0.01;
    CaromId tap;
    assert_ok(carom_world_add_emitter(world, &def, &tap));
    advance(world, 1);
    def.rate = 4;
    assert_ok(carom_world_update_emitter(world, tap, &def));
    advance(world, 1.9);
    g_assert_cmpuint(carom_world_get_stats(world).bodies, ==, 5);
    def.count = 2;
    assert_ok(carom_world_update_emitter(world, tap, &def));
    advance(world, 9);
    g_assert_cmpuint(carom_world_get_stats(world).bodies, ==, 5);
}

static void test_changes_reach_a_sleeper(void)
{
    for (int change = 0; change < 6; change++) {
        g_autoptr(CaromWorld) world = world_of(falling(0, 0.5));
        CaromObjectDef floor = outline(CAROM_POLYLINE, (CaromVec[]){{-5, 0}, {5, 0}}, 2);
        CaromObjectDef magnet = ring(0, 5, 0.1);
        CaromId wall = add(world, floor);
        CaromId body = add(world, change % 2 ? rotating_box(0, 0.5, 1, 1) : circle(0, 0.5, 0.5));
        advance(world, 2);
        g_assert_true(state_of(world, body).asleep);
        floor.layers = change / 2 == 0 ? 2 : 0;
        floor.kick = change / 2 == 1 ? 5 : 0;
        magnet.attraction = 2 * GRAVITY * 4.5 * 4.5;
        if (change / 2 == 2)
            add(world, magnet);
        else
            assert_ok(carom_world_update(world, wall, &floor));
        advance(world, 2.2);
        const double speeds[] = {-2, 3, 2};
        assert_near(motion_of(world, body).velocity.y, speeds[change / 2], 0.2);
    }
}

static void test_a_body_leaves_a_sensor_with_its_layer(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef zone = round_sensor(0, 0, 1, CAROM_SENSOR_COUNT), ball = circle(0, 0, 0.1);
    zone.layers = 1;
    zone.score = 5;
    CaromId sensor = add(world, zone), body = add(world, ball);
    for (int step = 1; step <= 3; step++) {
        ball.layers = (uint32_t)step;
        assert_ok(carom_world_update(world, body, &ball));
        advance(world, step);
        g_assert_cmpuint(sensor_state_of(world, sensor).inside, ==, step % 2);
    }
    g_assert_cmpfloat(carom_world_get_stats(world).score, ==, 10);
}

static void test_a_moved_wall_pushes_only_its_layers(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromVec points[] = {{-1, -5}, {-1, 5}};
    CaromObjectDef wall = outline(CAROM_POLYLINE, points, 2), other = circle(0, 2, 0.5);
    wall.layers = other.layers = 2;
    CaromId id = add(world, wall), passed = add(world, circle(0, 0, 0.5)),
            pushed = add(world, other);
    advance(world, 1);
    points[0].x = points[1].x = 2;
    assert_ok(carom_world_update(world, id, &wall));
    g_assert_cmpfloat(motion_of(world, passed).position.x, ==, 0);
    assert_near(motion_of(world, pushed).position.x, 2.5, 0.01);
}

static void test_refusals(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromEmitterDef emitter = launcher();
    emitter.rate = 0;
    g_assert_cmpint(carom_world_add_emitter(world, &emitter, NULL), ==, CAROM_BAD_VALUE);
    g_assert_cmpstr(carom_get_refused_name(), ==, "rate");
    CaromObjectDef star = ring(0, 0, 1);
    star.attraction = 1;
    CaromId last = {0};
    for (int i = 0; i < CAROM_MAX_ATTRACTORS; i++)
        last = add(world, star);
    g_assert_cmpint(carom_world_add(world, &star, NULL), ==, CAROM_BAD_VALUE);
    g_assert_cmpstr(carom_get_refused_name(), ==, "attraction");
    assert_ok(carom_world_update(world, last, &star));
    assert_ok(carom_world_remove(world, last));
    add(world, star);
}

static double roll(GRand *random, double chance, double most)
{
    return g_rand_double(random) < chance ? g_rand_double_range(random, 0, most) : 0;
}

/* Returns an emitter that starts where the first body does. */
static CaromEmitterDef give_rules(Script *script, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    CaromEmitterDef emitter = carom_emitter_def_default();
    double size = 0;
    for (Step *step = script->steps; step < script->steps + script->count; step++) {
        if (step->kind != STEP_ADD && step->kind != STEP_UPDATE)
            continue;
        if (size == 0 && step->def.kind == CAROM_CIRCLE) {
            size = step->def.radius;
            emitter.position = step->def.motion.position;
        }
        step->def.score = floor(roll(random, 0.5, 10));
        step->def.hits = (uint32_t)roll(random, 0.2, 9);
        if (step->def.kind != CAROM_SENSOR && roll(random, 0.1, 1) > 0)
            step->def.action = CAROM_SOLID_CATCH;
        step->def.layers = (uint32_t)roll(random, 0.3, 8);
        step->def.kick = roll(random, 0.3, 10 * size / script->end);
        step->def.attraction =
            roll(random, seed % 2 * 0.2, 200 * size * size * size / (script->end * script->end));
    }
    emitter.radius = size > 0 ? size : 1;
    emitter.velocity.x = 20 * size / script->end;
    emitter.rate = 8 / script->end;
    emitter.spread = 3;
    return emitter;
}

/* Goes on in a copy after each small budget. */
static void advance_in_pieces(CaromWorld **world, double until)
{
    assert_ok(carom_world_record_events(*world, true));
    for (int calls = 0; carom_world_advance(*world, until, 37) == CAROM_UNFINISHED; calls++) {
        g_assert_cmpint(calls, <, 1000000);
        if (calls % 16 == 0) {
            CaromWorld *copy = copy_of(*world);
            carom_world_free(*world);
            *world = copy;
        }
    }
}

static void test_random_scenes_ignore_pauses(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? THOROUGH_SCENES : RANDOM_SCENES); seed++) {
        g_autofree Script *script = random_scene(seed, seed % 3 ? SCENE_PLAIN : SCENE_MACHINE);
        CaromEmitterDef emitter = give_rules(script, seed);
        ScriptWorld paused = {.world = world_of(carom_settings_default())};
        ScriptWorld plain = {.world = copy_of(paused.world)};
        assert_ok(carom_world_add_emitter(paused.world, &emitter, NULL));
        assert_ok(carom_world_add_emitter(plain.world, &emitter, NULL));
        g_test_message("seed %u", seed);
        for (int i = 0; i <= script->count; i++) {
            double time = i < script->count ? script->steps[i].time : script->end;
            advance_in_pieces(&paused.world, time);
            advance(plain.world, time);
            if (i < script->count)
                g_assert_cmpint(step_apply(&script->steps[i], &paused), ==,
                                step_apply(&script->steps[i], &plain));
        }
        g_assert_cmphex(carom_world_hash(paused.world), ==, carom_world_hash(plain.world));
        g_assert_cmpfloat(carom_world_get_stats(paused.world).score, ==,
                          carom_world_get_stats(plain.world).score);
        for (int i = 0; i < MAX_OBJECTS; i++) {
            CaromBodyState body;
            if (carom_world_get_body(plain.world, plain.ids[i], &body) == CAROM_OK)
                g_assert_true(isfinite(vec_dot(body.motion.position, body.motion.velocity)));
        }
        carom_world_free(paused.world);
        carom_world_free(plain.world);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/launcher", test_launcher);
    g_test_add_func("/rules/changing-the-rate", test_changing_the_rate);
    g_test_add_func("/rules/changes-reach-a-sleeper", test_changes_reach_a_sleeper);
    g_test_add_func("/rules/leaving-a-sensor", test_a_body_leaves_a_sensor_with_its_layer);
    g_test_add_func("/rules/moved-wall", test_a_moved_wall_pushes_only_its_layers);
    g_test_add_func("/rules/refusals", test_refusals);
    g_test_add_func("/rules/random-scenes-ignore-pauses", test_random_scenes_ignore_pauses);
    return g_test_run();
}
