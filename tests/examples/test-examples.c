/* Each example must show what its description promises. The margins allow for any path through a
 * chaotic scene: `-m thorough` tries many, by nudging every body's start. */
#include "document/examples.h"
#include "example.h"
#include "scene/io/xml.h"

#define THOROUGH_PATHS 20
#define NUDGE 1e-7

static void check_ramp_and_pegs(Example *example)
{
    play_until(example, 30);
    g_assert_cmpuint(read_sensor(example, "drain"), >=, 24);
    g_assert_cmpuint(count_within(example, "ball", get_bounds(example, "room")), ==, 12);
    g_assert_cmpfloat(get_totals(example).kinetic, >, 0.5);
}

static CaromVec measure_from(Example *example, const char *centre, const char *id)
{
    return vec_sub(get_motion(example, id).position, get_motion(example, centre).position);
}

static void check_solar_system(Example *example)
{
    static const char *const planets[] = {"mercury", "venus", "earth", "mars", "jupiter"};
    CaromVec starts[G_N_ELEMENTS(planets)];
    for (size_t i = 0; i < G_N_ELEMENTS(planets); i++)
        starts[i] = measure_from(example, "sun", planets[i]);
    CaromTotals before = get_totals(example);
    /* By Kepler's third law, from Earth's 8 s at 2 m. Jupiter pulls them a little off. */
    for (size_t i = 0; i < G_N_ELEMENTS(planets); i++) {
        double radius = vec_length(starts[i]);
        play_until(example, 8 * pow(radius / 2, 1.5));
        g_assert_cmpfloat(vec_distance(measure_from(example, "sun", planets[i]), starts[i]), <,
                          0.02 * radius);
    }
    g_assert_cmpfloat(vec_length(measure_from(example, "jupiter", "moon")), <, 0.26);
    CaromVec jupiter = measure_from(example, "sun", "jupiter");
    for (int i = 1; i <= 12; i++) {
        g_autofree char *id = g_strdup_printf("trojan-%d", i);
        CaromVec trojan = measure_from(example, "sun", id);
        double angle = atan2(fabs(vec_cross(jupiter, trojan)), vec_dot(jupiter, trojan));
        g_assert_cmpfloat_with_epsilon(angle * 180 / G_PI, 60, 13);
    }
    CaromTotals after = get_totals(example);
    g_assert_cmpfloat_with_epsilon(after.kinetic + after.potential,
                                   before.kinetic + before.potential, 1e-6);
    g_assert_cmpuint(get_stats(example).impacts, ==, 0);
}

static void check_arena(Example *example)
{
    double energy = get_totals(example).kinetic;
    play_until(example, 60);
    g_assert_cmpuint(get_stats(example).impacts, >, 50);
    assert_near(get_totals(example).kinetic / energy, 1);
}

static void check_collision(Example *example)
{
    /* No wall spoils the sum of the momenta within the first graph. */
    play_until(example, 10);
    assert_near(get_motion(example, "light").velocity.x, -1);
    assert_near(get_motion(example, "heavy").velocity.x, 1);
}

static void check_pool_break(Example *example)
{
    play_until(example, 3);
    g_assert_cmpuint(count_within(example, "ball", (CaromBounds){{0.35, -0.15}, {0.65, 0.15}}), <,
                     10);
    play_until(example, 10);
    g_assert_cmpfloat(get_totals(example).kinetic, ==, 0);
    g_assert_cmpuint(count_within(example, "", get_bounds(example, "cushions")), ==, 16);
}

static void shoot_cue_ball(Example *example, CaromVec from, CaromVec towards, double speed)
{
    CaromVec aim = vec_sub(towards, from);
    set_motion(
        example, "cue",
        (CaromMotion){.position = from, .velocity = vec_scale(aim, speed / vec_length(aim))});
}

