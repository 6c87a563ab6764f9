/* Builds the meshes of the table, its walls and the bodies that are not balls. */
#include "table-meshes.h"

#include "draw/conveyors.h"
#include "pinned-bodies.h"
#include "scene/flatten.h"
#include "scene/groups.h"

/* Lengths are in table units, where the table's longer side is 1. */
#define TABLE_THICKNESS 0.04
#define TABLE_CORNER 0.028
#define TABLE_BEVEL 0.006
#define TRIM_WIDTH 0.022
#define TRIM_HEIGHT 0.002
#define CORNER_STEPS 8
#define ROUND_TABLE_STEPS 16
/* Finer outlines are thinned out, as the cost of a face grows with the square of its points. */
#define MAX_OUTLINE_POINTS 2000
/* Pegs up to this many ball radii are steel pins. */
#define LARGEST_PIN 1.5
#define WHEEL_DOTS 3
/* Conveyors' chevrons are spaced as on a canvas that shows the table this many pixels long. */
#define CHEVRON_SCALE 800.0
#define CHEVRON_LENGTH 0.007
#define CHEVRON_RADIUS 0.0014

static const CaromMaterial wood = {0x5a2f19, 0.42f, 0, 1};
static const CaromMaterial lacquer = {0xa9afbe, 0.5f, 0.1f, 0};
static const CaromMaterial ivory = {0xece8dc, 0.5f, 0, 0};
static const CaromMaterial amber = {0xe8820c, 0.6f, 0, 0};

/* Positive for a counter-clockwise outline. */
static double get_area(const CaromVec *points, size_t count)
{
    double area = 0;
    for (size_t i = 2; i < count; i++)
        area += vec_cross(vec_sub(points[i - 1], points[0]), vec_sub(points[i], points[0])) / 2;
    return area;
}

static double get_perimeter(const CaromVec *points, size_t count)
{
    double perimeter = 0;
    for (size_t i = 0; i < count; i++)
        perimeter += vec_distance(points[i], points[(i + 1) % count]);
    return perimeter;
}

/* In table coordinates, and counter-clockwise if it is closed. */
static GArray *new_outline(const CaromTableLayout *layout, const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_DISC)
        return carom_outline_new_circle(carom_table_from_world(layout, shape->pose.position),
                                        shape->radius / layout->length);
    size_t count = carom_shape_flatten(shape, CAROM_FINE_SEGMENTS, NULL);
    g_autofree CaromVec *flat = g_new(CaromVec, count);
    carom_shape_flatten(shape, CAROM_FINE_SEGMENTS, flat);
    bool backwards = shape->closed && get_area(flat, count) < 0;
    double spacing = count > MAX_OUTLINE_POINTS
                         ? get_perimeter(flat, count) / layout->length / MAX_OUTLINE_POINTS
                         : 0;
    GArray *points = carom_outline_new();
    for (size_t i = 0; i < count; i++) {
        CaromVec point = carom_table_from_world(layout, flat[backwards ? count - 1 - i : i]);
        if (i == 0 ||
            vec_distance(point, g_array_index(points, CaromVec, points->len - 1)) > spacing)
            g_array_append_val(points, point);
    }
    if (shape->closed && points->len > 1 &&
        vec_equal(g_array_index(points, CaromVec, 0),
                  g_array_index(points, CaromVec, points->len - 1)))
        g_array_set_size(points, points->len - 1);
    return points;
}

/* Walls have no thickness, so a rail is only as wide as hides behind a ball that touches it. */
static void add_rail(CaromMesh *mesh, const CaromTableLayout *layout, CaromContour contour,
                     CaromMaterial material)
{
    double height = layout->rail_height, half = CLAMP(0.22 * layout->ball_radius, 0.0011, 0.0035);
    const CaromProfilePoint profile[] = {{half, 0, 1},
                                         {half, height - half, 0.97},
                                         {half / 2, height, 0.3},
                                         {-half / 2, height, -0.3},
                                         {-half, height - half, -0.97},
                                         {-half, 0, -1}};
    if (contour.count > 1) {
        carom_mesh_add_sweep(mesh, contour, profile, G_N_ELEMENTS(profile), material);
        carom_mesh_add_shadow_casters(mesh, contour, half, height);
    }
    if (!contour.closed || contour.count == 1) {
        carom_mesh_add_peg(mesh, contour.points[0], half, height, material);
        carom_mesh_add_peg(mesh, contour.points[contour.count - 1], half, height, material);
    }
}

