/* The state of the run at the playhead. Frames arrive from the worker with a delay, so an edit that
 * read only the frame would overwrite the edit before it. */
#ifndef CAROM_RUN_STATE_H
#define CAROM_RUN_STATE_H

#include "changes.h"
#include "playback/playback.h"

typedef struct CaromRunState CaromRunState;

/* The playback must outlive it, and get its changes through it alone. */
CaromRunState *carom_run_state_new(CaromPlayback *playback);
void carom_run_state_free(CaromRunState *self);

/* The scenes returned are valid as long as the current frame. */

/* The run's start after all its edits of the document, including those after the playhead. It
 * equals the document unless an earlier run was restored. */
const CaromScene *carom_run_state_get_latest(CaromRunState *self);

/* The values in force. Bodies have their starting motion, and spawned ones may be missing. */
const CaromScene *carom_run_state_get_scene(CaromRunState *self);

/* Whether a gesture made it, in any run since the scene was loaded. */
bool carom_run_state_was_spawned(CaromRunState *self, CaromKey key);
void carom_run_state_forget_spawned(CaromRunState *self);

/* A body has its current motion, and a joint its current anchors. False if it is not there. */
bool carom_run_state_get_object(CaromRunState *self, CaromKey key, CaromObject *draft);

/* The same as a new start would have it: a joint's limits and length count from this moment. */
bool carom_run_state_get_restated(CaromRunState *self, CaromKey key, CaromObject *draft);

/* Of a joint's bodies. One that a sensor removed is at its start. */
void carom_run_state_get_joint_poses(CaromRunState *self, const CaromObject *joint,
                                     CaromPose start[2], CaromPose now[2]);

/* Like carom_joint_restate, but it leaves limits and length as they are written. */
void carom_joint_carry_anchors(CaromObject *draft, const CaromPose from[2], const CaromPose to[2]);

void carom_run_state_apply(CaromRunState *self, const CaromChange *changes, size_t count,
                           CaromOrigin origin, const char *label);
void carom_run_state_apply_all(CaromRunState *self, const GArray *changes, CaromOrigin origin,
                               const char *label);

/* Of a body of the scene. False if it is not there now. */
bool carom_run_state_get_poses(CaromRunState *self, CaromKey key, CaromPose *start, CaromPose *now);

#endif