static void check_pool_table(Example *example)
{
    CaromVec spot = get_motion(example, "cue").position;
    for (int i = 0; i < 12; i++) {
        g_autofree char *id = g_strdup_printf("pocket-%d", i % 6 + 1);
        CaromVec pocket = carom_bounds_centre(get_bounds(example, id));
        shoot_cue_ball(example, vec_scale(pocket, 0.8), pocket, i < 6 ? 0.5 : 9);
        play_until(example, get_stats(example).time + 2);
        g_assert_cmpuint(read_sensor(example, id), ==, i / 6 + 1);
        g_assert_cmpfloat(vec_distance(get_motion(example, "cue").position, spot), <, 1e-6);
    }
    /* Along a cushion, a ball passes the side pocket and drops in the corner. */
    shoot_cue_ball(example, vec(-1, 0.606), vec(1, 0.606), 2);
    play_until(example, get_stats(example).time + 2);
    g_assert_cmpuint(read_sensor(example, "pocket-3"), ==, 3);

    double struck = get_stats(example).time;
    shoot_cue_ball(example, spot, vec(0.635, 0.004), 8);
    play_until(example, struck + 3.5);
    g_assert_cmpfloat(get_totals(example).kinetic, >, 0);
    play_until(example, struck + 10);
    g_assert_cmpfloat(get_totals(example).kinetic, ==, 0);
}

static void check_galton_board(Example *example)
{
    play_until(example, 18);
    uint64_t fifths[5] = {0}, total = 0;
    for (int bin = 0; bin < 15; bin++) {
        g_autofree char *id = g_strdup_printf("bin-%d", bin + 1);
        fifths[bin / 3] += read_sensor(example, id);
        total += read_sensor(example, id);
        g_assert_cmpuint(read_sensor(example, id), ==,
                         count_within(example, "ball", get_bounds(example, id)));
    }
    g_assert_cmpfloat_with_epsilon((double)total / get_stats(example).bodies, 1, 0.05);
    g_assert_cmpuint(fifths[2], >, 1.3 * MAX(fifths[1], fifths[3]));
    g_assert_cmpuint(MIN(fifths[1], fifths[3]), >, 3 * MAX(fifths[0], fifths[4]));
}

static void check_bagatelle(Example *example)
{
    const char *slots[] = {"slot-left-10", "slot-left-25", "slot-50", "slot-right-25",
                           "slot-right-10"};
    play_until(example, 180);
    for (size_t i = 0; i < G_N_ELEMENTS(slots); i++)
        g_assert_cmpuint(read_sensor(example, slots[i]), >=, 3);
    g_assert_cmpuint(count_within(example, "ball", get_bounds(example, "table")), ==, 4);
}

static void check_marble_run(Example *example)
{
    play_until(example, 15);
    g_assert_cmpuint(read_sensor(example, "finish"), >=, 6);
    play_until(example, 60);
    g_assert_cmpuint(read_sensor(example, "finish"), >=, 30);
    const CaromBounds floor = {{-4.2, 0}, {2.6, 0.5}};
    g_assert_cmpuint(count_within(example, "marble", floor), ==, 0);
}

static void check_hourglass(Example *example)
{
    const CaromBounds upper_bulb = {{-1, 0}, {1, 2}};
    size_t grains = count_within(example, "grain", upper_bulb);
    play_until(example, 2);
    g_assert_cmpuint(count_within(example, "grain", upper_bulb), >, grains / 2);
    play_until(example, 14);
    g_assert_cmpuint(count_within(example, "grain", upper_bulb), ==, 0);
    g_assert_cmpuint(count_within(example, "grain", get_bounds(example, "glass")), ==, grains);
}

static void check_brownian_motion(Example *example)
{
    double travelled = 0, farthest = 0;
    for (int step = 1; step <= 300; step++) {
        CaromVec before = get_motion(example, "pollen").position;
        play_until(example, step * 0.1);
        travelled += vec_distance(before, get_motion(example, "pollen").position);
        farthest = fmax(farthest, vec_length(get_motion(example, "pollen").position));
    }
    g_assert_cmpfloat(farthest, >, 0.35);
    g_assert_cmpfloat(travelled, >, 3 * farthest);
}

static double measure_parting(Example *example)
{
    CaromVec left = get_motion(example, "left-ball").position;
    return vec_distance(vec_add(left, vec(2.2, 0)), get_motion(example, "right-ball").position);
}

