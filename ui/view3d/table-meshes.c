/* Builds the meshes of the table, its walls and the bodies that are not balls. */
#include "table-meshes.h"

#include "draw/paint.h"

/* Lengths are in table units, where the table's longer side is 1. */
#define TABLE_THICKNESS 0.04
#define TABLE_CORNER 0.028
#define TABLE_BEVEL 0.006
#define TRIM_WIDTH 0.022
#define TRIM_HEIGHT 0.002
#define CORNER_STEPS 8
#define ROUND_TABLE_STEPS 16
/* How far a drawn circle may fall short of the true one. */
#define ROUNDNESS 6e-5
#define MIN_CIRCLE_STEPS 6
/* Finer outlines are thinned out, as the cost of a face grows with the square of its points. */
#define MAX_OUTLINE_POINTS 2000
/* Pegs up to this many ball radii are steel pins. */
#define LARGEST_PIN 1.5

static const CaromMaterial wood = {0x5a2f19, 0.42f, 0, 1};
static const CaromMaterial brass = {0xc9a35c, 0.42f, 0.6f, 0};
static const CaromMaterial steel = {0xd4d7de, 0.4f, 0.55f, 0};
static const CaromMaterial lacquer = {0xa9afbe, 0.5f, 0.1f, 0};

static CaromContour as_contour(const GArray *points, bool closed)
{
    return (CaromContour){&g_array_index(points, CaromVec, 0), points->len, closed};
}

static GArray *new_points(void)
{
    return g_array_new(FALSE, FALSE, sizeof(CaromVec));
}

static void add_arc(GArray *points, CaromVec centre, double radius, double from, double step,
                    int count)
{
    for (int i = 0; i < count; i++) {
        CaromVec point =
            vec_add_scaled(centre, vec(cos(from + i * step), sin(from + i * step)), radius);
        g_array_append_val(points, point);
    }
}

static GArray *new_circle(CaromVec centre, double radius)
{
    GArray *points = new_points();
    int steps = MAX((int)ceil(CAROM_PI * sqrt(radius / (2 * ROUNDNESS))), MIN_CIRCLE_STEPS);
    add_arc(points, centre, radius, 0, 2 * CAROM_PI / steps, steps);
    return points;
}

static GArray *new_offset(CaromContour contour, double offset)
{
    GArray *points = new_points();
    for (size_t i = 0; i < contour.count; i++) {
        CaromVec point = carom_contour_offset(contour, i, offset);
        g_array_append_val(points, point);
    }
    return points;
}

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
        return new_circle(carom_table_from_world(layout, shape->pose.position),
                          shape->radius / layout->length);
    size_t count = carom_shape_get_vertex_count(shape);
    bool backwards = shape->closed && get_area(shape->points, shape->point_count) < 0;
    double spacing = count > MAX_OUTLINE_POINTS
                         ? get_perimeter(shape->points, count) / layout->length / MAX_OUTLINE_POINTS
                         : 0;
    GArray *points = new_points();
    for (size_t i = 0; i < count; i++) {
        CaromVec point = carom_table_from_world(
            layout, carom_shape_get_vertex(shape, backwards ? count - 1 - i : i));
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

static void add_prism(CaromMesh *mesh, CaromContour contour, bool convex, double height,
                      double bevel, CaromMaterial material)
{
    const CaromProfilePoint profile[] = {
        {0, 0, 1}, {0, height - bevel, 0.97}, {-bevel, height, 0.1}};
    carom_mesh_add_sweep(mesh, contour, profile, G_N_ELEMENTS(profile), material);
    g_autoptr(GArray) points = new_offset(contour, -bevel);
    CaromContour top = as_contour(points, true);
    if (convex)
        carom_mesh_add_convex_face(mesh, top, height, material);
    else
        carom_mesh_add_face(mesh, &top, 1, height, material);
}

static void add_peg(CaromMesh *mesh, CaromVec centre, double radius, double height,
                    CaromMaterial material)
{
    g_autoptr(GArray) points = new_circle(centre, radius);
    add_prism(mesh, as_contour(points, true), true, height, fmin(0.45 * radius, 0.3 * height),
              material);
    carom_mesh_add_shadow_casters(mesh, (CaromContour){&centre, 1, false}, radius, height);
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
        add_peg(mesh, contour.points[0], half, height, material);
        add_peg(mesh, contour.points[contour.count - 1], half, height, material);
    }
}

static CaromMaterial paint(CaromMaterial material, const CaromObject *wall)
{
    if (wall->color != CAROM_COLOR_AUTO) {
        material.color = wall->color;
        material.metal /= 2;
    }
    return material;
}

