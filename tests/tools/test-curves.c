/* Bending edges, rounding corners, and keeping smooth joins smooth. */
#include "tool-fixture.h"
#include "tools/fillet.h"

#define HALF_PIPE                                                                                  \
    "<polyline id='w' points='-3,2 -1,0 1,0 3,2' bulges='0.41421356237309503 0 "                   \
    "0.41421356237309503'/>"
#define STADIUM "<polygon id='w' points='-1,-1 1,-1 1,1 -1,1' bulges='0 1 0 1'/>"
#define SQUARE "<polygon id='w' points='0,0 2,0 2,2 0,2'/>"

static ToolFixture *select_wall(const char *wall)
{
    ToolFixture *f = fixture_new("select", wall);
    select_ids(f->document, "w");
    return f;
}

static CaromEdge get_edge(ToolFixture *f, uint32_t index)
{
    CaromShape shape = carom_object_get_shape(fixture_newest(f));
    return carom_shape_get_edge(&shape, index);
}

static int count_corners(const CaromObject *wall)
{
    CaromShape shape = carom_object_get_shape(wall);
    uint32_t count = carom_shape_get_edge_count(&shape);
    int corners = 0;
    for (uint32_t i = !shape.closed; i < count; i++) {
        CaromEdge in = carom_shape_get_edge(&shape, (i + count - 1) % count);
        corners +=
            vec_distance(carom_edge_get_direction(in, 1),
                         carom_edge_get_direction(carom_shape_get_edge(&shape, i), 0)) > 1e-5;
    }
    return corners;
}

static void test_bending(void)
{
    g_autoptr(ToolFixture) f = select_wall("<polyline id='w' points='-2,0 2,0'/>");
    fixture_drag(f, 0, 0, 0.3, -2.01);
    fixture_assert_saved(f, "points=\"-2,0 2,0\" bulges=\"1\"");
    fixture_drag(f, 0, -2, 0, 0.03);
    fixture_assert_saved(f, "points=\"-2,0 2,0\"/>");
    carom_document_undo(f->document);
    fixture_double_click(f, 0, -2);
    fixture_assert_saved(f, "points=\"-2,0 0,-2 2,0\"");
    assert_near(carom_edge_get_curvature(get_edge(f, 1)), 0.5);
    fixture_key(f, CAROM_INPUT_DELETE);
    fixture_assert_saved(f, "points=\"-2,0 2,0\" bulges=\"1\"");
}

static void test_bends_snap_to_smooth_joins(void)
{
    g_autoptr(ToolFixture) f = select_wall("<polyline id='w' points='-2,0 0,0 2,1'/>");
    fixture_drag(f, 1, 0.5, 1.1, 0.28);
    g_assert_cmpint(count_corners(fixture_newest(f)), ==, 0);

    carom_toolbox_choose(f->toolbox, "shape");
    fixture_set(f, "Shape tool", "shape", 2);
    fixture_drag(f, -2, 0, -4, 1);
    fixture_click(f, -3.1, 0.28);
    assert_near(carom_edge_get_direction(get_edge(f, 0), 0).y, 0);

    carom_toolbox_choose(f->toolbox, "segments");
    fixture_set(f, "Polyline tool", "freehand", 1);
    fixture_press(f, 2, 1);
    for (int i = 1; i <= 40; i++)
        fixture_move(f, 2 + i * 0.04, 1 + i * 0.04);
    fixture_release(f);
    g_assert_cmpfloat_with_epsilon(carom_edge_get_direction(get_edge(f, 0), 0).y, 0.8, 1e-5);
}

static void test_rounding(void)
{
    g_autoptr(ToolFixture) f = select_wall(SQUARE);
    double inset = 0.19 * sqrt(0.5), travel = 0.5 * (1 - sqrt(0.5));
    fixture_drag(f, 2 - inset, inset, 2 - inset - travel, inset + travel);
    fixture_assert_saved(f, "points=\"0,0 1.5,0 2,0.5 2,2 0,2\"");
    g_assert_cmpint(count_corners(fixture_newest(f)), ==, 3);

    /* Its own handle then changes its radius. */
    fixture_drag(f, 2 - travel, travel, 2 - 2 * travel, 2 * travel);
    g_assert_cmpuint(fixture_newest(f)->point_count, ==, 5);
    g_assert_cmpint(count_corners(fixture_newest(f)), ==, 3);
    g_assert_cmpfloat_with_epsilon(carom_edge_get_curvature(get_edge(f, 1)), 1, 0.1);

    g_auto(CaromPathEdit) path = carom_path_edit_start(fixture_newest(f));
    CaromObject draft = *fixture_newest(f);
    g_assert_cmpuint(carom_fillet_set_radius(&path, 1, 0), ==, 1);
    carom_path_edit_lend(&path, &draft);
    g_assert_true(draft.point_count == 4 && vec_equal(draft.points[1], vec(2, 0)));
    size_t vertex = carom_fillet_set_radius(&path, 0, 50);
    assert_near(carom_edge_get_curvature(*carom_path_edit_get_edge(&path, (ptrdiff_t)vertex)), 0.5);
    g_assert_cmpuint(path.edges->len, ==, 3);
}

