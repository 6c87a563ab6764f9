/* The camera, picking, meshes and rolling: all of the 3D view that needs no display. */
#include "draw-fixture.h"
#include "view3d/balls.h"
#include "view3d/culling.h"
#include "view3d/drag-plane.h"
#include "view3d/joint-meshes.h"
#include "view3d/table-meshes.h"

#define FIELD_OF_VIEW 32
#define ROOM "<polygon points='-4,-2 4,-2 4,2 -4,2'/>"
#define GRAVITY "<world gravity-y='-10'/>"

typedef struct {
    const CaromFrame *frame;
    CaromTableLayout layout;
    CaromOrbit orbit;
} Table;

static Table table_new(const char *objects)
{
    Table table = {.frame = fixture_picture_new(objects, 1, 1, 1).frame};
    carom_table_layout_update(&table.layout, table.frame->scene);
    return table;
}

static void table_clear(Table *table)
{
    carom_table_layout_clear(&table->layout);
    carom_frame_unref(table->frame);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static CaromCamera get_camera(const Table *table)
{
    return carom_camera_make(&table->layout, &table->orbit, FIELD_OF_VIEW, vec(900, 600));
}

static void test_the_first_view_holds_any_scene(void)
{
    const char *const scenes[] = {"",
                                  ROOM,
                                  GRAVITY ROOM,
                                  "<circle x='5e8' y='0' r='1'/>",
                                  "<fixed-circle x='0' y='0' r='1e-3'/>",
                                  GRAVITY "<polyline points='0,0 0,9000'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_auto(Table) table = table_new(scenes[i]);
        g_assert_cmpint(table.layout.upright, ==, g_str_has_prefix(scenes[i], GRAVITY));
        CaromCamera camera = get_camera(&table);
        CaromBounds seen = carom_bounds_empty();
        for (int side = -1; side <= 1; side += 2) {
            CaromVec half = vec_scale(table.layout.half_size, side);
            seen = carom_bounds_include(seen,
                                        carom_camera_project(&camera, (CaromVec3){half.x, 0, 0}));
            seen = carom_bounds_include(seen,
                                        carom_camera_project(&camera, (CaromVec3){0, half.y, 0}));
        }
        g_assert_true(carom_bounds_contain((CaromBounds){{0, 0}, camera.size}, seen));
        g_assert_cmpfloat(vec_length(carom_bounds_size(seen)), >, 480);
    }
}

static void test_the_eye_stays_in_front_and_points_map_both_ways(void)
{
    const char *const scenes[] = {ROOM, GRAVITY ROOM};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_auto(Table) table = table_new(scenes[i]);
        for (int step = 0; step < 200; step++) {
            carom_orbit_turn(&table.orbit, &table.layout,
                             vec(g_rand_double_range(random, -500, 500),
                                 g_rand_double_range(random, -500, 500)));
            CaromCamera camera = get_camera(&table);
            g_assert_cmpfloat(camera.eye.z, >, 0.05);
            CaromVec point =
                vec(g_rand_double_range(random, -0.4, 0.4), g_rand_double_range(random, -0.2, 0.2));
            CaromVec screen = carom_camera_project(&camera, vec3_above(point, 0.01));
            g_assert_cmpfloat(vec_distance(carom_camera_unproject(&camera, screen, 0.01), point), <,
                              1e-9);
        }
    }
}

static void test_zoom_and_pan_keep_the_table_under_the_pointer(void)
{
    g_auto(Table) table = table_new(ROOM);
    CaromCamera camera = get_camera(&table);
    CaromVec pointer = vec(200, 400);
    CaromVec3 held = vec3_above(carom_camera_unproject(&camera, pointer, 0), 0);
    carom_orbit_zoom_at(&table.orbit, &camera, pointer, 2.5);
    CaromCamera closer = get_camera(&table);
    g_assert_cmpfloat_with_epsilon(camera.distance / closer.distance, 2.5, 1e-9);
    g_assert_cmpfloat(vec_distance(carom_camera_project(&closer, held), pointer), <, 1e-6);

    carom_orbit_pan(&table.orbit, &closer, vec(10, -5));
    CaromCamera moved = get_camera(&table);
    g_assert_cmpfloat(
        vec_distance(carom_camera_project(&moved, vec3_above(closer.target, 0)), vec(460, 295)), <,
        0.2);
}

