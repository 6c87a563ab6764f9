/* Once time has started, a joint is edited where it is on screen but stored where it is at the
 * start. These functions take drafts from the one to the other. */
#ifndef CAROM_LIVE_JOINTS_H
#define CAROM_LIVE_JOINTS_H

#include "run-state.h"

/* For drafts that are about to be added. False if a joint names a spawned body. */
bool carom_live_joints_prepare_additions(CaromRunState *run_state, CaromObject *drafts,
                                         size_t count);

/* For a GArray of altered drafts. It drops each joint whose body is moved with it: that move is the
 * run's alone, and the joint goes along there. */
void carom_live_joints_prepare_updates(CaromRunState *run_state, GArray *drafts);

#endif
