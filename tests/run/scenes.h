/* Scenes, changes and reference results for the tests of runs and of their playback. */
#ifndef CAROM_TESTS_RUN_SCENES_H
#define CAROM_TESTS_RUN_SCENES_H

#include "run/forecast.h"
#include "run/trails.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSim, carom_sim_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScene, carom_scene_unref)

/* `objects` is what goes inside <scene>. Keys count from 1. */
CaromScene *scene_new(const char *objects);

/* Discs with the keys 1 to `count` in a closed room; `world` holds the world's attributes. */
CaromScene *scene_new_room(int count, const char *world);

/* A 1 kg ball (key 1) at 2 m/s that hits a resting 3 kg ball (key 2) at t = 1, between two walls.
 */
CaromScene *scene_new_collision(void);

CaromChange change_gravity(const CaromScene *scene, double gravity_y);

/* Replaces `*run` with one that ends in this change. */
void run_add(const CaromRun **run, double time, CaromOrigin origin, CaromChange change);

/* From the start in as few calls as possible. `events` may be NULL, or gains the CaromEvents. */
CaromSim *run_replay(const CaromRun *run, double until, GArray *events);

/* The engine's state hash of the frame's bodies. */
uint64_t frame_hash(const CaromFrame *frame);

/* That the frame is, bit for bit, what a plain replay gives at its time. */
void assert_frame_is_exact(const CaromFrame *frame, const CaromRun *run);

#endif