/* Seen from low down, most of a large ball stands in front of cloth that is far behind it. */
static void test_any_point_of_a_sphere_picks_it(void)
{
    g_auto(Table) table =
        table_new(ROOM "<circle x='1' y='0' r='0.9'/><circle x='-3' y='0' r='0.05'/>");
    carom_orbit_turn(&table.orbit, &table.layout, vec(0, -90));
    CaromCamera camera = get_camera(&table);
    double radius = 0.9 / table.layout.length;
    CaromVec3 centre = vec3_above(carom_table_from_world(&table.layout, vec(1, 0)), radius);
    double rim = radius / carom_camera_get_pixel_size(&camera, centre);
    for (int angle = 0; angle < 7; angle++) {
        CaromVec screen = vec_add_scaled(carom_camera_project(&camera, centre),
                                         vec(cos(angle), sin(angle)), 0.95 * rim);
        CaromDragPlane plane = carom_drag_plane_find(&table.layout, &camera, table.frame, screen);
        CaromVec3 point = carom_drag_plane_locate(&plane, &camera, screen);
        g_assert_cmpfloat(hypot(point.x - centre.x, point.y - centre.y), <, radius);
    }
}

static void test_only_a_wall_around_everything_becomes_the_frame(void)
{
    g_auto(Table) inside = table_new(ROOM "<circle x='0' y='0' r='0.1'/>");
    g_assert_nonnull(inside.layout.room);
    g_auto(Table) in_the_notch =
        table_new("<polygon points='0,0 4,0 4,1 1,1 1,4 0,4'/><circle x='0.5' y='0.5' "
                  "r='0.1'/><circle x='3' y='3' r='0.1'/>");
    g_assert_null(in_the_notch.layout.room);
}

static void test_the_board_holds_a_pendulum_s_swing(void)
{
    g_auto(Table) table =
        table_new(GRAVITY "<circle id='c' x='3' y='0' r='0.2'/><rod a='c' bx='0' by='0'/>");
    for (int step = 0; step <= 8; step++) {
        CaromVec rim = carom_table_from_world(&table.layout,
                                              carom_vec_rotate(vec(3.2, 0), -step * CAROM_PI / 8));
        g_assert_true(fabs(rim.x) < table.layout.half_size.x &&
                      fabs(rim.y) < table.layout.half_size.y);
    }
}

static void test_a_face_covers_its_area(void)
{
    const CaromVec square[] = {{-1, -1}, {5, -1}, {5, 5}, {-1, 5}};
    const CaromVec hole[] = {{0, 0}, {4, 0}, {4, 4}, {2, 1}, {0, 4}};
    const CaromContour contours[] = {{square, G_N_ELEMENTS(square), true},
                                     {hole, G_N_ELEMENTS(hole), true}};
    CaromMesh mesh = carom_mesh_new();
    carom_mesh_add_face(&mesh, contours, G_N_ELEMENTS(contours), 0, (CaromMaterial){0});
    double area = 0;
    for (guint i = 0; i < mesh.indices->len; i += 3) {
        CaromVec corners[3];
        for (guint j = 0; j < 3; j++) {
            CaromVertex vertex = g_array_index(mesh.vertices, CaromVertex,
                                               g_array_index(mesh.indices, uint32_t, i + j));
            corners[j] = vec(vertex.x, vertex.y);
        }
        area +=
            fabs(vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0]))) / 2;
    }
    g_assert_cmpfloat_with_epsilon(area, 36 - 10, 0.01);
    carom_mesh_free(&mesh);
}