static void add_wall(CaromMesh *mesh, const CaromTableLayout *layout, const CaromObject *wall)
{
    bool solid = carom_scene_analysis_is_solid(&layout->analysis, wall);
    CaromShape shape = carom_object_get_shape(wall);
    if (solid && shape.type == CAROM_SHAPE_DISC) {
        double radius = shape.radius / layout->length;
        carom_mesh_add_peg(
            mesh, carom_table_from_world(layout, shape.pose.position), radius, layout->rail_height,
            carom_material_paint(radius < LARGEST_PIN * layout->ball_radius ? carom_material_steel
                                                                            : lacquer,
                                 wall->color));
        return;
    }
    g_autoptr(GArray) points = new_outline(layout, &shape);
    CaromContour contour = carom_contour_of(points, shape.closed);
    if (!solid || contour.count < 3) {
        add_rail(mesh, layout, contour, carom_material_paint(lacquer, wall->color));
        return;
    }
    double half_thickness =
        get_area(contour.points, contour.count) / get_perimeter(contour.points, contour.count);
    carom_mesh_add_prism(mesh, contour, false, layout->rail_height,
                         fmin(0.25 * layout->rail_height, 0.3 * half_thickness),
                         carom_material_paint(lacquer, wall->color));
    carom_mesh_add_shadow_casters(mesh, contour, 0, layout->rail_height);
}

/* `inset` from the table's edge. Few `corner_steps` spare a software renderer long thin triangles.
 */
static GArray *new_table_outline(const CaromTableLayout *layout, double inset, int corner_steps)
{
    GArray *points = carom_outline_new();
    if (layout->room && carom_object_is_disc(layout->room)) {
        CaromVec centre = carom_table_from_world(layout, layout->room->motion.position);
        double radius =
            fmax(0.5, layout->room->radius / layout->length + vec_length(centre) + TABLE_CORNER);
        int steps = ROUND_TABLE_STEPS * (corner_steps + 2);
        carom_outline_add_arc(points, centre, radius - inset, 0, 2 * CAROM_PI / steps, steps);
        return points;
    }
    static const CaromVec quadrants[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    double corner = corner_steps > 0 ? TABLE_CORNER - inset : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(quadrants); i++) {
        CaromVec centre = vec(quadrants[i].x * (layout->half_size.x - inset - corner),
                              quadrants[i].y * (layout->half_size.y - inset - corner));
        carom_outline_add_arc(points, centre, corner, (double)i * CAROM_PI / 2,
                              CAROM_PI / 2 / MAX(corner_steps, 1), corner_steps + 1);
    }
    return points;
}

static void add_trim(CaromMesh *mesh, const CaromTableLayout *layout, double height)
{
    const CaromProfilePoint profile[] = {{-TRIM_WIDTH, height, 0},
                                         {-TABLE_BEVEL, height, 0},
                                         {-0.3 * TABLE_BEVEL, height - 0.3 * TABLE_BEVEL, 0.7},
                                         {0, height - TABLE_BEVEL, 1},
                                         {0, -TABLE_THICKNESS, 1}};
    g_autoptr(GArray) edge = new_table_outline(layout, 0, CORNER_STEPS);
    carom_mesh_add_sweep(mesh, carom_contour_of(edge, true), profile, G_N_ELEMENTS(profile), wood);
}

/* The room's wall is the table's own cushion, and wood fills all that lies outside it. */
static void add_room(CaromMesh *mesh, const CaromTableLayout *layout, CaromContour top,
                     uint32_t cloth_color)
{
    CaromShape shape = carom_object_get_shape(layout->room);
    g_autoptr(GArray) points = new_outline(layout, &shape);
    CaromContour room = carom_contour_of(points, true);
    bool is_cloth = !layout->upright && layout->room->color == CAROM_COLOR_AUTO;
    double height = layout->rail_height, width = is_cloth ? 0.013 : 0.004, lip = 0.0012;
    const CaromProfilePoint profile[] = {{0, 0, -1},
                                         {0, height - lip, -0.97},
                                         {1.5 * lip, height + lip, -0.15},
                                         {width, height + lip, 0},
                                         {width + lip, height, 0.8}};
    CaromMaterial cushion = is_cloth
                                ? (CaromMaterial){cloth_color, 1, 0, 0}
                                : carom_material_paint(carom_material_brass, layout->room->color);
    carom_mesh_add_sweep(mesh, room, profile, G_N_ELEMENTS(profile), cushion);
    const CaromContour contours[] = {top, room};
    carom_mesh_add_face(mesh, contours, G_N_ELEMENTS(contours), height, wood);
    carom_mesh_add_shadow_casters(mesh, room, 0, height);
}

