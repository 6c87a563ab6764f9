/* Fills and generated tables. */
#include "document/difference.h"
#include "document/fill.h"
#include "document/rooms.h"
#include "scenes.h"

static const CaromBounds region = {{-5, -3}, {5, 3}};

static CaromFillSettings make_settings(CaromFillPattern pattern, int count, double radius)
{
    return (CaromFillSettings){pattern, .count = count, .min_radius = radius, .max_radius = radius};
}

static CaromVec get_centre(const GArray *drafts, size_t index)
{
    return g_array_index(drafts, CaromObject, index).motion.position;
}

/* Fills among `obstacles`, and checks that all stay in the region and clear of everything. */
static GArray *fill_cleanly(CaromFillSettings settings, CaromBounds bounds, const char *obstacles)
{
    g_autoptr(CaromDocument) document = carom_document_new();
    load_scene(document, obstacles);
    GArray *drafts = carom_fill_make(&settings, bounds, carom_document_get_scene(document));
    g_assert_cmpuint(drafts->len, <=, settings.count);
    for (size_t i = 0; i < drafts->len && settings.pattern != CAROM_FILL_ROW; i++)
        g_assert_true(
            carom_bounds_contain(carom_bounds_grow(bounds, 1e-9),
                                 carom_object_get_bounds(&g_array_index(drafts, CaromObject, i))));
    g_assert_true(carom_document_add(document, (CaromObject *)drafts->data, drafts->len, NULL));
    g_assert_cmpuint(count_overlaps(carom_document_get_scene(document)), ==, 0);
    return drafts;
}

static void test_random_settings_never_overlap(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        CaromFillSettings settings = make_settings(i % 5, g_rand_int_range(random, 1, 400),
                                                   g_rand_double_range(random, 0.02, 0.6));
        settings.min_radius *= i % 2 ? 1 : 0.3;
        CaromVec half = vec(g_rand_double(random) * 5, 0);
        half.y = g_rand_double(random) * 5;
        g_array_unref(fill_cleanly(settings, carom_bounds_around(vec(0, 0), half),
                                   "<polyline points='-9,-7 9,8'/><circle x='2' y='-1' r='0.7'/>"
                                   "<box x='-2' y='2' width='2' height='1'/>"));
    }
}

static void test_count_is_reached_around_obstacles(void)
{
    const CaromFillPattern patterns[] = {CAROM_FILL_GRID, CAROM_FILL_HEXAGONAL, CAROM_FILL_SCATTER};
    for (size_t p = 0; p < G_N_ELEMENTS(patterns); p++) {
        g_autoptr(GArray) drafts =
            fill_cleanly(make_settings(patterns[p], 200, 0.08), region,
                         "<polygon points='-4,0 0,-4 4,0 0,4'/><fixed-circle x='1' y='0' r='0.9'/>"
                         "<polygon points='-2,-1 -0.5,-1 -0.5,1 -2,1'/>");
        g_assert_cmpuint(drafts->len, ==, 200);
        for (size_t i = 0; i < drafts->len; i++) {
            CaromVec centre = get_centre(drafts, i);
            g_assert_cmpfloat(fabs(centre.x) + fabs(centre.y), <, 4);
            g_assert_cmpfloat(vec_distance(centre, vec(1, 0)), >, 0.9);
            g_assert_false(centre.x > -2 && centre.x < -0.5 && fabs(centre.y) < 1);
        }
    }
}

static void test_pegs_are_staggered_over_the_region(void)
{
    CaromFillSettings settings = make_settings(CAROM_FILL_HEXAGONAL, 80, 0.1);
    settings.fixed = true;
    g_autoptr(GArray) pegs = fill_cleanly(settings, region, "");
    g_assert_cmpuint(pegs->len, ==, 80);
    g_assert_true(carom_object_is_wall(&g_array_index(pegs, CaromObject, 0)));
    size_t columns = 1;
    while (get_centre(pegs, columns).y == get_centre(pegs, 0).y)
        columns++;
    double pitch = get_centre(pegs, 1).x - get_centre(pegs, 0).x;
    CaromVec step = vec_sub(get_centre(pegs, columns), get_centre(pegs, 0));
    assert_near(step.x, pitch / 2);
    g_assert_cmpfloat_with_epsilon(vec_length(step) / pitch, 1, 0.2);
    assert_near(get_centre(pegs, 0).x, -4.9);
    assert_near(get_centre(pegs, columns - 1).x, 4.9);
    assert_near(get_centre(pegs, 79).y, 2.9);
}

static void test_rack_touches(void)
{
    g_autoptr(GArray) rack = fill_cleanly(make_settings(CAROM_FILL_RACK, 15, 0.25), region, "");
    int touching = 0;
    for (size_t i = 0; i < rack->len; i++)
        for (size_t j = 0; j < i; j++)
            touching += vec_distance(get_centre(rack, i), get_centre(rack, j)) < 0.5 + 1e-8;
    g_assert_cmpint(touching, ==, 30);
}

static void test_too_many_gives_what_fits(void)
{
    g_autoptr(GArray) row = fill_cleanly(make_settings(CAROM_FILL_ROW, 99, 0.49),
                                         carom_bounds_between(vec(0, 1), vec(10, 1)), "");
    g_assert_cmpuint(row->len, ==, 10);
    g_autoptr(GArray) grid = fill_cleanly(make_settings(CAROM_FILL_GRID, 99, 0.49), region, "");
    g_assert_cmpuint(grid->len, ==, 60);
    g_autoptr(GArray) none = fill_cleanly(make_settings(CAROM_FILL_SCATTER, 9, 4), region, "");
    g_assert_cmpuint(none->len, ==, 0);
}

static void test_largest_scatter(void)
{
    CaromFillSettings settings = make_settings(CAROM_FILL_SCATTER, CAROM_MAX_FILL_COUNT, 0.008);
    settings.min_radius = 0.004;
    settings.speed = 2;
    g_autoptr(GArray) drafts = fill_cleanly(settings, region, "");
    g_assert_cmpuint(drafts->len, ==, CAROM_MAX_FILL_COUNT);
    assert_near(vec_length(g_array_index(drafts, CaromObject, 7).motion.velocity), 2);
}

static void test_table_follows_its_seed(void)
{
    CaromScene *tables[3];
    for (int i = 0; i < 3; i++)
        tables[i] = carom_table_make(&(CaromTableSettings){3, 2, .count = 500, .seed = i / 2});
    g_assert_cmpuint(carom_scene_get_count(tables[0]), ==, 501);
    g_assert_cmpuint(count_overlaps(tables[0]), ==, 0);
    g_assert_true(carom_scene_equal(tables[0], tables[1]));
    g_assert_false(carom_scene_equal(tables[0], tables[2]));
    for (int i = 0; i < 3; i++)
        carom_scene_unref(tables[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fill/random-settings-never-overlap", test_random_settings_never_overlap);
    g_test_add_func("/fill/count-around-obstacles", test_count_is_reached_around_obstacles);
    g_test_add_func("/fill/pegs-are-staggered", test_pegs_are_staggered_over_the_region);
    g_test_add_func("/fill/rack-touches", test_rack_touches);
    g_test_add_func("/fill/too-many-gives-what-fits", test_too_many_gives_what_fits);
    g_test_add_func("/fill/largest-scatter", test_largest_scatter);
    g_test_add_func("/fill/table-follows-its-seed", test_table_follows_its_seed);
    return g_test_run();
}
