/* Joints, drawn over the bodies. Each part has a thin edge in the background's colour, so that it
 * shows on a body of any colour. */
#include "joint-figure.h"
#include "layers.h"
#include "trace.h"

#include <glib.h>

/* In pixels. */
#define LEAST_PIN_RADIUS 1.5
#define MAX_PIN_RADIUS 6.0
#define EDGE_WIDTH 1.0
#define MOUNT_MARGIN 2.5
#define STOP_LENGTH 6.0
#define MARK_GAP 3.5
/* A pin's radius as a share of its body's half thickness. */
#define PIN_SHARE 0.55
#define EDGE_ALPHA 0.7
#define MARK_ALPHA 0.55
#define HOVER_ALPHA 0.3

typedef struct {
    const CaromDrawContext *context;
    CaromJointFigure figure;
    uint32_t color;
    double pin;       /* A radius. */
    CaromStyle mark;  /* Transparent unless it is selected or hovered. */
    CaromVec ends[2]; /* Of the path, on screen. */
} JointPainter;

static void stroke_path(const JointPainter *painter, CaromStyle style, double dash)
{
    const CaromDrawContext *context = painter->context;
    const CaromLinkPath *path = &painter->figure.path;
    if (path->count == 2 && dash == 0) {
        carom_draw_context_draw_line(context, painter->ends[0], painter->ends[1], style);
        return;
    }
    carom_trace_points(context->canvas, &context->picture->viewport, path->points, path->count,
                       false);
    carom_canvas_stroke(context->canvas, style, dash, CAROM_CAP_ROUND);
}

static void draw_path(const JointPainter *painter, double width, double dash)
{
    CaromStyle mark = painter->mark;
    mark.width = width + 2 * MARK_GAP;
    if (mark.alpha > 0)
        stroke_path(painter, mark, 0);
    else if (dash == 0 && painter->pin > LEAST_PIN_RADIUS)
        stroke_path(
            painter,
            (CaromStyle){painter->context->palette->background, EDGE_ALPHA, width + 2 * EDGE_WIDTH},
            0);
    stroke_path(painter, (CaromStyle){painter->color, 1, width}, dash);
}

static void draw_disc(const JointPainter *painter, CaromVec centre, double radius, uint32_t color,
                      double alpha)
{
    carom_draw_context_draw_dot(painter->context, centre, (CaromStyle){color, alpha, 2 * radius});
}

/* A wide line with flat ends is a rectangle at any angle. `along` is a unit vector. */
static void draw_plate(const JointPainter *painter, CaromVec centre, CaromVec along,
                       CaromVec half_size, uint32_t color)
{
    carom_draw_context_draw_line(painter->context, vec_add_scaled(centre, along, -half_size.x),
                                 vec_add_scaled(centre, along, half_size.x),
                                 (CaromStyle){color, 1, 2 * half_size.y});
}

static void draw_block(const JointPainter *painter, CaromVec centre, CaromVec along,
                       CaromVec half_size)
{
    draw_plate(painter, centre, along, vec_add(half_size, vec(EDGE_WIDTH, EDGE_WIDTH)),
               painter->context->palette->background);
    draw_plate(painter, centre, along, half_size, painter->color);
}

/* Where a joint is fixed to the world: a square that looks like a wall. */
static void draw_mount(const JointPainter *painter, CaromVec centre)
{
    const CaromPalette *palette = painter->context->palette;
    double half = painter->pin + MOUNT_MARGIN;
    draw_plate(painter, centre, vec(1, 0), vec(half + EDGE_WIDTH, half + EDGE_WIDTH),
               palette->wall);
    draw_plate(painter, centre, vec(1, 0), vec(half, half), palette->wall_fill);
}

static void draw_pin(const JointPainter *painter, CaromVec centre, double radius)
{
    draw_disc(painter, centre, radius + EDGE_WIDTH, painter->context->palette->background,
              EDGE_ALPHA);
    draw_disc(painter, centre, radius, painter->color, 1);
}

static void mark_point(const JointPainter *painter, CaromVec centre)
{
    double radius = (painter->pin + MOUNT_MARGIN) * sqrt(2) + MARK_GAP;
    if (painter->mark.alpha > 0)
        draw_disc(painter, centre, radius, painter->mark.color, painter->mark.alpha);
}

