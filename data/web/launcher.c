/* Aims and fires the scene's launchers. JavaScript gives positions in pixels. */
#include "player.h"

#include "run/aim.h"

#include <math.h>

static CaromKey chosen;
static bool shows_path;

static bool is_launcher(const CaromObject *object)
{
    return carom_object_is_emitter(object) && object->waits;
}

EXPORT(bool, has_launcher, void)
{
    for (size_t i = 0; i < carom_scene_get_count(web_player.scene); i++)
        if (is_launcher(carom_scene_get_objects(web_player.scene)[i]))
            return true;
    return false;
}

/* Where keys work motors and every launcher too, the pointer should leave the aim as it was set. */
EXPORT(bool, is_played_by_keys, void)
{
    bool has_motor_key = false;
    for (size_t i = 0; i < carom_scene_get_count(web_player.scene); i++) {
        const CaromObject *object = carom_scene_get_objects(web_player.scene)[i];
        if (is_launcher(object) && object->fire_key == 0)
            return false;
        has_motor_key |= carom_object_is_joint(object) && carom_joint_can_drive(object) &&
                         (object->joint.key != 0 || object->joint.reverse_key != 0);
    }
    return has_motor_key;
}

/* Of all the launchers together. Infinite if one has no `count`. */
EXPORT(double, count_shots_left, void)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    double left = 0;
    for (size_t i = 0; i < frame->emitter_count; i++) {
        const CaromFrameEmitter *launcher = &frame->emitters[i];
        if (carom_launcher_is_loaded(launcher))
            left += launcher->object->count == 0
                        ? INFINITY
                        : (double)launcher->object->count - launcher->state.released;
    }
    return left;
}

/* The one that was last aimed, or once that is empty any other. */
static const CaromFrameEmitter *get_chosen(const CaromFrame *frame)
{
    const CaromFrameEmitter *launcher = carom_frame_find_emitter(frame, chosen);
    return launcher && carom_launcher_is_loaded(launcher)
               ? launcher
               : carom_launcher_find(frame, web_player.viewport.centre);
}

static CaromStatus apply(CaromChange change)
{
    chosen = change.key;
    return carom_sim_apply(web_player.sim, &change, 1);
}

EXPORT(void, show_launcher_path, bool shows)
{
    shows_path = shows;
}

/* The nearest launcher, unless the chosen one `is_held` by a press. */
EXPORT(CaromStatus, aim_launcher, double x, double y, bool is_held)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    CaromVec target = carom_viewport_to_world(&web_player.viewport, vec(x, y));
    const CaromFrameEmitter *launcher =
        is_held ? get_chosen(frame) : carom_launcher_find(frame, target);
    return launcher ? apply(carom_aim_at(launcher, target)) : CAROM_OK;
}

/* By so many steps of an arrow key, in the sense that moves its first aim that way on screen. */
EXPORT(CaromStatus, turn_launcher, double right, double down)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    const CaromFrameEmitter *launcher = get_chosen(frame);
    if (!launcher)
        return CAROM_OK;
    CaromVec first = launcher->object->motion.velocity;
    double steps = (first.y < 0 ? right : -right) + (first.x < 0 ? down : -down);
    CaromChange aim = carom_aim_current(launcher);
    return apply(carom_aim_turn(&aim, steps * CAROM_AIM_STEP));
}

EXPORT(void, step_launcher, bool forwards)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    const CaromFrameEmitter *launcher = get_chosen(frame);
    if (!launcher)
        return;
    size_t count = frame->emitter_count, index = (size_t)(launcher - frame->emitters);
    do
        index = (index + (forwards ? 1 : count - 1)) % count;
    while (!carom_launcher_is_loaded(&frame->emitters[index]));
    chosen = frame->emitters[index].object->key;
}

bool web_launcher_get_shot(CaromChange *shot)
{
    WEB_AUTO_FRAME frame = shows_path ? web_make_frame() : NULL;
    const CaromFrameEmitter *launcher = frame ? get_chosen(frame) : NULL;
    if (!launcher)
        return false;
    *shot = carom_aim_current(launcher);
    shot->fires = true;
    return true;
}

/* Returns whether it had anything to fire. */
EXPORT(bool, fire_launcher, void)
{
    CaromChange shot;
    return web_launcher_get_shot(&shot) && apply(shot) == CAROM_OK;
}