static CaromVec3 get_pole(CaromBalls *balls, const Table *table, CaromMotion motion)
{
    CaromFrameBody body = table->frame->bodies[0];
    body.motion = motion;
    CaromFrame frame = *table->frame;
    frame.time = 1;
    frame.bodies = &body;
    CaromCamera camera = get_camera(table);
    carom_balls_update(balls, &table->layout, &camera, &frame, CAROM_COLOR_BY_OBJECT);
    const float *q = g_array_index(balls->balls, CaromBall, 0).rotation;
    return (CaromVec3){2 * (q[0] * q[2] + q[3] * q[1]), 2 * (q[1] * q[2] - q[3] * q[0]),
                       1 - 2 * (q[0] * q[0] + q[1] * q[1])};
}

static void assert_same_way(CaromVec3 a, CaromVec3 b)
{
    g_assert_cmpfloat_with_epsilon(vec3_dot(a, b), 1, 1e-5);
}

static void test_balls_roll_on_a_table_and_spin_on_a_board(void)
{
    g_auto(Table) table = table_new(ROOM "<circle x='0' y='0' r='0.5'/>");
    CaromBalls balls = carom_balls_new();
    CaromVec3 start = get_pole(&balls, &table, (CaromMotion){0});
    /* A quarter of the way round, along x: what faced up now faces forward. */
    CaromMotion moved = {.position = {CAROM_PI / 4, 0}};
    assert_same_way(get_pole(&balls, &table, moved), (CaromVec3){start.z, start.y, -start.x});
    assert_same_way(get_pole(&balls, &table, (CaromMotion){0}), start);

    g_auto(Table) board = table_new(GRAVITY ROOM "<circle x='0' y='0' r='0.5'/>");
    moved.angle = CAROM_PI / 2;
    assert_same_way(get_pole(&balls, &board, moved), (CaromVec3){-start.y, start.x, start.z});

    g_auto(Table) tied =
        table_new(ROOM "<circle id='c' x='0' y='0' r='0.5'/><rod a='c' bx='0' by='1'/>");
    assert_same_way(get_pole(&balls, &tied, (CaromMotion){0}), start);
    assert_same_way(get_pole(&balls, &tied, moved), (CaromVec3){-start.y, start.x, start.z});
    carom_balls_free(&balls);
}

/* In the world: what the vertices of a mesh cover, and their least and greatest heights. */
typedef struct {
    CaromBounds bounds;
    double bottom, top;
} Extent;

/* Frees the mesh. */
static Extent take_extent(const Table *table, CaromMesh *mesh)
{
    Extent extent = {carom_bounds_empty(), INFINITY, -INFINITY};
    for (guint i = 0; i < mesh->vertices->len; i++) {
        CaromVertex v = g_array_index(mesh->vertices, CaromVertex, i);
        g_assert_true(isfinite(v.x + v.y + v.z + v.normal_x + v.normal_y + v.normal_z));
        extent.bounds = carom_bounds_include(extent.bounds,
                                             carom_table_to_world(&table->layout, vec(v.x, v.y)));
        extent.bottom = fmin(extent.bottom, v.z * table->layout.length);
        extent.top = fmax(extent.top, v.z * table->layout.length);
    }
    carom_mesh_free(mesh);
    return extent;
}

static void assert_covers(Extent extent, CaromBounds wanted, double slack)
{
    g_assert_true(carom_bounds_contain(carom_bounds_grow(extent.bounds, 1e-5), wanted));
    g_assert_true(carom_bounds_contain(carom_bounds_grow(wanted, slack), extent.bounds));
}

static double get_height(const Table *table, const char *id)
{
    return 2 * table->layout.length *
           carom_table_layout_get_half_height(&table->layout,
                                              carom_scene_find_id(table->frame->scene, id));
}

