/* The keys that work a scene's motors during play. A key is a code as in scene/motor-keys.h. Each
 * press and release is a gesture of the run, and pausing releases them all. */
#ifndef CAROM_EDITOR_KEYS_H
#define CAROM_EDITOR_KEYS_H

#include "editor.h"

/* Whether it is playing, and a motor or launcher uses the key. */
bool carom_editor_takes_key(CaromEditor *self, uint32_t key);

/* Returns whether the scene takes the key. One that is down already stays so. */
bool carom_editor_press_key(CaromEditor *self, uint32_t key);

/* These do nothing for a key that is not down. */
void carom_editor_release_key(CaromEditor *self, uint32_t key);
void carom_editor_release_keys(CaromEditor *self);

#endif
