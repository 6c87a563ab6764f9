/* The player's aim with a launcher. It reaches the run only with a shot, so that moving the pointer
 * over a moment that was scrubbed to drops nothing that comes later. */
#ifndef CAROM_EDITOR_AIMING_H
#define CAROM_EDITOR_AIMING_H

#include "editor.h"
#include "run/aim.h"

/* Turns the launcher in the picture, and predicts its shot. NULL ends that. */
void carom_editor_set_aim(CaromEditor *self, const CaromChange *aim);

/* NULL if there is none. */
const CaromChange *carom_editor_get_aim(CaromEditor *self);

/* Fires with that aim, if there is one, as a gesture. */
void carom_editor_fire(CaromEditor *self);

#endif
