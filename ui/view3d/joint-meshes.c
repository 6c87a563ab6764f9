/* Gives each joint's flat figure a height at which it clears its bodies. */
#include "joint-meshes.h"

#include "draw/joint-figure.h"
#include "draw/layers.h"

/* In table units. */
#define LEAST_PIN 0.003
#define LARGEST_PIN 0.006
#define LEAST_WIRE 0.0008
/* A pin's radius as a share of its body's half thickness. */
#define PIN_SHARE 0.4
/* The rest are in pin radii. */
#define MOUNT_RADIUS 2.2
#define MOTOR_RADIUS 1.7
#define ROD_RADIUS 0.45
#define ROPE_RADIUS 0.3
#define SPRING_RADIUS 0.24
/* With more joints than this, ropes and springs are straight and links have no pins. */
#define MAX_DETAILED_JOINTS 500
#define MARK_SHARE 0.5

typedef struct {
    CaromMesh *mesh;
    const CaromTableLayout *layout;
    const CaromFrameJoint *joint;
    CaromJointFigure figure;
    const CaromFrameBody *bodies[2]; /* The world is NULL. */
    CaromVec ends[2];                /* Of the figure's path, on the table. */
    double pin;                      /* A radius. */
    CaromMaterial material;
    bool detailed;
} Builder;

static double get_top(const Builder *builder, int end)
{
    const CaromFrameBody *body = builder->bodies[end];
    return body ? 2 * carom_table_layout_get_half_height(builder->layout, body->object) : 0;
}

static double get_higher_top(const Builder *builder)
{
    return fmax(get_top(builder, 0), get_top(builder, 1));
}

/* Its head stands out above `z`. */
static void add_pin(const Builder *builder, CaromVec at, double z)
{
    carom_mesh_add_peg(builder->mesh, at, builder->pin, z + builder->pin, builder->material);
}

/* A foot on the table, where a joint is fixed to the world. */
static void add_mount(const Builder *builder, CaromVec at)
{
    carom_mesh_add_peg(builder->mesh, at, MOUNT_RADIUS * builder->pin, builder->pin / 2,
                       builder->material);
}

/* A pin through both bodies, in a brass collar if a motor drives it. */
static void add_axle(const Builder *builder, CaromVec at, double z)
{
    if (builder->figure.has_motor)
        carom_mesh_add_peg(builder->mesh, at, MOTOR_RADIUS * builder->pin, z + builder->pin / 2,
                           carom_material_brass);
    add_pin(builder, at, z);
}

/* The figure's path, rising evenly from one height to the other. `radius` is in pin radii. */
static void add_wire(const Builder *builder, double radius, double from_z, double to_z)
{
    const CaromLinkPath *path = &builder->figure.path;
    CaromVec span = vec_sub(builder->ends[1], builder->ends[0]);
    double square = vec_dot(span, span);
    CaromVec3 points[CAROM_MAX_LINK_POINTS];
    for (uint32_t i = 0; i < path->count; i++) {
        CaromVec point = carom_table_from_world(builder->layout, path->points[i]);
        double share = square > 0 ? vec_dot(vec_sub(point, builder->ends[0]), span) / square : 0;
        points[i] = vec3_above(point, from_z + CLAMP(share, 0, 1) * (to_z - from_z) +
                                          path->heights[i] / builder->layout->length);
    }
    carom_mesh_add_wire(builder->mesh, points, path->count, fmax(radius * builder->pin, LEAST_WIRE),
                        builder->material);
}

static void add_hinge(const Builder *builder)
{
    if (builder->figure.on_world)
        add_mount(builder, builder->ends[0]);
    add_axle(builder, builder->ends[0], get_higher_top(builder));
}

/* A rail through the body and over its partner, with a post at each limit. */
static void add_slider(const Builder *builder)
{
    const CaromJointValues *values = &builder->joint->object->joint;
    const bool limited[] = {isfinite(values->min), isfinite(values->max)};
    double z = fmax(get_top(builder, 0) / 2, get_top(builder, 1) + builder->pin);
    add_wire(builder, ROD_RADIUS, z, z);
    for (int end = 0; end < 2; end++)
        if (limited[end])
            add_pin(builder, builder->ends[end], z);
    add_axle(builder, carom_table_from_world(builder->layout, builder->joint->state.anchor_a),
             fmax(z, get_top(builder, 0)));
}

