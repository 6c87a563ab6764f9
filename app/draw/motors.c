/* A motor's arrow, which shows the way that it drives, and the keys that work it. */
#include "layers.h"
#include "scene/motor-keys.h"
#include "trace.h"

#include <glib.h>

/* In pixels. */
#define ARROW_GAP 7.0
#define ARROW_WIDTH 1.5
#define EDGE_WIDTH 1.0
#define HEAD_LENGTH 4.0
#define STRAIGHT_HALF_LENGTH 11.0
#define LABEL_GAP 10.0
#define MAX_WHEEL_RADIUS 40.0
#define ARC_SWEEP (1.45 * CAROM_PI)
#define ARROW_SEGMENTS 16
#define EDGE_ALPHA 0.75

/* On screen, in the direction of a positive speed. */
typedef struct {
    CaromVec points[ARROW_SEGMENTS + 1];
    bool has_head[2]; /* At its start and at its end. A brake has neither. */
} Arrow;

/* A hinge's arrow turns with it, which shows the motor running. */
static Arrow make_arrow(const CaromFrameJoint *joint, CaromVec centre, double radius)
{
    const CaromJointValues *motor = &joint->object->joint;
    bool both_ways = motor->shuttle || motor->reverse_key != 0;
    double speed = motor->motor_speed != 0 ? motor->motor_speed : motor->idle_speed;
    Arrow arrow = {
        .has_head = {both_ways ? speed != 0 : speed < 0, both_ways ? speed != 0 : speed > 0}};
    for (int i = 0; i <= ARROW_SEGMENTS; i++) {
        double share = (double)i / ARROW_SEGMENTS;
        CaromVec arm = carom_joint_get_type(joint->object) == CAROM_HINGE
                           ? carom_vec_rotate(vec(radius, 0), joint->axis + joint->state.position +
                                                                  share * ARC_SWEEP)
                           : carom_vec_rotate(vec((2 * share - 1) * STRAIGHT_HALF_LENGTH, radius),
                                              joint->axis);
        arrow.points[i] = vec(centre.x + arm.x, centre.y - arm.y);
    }
    return arrow;
}

static void stroke_arrow(CaromCanvas *canvas, const Arrow *arrow, CaromStyle style)
{
    const CaromVec *points = arrow->points;
    carom_canvas_move_to(canvas, points[0]);
    for (int i = 1; i <= ARROW_SEGMENTS; i++)
        carom_canvas_line_to(canvas, points[i]);
    for (int end = 0; end < 2; end++) {
        CaromVec tip = points[end ? ARROW_SEGMENTS : 0];
        CaromVec heading = vec_sub(tip, points[end ? ARROW_SEGMENTS - 1 : 1]);
        if (arrow->has_head[end])
            carom_trace_chevron(canvas, tip, vec_scale(heading, 1 / vec_length(heading)),
                                HEAD_LENGTH);
    }
    carom_canvas_stroke(canvas, style, 0, CAROM_CAP_ROUND);
}

/* Below the motor, or else above it. Left comes before right. */
static void label_keys(const CaromDrawContext *context, const uint32_t keys[2], CaromVec centre,
                       double reach, uint32_t color)
{
    char first[2], second[2];
    g_autofree char *text = g_strdup_printf(
        "%s%s%s", carom_motor_key_get_symbol(MIN(keys[0], keys[1]), first),
        keys[0] && keys[1] ? " " : "", carom_motor_key_get_symbol(MAX(keys[0], keys[1]), second));
    CaromLabel below = {{centre.x, centre.y + reach}, {0.5, 0}, color};
    CaromLabel above = {{centre.x, centre.y - reach}, {0.5, 1}, color};
    if (!carom_labels_add(context->labels, below, text))
        carom_labels_add(context->labels, above, text);
}

/* A label keeps clear of a wheel, and of the road beneath it. */
static double get_wheel_radius(const CaromDrawContext *context, const CaromFrameJoint *joint)
{
    const CaromObject *body =
        carom_scene_find(context->picture->frame->scene, joint->object->links[0]);
    return carom_body_is_disc(body)
               ? fmin(body->radius * context->picture->viewport.zoom, MAX_WHEEL_RADIUS)
               : 0;
}

void carom_layer_draw_motor(const CaromDrawContext *context, const CaromFrameJoint *joint,
                            double pin_radius)
{
    double radius = pin_radius + ARROW_GAP;
    CaromVec anchor = joint->state.anchor_a;
    CaromBounds reach = carom_bounds_grow(context->view, radius / context->picture->viewport.zoom);
    if (!carom_bounds_contain(reach, (CaromBounds){anchor, anchor}))
        return;
    const uint32_t keys[] = {carom_motor_key_from_choice(joint->object->joint.key),
                             carom_motor_key_from_choice(joint->object->joint.reverse_key)};
    const bool *down = context->picture->frame->keys_down;
    const CaromPalette *palette = context->palette;
    uint32_t color = down[keys[0]] || down[keys[1]] ? palette->sensor : palette->text;
    CaromVec centre = carom_draw_context_project(context, anchor);
    Arrow arrow = make_arrow(joint, centre, radius);
    stroke_arrow(context->canvas, &arrow,
                 (CaromStyle){palette->background, EDGE_ALPHA, ARROW_WIDTH + 2 * EDGE_WIDTH});
    stroke_arrow(context->canvas, &arrow, (CaromStyle){color, 1, ARROW_WIDTH});
    if (keys[0] || keys[1])
        label_keys(context, keys, centre,
                   fmax(radius, get_wheel_radius(context, joint)) + LABEL_GAP, color);
}