static void test_joins_stay_smooth(void)
{
    g_autoptr(ToolFixture) f = select_wall(HALF_PIPE);
    fixture_drag(f, -3, 2, -4, 1.4);
    fixture_drag(f, 1, 0, 1.4, -0.4);
    g_assert_cmpuint(fixture_newest(f)->point_count, ==, 4);
    g_assert_cmpint(count_corners(fixture_newest(f)), ==, 0);
    g_assert_true(get_edge(f, 1).bulge == 0 && vec_equal(get_edge(f, 1).to, vec(1.4, -0.4)));
    f->pointer.modifiers.alt = true;
    fixture_drag(f, 1.4, -0.4, 1.4, 0.6);
    g_assert_cmpint(count_corners(fixture_newest(f)), ==, 2);
}

static void edit_at_random(GRand *random, CaromPathEdit *path, size_t point_count)
{
    size_t vertex = g_rand_int_range(random, 0, (int)point_count), edge = vertex % path->edges->len;
    CaromEdge old = *carom_path_edit_get_edge(path, (ptrdiff_t)edge);
    CaromVec place = carom_edge_get_point(old, g_rand_double_range(random, 0.2, 0.8));
    CaromVec moved = vec_add(old.from, vec(g_rand_double_range(random, -0.5, 0.5), 0.2));
    int choice = g_rand_int_range(random, 0, 4);
    if (choice == 0) {
        vertex = carom_path_edit_move(path, vertex, moved);
        const CaromEdge *out = carom_path_edit_get_edge(path, (ptrdiff_t)vertex);
        g_assert_true(vec_equal(
            out ? out->from : carom_path_edit_get_edge(path, (ptrdiff_t)vertex - 1)->to, moved));
    } else if (choice == 1) {
        carom_path_edit_bend(path, edge, old.bulge + g_rand_double_range(random, -0.3, 0.3));
    } else if (choice == 2 && old.bulge != 0) {
        carom_path_edit_split(path, edge, place);
    } else if (choice == 3 && point_count > 3) {
        carom_path_edit_remove(path, vertex);
    }
}

static void test_any_edit_keeps_a_smooth_wall_smooth(void)
{
    g_autoptr(ToolFixture) f = fixture_new("select", "");
    static const char *const walls[] = {HALF_PIPE, STADIUM,
                                        "<polygon points='-2,0 2,0' bulges='1 1'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(walls); i++) {
        fixture_load(f, walls[i]);
        for (guint32 seed = 0; seed < 200; seed++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(seed);
            const CaromObject *wall = carom_object_ref(fixture_newest(f));
            for (int step = 0; step < 6; step++) {
                g_auto(CaromPathEdit) path = carom_path_edit_start(wall);
                CaromObject draft = *wall;
                edit_at_random(random, &path, wall->point_count);
                carom_path_edit_lend(&path, &draft);
                if (count_corners(&draft) > 0)
                    g_error("wall %zu, seed %u, step %d has a corner", i, seed, step);
                const CaromObject *edited = carom_object_new(&draft);
                carom_object_unref(wall);
                wall = edited;
            }
            carom_object_unref(wall);
        }
    }
}

static void test_freehand_loop_is_a_few_smooth_arcs(void)
{
    g_autoptr(ToolFixture) f = fixture_new("polygon", "");
    fixture_set(f, "Polygon tool", "freehand", 1);
    fixture_press(f, 3, 0);
    for (int i = 1; i < 126; i++)
        fixture_move(f, 3 * cos(i * 0.05), 2 * sin(i * 0.05));
    fixture_release(f);
    g_assert_cmpuint(fixture_newest(f)->point_count, <=, 24);
    g_assert_cmpint(count_corners(fixture_newest(f)), ==, 0);
    CaromShape shape = carom_object_get_shape(fixture_newest(f));
    g_assert_cmpfloat_with_epsilon(carom_shape_get_area(&shape), 6 * CAROM_PI, 0.05);
}

static void test_other_tools_know_arcs(void)
{
    g_autoptr(ToolFixture) f = fixture_new("circle", STADIUM);
    fixture_drag(f, 0, 0, 0.2, 0);
    fixture_click(f, 1.55, 0.53);
    assert_near(vec_distance(fixture_newest(f)->motion.position, vec(1, 0)), 0.8);

    select_ids(f->document, "w");
    fixture_run(f, "make-moving");
    CaromShape shape = carom_object_get_shape(find_object(f->document, "w"));
    g_assert_cmpfloat_with_epsilon(carom_shape_get_area(&shape), 4 + CAROM_PI, 0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/curves/bending", test_bending);
    g_test_add_func("/curves/bends-snap-to-smooth-joins", test_bends_snap_to_smooth_joins);
    g_test_add_func("/curves/rounding", test_rounding);
    g_test_add_func("/curves/joins-stay-smooth", test_joins_stay_smooth);
    g_test_add_func("/curves/any-edit", test_any_edit_keeps_a_smooth_wall_smooth);
    g_test_add_func("/curves/freehand-loop", test_freehand_loop_is_a_few_smooth_arcs);
    g_test_add_func("/curves/other-tools", test_other_tools_know_arcs);
    return g_test_run();
}
