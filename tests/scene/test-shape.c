/* Shapes at a pose, and what kinds make of them. */
#include "extra-kinds.h"
#include "scene-support.h"
#include "scene/io/xml.h"
#include "scene/property.h"

#include <string.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)

static void assert_point(CaromVec point, double x, double y)
{
    assert_near(point.x, x);
    assert_near(point.y, y);
}

static void test_turned_rectangle(void)
{
    CaromShape shape = carom_shape_rectangle((CaromPose){{10, 0}, CAROM_PI / 2}, 4, 2);
    assert_point(carom_shape_get_bounds(&shape).min, 9, -2);
    assert_point(carom_shape_get_bounds(&shape).max, 11, 2);
    g_assert_cmpuint(carom_shape_get_edge_count(&shape), ==, 4);
    assert_point(carom_shape_get_edge(&shape, 3).from, 9, -2);
    assert_point(carom_shape_get_edge(&shape, 3).to, 11, -2);
    assert_near(carom_shape_get_distance(&shape, vec(10, 5)), 3);
    assert_near(carom_shape_get_distance(&shape, vec(10, 0)), -1);
    assert_near(carom_shape_get_support(&shape, vec(0, -1)), 2);
    assert_near(carom_shape_get_half_thickness(&shape), 1);
    assert_near(carom_shape_get_outer_radius(&shape), sqrt(5));
    assert_near(carom_shape_get_area(&shape), 8);
    assert_near(carom_shape_get_inertia(&shape), (4.0 * 4 + 2 * 2) / 12);
}

/* An L of three unit squares, clockwise and far from the origin. */
static void test_mass_of_a_polygon(void)
{
    CaromVec points[] = {{0, 0}, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i].y += 1e6;
    CaromShape shape = carom_shape_path(points, G_N_ELEMENTS(points), true);
    assert_near(carom_shape_get_area(&shape), 3);
    assert_point(carom_shape_get_centroid(&shape), 5.0 / 6, 1e6 + 5.0 / 6);
    assert_near(carom_shape_get_inertia(&shape), 11.0 / 18);
    shape.closed = false;
    g_assert_cmpfloat(carom_shape_get_area(&shape), ==, 0);
    g_assert_cmpuint(carom_shape_get_edge_count(&shape), ==, 5);
}

static void test_no_shape(void)
{
    CaromShape none = {0};
    g_assert_true(carom_bounds_is_empty(carom_shape_get_bounds(&none)));
    g_assert_true(isinf(carom_shape_get_distance(&none, vec(0, 0))));
    g_assert_cmpuint(carom_shape_get_edge_count(&none), ==, 0);
}

static void test_a_wall_becomes_a_body_that_turns(void)
{
    g_autoptr(CaromScene) scene = read_clean(
        carom_xml_read, "<scene><polygon id='p' points='0,0 3,0 0,3' color='#f00'/></scene>");
    CaromObject draft = *carom_scene_find(scene, 1);
    carom_object_set_kind(&draft, carom_kind_from_shape(CAROM_ROLE_BODY, CAROM_SHAPE_PATH, true));
    const CaromObject *body = carom_object_new(&draft);
    g_assert_true(carom_object_is_body(body) && carom_object_can_spin(body));
    g_assert_cmpstr(body->id, ==, "p");
    g_assert_cmphex(body->color, ==, 0xff0000);
    assert_point(body->motion.position, 1, 1);
    assert_near(carom_object_get_mass(body), 4.5);
    assert_near(carom_object_get_kinetic_energy(body, vec(0, 0), 2), 0.5 * 4.5 * 1 * 2 * 2);

    draft = *body;
    draft.motion = (CaromMotion){.position = {10, 0}, .angle = CAROM_PI};
    const CaromObject *moved = carom_object_new(&draft);
    assert_point(moved->points[1], 8, 1);
    assert_point(moved->motion.position, 10, 0);
    carom_object_unref(moved);
    carom_object_unref(body);
}

static void test_every_class_is_sound(void)
{
    for (size_t k = 0; k < carom_kind_count; k++) {
        const CaromKindClass *kind = carom_kinds[k];
        g_assert_true(carom_kind_from_name(kind->name) == kind);
        g_assert_cmpuint(kind->property_count, <=, CAROM_MAX_TABLE_ROWS);
        g_assert_cmpint(kind->version, <=, CAROM_NEWEST_VERSION);
        g_assert_cmpstr(kind->properties[0].row->key, ==, "id");
        CaromObject draft = carom_object_draft(kind);
        for (size_t i = 0; i < kind->property_count; i++) {
            const CaromProperty *row = kind->properties[i].row;
            g_assert_true(carom_property_is_default(row, &draft));
            g_assert_true(carom_kind_find_property(kind, row->key) == row);
            g_assert_true(!row->starts_pair || kind->properties[i + 1].row == row + 1);
            g_assert_false(row->weak && row->required);
        }
    }
    const CaromProperty *rows[CAROM_MAX_OBJECT_ROWS];
    g_assert_cmpuint(carom_kinds_list_properties(rows), <, CAROM_MAX_OBJECT_ROWS);
}

static void test_version_2_only_for_what_is_new(void)
{
    static const char *const cases[][2] = {
        {"<sensor x='0' y='0' r='1' shows='entries'/>", "<scene version=\"1\">"},
        {"<sensor x='0' y='0' r='1' shows='occupants'/>", "<scene version=\"2\">"},
        {"<note/>", "<scene version=\"2\">"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (int version = 1; version <= 2; version++) {
            g_autofree char *text =
                g_strdup_printf("<scene version='%d'>%s</scene>", version, cases[i][0]);
            g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
            g_autofree char *saved = write_text(carom_xml_write, scene);
            g_assert_nonnull(strstr(saved, cases[i][1]));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shape/turned-rectangle", test_turned_rectangle);
    g_test_add_func("/shape/mass-of-a-polygon", test_mass_of_a_polygon);
    g_test_add_func("/shape/no-shape", test_no_shape);
    g_test_add_func("/kinds/wall-becomes-body", test_a_wall_becomes_a_body_that_turns);
    g_test_add_func("/kinds/classes-are-sound", test_every_class_is_sound);
    g_test_add_func("/kinds/version-2", test_version_2_only_for_what_is_new);
    return g_test_run();
}
