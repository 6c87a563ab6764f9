/* Waits for a playback, and ticks it, as the window would. */
#include "playback-fixture.h"

const CaromFrame *settle(CaromPlayback *playback)
{
    while (!carom_playback_is_settled(playback))
        g_main_context_iteration(NULL, TRUE);
    return carom_playback_get_frame(playback);
}

const CaromFrame *catch_up(CaromPlayback *playback)
{
    while (!carom_playback_is_caught_up(playback))
        g_main_context_iteration(NULL, TRUE);
    return carom_playback_get_frame(playback);
}

const CaromFrame *seek(CaromPlayback *playback, double time)
{
    carom_playback_seek(playback, time);
    const CaromFrame *frame = settle(playback);
    g_assert_cmpfloat(frame->time, ==, time);
    return frame;
}

void tick(CaromPlayback *playback, double rate)
{
    static double seconds;
    seconds += 1 / rate;
    carom_playback_tick(playback, llround(seconds * G_USEC_PER_SEC));
}

const CaromFrame *play_to(CaromPlayback *playback, double time, double rate)
{
    carom_playback_set_playing(playback, true);
    while (settle(playback)->time < time)
        tick(playback, rate);
    return carom_playback_get_frame(playback);
}
