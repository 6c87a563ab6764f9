/* The keyboard keys that work motors. A key is the engine's code: CAROM_KEY_LEFT and its kin, or
 * the ASCII code of a small letter or digit. A joint stores it as a choice among the names. */
#ifndef CAROM_SCENE_MOTOR_KEYS_H
#define CAROM_SCENE_MOTOR_KEYS_H

#include "scene.h"

/* The arrows, letters and digits. Their choices count from 1, after "none". */
#define CAROM_MOTOR_KEY_COUNT 40

extern const char *const carom_motor_key_names[];

/* Whatever is no such key gives 0, which is "none" and CAROM_KEY_NONE. */
uint32_t carom_motor_key_from_choice(int choice);
int carom_motor_key_get_choice(uint32_t key);
uint32_t carom_motor_key_from_name(const char *name); /* In any letter case. */
const char *carom_motor_key_get_name(uint32_t key);   /* "left", "a", "7" */

/* As on a keyboard: "←", "A". Empty for CAROM_KEY_NONE. The result may be `text`. */
const char *carom_motor_key_get_symbol(uint32_t key, char text[2]);

/* The keys of the scene's motors and emitters, each once, in the order of their names. Returns
 * their count. */
size_t carom_scene_list_motor_keys(const CaromScene *scene, uint32_t keys[CAROM_MOTOR_KEY_COUNT]);

#endif
