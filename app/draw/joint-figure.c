/* Lays out a joint from its state in a frame. */
#include "joint-figure.h"

#define ROPE_COLOR 0xcfa86b
/* A rail without a limit shows this many of its body's radii beyond the travel so far. */
#define OPEN_RAIL_RADII 2.0

/* A bent or slanting bar is much thinner than its bounds, which its area tells. */
static double get_thickness(const CaromShape *shape)
{
    return fmin(carom_shape_get_half_thickness(shape),
                carom_shape_get_area(shape) / (2 * carom_shape_get_outer_radius(shape)));
}

static void set_rail(CaromLinkPath *path, const CaromFrameJoint *slider, double body_radius)
{
    double min = slider->object->joint.min, max = slider->object->joint.max;
    double position = slider->state.position, beyond = OPEN_RAIL_RADII * body_radius;
    double from = isfinite(min) ? min : fmin(position, 0) - beyond;
    double to = isfinite(max) ? max : fmax(position, 0) + beyond;
    CaromVec axis = carom_vec_rotate(vec(1, 0), slider->axis), origin = slider->state.anchor_b;
    carom_link_path_set_straight(path, vec_add_scaled(origin, axis, from),
                                 vec_add_scaled(origin, axis, to));
}

void carom_joint_figure_init(CaromJointFigure *figure, const CaromFrame *frame,
                             const CaromFrameJoint *joint)
{
    const CaromObject *object = joint->object;
    const CaromFrameBody *a = carom_frame_find_body(frame, object->links[0]),
                         *b = carom_frame_find_body(frame, object->links[1]);
    CaromShape shape_a = carom_frame_body_get_shape(a),
               shape_b = b ? carom_frame_body_get_shape(b) : shape_a;
    figure->thickness = fmin(get_thickness(&shape_a), get_thickness(&shape_b));
    figure->reach = carom_shape_get_outer_radius(&shape_a);
    figure->on_world = !b;
    figure->has_motor = carom_joint_can_drive(object) && object->joint.motor_strength > 0;

    CaromLinkPath *path = &figure->path;
    CaromVec from = joint->state.anchor_a, to = joint->state.anchor_b;
    switch (carom_joint_get_type(object)) {
    case CAROM_HINGE:
        carom_link_path_set_straight(path, from, from);
        break;
    case CAROM_SLIDER:
        set_rail(path, joint, figure->reach);
        break;
    case CAROM_WELD:
        carom_link_path_set_straight(path, shape_a.pose.position, shape_b.pose.position);
        break;
    case CAROM_ROD:
        carom_link_path_set_straight(path, from, to);
        break;
    case CAROM_ROPE:
        carom_link_path_set_rope(path, from, to, joint->length,
                                 carom_scene_get_settings(frame->scene)->gravity);
        break;
    case CAROM_SPRING: {
        double area = fmin(carom_shape_get_area(&shape_a), carom_shape_get_area(&shape_b));
        carom_link_path_set_spring(path, from, to,
                                   carom_spring_suggest_diameter(joint->length, area));
        break;
    }
    }
}

double carom_joint_figure_get_distance(const CaromJointFigure *figure, CaromVec point)
{
    CaromShape line = carom_shape_path(figure->path.points, figure->path.count, false);
    return carom_shape_get_distance(&line, point);
}

uint32_t carom_joint_get_draw_color(const CaromObject *joint, const CaromPalette *palette)
{
    if (joint->color != CAROM_COLOR_AUTO)
        return joint->color;
    if (carom_joint_get_type(joint) == CAROM_ROPE)
        return carom_paint_legible(palette, ROPE_COLOR);
    return carom_paint_mix(palette->wall, palette->text, 0.6);
}