/* A square bolt in each body, and a bar between them. */
static void add_weld(const Builder *builder)
{
    double z = get_higher_top(builder) + builder->pin;
    for (int end = 0; end < (builder->figure.on_world ? 1 : 2); end++) {
        CaromVec corners[4];
        for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
            corners[i] = vec_add(builder->ends[end],
                                 carom_vec_rotate(vec(1.3 * builder->pin, 0),
                                                  builder->joint->axis + (double)i * CAROM_PI / 2));
        carom_mesh_add_prism(builder->mesh, (CaromContour){corners, G_N_ELEMENTS(corners), true},
                             true, z + builder->pin, builder->pin / 4, builder->material);
    }
    if (!builder->figure.on_world)
        add_wire(builder, ROD_RADIUS, z, z);
}

/* A link aims at the middle of a ball, and a rope or spring at that of a block's side, if it is
 * tied there. Otherwise it lies over the block. */
static bool meets_at_half_height(const Builder *builder, int end)
{
    const CaromTableLayout *layout = builder->layout;
    if (carom_table_layout_is_ball(layout, builder->bodies[end]->object))
        return true;
    CaromShape shape = carom_frame_body_get_shape(builder->bodies[end]);
    CaromVec anchor = carom_table_to_world(layout, builder->ends[end]);
    return carom_joint_get_type(builder->joint->object) != CAROM_ROD &&
           carom_shape_get_distance(&shape, anchor) > -builder->pin * layout->length;
}

static void add_link(const Builder *builder, double radius)
{
    const CaromLinkPath *path = &builder->figure.path;
    double clearance = builder->pin, z[2] = {0, 0};
    for (uint32_t i = 0; i < path->count; i++)
        clearance = fmax(clearance, builder->pin - path->heights[i] / builder->layout->length);
    for (int end = 0; end < 2; end++) {
        double top = get_top(builder, end);
        z[end] = !builder->bodies[end]                ? z[0]
                 : meets_at_half_height(builder, end) ? fmax(top / 2, clearance)
                                                      : top + clearance;
        if (builder->detailed)
            add_pin(builder, builder->ends[end], z[end]);
    }
    if (builder->detailed && builder->figure.on_world)
        add_mount(builder, builder->ends[1]);
    add_wire(builder, radius, z[0], z[1]);
}

static CaromMaterial choose_material(const CaromObject *joint, unsigned marks)
{
    const CaromPalette *palette = carom_palette_get(CAROM_THEME_DARK);
    CaromMaterial material = carom_material_steel;
    if (carom_joint_get_type(joint) == CAROM_ROPE)
        material = (CaromMaterial){carom_joint_get_draw_color(joint, palette), 1, 0, 0};
    material = carom_material_paint(material, joint->color);
    if (!marks)
        return material;
    return carom_material_paint(
        material,
        carom_paint_mix(material.color, carom_mark_get_color(palette, marks), MARK_SHARE));
}

static void add_joint(Builder *builder, const CaromFrame *frame)
{
    const CaromObject *joint = builder->joint->object;
    CaromLinkPath *path = &builder->figure.path;
    carom_joint_figure_init(&builder->figure, frame, builder->joint);
    if (!builder->detailed)
        carom_link_path_set_straight(path, path->points[0], path->points[path->count - 1]);
    for (int end = 0; end < 2; end++) {
        builder->bodies[end] = carom_frame_find_body(frame, joint->links[end]);
        builder->ends[end] =
            carom_table_from_world(builder->layout, path->points[end ? path->count - 1 : 0]);
    }
    builder->pin = CLAMP(PIN_SHARE * builder->figure.thickness / builder->layout->length, LEAST_PIN,
                         LARGEST_PIN);
    switch (carom_joint_get_type(joint)) {
    case CAROM_HINGE:
        add_hinge(builder);
        break;
    case CAROM_SLIDER:
        add_slider(builder);
        break;
    case CAROM_WELD:
        add_weld(builder);
        break;
    case CAROM_ROD:
        add_link(builder, ROD_RADIUS);
        break;
    case CAROM_ROPE:
        add_link(builder, ROPE_RADIUS);
        break;
    case CAROM_SPRING:
        add_link(builder, SPRING_RADIUS);
        break;
    }
}

void carom_joint_meshes_add(CaromMesh *mesh, const CaromTableLayout *layout,
                            const CaromPicture *picture)
{
    const CaromFrame *frame = picture->frame;
    g_autofree uint8_t *marks = frame->joint_count > 0 ? carom_marks_new(picture) : NULL;
    Builder builder = {
        .mesh = mesh, .layout = layout, .detailed = frame->joint_count <= MAX_DETAILED_JOINTS};
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromObject *joint = frame->joints[i].object;
        builder.joint = &frame->joints[i];
        builder.material = choose_material(joint, marks ? marks[joint->key] : 0);
        add_joint(&builder, frame);
    }
}
