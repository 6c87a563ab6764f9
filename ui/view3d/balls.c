/* Builds the GPU record and the rolling orientation of each ball. */
#include "balls.h"

/* Turns each ball's markings another way, without a pattern that the eye finds. */
#define GOLDEN_ANGLE 2.399963229728653
/* How far a ball's spot starts from facing up, so that spin about z shows too. */
#define START_TILT 0.62
/* Emitted balls take these places in turn. */
#define EMITTED_ROLLS 16384

typedef struct {
    CaromVec3 axis;
    double real;
} Quaternion;

typedef struct {
    Quaternion rotation;
    CaromVec position;
    double angle;
    CaromKey key; /* Of the ball that it was last for. */
    bool jointed; /* In this frame. */
} Roll;

CaromBalls carom_balls_new(void)
{
    return (CaromBalls){g_array_new(FALSE, FALSE, sizeof(CaromBall)),
                        g_array_new(FALSE, FALSE, sizeof(CaromShadowCaster)),
                        g_array_new(FALSE, TRUE, sizeof(Roll))};
}

void carom_balls_free(CaromBalls *balls)
{
    g_array_unref(balls->balls);
    g_array_unref(balls->casters);
    g_array_unref(balls->rolls);
}

/* `q`, and then a turn about `turn` by its length. */
static Quaternion rotate(Quaternion q, CaromVec3 turn)
{
    double angle = sqrt(vec3_dot(turn, turn));
    if (angle == 0)
        return q;
    CaromVec3 a = vec3_add_scaled((CaromVec3){0}, turn, sin(angle / 2) / angle), b = q.axis;
    double real = cos(angle / 2);
    return (Quaternion){vec3_add_scaled(vec3_add_scaled(vec3_cross(a, b), a, q.real), b, real),
                        real * q.real - vec3_dot(a, b)};
}

static void follow(Roll *roll, const CaromFrameBody *body, bool only_spins, bool restart)
{
    if (roll->key != body->object->key || restart) {
        double heading = GOLDEN_ANGLE * body->object->key;
        Quaternion tilted =
            rotate((Quaternion){.real = 1},
                   vec3_above(vec_scale(vec(cos(heading), sin(heading)), START_TILT), 0));
        *roll = (Roll){tilted, body->motion.position, 0, body->object->key, false};
    }
    CaromVec moved = only_spins ? vec(0, 0) : vec_sub(body->motion.position, roll->position);
    CaromVec3 turn = vec3_above(vec_scale(vec_perp(moved), 1 / body->object->radius),
                                body->motion.angle - roll->angle);
    *roll = (Roll){rotate(roll->rotation, turn), body->motion.position, body->motion.angle,
                   body->object->key, false};
}

static int compare_balls(const void *a, const void *b)
{
    float first = ((const CaromBall *)a)->order, second = ((const CaromBall *)b)->order;
    return (first < second) - (first > second);
}

void carom_balls_update(CaromBalls *balls, const CaromTableLayout *layout,
                        const CaromCamera *camera, const CaromFrame *frame, CaromColorBy color_by)
{
    g_array_set_size(balls->balls, 0);
    g_array_set_size(balls->casters, 0);
    CaromKey scene_keys = carom_scene_get_next_key(frame->scene);
    g_array_set_size(balls->rolls, scene_keys + (frame->emitted_count ? EMITTED_ROLLS : 0));
    for (size_t i = 0; i < frame->joint_count; i++)
        for (int end = 0; end < 2; end++)
            g_array_index(balls->rolls, Roll, frame->joints[i].object->links[end]).jointed = true;
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *body = &frame->bodies[i];
        if (!carom_table_layout_is_ball(layout, body->object))
            continue;
        CaromKey key = body->object->key;
        Roll *roll = &g_array_index(
            balls->rolls, Roll, carom_key_is_emitted(key) ? scene_keys + key % EMITTED_ROLLS : key);
        /* On a board a ball runs along the walls, and a joint would not let one roll. */
        follow(roll, body, layout->upright || roll->jointed, frame->time == 0);

        CaromVec at = carom_table_from_world(layout, body->motion.position);
        double radius = carom_table_layout_get_half_height(layout, body->object);
        CaromVec3 from_eye = vec3_add_scaled(vec3_above(at, radius), camera->eye, -1);
        Quaternion q = roll->rotation;
        /* Sort by tangent length: distance misorders spheres of different sizes. */
        CaromBall ball = {
            (float)at.x,
            (float)at.y,
            (float)radius,
            (float)(vec3_dot(from_eye, from_eye) - radius * radius),
            {(float)q.axis.x, (float)q.axis.y, (float)q.axis.z, (float)q.real},
            carom_rgb(carom_scene_analysis_get_body_color(&layout->analysis, body, color_by)),
            0};
        CaromShadowCaster caster = {ball.x,      ball.y,          ball.x, ball.y,
                                    ball.radius, 2 * ball.radius, 1,      0};
        g_array_append_val(balls->balls, ball);
        g_array_append_val(balls->casters, caster);
    }
    /* Their soft edges blend with what is behind, so that must be drawn first. */
    g_array_sort(balls->balls, compare_balls);
}