static void test_blocks_turn_with_their_bodies(void)
{
    static const struct {
        const char *body;
        CaromBounds turned;
    } cases[] = {{"<box x='0' y='0' width='2' height='1' rotates='true'/>", {{-0.5, -1}, {0.5, 1}}},
                 {"<moving-polygon points='-1,-0.5 -1,1 2,-0.5'/>", {{-1, -1}, {0.5, 2}}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Table) table = table_new(cases[i].body);
        CaromFrameBody body = table.frame->bodies[0];
        body.motion.angle = CAROM_PI / 2;
        CaromMesh mesh = carom_mesh_new();
        carom_table_meshes_add_blocks(&mesh, &table.layout,
                                      &(CaromFrame){.bodies = &body, .body_count = 1},
                                      CAROM_COLOR_BY_OBJECT);
        assert_covers(take_extent(&table, &mesh), cases[i].turned, 1e-5);
    }
}

static void test_a_wheel_stands_out_from_its_car_and_is_picked(void)
{
    g_auto(Table) table =
        table_new(GRAVITY ROOM
                  "<circle id='wheel' x='1' y='0' r='0.3'/><hinge a='wheel' b='car' x='1' y='0'/>"
                  "<box id='car' x='0' y='0' width='3' height='1' rotates='true'/>"
                  "<circle id='bob' x='3' y='0' r='0.3'/><hinge a='bob' x='3' y='1'/>");
    g_assert_false(carom_table_layout_is_ball(&table.layout, table.frame->bodies[0].object));
    g_assert_true(carom_table_layout_is_ball(&table.layout, table.frame->bodies[2].object));
    double height = get_height(&table, "wheel");
    g_assert_cmpfloat(height, >, get_height(&table, "car") + 0.03);

    CaromCamera camera = get_camera(&table);
    CaromVec3 hub =
        vec3_above(carom_table_from_world(&table.layout, vec(1, 0)), height / table.layout.length);
    CaromDragPlane plane = carom_drag_plane_find(&table.layout, &camera, table.frame,
                                                 carom_camera_project(&camera, hub));
    g_assert_cmpfloat_with_epsilon(plane.z, hub.z, 1e-12);
}

static Extent measure_joints(const Table *table)
{
    CaromMesh mesh = carom_mesh_new();
    carom_joint_meshes_add(&mesh, &table->layout, &(CaromPicture){.frame = table->frame});
    return take_extent(table, &mesh);
}

static void test_each_joint_spans_its_figure_and_shows_above_its_body(void)
{
    static const struct {
        const char *joint;
        CaromBounds figure;
    } cases[] = {
        {"<hinge a='p' x='0.25' y='0'/>", {{0.25, 0}, {0.25, 0}}},
        {"<slider a='p' min-travel='-2' max-travel='1'/>", {{-2, 0}, {1, 0}}},
        {"<weld a='p'/>", {{0, 0}, {0, 0}}},
        {"<weld a='p' b='q'/>", {{0, 0}, {3, 0}}},
        {"<rod a='p' bx='-1' by='1'/>", {{-1, 0}, {0, 1}}},
        {"<rod a='p' bx='0' by='0'/>", {{0, 0}, {0, 0}}},
        {"<rope a='p' b='q'/>", {{0, 0}, {3, 0}}},
        /* The length of a parabola that is 3 wide and 0.75 deep. */
        {"<rope a='p' b='q' length='3.4434'/>", {{0, -0.75}, {3, 0}}},
        {"<spring a='p' b='q' stiffness='1'/>", {{0, -0.2}, {3, 0.2}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].joint);
        g_autofree char *xml =
            g_strconcat(GRAVITY ROOM "<box id='p' x='0' y='0' width='1' height='1'/>"
                                     "<circle id='q' x='3' y='0' r='0.5'/>",
                        cases[i].joint, NULL);
        g_auto(Table) table = table_new(xml);
        Extent extent = measure_joints(&table);
        assert_covers(extent, cases[i].figure, 0.15);
        g_assert_cmpfloat(extent.bottom, >=, 0);
        g_assert_cmpfloat(extent.top, >, get_height(&table, "p"));
    }
}