static void add_wall(CaromMesh *mesh, const CaromTableLayout *layout, const CaromObject *wall)
{
    bool solid = carom_scene_analysis_is_solid(&layout->analysis, wall);
    CaromShape shape = carom_object_get_shape(wall);
    if (solid && shape.type == CAROM_SHAPE_DISC) {
        double radius = shape.radius / layout->length;
        add_peg(mesh, carom_table_from_world(layout, shape.pose.position), radius,
                layout->rail_height,
                paint(radius < LARGEST_PIN * layout->ball_radius ? steel : lacquer, wall));
        return;
    }
    g_autoptr(GArray) points = new_outline(layout, &shape);
    CaromContour contour = as_contour(points, shape.closed);
    if (!solid || contour.count < 3) {
        add_rail(mesh, layout, contour, paint(lacquer, wall));
        return;
    }
    double half_thickness =
        get_area(contour.points, contour.count) / get_perimeter(contour.points, contour.count);
    add_prism(mesh, contour, false, layout->rail_height,
              fmin(0.25 * layout->rail_height, 0.3 * half_thickness), paint(lacquer, wall));
    carom_mesh_add_shadow_casters(mesh, contour, 0, layout->rail_height);
}

/* `inset` from the table's edge. Few `corner_steps` spare a software renderer long thin triangles.
 */
static GArray *new_table_outline(const CaromTableLayout *layout, double inset, int corner_steps)
{
    GArray *points = new_points();
    if (layout->room && carom_object_is_disc(layout->room)) {
        CaromVec centre = carom_table_from_world(layout, layout->room->motion.position);
        double radius =
            fmax(0.5, layout->room->radius / layout->length + vec_length(centre) + TABLE_CORNER);
        int steps = ROUND_TABLE_STEPS * (corner_steps + 2);
        add_arc(points, centre, radius - inset, 0, 2 * CAROM_PI / steps, steps);
        return points;
    }
    static const CaromVec quadrants[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    double corner = corner_steps > 0 ? TABLE_CORNER - inset : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(quadrants); i++) {
        CaromVec centre = vec(quadrants[i].x * (layout->half_size.x - inset - corner),
                              quadrants[i].y * (layout->half_size.y - inset - corner));
        add_arc(points, centre, corner, (double)i * CAROM_PI / 2,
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
    carom_mesh_add_sweep(mesh, as_contour(edge, true), profile, G_N_ELEMENTS(profile), wood);
}

/* The room's wall is the table's own cushion, and wood fills all that lies outside it. */
static void add_room(CaromMesh *mesh, const CaromTableLayout *layout, CaromContour top,
                     uint32_t cloth_color)
{
    CaromShape shape = carom_object_get_shape(layout->room);
    g_autoptr(GArray) points = new_outline(layout, &shape);
    CaromContour room = as_contour(points, true);
    bool is_cloth = !layout->upright && layout->room->color == CAROM_COLOR_AUTO;
    double height = layout->rail_height, width = is_cloth ? 0.013 : 0.004, lip = 0.0012;
    const CaromProfilePoint profile[] = {{0, 0, -1},
                                         {0, height - lip, -0.97},
                                         {1.5 * lip, height + lip, -0.15},
                                         {width, height + lip, 0},
                                         {width + lip, height, 0.8}};
    CaromMaterial cushion =
        is_cloth ? (CaromMaterial){cloth_color, 1, 0, 0} : paint(brass, layout->room);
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
    carom_mesh_add_convex_face(cloth, as_contour(top, true), 0, (CaromMaterial){0});
    if (layout->room)
        add_room(solids, layout, as_contour(top, true), cloth_color);
    add_trim(solids, layout, layout->room ? layout->rail_height : TRIM_HEIGHT);
    for (size_t i = 0; i < frame->wall_count; i++)
        if (frame->walls[i] != layout->room)
            add_wall(solids, layout, frame->walls[i]);
}

void carom_table_meshes_add_blocks(CaromMesh *mesh, const CaromTableLayout *layout,
                                   const CaromFrame *frame, CaromColorBy color_by)
{
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *body = &frame->bodies[i];
        CaromShape shape = carom_frame_body_get_shape(body);
        if (shape.type == CAROM_SHAPE_DISC)
            continue;
        g_autoptr(GArray) points = new_outline(layout, &shape);
        CaromContour contour = as_contour(points, true);
        double height = 2 * carom_table_layout_get_half_height(layout, body->object);
        /* A negative roughness stands for the one that the user chose for bodies. */
        CaromMaterial material = {
            carom_scene_analysis_get_body_color(&layout->analysis, body, color_by), -1, 0, 0};
        add_prism(mesh, contour, shape.type == CAROM_SHAPE_RECTANGLE, height, 0.07 * height,
                  material);
        carom_mesh_add_shadow_casters(mesh, contour, 0, height);
    }
}
