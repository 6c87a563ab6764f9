/* Plays an example and reads its bodies, joints and sensors by id. */
#include "example.h"

void play_until(Example *example, double time)
{
    g_assert_cmpint(carom_world_advance(carom_sim_get_world(example->sim), time, CAROM_UNLIMITED),
                    ==, CAROM_OK);
}

CaromBodyState get_body(Example *example, const char *id)
{
    CaromBodyState state;
    g_assert_true(
        carom_sim_get_body(example->sim, carom_scene_find_id(example->scene, id)->key, &state));
    return state;
}

CaromMotion get_motion(Example *example, const char *id)
{
    return get_body(example, id).motion;
}

void set_motion(Example *example, const char *id, CaromMotion motion)
{
    CaromChange change = {CAROM_CHANGE_MOTION, carom_scene_find_id(example->scene, id)->key,
                          .motion = motion};
    g_assert_cmpint(carom_sim_apply(example->sim, &change, 1), ==, CAROM_OK);
}

void set_key(Example *example, uint32_t key, bool down)
{
    CaromChange change = {CAROM_CHANGE_KEY, .motor_key = key, .down = down};
    g_assert_cmpint(carom_sim_apply(example->sim, &change, 1), ==, CAROM_OK);
}

bool find_joint(Example *example, const char *id, CaromJointState *state)
{
    CaromKey key = carom_scene_find_id(example->scene, id)->key;
    const CaromFrame *frame = carom_sim_make_frame(example->sim, false);
    const CaromFrameJoint *joint = carom_frame_find_joint(frame, key);
    bool found = joint != NULL;
    if (found && state)
        *state = joint->state;
    carom_frame_unref(frame);
    return found;
}

CaromJointState get_joint(Example *example, const char *id)
{
    CaromJointState state = {0};
    g_assert_true(find_joint(example, id, &state));
    return state;
}

CaromStats get_stats(Example *example)
{
    return carom_world_get_stats(carom_sim_get_world(example->sim));
}

CaromTotals get_totals(Example *example)
{
    const CaromFrame *frame = carom_sim_make_frame(example->sim, false);
    CaromTotals totals = carom_frame_get_totals(frame);
    carom_frame_unref(frame);
    return totals;
}

size_t count_within(Example *example, const char *prefix, CaromBounds bounds)
{
    const CaromFrame *frame = carom_sim_make_frame(example->sim, false);
    size_t count = 0;
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromVec centre = frame->bodies[i].motion.position;
        count += g_str_has_prefix(frame->bodies[i].object->id, prefix) &&
                 carom_bounds_contain(bounds, (CaromBounds){centre, centre});
    }
    carom_frame_unref(frame);
    return count;
}

CaromBounds get_bounds(Example *example, const char *id)
{
    return carom_object_get_bounds(carom_scene_find_id(example->scene, id));
}

uint64_t read_sensor(Example *example, const char *id)
{
    const CaromFrame *frame = carom_sim_make_frame(example->sim, false);
    uint64_t reading = 0;
    for (size_t i = 0; i < frame->sensor_count; i++)
        if (g_str_equal(frame->sensors[i].object->id, id))
            reading = carom_frame_sensor_get_reading(&frame->sensors[i]);
    carom_frame_unref(frame);
    return reading;
}
