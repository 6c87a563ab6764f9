/* The engine's promises, tried on random scenes.
 *
 *     test-properties --scenes 10000    a long run
 *     test-properties --replay 1234     one scene, shrunk and printed if it fails */
#include "checker.h"
#include "random-scene.h"

#include <stdio.h>

enum { TILED_SCENES = 25, PLAIN_SCENES = 200, MACHINES = 50 };

static int first = 1, scenes, replay;
static gboolean crowded, machines, tiled, curved;

static SceneStyle style_of(SceneStyle style)
{
    return (crowded ? SCENE_CROWDED : SCENE_PLAIN) | (curved ? SCENE_CURVED : SCENE_PLAIN) | style;
}

static void print_result(int seed, const CheckResult *result)
{
    printf("# scene %d, at time %.17g: %s\n", seed, result->time, result->message);
    fflush(stdout);
}

/* Leaves out ever shorter runs of steps, for as long as the same kind of fault remains. */
static void shrink(Script *script, CheckResult *result)
{
    g_autofree Script *shorter = script_new();
    for (int run = script->count / 2; run > 0;) {
        int count = script->count;
        for (int start = count - run; start >= 0; start -= run) {
            *shorter = *script;
            shorter->count -= run;
            memmove(&shorter->steps[start], &shorter->steps[start + run],
                    (shorter->count - start) * sizeof(Step));
            CheckResult again = check_script(shorter);
            if (again.fault == result->fault) {
                *script = *shorter;
                *result = again;
            }
        }
        if (script->count == count)
            run /= 2;
    }
}

static void test_one_scene(void)
{
    g_autofree Script *script =
        random_scene(replay, style_of((machines ? SCENE_MACHINE : SCENE_PLAIN) |
                                      (tiled ? SCENE_TILED : SCENE_PLAIN)));
    CheckResult result = check_script(script);
    if (!result.fault)
        return;
    g_test_fail();
    print_result(replay, &result);
    shrink(script, &result);
    print_result(replay, &result);
    script_print(script);
}

static void test_scenes(gconstpointer data)
{
    WorstValues worst = {0};
    SceneStyle style = GPOINTER_TO_INT(data);
    int usual = style & SCENE_TILED     ? TILED_SCENES
                : style & SCENE_MACHINE ? MACHINES
                                        : PLAIN_SCENES;
    if (g_getenv("CAROM_TEST_BRIEF"))
        usual /= 5;
    for (int seed = first; seed < first + (scenes ? scenes : usual); seed++) {
        g_autofree Script *script = random_scene(seed, style_of(style));
        CheckResult result = check_script(script);
        if (result.fault) {
            g_test_fail();
            print_result(seed, &result);
            continue;
        }
        worst.overlap = MAX(worst.overlap, result.worst.overlap);
        worst.joint_error = MAX(worst.joint_error, result.worst.joint_error);
        worst.free_gain = MAX(worst.free_gain, result.worst.free_gain);
        worst.contact_gain = MAX(worst.contact_gain, result.worst.contact_gain);
        worst.speed_gain = MAX(worst.speed_gain, result.worst.speed_gain);
        worst.events = MAX(worst.events, result.worst.events);
    }
    g_test_message("worst overlap %.3g, joint error %.3g, energy gain %.3g without contacts and "
                   "%.3g with, kinetic gain %.3g, %.0f events a body",
                   worst.overlap, worst.joint_error, worst.free_gain, worst.contact_gain,
                   worst.speed_gain, worst.events);
}

/* In these, an allocation fails between the estimate of the grid and its layout. */
static void test_a_retried_layout_changes_no_bit(void)
{
    static const int seeds[] = {3900, 4965, 5666};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree Script *script = random_scene(seeds[i], SCENE_PLAIN);
        g_assert_cmpint(check_script(script).fault, !=, FAULT_DIVERGED);
    }
}

/* In these, removing an overlap pulls at a straight chain, gravity ends within a tick, or a welded
 * body starts with a velocity. */
static void test_strained_machines(void)
{
    static const int seeds[] = {116, 151, 164, 258, 1592};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree Script *script = random_scene(seeds[i], SCENE_MACHINE);
        g_assert_cmpint(check_script(script).fault, ==, FAULT_NONE);
    }
}

/* In these, a tick takes a shock, a mechanism is struck or locked, a body loses its partner or
 * changes its mass, a struck chain's ticks lengthen, or a body leaves the wall that hid a sensor.
 */
static void test_shaken_machines(void)
{
    static const int seeds[] = {1618, 2034, 2713, 2739, 2744, 2746,
                                4313, 4334, 4603, 4923, 5195, 5885};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree Script *script = random_scene(seeds[i], SCENE_MACHINE);
        g_assert_cmpint(check_script(script).fault, ==, FAULT_NONE);
    }
}

/* In these, a hand lets go or table friction stops a body within a tick. */
static void test_accelerations_that_end(void)
{
    static const int seeds[] = {2320, 4018};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree Script *script = random_scene(seeds[i], SCENE_PLAIN);
        g_assert_cmpint(check_script(script).fault, ==, FAULT_NONE);
    }
}

/* In plain scene 22, a box in a bin is flush with the end of an arc. */
static void test_curved_scenes(void)
{
    for (int seed = 3; seed <= 34; seed++) {
        g_autofree Script *script =
            random_scene(seed, SCENE_CURVED | (seed <= 12 ? SCENE_MACHINE : SCENE_PLAIN));
        CheckResult result = check_script(script);
        if (result.fault) {
            g_test_fail();
            print_result(seed, &result);
        }
    }
}

int main(int argc, char **argv)
{
    const GOptionEntry options[] = {
        {"scenes", 0, 0, G_OPTION_ARG_INT, &scenes, "How many scenes to try", "N"},
        {"first", 0, 0, G_OPTION_ARG_INT, &first, "The first scene's seed", "SEED"},
        {"replay", 0, 0, G_OPTION_ARG_INT, &replay, "Try one scene, and shrink it", "SEED"},
        {"crowded", 0, 0, G_OPTION_ARG_NONE, &crowded, "Put a large heap in each scene", NULL},
        {"machine", 0, 0, G_OPTION_ARG_NONE, &machines, "Replay the machine of that seed", NULL},
        {"tiled", 0, 0, G_OPTION_ARG_NONE, &tiled, "Replay the tiled scene of that seed", NULL},
        {"curved", 0, 0, G_OPTION_ARG_NONE, &curved, "Give the walls arcs", NULL},
        {0},
    };
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        g_printerr("%s\n", error->message);
        return 2;
    }
    if (replay) {
        g_test_add_func("/properties/replay", test_one_scene);
        return g_test_run();
    }
    g_test_add_func("/properties/strained-machines", test_strained_machines);
    g_test_add_func("/properties/shaken-machines", test_shaken_machines);
    g_test_add_data_func("/properties/random-scenes", GINT_TO_POINTER(SCENE_PLAIN), test_scenes);
    g_test_add_data_func("/properties/machines", GINT_TO_POINTER(SCENE_MACHINE), test_scenes);
    g_test_add_data_func("/properties/tiled-scenes", GINT_TO_POINTER(SCENE_TILED), test_scenes);
    g_test_add_data_func("/properties/tiled-machines", GINT_TO_POINTER(SCENE_TILED | SCENE_MACHINE),
                         test_scenes);
    g_test_add_func("/properties/curved-scenes", test_curved_scenes);
    g_test_add_func("/properties/accelerations-that-end", test_accelerations_that_end);
    g_test_add_func("/properties/retried-layout", test_a_retried_layout_changes_no_bit);
    return g_test_run();
}