void carom_table_meshes_add_fixed(CaromMesh *cloth, CaromMesh *solids,
                                  const CaromTableLayout *layout, const CaromFrame *frame,
                                  uint32_t cloth_color)
{
    /* Its edge hides under the trim. */
    g_autoptr(GArray) top = new_table_outline(layout, TRIM_WIDTH / 2, 0);
    carom_mesh_add_convex_face(cloth, carom_contour_of(top, true), 0, (CaromMaterial){0});
    if (layout->room && !carom_object_is_hidden(layout->room, frame->scene))
        add_room(solids, layout, carom_contour_of(top, true), cloth_color);
    add_trim(solids, layout, layout->room ? layout->rail_height : TRIM_HEIGHT);
    for (size_t i = 0; i < frame->wall_count; i++)
        if (frame->walls[i] != layout->room)
            add_wall(solids, layout, frame->walls[i]);
}

/* They show how it turns. */
static void add_wheel_dots(CaromMesh *mesh, const CaromTableLayout *layout, const CaromShape *wheel,
                           double height)
{
    double radius = wheel->radius / layout->length;
    for (int i = 0; i < WHEEL_DOTS; i++) {
        CaromVec arm = carom_vec_rotate(vec(0.62 * radius, 0),
                                        wheel->pose.angle + 2 * CAROM_PI * i / WHEEL_DOTS);
        g_autoptr(GArray) dot = carom_outline_new_circle(
            vec_add(carom_table_from_world(layout, wheel->pose.position), arm), 0.14 * radius);
        carom_mesh_add_convex_face(mesh, carom_contour_of(dot, true), height + 0.02 * radius,
                                   ivory);
    }
}

void carom_table_meshes_add_blocks(CaromMesh *mesh, const CaromTableLayout *layout,
                                   const CaromFrame *frame, CaromColorBy color_by)
{
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *body = &frame->bodies[i];
        if (carom_table_layout_is_ball(layout, body->object))
            continue;
        CaromShape shape = carom_frame_body_get_shape(body);
        g_autoptr(GArray) points = new_outline(layout, &shape);
        CaromContour contour = carom_contour_of(points, true);
        double height = 2 * carom_table_layout_get_half_height(layout, body->object);
        double bevel = 0.07 * carom_body_get_own_height(body->object) / layout->length;
        /* A negative roughness stands for the one that the user chose for bodies. */
        CaromMaterial material = {
            carom_scene_analysis_get_body_color(&layout->analysis, body, color_by), -1, 0, 0};
        carom_mesh_add_prism(mesh, contour, shape.type != CAROM_SHAPE_PATH, height, bevel,
                             material);
        carom_mesh_add_shadow_casters(mesh, contour, 0, height);
        if (shape.type == CAROM_SHAPE_DISC)
            add_wheel_dots(mesh, layout, &shape, height);
    }
}

typedef struct {
    CaromMesh *mesh;
    const CaromTableLayout *layout;
} ChevronTarget;

static void add_chevron(CaromVec point, CaromVec heading, const void *data)
{
    const ChevronTarget *target = data;
    CaromVec centre = carom_table_from_world(target->layout, point);
    CaromVec half = vec_scale(heading, CHEVRON_LENGTH / 2), back = vec_sub(centre, half);
    double z = target->layout->rail_height + 2 * CHEVRON_RADIUS;
    for (int side = -1; side <= 1; side += 2) {
        const CaromVec3 arm[] = {vec3_above(vec_add_scaled(back, vec_perp(half), 1.6 * side), z),
                                 vec3_above(vec_add(centre, half), z)};
        carom_mesh_add_tube(target->mesh, arm, G_N_ELEMENTS(arm), CHEVRON_RADIUS, amber);
    }
}

void carom_table_meshes_add_conveyors(CaromMesh *mesh, const CaromTableLayout *layout,
                                      const CaromFrame *frame)
{
    CaromChevrons chevrons = {
        carom_bounds_around(layout->origin, vec_scale(layout->half_size, layout->length)),
        CHEVRON_SCALE / layout->length, add_chevron, &(ChevronTarget){mesh, layout}};
    for (size_t i = 0; layout->analysis.has_conveyors && i < frame->wall_count; i++)
        carom_conveyor_place_chevrons(frame->walls[i], frame->time, &chevrons);
}
