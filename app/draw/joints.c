/* Joints. Each part has a thin edge in the background's colour, so that it shows on a body of any
 * colour. */
#include "joint-figure.h"
#include "layers.h"
#include "trace.h"

#include <glib.h>

/* In pixels. */
#define LEAST_PIN_RADIUS 1.5
#define MAX_PIN_RADIUS 6.0
#define EDGE_WIDTH 1.0
#define MOUNT_MARGIN 2.5
#define LEAST_LINE_WIDTH 0.8
#define MAX_UNJOINED_WIDTH 1.25
#define LEAST_COIL_LENGTH 48.0
#define STOP_LENGTH 6.0
#define MARK_GAP 3.5
/* On a body with a smaller outer radius a joint's symbol shrinks too, or it would hide the body. */
#define FULL_SCALE_REACH 12.0
#define LEAST_SCALE 0.35
#define LEAST_MOTOR_SCALE 0.6
/* Discs this close, in sums of their radii, would hide a link behind them. */
#define LEAST_STRING_LENGTH 1.5
/* A pin's radius as a share of its body's half thickness. */
#define PIN_SHARE 0.55
#define EDGE_ALPHA 0.7
#define MARK_ALPHA 0.55
#define HOVER_ALPHA 0.3

typedef struct {
    const CaromDrawContext *context;
    CaromJointFigure figure;
    uint32_t color;
    double scale;     /* Up to 1. */
    double pin;       /* A radius. */
    double edge;      /* A width. */
    CaromStyle mark;  /* Transparent unless it is selected or hovered. */
    CaromVec ends[2]; /* Of the path, on screen. */
} JointPainter;

static void stroke_path(const JointPainter *painter, CaromStyle style, double dash)
{
    const CaromDrawContext *context = painter->context;
    const CaromLinkPath *path = &painter->figure.path;
    /* The rasteriser is far quicker than cairo, and a thin line needs no joins. */
    bool is_thin = context->raster && style.width <= MAX_UNJOINED_WIDTH;
    if (dash == 0 && (path->count == 2 || is_thin)) {
        CaromVec from = painter->ends[0];
        for (size_t i = 1; i < path->count; i++) {
            CaromVec to = carom_draw_context_project(context, path->points[i]);
            carom_draw_context_draw_line(context, from, to, style);
            from = to;
        }
        return;
    }
    carom_trace_points(context->canvas, &context->picture->viewport, path->points, path->count,
                       false);
    carom_canvas_stroke(context->canvas, style, dash, CAROM_CAP_ROUND);
}

static void draw_path(const JointPainter *painter, double width, double dash, bool has_edge)
{
    width = MAX(width * painter->scale, LEAST_LINE_WIDTH);
    CaromStyle edge = {painter->context->palette->background, EDGE_ALPHA,
                       width + 2 * painter->edge};
    CaromStyle mark = painter->mark;
    mark.width = width + 2 * MARK_GAP;
    if (mark.alpha > 0)
        stroke_path(painter, mark, 0);
    else if (has_edge && painter->pin > LEAST_PIN_RADIUS)
        stroke_path(painter, edge, 0);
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
    draw_plate(painter, centre, along, vec_add(half_size, vec(painter->edge, painter->edge)),
               painter->context->palette->background);
    draw_plate(painter, centre, along, half_size, painter->color);
}

static void draw_mount_layer(const JointPainter *painter, CaromVec centre, bool is_face)
{
    const CaromPalette *palette = painter->context->palette;
    double half = painter->pin + MOUNT_MARGIN * painter->scale + (is_face ? 0 : painter->edge);
    draw_plate(painter, centre, vec(1, 0), vec(half, half),
               is_face ? palette->wall_fill : palette->wall);
}

/* Where a joint is fixed to the world: a square that looks like a wall. */
static void draw_mount(const JointPainter *painter, CaromVec centre)
{
    draw_mount_layer(painter, centre, false);
    draw_mount_layer(painter, centre, true);
}

