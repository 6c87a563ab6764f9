/* Stands in for the window: runs the main context and ticks a made-up clock. */
#ifndef CAROM_TEST_PLAYBACK_FIXTURE_H
#define CAROM_TEST_PLAYBACK_FIXTURE_H

#include "playback/playback.h"
#include "scenes.h"

/* Each returns the frame. */
const CaromFrame *settle(CaromPlayback *playback);
const CaromFrame *catch_up(CaromPlayback *playback);
const CaromFrame *seek(CaromPlayback *playback, double time);

/* One tick, `1 / rate` seconds after the last. It does not wait for the frame. */
void tick(CaromPlayback *playback, double rate);

/* Plays until the frame has passed `time`, waiting for each one. */
const CaromFrame *play_to(CaromPlayback *playback, double time, double rate);

#endif
