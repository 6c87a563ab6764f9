/* One scene has one outcome, however it is run. */
#include "fixture.h"
#include "state/world.h"

static void assert_ends_like_a_plain_run(CaromWorld *world, gconstpointer kind)
{
    advance(world, SAMPLE_END);
    g_assert_cmphex(carom_world_hash(world), ==, sample_final_hash(GPOINTER_TO_INT(kind)));
}

static void test_portable_path(gconstpointer kind)
{
    g_autoptr(CaromWorld) world = sample_of(GPOINTER_TO_INT(kind));
    world->fast_paths.widest_simd = false;
    assert_ends_like_a_plain_run(world, kind);
}

static void test_pauses_and_copies(gconstpointer kind)
{
    g_autoptr(CaromWorld) world = sample_of(GPOINTER_TO_INT(kind));
    assert_ok(carom_world_record_events(world, true));
    for (int frame = 0; frame < 50; frame++) {
        advance(world, frame * 0.037);
        advance(world, frame * 0.037);
        CaromWorld *copy = copy_of(world);
        carom_world_free(world);
        world = copy;
    }
    assert_ends_like_a_plain_run(world, kind);
}

static void test_budget(gconstpointer kind)
{
    g_autoptr(CaromWorld) world = sample_of(GPOINTER_TO_INT(kind));
    int calls = 0;
    for (double time = 0; carom_world_advance(world, SAMPLE_END, 20) == CAROM_UNFINISHED; calls++) {
        g_assert_cmpfloat(carom_world_get_stats(world).time, >, time);
        time = carom_world_get_stats(world).time;
        g_assert_cmpfloat(time, <, SAMPLE_END);
    }
    g_assert_cmpint(calls, >, 20);
    assert_ends_like_a_plain_run(world, kind);
}

static uint64_t change_and_finish(CaromWorld *world, bool pauses)
{
    CaromMotion motion = motion_of(world, SAMPLE_FIRST_BODY);
    motion.velocity = vec(3, 4);
    assert_ok(carom_world_set_motion(world, SAMPLE_FIRST_BODY, &motion));
    if (pauses)
        advance(world, carom_world_get_stats(world).time);
    add(world, circle(1, 7, 0.05));
    advance(world, SAMPLE_END);
    return carom_world_hash(world);
}

static void test_change_at_a_budget_pause_replays(gconstpointer kind)
{
    g_autoptr(CaromWorld) world = sample_of(GPOINTER_TO_INT(kind));
    g_autoptr(CaromWorld) replay = copy_of(world);
    g_assert_cmpint(carom_world_advance(world, SAMPLE_END, 1000), ==, CAROM_UNFINISHED);
    advance(replay, carom_world_get_stats(world).time);
    g_assert_cmphex(change_and_finish(world, false), ==, change_and_finish(replay, true));
}

static void add_for_each_sample(const char *name, GTestDataFunc test)
{
    for (SampleKind kind = 0; kind < SAMPLE_KINDS; kind++) {
        g_autofree char *path = g_strdup_printf("/determinism/%s/%s", name, sample_name(kind));
        g_test_add_data_func(path, GINT_TO_POINTER(kind), test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_for_each_sample("portable-path", test_portable_path);
    add_for_each_sample("pauses-and-copies", test_pauses_and_copies);
    add_for_each_sample("budget", test_budget);
    add_for_each_sample("change-at-a-budget-pause", test_change_at_a_budget_pause_replays);
    return g_test_run();
}