static void draw_pin(const JointPainter *painter, CaromVec centre, double radius)
{
    draw_disc(painter, centre, radius + painter->edge, painter->context->palette->background,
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
    bool is_whole = limited[0] && limited[1];
    draw_path(painter, 1.5, is_whole ? 0 : 4, is_whole);
    for (int end = 0; end < 2; end++)
        if (limited[end])
            draw_block(painter, painter->ends[end], axis,
                       vec_scale(vec(1, STOP_LENGTH), painter->scale));
    draw_block(painter, centre, axis, vec(1.7 * painter->pin, 0.8 * painter->pin));
}

/* A diamond on each body, joined by a dotted line. */
static void draw_weld(const JointPainter *painter, const CaromFrameJoint *joint)
{
    CaromVec axis = get_axis_on_screen(joint);
    CaromVec diagonal = vec_scale(vec_add(axis, vec_perp(axis)), sqrt(0.5));
    if (!painter->figure.on_world)
        draw_path(painter, 1.5, 1, false);
    for (int end = 0; end < (painter->figure.on_world ? 1 : 2); end++) {
        mark_point(painter, painter->ends[end]);
        if (painter->figure.on_world)
            draw_mount(painter, painter->ends[end]);
        draw_block(painter, painter->ends[end], diagonal,
                   vec(0.75 * painter->pin, 0.75 * painter->pin));
    }
}

static double get_link_width(const JointPainter *painter, const CaromFrameJoint *link)
{
    return carom_joint_get_type(link->object) == CAROM_ROD ? CLAMP(0.55 * painter->pin, 1.5, 3)
                                                           : CLAMP(0.35 * painter->pin, 1.25, 1.75);
}

/* A link that ends only at the centres of discs or on the world goes behind the bodies, as a
 * pendulum's string does. Any other must show where on its bodies it pulls. */
static bool is_string(const CaromDrawContext *context, const CaromFrameJoint *link)
{
    const CaromVec anchors[] = {link->state.anchor_a, link->state.anchor_b};
    double radii = 0;
    for (int end = 0; end < 2; end++) {
        const CaromFrameBody *body =
            carom_frame_find_body(context->picture->frame, link->object->links[end]);
        if (!body)
            continue;
        if (!carom_body_is_disc(body->object) ||
            vec_distance(anchors[end], body->motion.position) > body->object->radius / 100)
            return false;
        radii += body->object->radius;
    }
    return link->length > LEAST_STRING_LENGTH * radii &&
           !carom_draw_context_is_selected(context, link->object);
}

static void draw_link(const JointPainter *painter, const CaromFrameJoint *link)
{
    double width = get_link_width(painter, link);
    if (!is_string(painter->context, link))
        draw_path(painter, width, 0, true);
    for (int end = 0; end < 2 && painter->scale > LEAST_SCALE; end++)
        draw_pin(painter, painter->ends[end],
                 MAX(0.65 * painter->pin, (width / 2 + 0.5) * painter->scale));
}

static void painter_init(JointPainter *painter, const CaromDrawContext *context,
                         const CaromFrameJoint *joint)
{
    painter->context = context;
    carom_joint_figure_init(&painter->figure, context->picture->frame, joint);
    CaromLinkPath *path = &painter->figure.path;
    double zoom = context->picture->viewport.zoom;
    if (carom_joint_get_type(joint->object) == CAROM_SPRING &&
        fmax(joint->length, joint->state.position) * zoom < LEAST_COIL_LENGTH)
        carom_link_path_flatten_spring(path);
    unsigned marks = context->marks ? context->marks[joint->object->key] : 0;
    painter->color = carom_joint_get_draw_color(joint->object, context->palette);
    painter->scale = CLAMP(painter->figure.reach * zoom / FULL_SCALE_REACH, LEAST_SCALE, 1);
    painter->edge = EDGE_WIDTH * painter->scale;
    painter->pin = painter->scale * CLAMP(PIN_SHARE * painter->figure.thickness * zoom,
                                          LEAST_PIN_RADIUS, MAX_PIN_RADIUS);
    painter->mark = (CaromStyle){
        marks & CAROM_MARK_SELECTED ? context->palette->accent : context->palette->text, 0, 0};
    if (marks)
        painter->mark.alpha = marks & CAROM_MARK_SELECTED ? MARK_ALPHA : HOVER_ALPHA;
    painter->ends[0] = carom_draw_context_project(context, path->points[0]);
    painter->ends[1] = carom_draw_context_project(context, path->points[path->count - 1]);
}

static void draw_joint(const CaromDrawContext *context, const CaromFrameJoint *joint)
{
    JointPainter painter;
    painter_init(&painter, context, joint);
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
    case CAROM_ROPE:
    case CAROM_SPRING:
        draw_link(&painter, joint);
        break;
    }
    if (painter.figure.has_motor && painter.scale >= LEAST_MOTOR_SCALE)
        carom_layer_draw_motor(context, joint, painter.pin);
}

void carom_layer_draw_strings(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    JointPainter painter;
    /* Layer by layer, as several links may share a mount. */
    for (int is_face = 0; is_face <= 1; is_face++) {
        for (size_t i = 0; i < frame->joint_count; i++) {
            const CaromFrameJoint *joint = &frame->joints[i];
            if (carom_joint_has_two_ends(joint->object) &&
                joint->object->links[1] == CAROM_NO_KEY) {
                painter_init(&painter, context, joint);
                draw_mount_layer(&painter, painter.ends[1], is_face);
            }
        }
    }
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromFrameJoint *joint = &frame->joints[i];
        if (carom_joint_has_two_ends(joint->object) && is_string(context, joint)) {
            painter_init(&painter, context, joint);
            draw_path(&painter, get_link_width(&painter, joint), 0, false);
        }
    }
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
