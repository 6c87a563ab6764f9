/* The keys of the scene's motors and launchers. JavaScript names one by its index in the scene's
 * list. */
#include "player.h"

#include "scene/motor-keys.h"

static uint32_t keys[CAROM_MOTOR_KEY_COUNT];

/* Call this before the others. Returns their number. */
EXPORT(size_t, list_keys, void)
{
    return carom_scene_list_motor_keys(web_player.scene, keys);
}

/* "left", "a" */
EXPORT(const char *, get_key_name, size_t index)
{
    return carom_motor_key_get_name(keys[index]);
}

/* "←", "A". Valid until the next call. */
EXPORT(const char *, get_key_symbol, size_t index)
{
    static char text[2];
    return carom_motor_key_get_symbol(keys[index], text);
}

static bool is_worked_by(const CaromObject *object, int choice)
{
    if (carom_object_is_emitter(object))
        return object->waits && object->fire_key == choice;
    return carom_object_is_joint(object) && carom_joint_can_drive(object) &&
           (object->joint.key == choice || object->joint.reverse_key == choice);
}

/* The id of the one object that the key works, or nothing if there are several. */
EXPORT(const char *, get_key_object, size_t index)
{
    const CaromObject *const *objects = carom_scene_get_objects(web_player.scene);
    const CaromObject *found = NULL;
    int choice = carom_motor_key_get_choice(keys[index]);
    for (size_t i = 0; i < carom_scene_get_count(web_player.scene); i++) {
        const CaromObject *object = objects[i];
        if (!is_worked_by(object, choice))
            continue;
        if (found)
            return "";
        found = object;
    }
    return found ? found->id : "";
}

EXPORT(CaromStatus, set_key, size_t index, bool down)
{
    CaromChange change = {CAROM_CHANGE_KEY, .motor_key = keys[index], .down = down};
    return carom_sim_apply(web_player.sim, &change, 1);
}
