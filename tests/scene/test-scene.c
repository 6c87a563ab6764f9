/* Scenes as snapshots, and the checks on their objects. */
#include "scene-support.h"
#include "scene/io/xml.h"
#include "scene/kinds/kinds.h"
#include "scene/property.h"

#include <string.h>

#define FOUR                                                                                       \
    "<scene><circle id='a' x='0' y='0' r='1'/><box id='b' x='5' y='0' width='2' height='4'/>"      \
    "<polygon id='c' points='0,0 4,0 4,4 2,1 0,4'/><polyline id='d' points='0,0 4,0 "              \
    "4,4'/></scene>"

static void assert_order(const CaromScene *scene, const char *ids)
{
    g_assert_cmpuint(carom_scene_get_count(scene), ==, strlen(ids));
    for (size_t i = 0; ids[i]; i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        g_assert_cmpint(object->id[0], ==, ids[i]);
        g_assert_cmpuint(carom_scene_get_index(scene, object->key), ==, i);
    }
}

static void test_edits_leave_snapshots_alone(void)
{
    g_autoptr(CaromScene) snapshot = read_clean(carom_xml_read, FOUR);
    g_autoptr(CaromScene) scene = carom_scene_make_writable(carom_scene_ref(snapshot));
    g_assert_true(scene != snapshot && carom_scene_make_writable(scene) == scene);

    carom_scene_remove(scene, (CaromKey[]){3, 1, 3, 99}, 4);
    assert_order(scene, "bd");
    g_assert_null(carom_scene_find(scene, 1));
    g_assert_cmpuint(carom_scene_get_next_key(scene), ==, 5);
    assert_order(snapshot, "abcd");

    CaromPlacement back[] = {{0, carom_scene_find(snapshot, 1)},
                             {2, carom_scene_find(snapshot, 3)}};
    g_assert_true(carom_scene_insert(scene, back, 2));
    assert_order(scene, "abcd");

    CaromObject draft = *carom_scene_find_id(scene, "b");
    draft.id = "x";
    const CaromObject *renamed = carom_object_new(&draft);
    g_assert_true(carom_scene_put(scene, renamed));
    g_assert_false(carom_object_equal(renamed, carom_scene_find(snapshot, 2)));
    carom_object_unref(renamed);
    assert_order(scene, "axcd");
    assert_order(snapshot, "abcd");
}

static void test_geometry(void)
{
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, FOUR);
    static const struct {
        CaromKey key;
        CaromVec point;
        double distance;
    } cases[] = {{1, {3, 4}, 4},        {1, {0, 0}, -1}, {2, {9, 6}, 5}, {2, {5.5, 0}, -0.5},
                 {3, {2, 0.25}, -0.25}, {3, {-1, 2}, 1}, {4, {3, 1}, 1}, {4, {0, 3}, 3}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpfloat(
            carom_object_get_distance(carom_scene_find(scene, cases[i].key), cases[i].point), ==,
            cases[i].distance);
    g_assert_cmpfloat(carom_object_get_distance(carom_scene_find(scene, 3), vec(2, 3)), >, 0);
    CaromBounds bounds = carom_scene_get_bounds(scene);
    g_assert_true(vec_equal(bounds.min, vec(-1, -2)) && vec_equal(bounds.max, vec(6, 4)));
    g_assert_cmpfloat(carom_object_get_mass(carom_scene_find(scene, 1)), ==, CAROM_PI);
    g_assert_cmpfloat(carom_object_get_mass(carom_scene_find(scene, 2)), ==, 8);
}

static void test_unsaveable_drafts_are_refused(void)
{
    char reason[CAROM_REASON_SIZE];
    CaromObject draft = carom_object_draft(&carom_polygon_kind);
    draft.points = (CaromVec[]){{0, 0}, {1, 0}, {1, 0}, {0, 0}};
    draft.point_count = 4;
    g_assert_false(carom_object_check(&draft, reason));
    g_assert_cmpstr(reason, ==, "a polygon needs at least 3 different points, not 2");
    carom_object_set_kind(&draft, &carom_polyline_kind);
    g_assert_true(carom_object_check(&draft, reason));
    draft.id = "bell\a";
    g_assert_false(carom_object_check(&draft, reason));
    g_assert_nonnull(strstr(reason, "U+0007"));
    g_assert_false(carom_scene_check_text("\xef\xbf\xbe", reason));
}

static void test_errors_outlast_a_flood_of_warnings(void)
{
    g_auto(CaromReport) report = {0};
    for (size_t i = 0; i < 1000; i++)
        carom_report_add(&report, CAROM_WARNING, i, "mistake %zu", i);
    carom_report_add(&report, CAROM_ERROR, 7, "%s", "\033[2J\xc2\x9bé\n");
    g_assert_cmpuint(report.count, ==, 102);
    g_assert_cmpstr(carom_report_get_error(&report)->text, ==,
                    "?[2J?"
                    "?é ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/edits-leave-snapshots-alone", test_edits_leave_snapshots_alone);
    g_test_add_func("/scene/geometry", test_geometry);
    g_test_add_func("/scene/unsaveable-drafts-are-refused", test_unsaveable_drafts_are_refused);
    g_test_add_func("/scene/errors-outlast-warnings", test_errors_outlast_a_flood_of_warnings);
    return g_test_run();
}
