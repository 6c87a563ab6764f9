/* Names the keys that work motors, and lists those that a scene uses. */
#include "motor-keys.h"

#include "joint.h"
#include "kinds/rows.h"
#include "text.h"

/* clang-format off */
const char *const carom_motor_key_names[CAROM_MOTOR_KEY_COUNT + 2] = {
    N_("none"), N_("left"), N_("right"), N_("up"), N_("down"),
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", NULL,
};
/* clang-format on */

uint32_t carom_motor_key_from_choice(int choice)
{
    if (choice < 0 || choice > CAROM_MOTOR_KEY_COUNT)
        return CAROM_KEY_NONE;
    return choice <= CAROM_KEY_DOWN ? (uint32_t)choice : (uint32_t)*carom_motor_key_names[choice];
}

int carom_motor_key_get_choice(uint32_t key)
{
    int choice = CAROM_MOTOR_KEY_COUNT;
    while (choice > 0 && carom_motor_key_from_choice(choice) != key)
        choice--;
    return choice;
}

uint32_t carom_motor_key_from_name(const char *name)
{
    int choice = CAROM_MOTOR_KEY_COUNT;
    while (choice > 0 && !carom_text_is_word(name, carom_motor_key_names[choice]))
        choice--;
    return carom_motor_key_from_choice(choice);
}

const char *carom_motor_key_get_name(uint32_t key)
{
    return carom_motor_key_names[carom_motor_key_get_choice(key)];
}

const char *carom_motor_key_get_symbol(uint32_t key, char text[2])
{
    static const char *const arrows[] = {[CAROM_KEY_LEFT] = "←",
                                         [CAROM_KEY_RIGHT] = "→",
                                         [CAROM_KEY_UP] = "↑",
                                         [CAROM_KEY_DOWN] = "↓"};
    if (key != CAROM_KEY_NONE && key <= CAROM_KEY_DOWN)
        return arrows[key];
    text[0] = (char)(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key);
    text[1] = 0;
    return text;
}

size_t carom_scene_list_motor_keys(const CaromScene *scene, uint32_t keys[CAROM_MOTOR_KEY_COUNT])
{
    bool used[CAROM_MOTOR_KEY_COUNT + 1] = {false};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_joint(object) && carom_joint_can_drive(object))
            used[object->joint.key] = used[object->joint.reverse_key] = true;
        else if (carom_object_is_emitter(object) && object->waits)
            used[object->fire_key] = true;
    }
    size_t count = 0;
    for (int choice = 1; choice <= CAROM_MOTOR_KEY_COUNT; choice++)
        if (used[choice])
            keys[count++] = carom_motor_key_from_choice(choice);
    return count;
}
