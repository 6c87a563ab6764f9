/* Walls with bulges: reading them, measuring them, flattening them and transforming them. */
#include "scene-support.h"
#include "scene/flatten.h"
#include "scene/io/xml.h"
#include "scene/transform.h"

#include <string.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)
#define STADIUM "<polygon points='-1,-1 1,-1 1,1 -1,1' bulges='0 1 0 1'/>"

static CaromScene *read_wall(const char *element)
{
    g_autofree char *text = g_strdup_printf("<scene>%s</scene>", element);
    return read_clean(carom_xml_read, text);
}

static CaromShape get_shape(const CaromScene *scene)
{
    return carom_object_get_shape(carom_scene_get_objects(scene)[0]);
}

static void test_reading(void)
{
    static const char *const cases[][2] = {
        {"<polyline points='-2,0 2,0' bulges=' 1 '/>", "points=\"-2,0 2,0\" bulges=\"1\"/>"},
        {"<polyline bulges='1,0,-.5' points='0,0 1,0 1,0 2,0'/>", "1,0 2,0\" bulges=\"1 -0.5\""},
        {"<polygon points='0,0 1,0 0,0' bulges='1 1'/>", "\"0,0 1,0\" bulges=\"1 1\""},
        {"<polygon points='0,0 1,0 0,0' bulges='1 1 0'/>", "\"0,0 1,0\" bulges=\"1 1\""},
        {"<polyline points='0,0 1,0' bulges='0'/>", "points=\"0,0 1,0\"/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromScene) scene = read_wall(cases[i][0]);
        g_autofree char *saved = write_text(carom_xml_write, scene);
        g_assert_nonnull(strstr(saved, cases[i][1]));
        g_assert_cmpint(carom_scene_get_format_version(scene), ==, strstr(saved, "bulges") ? 3 : 1);
        assert_builds_a_world(scene);
    }
    static const Complaint errors[] = {
        {"<scene><polygon points='0,0 1,0 1,1' bulges='1 0'/></scene>", 1,
         "bulges has 2 numbers, but the polygon has 3 edges"},
        {"<scene><polyline points='0,0 1,0' bulges='1 0'/></scene>", 1, "has 1 edge:"},
        {"<scene><polyline points='0,0 1,0' bulges='big'/></scene>", 1, "bulges holds \"big\""},
        {"<scene><polyline points='0,0 9,0' bulges='1e9'/></scene>", 1, "out of range"},
        {"<scene><polyline points='0,0 0,0 1,0' bulges='1 0'/></scene>", 1, "the same point"},
        {"<scene><polygon points='0,0 1,0' bulges='0 0'/></scene>", 1, "at least 3"},
    };
    assert_complaints(carom_xml_read, CAROM_ERROR, errors, G_N_ELEMENTS(errors));
}

static void test_measures(void)
{
    g_autoptr(CaromScene) stadium = read_wall(STADIUM);
    CaromShape shape = get_shape(stadium);
    assert_near(carom_shape_get_area(&shape), 4 + G_PI);
    assert_near(carom_shape_get_bounds(&shape).min.x, -2);
    assert_near(carom_shape_get_support(&shape, vec(0.6, 0.8)), 1.6);
    assert_near(carom_shape_get_outer_radius(&shape), 2);
    assert_near(carom_shape_get_distance(&shape, vec(1, 0.5)), -0.5);
    assert_near(carom_shape_get_distance(&shape, vec(-1, 0.5)), -0.5);
    assert_near(carom_shape_get_distance(&shape, vec(4, 4)), 4);

    g_autoptr(CaromScene) half = read_wall("<polygon points='-3,0 3,0' bulges='1 0'/>");
    shape = get_shape(half);
    assert_near(carom_shape_get_centroid(&shape).y, -4 / G_PI);
    g_autoptr(CaromScene) round = read_wall("<polygon points='-3,0 3,0' bulges='-1 -1'/>");
    shape = get_shape(round);
    assert_near(carom_shape_get_distance(&shape, vec(1, 0)), -2);
}

static void test_agrees_with_its_segments(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 100; trial++) {
        CaromVec points[3], flat[3 * 1440];
        double bulges[3];
        for (int i = 0; i < 3; i++) {
            points[i] = vec(g_rand_double(random), g_rand_double(random));
            bulges[i] = g_rand_double_range(random, -3, 3) * (trial % 4 ? 1 : 1e-12);
        }
        CaromShape curved = carom_shape_path(points, 3, trial % 2);
        curved.bulges = bulges;
        curved.bulge_count = 3;
        size_t count = carom_shape_flatten(&curved, 1e-5, flat);
        g_assert_cmpuint(carom_shape_flatten(&curved, 1e-5, NULL), ==, count);
        CaromShape straight = carom_shape_path(flat, (uint32_t)count, curved.closed);
        CaromVec at = vec(g_rand_double_range(random, -1, 2), g_rand_double_range(random, -1, 2));
        g_assert_cmpfloat_with_epsilon(carom_shape_get_distance(&curved, at),
                                       carom_shape_get_distance(&straight, at), 2e-5);
        g_assert_cmpfloat_with_epsilon(carom_shape_get_support(&curved, at),
                                       carom_shape_get_support(&straight, at), 1e-4);
        g_assert_cmpfloat_with_epsilon(carom_shape_get_area(&curved),
                                       carom_shape_get_area(&straight), 2e-4);
    }
}

static const CaromObject *scale(const CaromObject *wall, double x, double y)
{
    CaromObject draft = *wall;
    CaromTransform transform = carom_transform_scale(vec(0, 0), vec(x, y));
    g_autofree CaromVec *room = g_new(CaromVec, carom_transform_get_room(wall));
    carom_object_get_kind(wall)->transform(&draft, &transform, room);
    const CaromObject *scaled = carom_object_new(&draft);
    carom_object_unref(wall);
    return scaled;
}

static void test_transforms(void)
{
    g_autoptr(CaromScene) stadium = read_wall(STADIUM);
    const CaromObject *wall = scale(carom_object_ref(carom_scene_get_objects(stadium)[0]), -1, 1);
    g_assert_true(wall->point_count == 4 && wall->bulges[1] == -1);
    for (int i = 0; i < 3; i++)
        wall = scale(wall, 1.25, 1);
    CaromShape shape = carom_object_get_shape(wall);
    g_assert_cmpuint(shape.point_count, ==, 10);
    assert_near(carom_shape_get_bounds(&shape).max.x, 2 * pow(1.25, 3));
    g_assert_cmpfloat_with_epsilon(carom_shape_get_area(&shape) / pow(1.25, 3), 4 + G_PI, 0.05);
    for (uint32_t i = 0; i < shape.point_count; i++)
        assert_near(vec_distance(carom_edge_get_direction(carom_shape_get_edge(&shape, i), 1),
                                 carom_edge_get_direction(
                                     carom_shape_get_edge(&shape, (i + 1) % shape.point_count), 0)),
                    0);
    carom_object_unref(wall);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/arcs/reading", test_reading);
    g_test_add_func("/arcs/measures", test_measures);
    g_test_add_func("/arcs/agrees-with-its-segments", test_agrees_with_its_segments);
    g_test_add_func("/arcs/transforms", test_transforms);
    return g_test_run();
}