static void check_sinai_billiard(Example *example)
{
    play_until(example, 3);
    g_assert_cmpfloat(measure_parting(example), <, 0.01);
    double widest = 0;
    for (int time = 4; time <= 15; time++) {
        play_until(example, time);
        widest = fmax(widest, measure_parting(example));
    }
    g_assert_cmpfloat(widest, >, 0.5);
}

static void check_galperin_pi(Example *example)
{
    play_until(example, 600);
    g_assert_cmpuint(get_stats(example).impacts, ==, 314);
}

static const Check checks[] = {
    {"arena", check_arena, NUDGE, 0},
    {"solar-system", check_solar_system, NUDGE, 0},
    {"bagatelle", check_bagatelle, NUDGE, 0},
    {"brownian-motion", check_brownian_motion, NUDGE, 0},
    {"collision", check_collision, 0, 0},
    {"galperin-pi", check_galperin_pi, 0, 0},
    {"galton-board", check_galton_board, NUDGE, 0},
    {"hourglass", check_hourglass, NUDGE, 0},
    {"marble-run", check_marble_run, NUDGE, 0},
    {"pool-break", check_pool_break, NUDGE, 0},
    {"pool-table", check_pool_table, NUDGE, 0},
    {"ramp-and-pegs", check_ramp_and_pegs, NUDGE, 0},
    {"sinai-billiard", check_sinai_billiard, NUDGE, 0},
    {0},
};

static void nudge_bodies(CaromScene *scene, double nudge, GRand *random)
{
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromObject draft = *carom_scene_get_objects(scene)[i];
        if (!carom_object_is_body(&draft))
            continue;
        draft.motion.velocity.x += g_rand_double_range(random, -nudge, nudge);
        const CaromObject *nudged = carom_object_new(&draft);
        g_assert_true(carom_scene_put(scene, nudged));
        carom_object_unref(nudged);
    }
}

static void test_example(const void *data)
{
    const Check *check = data;
    int paths = check->nudge > 0 && g_test_thorough() ? THOROUGH_PATHS : 1 + check->nudged_paths;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int path = 0; path < paths; path++) {
        Example example = {.scene = carom_example_load(check->name)};
        if (path > 0)
            nudge_bodies(example.scene, check->nudge, random);
        example.sim = carom_sim_new(example.scene);
        check->run(&example);
        carom_sim_free(example.sim);
        carom_scene_unref(example.scene);
    }
}

static bool has_check(const Check *list, const char *name)
{
    while (list->name && !g_str_equal(list->name, name))
        list++;
    return list->name != NULL;
}

static void check_section(const CaromExampleSection *section)
{
    for (const char *const *name = section->names; *name; name++) {
        g_autofree char *path =
            g_strdup_printf("%s/data/examples/%s.xml", g_getenv("CAROM_SOURCE_DIR"), *name);
        g_test_message("%s", *name);
        g_assert_true(has_check(checks, *name) || has_check(machine_checks, *name) ||
                      has_check(lesson_checks, *name) || has_check(game_checks, *name));
        CaromReport report = {0};
        CaromScene *scene = carom_xml_read_file(path, &report);
        g_assert_cmpuint(report.count, ==, 0);
        g_assert_cmpstr(carom_scene_get_info(scene)->name, !=, "");
        g_assert_cmpstr(carom_scene_get_info(scene)->description, !=, "");
        g_assert_cmpuint(count_overlaps(scene), ==, 0);
        carom_scene_unref(scene);
    }
}

static void test_every_file_is_clean(void)
{
    for (size_t i = 0; i < CAROM_EXAMPLE_SECTION_COUNT; i++)
        check_section(&carom_example_sections[i]);
    g_assert_null(carom_example_load("no-such-example"));
}

static void add_checks(const Check *list)
{
    for (const Check *check = list; check->name; check++) {
        g_autofree char *path = g_strconcat("/examples/", check->name, NULL);
        g_test_add_data_func(path, check, test_example);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/examples/every-file-is-clean", test_every_file_is_clean);
    add_checks(checks);
    add_checks(machine_checks);
    add_checks(lesson_checks);
    add_checks(game_checks);
    return g_test_run();
}