/* A ring. */
static void draw_hinge(const JointPainter *painter)
{
    mark_point(painter, painter->ends[0]);
    if (painter->figure.on_world)
        draw_mount(painter, painter->ends[0]);
    draw_pin(painter, painter->ends[0], painter->pin);
    if (painter->pin > LEAST_PIN_RADIUS)
        draw_disc(painter, painter->ends[0], 0.45 * painter->pin,
                  painter->context->palette->background, 1);
}

static CaromVec get_axis_on_screen(const CaromFrameJoint *joint)
{
    return vec(cos(joint->axis), -sin(joint->axis));
}

/* A carriage on a rail, with a stop at each limit. A rail that lacks one is dashed. */
static void draw_slider(const JointPainter *painter, const CaromFrameJoint *joint)
{
    const bool limited[] = {isfinite(joint->object->joint.min), isfinite(joint->object->joint.max)};
    CaromVec axis = get_axis_on_screen(joint);
    CaromVec centre = carom_draw_context_project(painter->context, joint->state.anchor_a);
    mark_point(painter, centre);
    draw_path(painter, 1.5, limited[0] && limited[1] ? 0 : 4);
    for (int end = 0; end < 2; end++)
        if (limited[end])
            draw_block(painter, painter->ends[end], axis, vec(1, STOP_LENGTH));
    draw_block(painter, centre, axis, vec(1.7 * painter->pin, 0.8 * painter->pin));
}

/* A diamond on each body, joined by a dotted line. */
static void draw_weld(const JointPainter *painter, const CaromFrameJoint *joint)
{
    CaromVec axis = get_axis_on_screen(joint);
    CaromVec diagonal = vec_scale(vec_add(axis, vec_perp(axis)), sqrt(0.5));
    if (!painter->figure.on_world)
        draw_path(painter, 1.5, 1);
    for (int end = 0; end < (painter->figure.on_world ? 1 : 2); end++) {
        mark_point(painter, painter->ends[end]);
        if (painter->figure.on_world)
            draw_mount(painter, painter->ends[end]);
        draw_block(painter, painter->ends[end], diagonal,
                   vec(0.75 * painter->pin, 0.75 * painter->pin));
    }
}

static void draw_link(const JointPainter *painter, double width)
{
    if (painter->figure.on_world)
        draw_mount(painter, painter->ends[1]);
    draw_path(painter, width, 0);
    for (int end = 0; end < 2; end++)
        draw_pin(painter, painter->ends[end], MAX(0.65 * painter->pin, width / 2 + 0.5));
}

static void draw_joint(const CaromDrawContext *context, const CaromFrameJoint *joint)
{
    JointPainter painter;
    painter.context = context;
    carom_joint_figure_init(&painter.figure, context->picture->frame, joint);
    const CaromLinkPath *path = &painter.figure.path;
    unsigned marks = context->marks ? context->marks[joint->object->key] : 0;
    painter.color = carom_joint_get_draw_color(joint->object, context->palette);
    painter.pin = CLAMP(PIN_SHARE * painter.figure.thickness * context->picture->viewport.zoom,
                        LEAST_PIN_RADIUS, MAX_PIN_RADIUS);
    painter.mark = (CaromStyle){context->palette->accent, 0, 0};
    if (marks)
        painter.mark.alpha = marks & CAROM_MARK_SELECTED ? MARK_ALPHA : HOVER_ALPHA;
    painter.ends[0] = carom_draw_context_project(context, path->points[0]);
    painter.ends[1] = carom_draw_context_project(context, path->points[path->count - 1]);

    switch (carom_joint_get_type(joint->object)) {
    case CAROM_HINGE:
        draw_hinge(&painter);
        break;
    case CAROM_SLIDER:
        draw_slider(&painter, joint);
        break;
    case CAROM_WELD:
        draw_weld(&painter, joint);
        break;
    case CAROM_ROD:
        draw_link(&painter, CLAMP(0.55 * painter.pin, 1.5, 3));
        break;
    case CAROM_ROPE:
    case CAROM_SPRING:
        draw_link(&painter, CLAMP(0.35 * painter.pin, 1, 1.75));
        break;
    }
    if (painter.figure.has_motor)
        carom_layer_draw_motor(context, joint, painter.pin);
}

void carom_layer_draw_joints(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    /* Pins go over the links that meet at them. */
    for (int two_ends = 1; two_ends >= 0; two_ends--)
        for (size_t i = 0; i < frame->joint_count; i++)
            if (carom_joint_has_two_ends(frame->joints[i].object) == two_ends)
                draw_joint(context, &frame->joints[i]);
}
