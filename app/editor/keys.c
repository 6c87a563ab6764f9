/* Turns presses and releases of the motors' keys into gestures. */
#include "keys.h"

#include "aiming.h"
#include "editor-private.h"
#include "scene/motor-keys.h"

#include <glib/gi18n.h>

bool carom_editor_takes_key(CaromEditor *self, uint32_t key)
{
    if (!carom_playback_is_playing(self->playback))
        return false;
    uint32_t keys[CAROM_MOTOR_KEY_COUNT];
    size_t count = carom_scene_list_motor_keys(carom_run_state_get_scene(self->run_state), keys);
    for (size_t i = 0; i < count; i++)
        if (keys[i] == key)
            return true;
    return false;
}

static void set_key(CaromEditor *self, uint32_t key, bool down, const char *label)
{
    self->keys_held[key] = down;
    /* The key may fire a launcher, which must then point where the player sees it point. */
    bool aims = down && carom_editor_get_aim(self);
    CaromChange changes[] = {self->aim, {.kind = CAROM_CHANGE_KEY, .motor_key = key, .down = down}};
    carom_run_state_apply(self->run_state, changes + !aims, 1 + aims, CAROM_ORIGIN_GESTURE, label);
}

static char *make_label(uint32_t key)
{
    char letter[2];
    /* Translators: a mark on the timeline; %s is a letter, a digit or an arrow. */
    return g_strdup_printf(_("Key %s"), carom_motor_key_get_symbol(key, letter));
}

bool carom_editor_press_key(CaromEditor *self, uint32_t key)
{
    if (!carom_editor_takes_key(self, key))
        return false;
    if (!self->keys_held[key]) {
        g_autofree char *label = make_label(key);
        set_key(self, key, true, label);
    }
    return true;
}

void carom_editor_release_key(CaromEditor *self, uint32_t key)
{
    if (key < CAROM_KEY_COUNT && self->keys_held[key])
        set_key(self, key, false, NULL);
}

void carom_editor_release_keys(CaromEditor *self)
{
    for (uint32_t key = 0; key < CAROM_KEY_COUNT; key++)
        carom_editor_release_key(self, key);
}
