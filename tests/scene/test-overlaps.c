/* The search for objects that overlap at the start. */
#include "scene-support.h"
#include "scene/io/xml.h"
#include "scene/overlaps.h"

#define DISC(x, y) "<circle x='" #x "' y='" #y "' r='1'/>"
#define BOX(x, y) "<box x='" #x "' y='" #y "' width='2' height='2'/>"
#define NAMED "<circle id='a' x='0' y='0' r='1'/><circle id='b' x='1.5' y='0' r='1'/>"
#define POST "<polyline points='3,0 2,0'/>"
#define CUP "<moving-polygon points='-2,-2 2,-2 2,2 1,2 1,-1 -1,-1 -1,2 -2,2'/>"
#define BOWL "<polyline points='-5,0 5,0' bulges='1'/>"
#define RING(r) "<fixed-circle x='0' y='0' r='" #r "'/>"

static bool count_all(const CaromObject *body, const CaromObject *other, void *data)
{
    g_assert_true(carom_object_is_body(body));
    ++*(int *)data;
    return true;
}

static bool count_first(const CaromObject *body, const CaromObject *other, void *data)
{
    return !count_all(body, other, data);
}

static int count_overlaps(const char *objects, CaromOverlapFound found)
{
    g_autofree char *text = g_strconcat("<scene>", objects, "</scene>", NULL);
    g_autoptr(CaromScene) scene = read_clean(carom_xml_read, text);
    int count = 0;
    g_assert_true(carom_scene_find_overlaps(scene, found, &count));
    return count;
}

static void test_each_pair_of_shapes(void)
{
    /* Touching or apart, then overlapping. */
    static const char *const cases[][2] = {
        {DISC(0, 0) DISC(1.414213, 1.414213), DISC(0, 0) DISC(1.4, 1.4)},
        {BOX(0, 0) DISC(1.8, 1.8), BOX(0, 0) DISC(1.6, 1.6)},
        {DISC(2, 0) BOX(0, 0), DISC(0, 0) BOX(0, 0)},
        {BOX(0, 0) BOX(2, 1), BOX(0, 0) BOX(1.9, 1)},
        {BOWL DISC(0, -4) DISC(0, 0) DISC(0, 5), BOWL DISC(0, -4.1)},
        {BOWL BOX(2, -3) BOX(0, 0) BOX(0, 5), BOWL BOX(2.01, -3)},
        {BOWL BOX(0, -6) BOX(5, 1), BOWL BOX(0, -5.99)},
        {RING(5) DISC(4, 0), RING(5) DISC(4.1, 0)},
        {RING(5) DISC(3.6, 4.8), RING(0.5) DISC(0, 0)},
        {RING(5) BOX(2, 3), RING(5) BOX(2.1, 3)},
        {RING(5) BOX(4, 5), RING(0.5) BOX(0, 0)},
        {"<polyline points='-5,-1 5,-1'/>" DISC(0, 0),
         "<polyline points='-5,0 0,0 5,0'/>" DISC(0, 0)},
        {"<polyline points='2,0 0,2'/>" BOX(0, 0), "<polyline points='-5,0.5 5,0.5'/>" BOX(0, 0)},
        {"<polyline points='0,-5 9,0 0,5'/>" DISC(0, 0),
         "<polygon points='0,-5 9,0 0,5'/>" DISC(0, 0)},
        {"<sensor x='0' y='0' r='1'/>" DISC(0, 0), RING(0.9) RING(9) RING(9) DISC(0, 0)},
        {CUP BOX(0, 0), CUP BOX(0.1, 0)},
        {DISC(0, 0) CUP, DISC(0, -0.1) CUP},
        {CUP "<polyline points='0,-1 0,5'/>", CUP "<polyline points='0,-1.1 0,5'/>"},
        {CUP "<moving-polygon points='0,0 0,3 3,3 3,4 -0.5,4'/>",
         CUP "<moving-polygon points='0,0 0,3 3,1 3,4 -0.5,4'/>"},
        {NAMED "<hinge a='b' b='a' x='1' y='0'/>", NAMED "<rod a='b' b='a'/>"},
        {NAMED "<weld a='a' b='b'/>", NAMED "<weld a='a'/><weld a='b'/>"},
        {NAMED POST "<weld a='a' b='b'/><slider a='b'/>",
         NAMED POST "<weld a='a' b='b'/><slider a='a'/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        for (int wanted = 0; wanted < 2; wanted++)
            if (count_overlaps(cases[i][wanted], count_all) != wanted)
                g_test_fail_printf("wanted %d in %s", wanted, cases[i][wanted]);
}

static void test_the_search_can_be_ended(void)
{
    g_assert_cmpint(count_overlaps(DISC(0, 0) DISC(0, 0) DISC(0, 0), count_all), ==, 3);
    g_assert_cmpint(count_overlaps(DISC(0, 0) DISC(0, 0) DISC(0, 0), count_first), ==, 1);
}

static void append_gear(GString *text, double centre)
{
    g_string_append(text, "<moving-polygon points='");
    for (int i = 0; i < CAROM_MAX_BODY_POINTS; i++) {
        CaromVec arm =
            carom_vec_rotate(vec(i % 2 ? 1e6 : 9e5, 0), 2 * G_PI * i / CAROM_MAX_BODY_POINTS);
        g_string_append_printf(text, "%.0f,%.0f ", centre + arm.x, centre + arm.y);
    }
    g_string_append(text, "'/>");
}

/* Splitting a gear again for each part of its neighbour would outlast the suite's time limit. */
static void test_polygons_with_many_parts(void)
{
    g_autoptr(GString) heap = g_string_new(NULL);
    g_autoptr(GString) row = g_string_new(NULL);
    for (int i = 0; i < 60; i++) {
        append_gear(heap, 0);
        append_gear(row, 1.42e6 * i);
    }
    g_assert_cmpint(count_overlaps(heap->str, count_all), ==, 60 * 59 / 2);
    g_assert_cmpint(count_overlaps(row->str, count_all), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overlaps/each-pair-of-shapes", test_each_pair_of_shapes);
    g_test_add_func("/overlaps/the-search-can-be-ended", test_the_search_can_be_ended);
    g_test_add_func("/overlaps/polygons-with-many-parts", test_polygons_with_many_parts);
    return g_test_run();
}
