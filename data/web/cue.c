/* Aims and shoots a ball with the cue. JavaScript gives positions in pixels. */
#include "player.h"

#include "draw/cue-stick.h"
#include "draw/scales.h"

#include <glib.h>
#include <math.h>

/* A phone has no room for the whole pull, so it takes this share of the view at most. */
#define FULL_PULL_SHARE 0.35
#define FIRST_POWER 0.5
#define LEAST_POWER 0.01

/* The ball stays chosen between shots, and so does the aim that the keys gave. */
static CaromKey ball;
static bool is_aiming;
static CaromVec direction = {1, 0};
static double power = FIRST_POWER, top_speed;

/* Chooses the ball that comes back when it is potted, if just one does. Returns whether the scene
 * is a table, seen from above. */
EXPORT(bool, prepare_cue, void)
{
    const CaromScene *scene = web_player.scene;
    size_t returning = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_body(object) && object->respawn)
            ball = returning++ == 0 ? object->key : CAROM_NO_KEY;
    }
    top_speed =
        fmin(CAROM_CUE_TOP_SPEED * carom_scales_measure(scene).speed, CAROM_MAX_MAGNITUDE / 10);
    return carom_scene_get_settings(scene)->table_friction > 0;
}

static const CaromFrameBody *get_aim(const CaromFrame *frame, CaromAim *aim)
{
    const CaromFrameBody *body = carom_frame_find_body(frame, ball);
    if (body)
        *aim = (CaromAim){.centre = body->motion.position,
                          .radius = carom_cue_get_radius(body),
                          .direction = direction,
                          .power = power,
                          .speed = power * top_speed,
                          .pixel = 1 / web_player.viewport.zoom};
    return body;
}

/* With CAROM_NO_KEY, at the last ball. False if that is not there. */
EXPORT(bool, begin_aim, CaromKey key)
{
    ball = key != CAROM_NO_KEY ? key : ball;
    CaromBodyState state;
    is_aiming = carom_sim_get_body(web_player.sim, ball, &state);
    power = power > 0 ? power : FIRST_POWER;
    return is_aiming;
}

EXPORT(bool, is_aiming, void)
{
    return is_aiming;
}

EXPORT(void, cancel_aim, void)
{
    is_aiming = false;
}

/* The pointer has moved by so many pixels since the press. */
EXPORT(void, pull_cue, double x, double y)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    const CaromViewport *viewport = &web_player.viewport;
    CaromAim aim;
    if (!get_aim(frame, &aim))
        return;
    CaromVec heading = vec_scale(vec(-x, y), aim.pixel);
    double distance = vec_length(heading);
    if (distance > 0)
        direction = vec_scale(heading, 1 / distance);
    power = carom_cue_get_power(&aim, distance,
                                fmin(CAROM_CUE_FULL_PULL_PIXELS,
                                     FULL_PULL_SHARE * fmin(viewport->width, viewport->height)));
}

EXPORT(void, adjust_cue, double degrees, double more_power)
{
    direction = carom_vec_rotate(direction, degrees * CAROM_PI / 180);
    power = CLAMP(power + more_power, LEAST_POWER, 1);
}

/* Goes on to the next body of the scene, or back. */
EXPORT(void, step_cue_ball, bool forwards)
{
    WEB_AUTO_FRAME frame = web_make_frame();
    size_t count = frame->body_count, index = 0;
    while (index < count && frame->bodies[index].object->key != ball)
        index++;
    if (count > 0)
        ball = frame->bodies[(index + (forwards ? 1 : count - 1)) % count].object->key;
}

bool web_cue_get_shot(CaromChange *shot)
{
    WEB_AUTO_FRAME frame = is_aiming && power > 0 ? web_make_frame() : NULL;
    CaromAim aim;
    const CaromFrameBody *body = frame ? get_aim(frame, &aim) : NULL;
    if (body)
        *shot = carom_cue_get_shot(&aim, body);
    return body != NULL;
}

/* Ends the aim, and returns whether there was a shot. */
EXPORT(bool, shoot_cue, void)
{
    CaromChange shot;
    bool has_shot = web_cue_get_shot(&shot);
    is_aiming = false;
    return has_shot && carom_sim_apply(web_player.sim, &shot, 1) == CAROM_OK;
}

void web_cue_draw(const CaromDrawContext *context)
{
    CaromAim aim;
    if (!is_aiming || !get_aim(context->picture->frame, &aim))
        return;
    if (power == 0)
        aim.direction = vec(0, 0);
    carom_cue_draw(context->canvas, context->palette, &aim, carom_project_flat,
                   &web_player.viewport);
}
