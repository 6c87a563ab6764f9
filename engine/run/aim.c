/* Turns a pointer or a key into a launcher's velocity. */
#include "aim.h"

bool carom_launcher_is_loaded(const CaromFrameEmitter *emitter)
{
    const CaromObject *object = emitter->object;
    return object->waits &&
           (object->count == 0 || emitter->state.released < (uint32_t)object->count);
}

const CaromFrameEmitter *carom_launcher_find(const CaromFrame *frame, CaromVec point)
{
    const CaromFrameEmitter *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < frame->emitter_count; i++) {
        double distance = vec_distance(frame->emitters[i].object->motion.position, point);
        if (carom_launcher_is_loaded(&frame->emitters[i]) && distance < least) {
            nearest = &frame->emitters[i];
            least = distance;
        }
    }
    return nearest;
}

CaromChange carom_aim_current(const CaromFrameEmitter *launcher)
{
    return (CaromChange){CAROM_CHANGE_AIM, launcher->object->key, .aim = launcher->state.velocity};
}

CaromChange carom_aim_at(const CaromFrameEmitter *launcher, CaromVec target)
{
    CaromChange change = carom_aim_current(launcher);
    CaromVec offset = vec_sub(target, launcher->object->motion.position);
    double distance = vec_length(offset);
    if (distance > 0)
        change.aim = vec_scale(offset, vec_length(launcher->object->motion.velocity) / distance);
    return change;
}

CaromChange carom_aim_turn(const CaromChange *aim, double angle)
{
    return (CaromChange){CAROM_CHANGE_AIM, aim->key, .aim = carom_vec_rotate(aim->aim, angle)};
}

CaromForecastRequest carom_aim_get_request(const CaromChange *shot, unsigned impacts)
{
    return (CaromForecastRequest){
        .keys = &shot->key, .key_count = 1, .impacts = impacts, .paths = true, .trial = shot};
}
