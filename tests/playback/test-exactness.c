/* However a moment is reached, it has the same bits. */
#include "files/save-scene.h"
#include "playback-fixture.h"
#include "scene/property.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define GAS ""
#define PILE "gravity-y='-9.81' restitution='0.4' wall-restitution='0.4' friction='0.3'"

static uint64_t get_command_line_hash(const CaromScene *scene, double time)
{
    g_autofree char *path = NULL, *output = NULL;
    close(g_file_open_tmp("carom-XXXXXX.xml", &path, NULL));
    g_assert_true(carom_file_save_scene(scene, path, NULL, NULL, NULL, NULL));
    g_autofree char *program = g_build_filename(g_getenv("CAROM_BUILD_DIR"), "app/carom-cli", NULL);
    char until[CAROM_VALUE_TEXT_SIZE];
    char *call[] = {program, "run", path, "--until", carom_number_format(time, until), NULL};
    g_assert_true(g_spawn_sync(NULL, call, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL));
    g_unlink(path);
    const char *field = strstr(output, "\"state_hash\"");
    g_assert_nonnull(field);
    return g_ascii_strtoull(strchr(strchr(field, ':'), '"') + 1, NULL, 16);
}

static void test_played_scrubbed_and_command_line(gconstpointer world)
{
    static const double styles[][3] = {{1, 60, 1}, {10, 144, 2}, {0.01, 30, 0.01}, {3.7, 23, 1.5}};
    g_autoptr(CaromScene) scene = scene_new_room(40, world);
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
        carom_playback_set_speed(playback, styles[i][0]);
        const CaromFrame *frame = play_to(playback, styles[i][2], styles[i][1]);
        double time = frame->time;
        uint64_t played = frame_hash(frame);
        g_assert_cmphex(played, ==, get_command_line_hash(scene, time));

        carom_playback_set_playing(playback, false);
        g_assert_cmphex(frame_hash(seek(playback, time + 1)), !=, played);
        g_assert_cmphex(frame_hash(seek(playback, time)), ==, played);
        seek(playback, time / 3);
        g_assert_cmphex(frame_hash(seek(playback, time)), ==, played);
    }
}

static void make_random_change(CaromPlayback *playback, GRand *random)
{
    const CaromScene *scene = carom_playback_get_frame(playback)->scene;
    CaromKey key = g_rand_int_range(random, 1, 20);
    double x = g_rand_double_range(random, 0.2, 1.2);
    CaromVec place = vec(x, g_rand_double_range(random, 0.2, 1.2));
    CaromObject draft =
        *carom_scene_find(carom_run_get_start(carom_playback_get_run(playback)), key);
    draft.radius = g_rand_double_range(random, 0.08, 0.12);
    const CaromObject *resized = carom_object_new(&draft);
    const CaromChange changes[] = {
        change_gravity(scene, -8 * x),
        {CAROM_CHANGE_PUT, .object = resized},
        {.kind = CAROM_CHANGE_REMOVE, .key = key},
        {CAROM_CHANGE_GRAB, key, .target = place},
        {.kind = CAROM_CHANGE_RELEASE},
        {CAROM_CHANGE_BLAST, .blast = {place, 3, 0.5, 0.3, g_rand_int(random)}},
    };
    int choice = g_rand_int_range(random, 0, G_N_ELEMENTS(changes));
    carom_playback_apply(playback, &changes[choice], 1,
                         choice < 3 ? CAROM_ORIGIN_DOCUMENT : CAROM_ORIGIN_GESTURE, "change");
    carom_object_unref(resized);
}

static void test_with_live_changes(gconstpointer world)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(CaromScene) scene = scene_new_room(25, world);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    double times[12];
    uint64_t hashes[G_N_ELEMENTS(times)];
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        double time = play_to(playback, 0.2 * (double)i + 0.1, 60)->time;
        make_random_change(playback, random);
        g_assert_cmpfloat(carom_run_get_edit(carom_playback_get_run(playback), i)->time, ==, time);
        const CaromFrame *frame = play_to(playback, time + 0.1, 60);
        assert_frame_is_exact(frame, carom_playback_get_run(playback));
        times[i] = frame->time;
        hashes[i] = frame_hash(frame);
    }
    carom_playback_set_playing(playback, false);
    for (size_t i = G_N_ELEMENTS(times); i-- > 0;)
        g_assert_cmphex(frame_hash(seek(playback, times[i])), ==, hashes[i]);
}

static void assert_events_are_true(CaromPlayback *playback)
{
    carom_playback_enable_events(playback, true);
    double now = catch_up(playback)->time;
    g_autoptr(GArray) listed = carom_playback_get_events(playback, 20);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(CaromEvent));
    carom_sim_free(run_replay(carom_playback_get_run(playback), now + CAROM_LOOK_AHEAD, all));
    guint past = 0;
    while (past < all->len && g_array_index(all, CaromEvent, past).time <= now)
        past++;
    guint first = past - MIN(past, 20);
    g_assert_cmpuint(listed->len, >=, MIN(past + 20, all->len) - first);
    for (guint i = 0; i < listed->len && first + i < all->len; i++) {
        const CaromEvent *event = &g_array_index(listed, CaromLoggedEvent, i).event;
        g_assert_cmpfloat(event->time, ==, g_array_index(all, CaromEvent, first + i).time);
        g_assert_cmpuint(event->a.tag, ==, g_array_index(all, CaromEvent, first + i).a.tag);
    }
}

