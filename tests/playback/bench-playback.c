/* Plays scenes against a real 60 Hz clock, and prints what a user would feel. */
#include "../bench/peak-memory.h"
#include "playback-fixture.h"

#include <stdio.h>
#include <time.h>

#define FRAME_MICROSECONDS 16667
#define FRAMES 240

static gboolean set_flag(gpointer expired)
{
    *(bool *)expired = true;
    return G_SOURCE_REMOVE;
}

static void wait_until(gint64 deadline)
{
    bool expired = false;
    g_timeout_add(MAX(deadline - g_get_monotonic_time() + 999, 0) / 1000, set_flag, &expired);
    while (!expired)
        g_main_context_iteration(NULL, TRUE);
}

/* The share of real time that it reaches, perhaps with a change before every frame. */
static double measure_pace(CaromPlayback *playback, const CaromScene *scene, bool dragging)
{
    double from = settle(playback)->time;
    carom_playback_set_playing(playback, true);
    gint64 began = g_get_monotonic_time();
    for (int i = 0; i <= FRAMES; i++) {
        wait_until(began + (gint64)i * FRAME_MICROSECONDS);
        CaromChange change = {CAROM_CHANGE_SETTINGS, .settings = *carom_scene_get_settings(scene)};
        change.settings.wall_restitution *= 1 - 1e-4 * i;
        if (dragging)
            carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "slider");
        carom_playback_tick(playback, began + (gint64)i * FRAME_MICROSECONDS);
    }
    double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    carom_playback_set_playing(playback, false);
    return (carom_playback_get_frame(playback)->time - from) / seconds;
}

static int compare(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double get_cpu_milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* The median processor milliseconds from a change during play to the first frame that shows it. */
static double measure_latency(CaromPlayback *playback, const CaromScene *scene)
{
    double latencies[9];
    for (size_t i = 0; i < G_N_ELEMENTS(latencies); i++) {
        play_to(playback, carom_playback_get_time(playback) + 0.1, 60);
        wait_until(g_get_monotonic_time() + 200000);
        play_to(playback, carom_playback_get_time(playback) + 0.1, 60);
        CaromChange change = {CAROM_CHANGE_SETTINGS, .settings = *carom_scene_get_settings(scene)};
        double began = get_cpu_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        carom_playback_apply(playback, &change, 1, CAROM_ORIGIN_DOCUMENT, "slider");
        settle(playback);
        latencies[i] = get_cpu_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - began;
    }
    carom_playback_set_playing(playback, false);
    qsort(latencies, G_N_ELEMENTS(latencies), sizeof(double), compare);
    return latencies[G_N_ELEMENTS(latencies) / 2];
}

static void measure(const char *name, int count, const char *world, double length)
{
    g_autoptr(CaromScene) scene = scene_new_room(count, world);
    g_autoptr(CaromPlayback) playback = carom_playback_new(scene);
    double pace = measure_pace(playback, scene, false);
    double dragged = measure_pace(playback, scene, true);
    double latency = measure_latency(playback, scene);
    seek(playback, length);
    catch_up(playback);
    double idle = -get_cpu_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    wait_until(g_get_monotonic_time() + G_USEC_PER_SEC);
    idle += get_cpu_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    size_t held = carom_playback_get_memory(playback) >> 20;
    double restart = -get_cpu_milliseconds(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < 20; i++)
        carom_playback_restart(playback, scene);
    restart += get_cpu_milliseconds(CLOCK_THREAD_CPUTIME_ID);
    printf("%-9s %5.2f %8.2f %10.1f %10.2f %11.2f %6.0f %9zu %9.0f\n", name, pace, dragged, latency,
           idle, restart / 20, length, held, get_peak_mebibytes());
    fflush(stdout);
}

int main(void)
{
    puts("scene      pace  dragged  change ms  idle ms/s  restart ms  run s  held MiB  peak MiB");
    measure("gas-1k", 1000, "", 600);
    measure("pile-1k", 1000,
            "gravity-y='-9.81' restitution='0.3' wall-restitution='0.3' friction='0.3'", 60);
    measure("gas-10k", 10000, "", 200);
    return 0;
}