static void test_many_springs_are_drawn_cheaply(void)
{
    const int count = 1000;
    g_autoptr(GString) xml = g_string_new("");
    for (int i = 0; i < count; i++)
        g_string_append_printf(
            xml,
            "<circle id='%d' x='%d' y='0' r='0.4'/><spring a='%d' bx='0' by='9' stiffness='1'/>", i,
            i, i);
    g_auto(Table) table = table_new(xml->str);
    CaromMesh mesh = carom_mesh_new();
    carom_joint_meshes_add(&mesh, &table.layout, &(CaromPicture){.frame = table.frame});
    g_assert_cmpuint(mesh.vertices->len, <=, 20 * count);
    assert_covers(take_extent(&table, &mesh), (CaromBounds){{0.5, 0}, {count - 1.5, 9}}, 3);
}

static Extent measure_chevrons(const Table *table, double time)
{
    CaromFrame frame = *table->frame;
    frame.time = time;
    CaromMesh mesh = carom_mesh_new();
    carom_table_meshes_add_conveyors(&mesh, &table->layout, &frame);
    return take_extent(table, &mesh);
}

static void test_chevrons_ride_on_a_conveyor(void)
{
    g_auto(Table) table = table_new(ROOM "<polyline points='0,0 1,0' surface-speed='2'/>");
    Extent before = measure_chevrons(&table, 0.005), after = measure_chevrons(&table, 0.015);
    g_assert_cmpfloat_with_epsilon(after.bounds.min.x - before.bounds.min.x, 0.02, 1e-5);
    g_assert_cmpfloat(before.bottom, >, table.layout.rail_height * table.layout.length);
}

/* Of a square of 20 by 20 bodies, 10 to the power of `exponent` apart. */
static size_t count_drawn(const char *element, int exponent, double zoom)
{
    g_autoptr(GString) xml = g_string_new("");
    for (int i = 0; i < 400; i++)
        g_string_append_printf(xml, "<%s x='%de%d' y='%de%d'/>", element, i % 20, exponent, i / 20,
                               exponent);
    g_auto(Table) table = table_new(xml->str);
    table.orbit.log_zoom = log(zoom);
    CaromCamera camera = get_camera(&table);
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(CaromFrameBody));
    carom_cull_bodies(bodies, table.frame, &table.layout, &camera);
    return bodies->len;
}

static void test_only_heaps_are_culled(void)
{
    g_assert_cmpuint(count_drawn("circle r='1'", -9, 5), ==, 1);
    g_assert_cmpuint(count_drawn("box width='1' height='1'", -9, 5), ==, 1);
    g_assert_cmpuint(count_drawn("circle r='8'", 0, 5), ==, 9);
    g_assert_cmpuint(count_drawn("circle r='0.5'", 0, 50), ==, 400);
    g_assert_cmpuint(count_drawn("circle r='2'", 0, 0.5), ==, 400);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/camera/first-view", test_the_first_view_holds_any_scene);
    g_test_add_func("/camera/orbit", test_the_eye_stays_in_front_and_points_map_both_ways);
    g_test_add_func("/camera/zoom-and-pan", test_zoom_and_pan_keep_the_table_under_the_pointer);
    g_test_add_func("/pick/sphere", test_any_point_of_a_sphere_picks_it);
    g_test_add_func("/layout/room", test_only_a_wall_around_everything_becomes_the_frame);
    g_test_add_func("/layout/swing", test_the_board_holds_a_pendulum_s_swing);
    g_test_add_func("/mesh/face", test_a_face_covers_its_area);
    g_test_add_func("/balls/roll", test_balls_roll_on_a_table_and_spin_on_a_board);
    g_test_add_func("/blocks/turn", test_blocks_turn_with_their_bodies);
    g_test_add_func("/blocks/wheel", test_a_wheel_stands_out_from_its_car_and_is_picked);
    g_test_add_func("/joints/figures", test_each_joint_spans_its_figure_and_shows_above_its_body);
    g_test_add_func("/joints/many", test_many_springs_are_drawn_cheaply);
    g_test_add_func("/conveyors/chevrons", test_chevrons_ride_on_a_conveyor);
    g_test_add_func("/culling/only-heaps", test_only_heaps_are_culled);
    return g_test_run();
}