static void act_at_random(CaromPlayback *playback, GRand *random, const CaromScene *scene)
{
    CaromKey key = g_rand_int_range(random, 1, 20);
    int direction = g_rand_boolean(random) ? 1 : -1;
    switch (g_rand_int_range(random, 0, 15)) {
    case 0:
        carom_playback_seek(playback, g_rand_double_range(random, 0, 2));
        break;
    case 1:
        carom_playback_set_playing(playback, direction > 0);
        break;
    case 2:
        carom_playback_step_impact(playback, direction);
        break;
    case 3:
        carom_playback_step_frame(playback, direction);
        break;
    case 4:
        carom_playback_set_trail_length(playback, direction > 0 ? 0.5 : 0);
        carom_playback_enable_contacts(playback, key % 2);
        break;
    case 5:
        carom_playback_set_forecast_request(playback,
                                            &(CaromForecastRequest){&key, 1, 3, .paths = true});
        carom_playback_watch(playback,
                             &(CaromProbe){key % 2 ? CAROM_QUANTITY_X : CAROM_QUANTITY_IMPACTS,
                                           carom_subject_of(key)},
                             1);
        break;
    case 6:
        if (key < 5)
            carom_playback_restart(playback, scene);
        else if (key < 8)
            carom_playback_restore_previous(playback);
        break;
    case 7:
        carom_playback_enable_events(playback, key < 5);
        break;
    case 8:
    case 9:
        make_random_change(playback, random);
        break;
    default:
        tick(playback, 30);
    }
}

static void test_random_use(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(CaromScene) scene = scene_new_room(20, GAS);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    for (int round = 1; round <= (g_test_thorough() ? 3000 : 60); round++) {
        for (int i = 0; i < 10; i++) {
            act_at_random(playback, random, scene);
            g_usleep(g_rand_int_range(random, 0, 300)); /* Varies how the threads interleave. */
            g_main_context_iteration(NULL, FALSE);
        }
        assert_frame_is_exact(settle(playback), carom_playback_get_run(playback));
        if (round % 5 == 0) {
            carom_playback_set_playing(playback, false);
            assert_events_are_true(playback);
        }
    }
}

static void test_predicted_impacts_happen(gconstpointer world)
{
    g_autoptr(CaromScene) scene = scene_new_room(30, world);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    seek(playback, 0.3);
    carom_playback_set_forecast_request(playback, &(CaromForecastRequest){.impacts = 50});
    settle(playback);
    const CaromPaths *forecast = carom_paths_ref(carom_playback_get_forecast(playback));
    const CaromGhost *last = &forecast->ghosts[forecast->ghost_count - 1];
    g_assert_cmpuint(last->order, ==, 50);

    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(CaromEvent));
    carom_sim_free(run_replay(carom_playback_get_run(playback), last->time + 0.01, events));
    size_t past = carom_playback_get_frame(playback)->impacts;
    for (size_t i = 0; i < forecast->ghost_count; i++) {
        const CaromGhost *ghost = &forecast->ghosts[i];
        const CaromEvent *event = &g_array_index(events, CaromEvent, past + ghost->order - 1);
        g_assert_cmpfloat(ghost->time, ==, event->time);
        g_assert_true(ghost->object->key == event->a.tag || ghost->object->key == event->b.tag);
        const CaromFrameBody *body =
            carom_frame_find_body(seek(playback, ghost->time), ghost->object->key);
        g_assert_cmpfloat(vec_distance(body->motion.position, ghost->position), <, 1e-9);
    }
    carom_paths_unref(forecast);
}

static void test_event_list_is_true(void)
{
    static const double times[] = {0, 0.37, 30, 4, 29.5};
    g_autoptr(CaromScene) scene = scene_new_room(30, GAS);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    carom_playback_set_memory_budget(playback, 4 << 20);
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        seek(playback, times[i]);
        assert_events_are_true(playback);
    }
}

static void test_event_list_can_start_late(void)
{
    g_autoptr(CaromScene) scene = scene_new_room(10, GAS);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    catch_up(playback);
    assert_events_are_true(playback);

    carom_playback_enable_events(playback, false);
    seek(playback, 0.5);
    CaromChange change = change_gravity(scene, -1);
    carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "gravity");
    catch_up(playback);
    assert_events_are_true(playback);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/one-hash/gas", GAS, test_played_scrubbed_and_command_line);
    g_test_add_data_func("/one-hash/pile", PILE, test_played_scrubbed_and_command_line);
    g_test_add_data_func("/one-hash/gas-with-live-changes", GAS, test_with_live_changes);
    g_test_add_data_func("/one-hash/pile-with-live-changes", PILE, test_with_live_changes);
    g_test_add_func("/one-hash/random-use", test_random_use);
    g_test_add_data_func("/predicted-impacts-happen/gas", GAS, test_predicted_impacts_happen);
    g_test_add_data_func("/predicted-impacts-happen/pile", PILE, test_predicted_impacts_happen);
    g_test_add_func("/event-list-is-true", test_event_list_is_true);
    g_test_add_func("/event-list-can-start-late", test_event_list_can_start_late);
    return g_test_run();
}
