/* How joints, motors, conveyors and solid walls look. The zoom is 100 pixels a metre. */
#include "draw-fixture.h"
#include "draw/color.h"

#include <glib.h>

#define SIZE 400
#define ZOOM 100
#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff
/* Of any channel, for a thin line that covers a pixel only in part. */
#define TOLERANCE 110

#define BOB "<circle id='bob' x='1' y='0' r='0.25' color='#00f'/>"
#define BLOCK "<box id='bob' x='0' y='0' width='1' height='1' rotates='true' color='#00f'/>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static const CaromBounds everywhere = {{-2, -2}, {2, 2}};

static const CaromPalette *dark(void)
{
    return carom_palette_get(CAROM_THEME_DARK);
}

static cairo_surface_t *draw_at_zoom(const char *objects, double zoom, double device_scale)
{
    CaromPicture picture = fixture_picture_new(objects, SIZE, SIZE, zoom);
    cairo_surface_t *image = fixture_draw(NULL, &picture, device_scale);
    carom_frame_unref(picture.frame);
    return image;
}

static cairo_surface_t *draw(const char *objects)
{
    return draw_at_zoom(objects, ZOOM, 1);
}

typedef struct {
    size_t count;
    CaromBounds bounds;
} Patch;

static Patch find_near(cairo_surface_t *image, uint32_t color, int tolerance, CaromBounds within)
{
    Patch patch = {0, carom_bounds_empty()};
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            CaromVec point = vec((x + 0.5 - SIZE / 2.0) / ZOOM, (SIZE / 2.0 - y - 0.5) / ZOOM);
            if (carom_bounds_contain(within, (CaromBounds){point, point}) &&
                fixture_compare_colors(fixture_get_pixel(image, x, y), color) <= tolerance) {
                patch.count++;
                patch.bounds = carom_bounds_include(patch.bounds, point);
            }
        }
    }
    return patch;
}

static Patch find(cairo_surface_t *image, uint32_t color, CaromBounds within)
{
    return find_near(image, color, TOLERANCE, within);
}

static size_t count_changes(cairo_surface_t *a, cairo_surface_t *b, int tolerance)
{
    size_t count = 0;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            count += fixture_compare_colors(fixture_get_pixel(a, x, y),
                                            fixture_get_pixel(b, x, y)) > tolerance;
    return count;
}

static const char *const joints[] = {
    "",
    "<hinge a='bob' x='0' y='0'/>",
    "<hinge a='bob' x='0' y='0' motor-torque='1'/>",
    "<hinge a='bob' x='0' y='0' motor-torque='1' motor-speed='1'/>",
    "<hinge a='bob' x='0' y='0' motor-torque='1' motor-speed='-1'/>",
    "<hinge a='bob' x='0' y='0' motor-torque='1' motor-speed='1' key='a'/>",
    "<slider a='bob'/>",
    "<slider a='bob' min-travel='-1' max-travel='1'/>",
    "<slider a='bob' motor-force='1' motor-speed='1'/>",
    "<weld a='bob'/>",
    "<rod a='bob' bx='1.5' by='1'/>",
    "<rope a='bob' bx='1.5' by='1'/>",
    "<rope a='bob' bx='1.5' by='1' length='3'/>",
    "<spring a='bob' bx='1.5' by='1' stiffness='1'/>",
};

static void test_no_two_joints_look_alike(void)
{
    cairo_surface_t *images[G_N_ELEMENTS(joints)];
    for (size_t i = 0; i < G_N_ELEMENTS(joints); i++) {
        g_autofree char *objects = g_strconcat(BLOCK, joints[i], NULL);
        images[i] = draw(objects);
        for (size_t k = 0; k < i; k++)
            if (count_changes(images[i], images[k], 30) < 15)
                g_test_fail_printf("%s looks like %s", joints[i], joints[k]);
        g_autoptr(cairo_surface_t) vectors = draw_at_zoom(objects, ZOOM, 0);
        g_assert_cmpuint(count_changes(images[i], vectors, TOLERANCE), ==, 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(joints); i++)
        cairo_surface_destroy(images[i]);
}

static void test_a_selected_joint_is_marked(void)
{
    const CaromKey joint = 2;
    for (size_t i = 1; i < G_N_ELEMENTS(joints); i++) {
        g_autofree char *objects = g_strconcat(BLOCK, joints[i], NULL);
        CaromPicture picture = fixture_picture_new(objects, SIZE, SIZE, ZOOM);
        g_autoptr(cairo_surface_t) plain = fixture_draw(NULL, &picture, 1);
        picture.selected = &joint;
        picture.selected_count = 1;
        g_autoptr(cairo_surface_t) marked = fixture_draw(NULL, &picture, 1);
        g_assert_cmpuint(count_changes(plain, marked, 30), >, 100);
        carom_frame_unref(picture.frame);
    }
}

/* In a thumbnail the body is 8 pixels wide. The closest view lies inside it. */
static void test_a_body_shows_through_its_joint_at_any_zoom(void)
{
    const double zooms[] = {8, 1e3, 1e6, 1e9};
    for (size_t i = 0; i < G_N_ELEMENTS(joints); i++) {
        g_autofree char *objects = g_strconcat(BLOCK, joints[i], NULL);
        for (size_t k = 0; k < G_N_ELEMENTS(zooms); k++) {
            g_autoptr(cairo_surface_t) image = draw_at_zoom(objects, zooms[k], 1);
            g_assert_cmpfloat(find(image, BLUE, everywhere).count, >,
                              pow(fmin(zooms[k], SIZE), 2) / 4);
        }
    }
}

static void test_a_slack_rope_hangs_and_a_spring_winds(void)
{
    /* A parabola 2 m wide and 0.5 m deep is 2.296 m long. */
    g_autoptr(cairo_surface_t) slack = draw(
        "<world gravity-y='-9'/>" BOB "<rope a='bob' bx='-1' by='0' length='2.296' color='#f00'/>");
    g_assert_cmpfloat_with_epsilon(find(slack, RED, everywhere).bounds.min.y, -0.5, 0.02);

    g_autoptr(cairo_surface_t) spring =
        draw(BOB "<spring a='bob' bx='-1' by='0' stiffness='1' color='#f00'/>");
    for (int i = -3; i < 3; i++) {
        CaromBounds coil =
            find(spring, RED, (CaromBounds){{i * 0.2, -1}, {i * 0.2 + 0.2, 1}}).bounds;
        g_assert_cmpfloat(MIN(coil.max.y, -coil.min.y), >, 0.08);
    }

    /* At an eighth of the size, a zigzag leaves gaps where ten turns would merge. */
    g_autoptr(cairo_surface_t) small = draw_at_zoom(
        BOB "<spring a='bob' bx='-1' by='0' stiffness='1' color='#f00'/>", ZOOM / 8.0, 1);
    const CaromBounds middle = {{-0.07, -0.02}, {0.07, 0.02}};
    g_assert_cmpuint(find_near(small, RED, 200, middle).count, >, 14);
    g_assert_cmpuint(find_near(small, RED, 40, middle).count, <, 7);
}

static void test_only_a_string_goes_behind_its_disc(void)
{
    const CaromBounds inside_rim = {{0.8, -0.05}, {0.9, 0.05}};
    g_autoptr(cairo_surface_t) string = draw(BOB "<rod a='bob' bx='-1' by='0' color='#f00'/>");
    g_assert_cmpuint(find(string, RED, inside_rim).count, ==, 0);
    g_autoptr(cairo_surface_t) crank =
        draw(BOB "<rod a='bob' ax='1.1' ay='0' bx='-1' by='0' color='#f00'/>");
    g_assert_cmpuint(find(crank, RED, inside_rim).count, >, 10);
}

static void test_a_motor_lights_up_with_its_key(void)
{
    CaromPicture picture = fixture_picture_new(
        BLOCK "<hinge a='bob' x='0' y='0' motor-torque='1' motor-speed='1' key='a'/>", SIZE, SIZE,
        ZOOM);
    for (const char *key = "ba"; *key; key++) {
        ((CaromFrame *)picture.frame)->keys_down[(int)*key] = true;
        g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, 1);
        g_assert_cmpint(find_near(image, dark()->sensor, 30, everywhere).count > 10, ==,
                        *key == 'a');
    }
    carom_frame_unref(picture.frame);
}

static void test_chevrons_travel_with_the_belt(void)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        g_autofree char *belt =
            g_strdup_printf("<polyline points='-9,0 9,0' surface-speed='%d'/>", sign);
        CaromPicture picture = fixture_picture_new(belt, SIZE, SIZE, ZOOM);
        g_autoptr(cairo_surface_t) before = fixture_draw(NULL, &picture, 1);
        ((CaromFrame *)picture.frame)->time = 0.05;
        g_autoptr(cairo_surface_t) after = fixture_draw(NULL, &picture, 1);
        g_assert_cmpuint(count_changes(before, after, 30), >, 100);
        picture.viewport.centre.x = 0.05 * sign;
        g_autoptr(cairo_surface_t) followed = fixture_draw(NULL, &picture, 1);
        g_assert_cmpuint(count_changes(before, followed, 30), ==, 0);
        carom_frame_unref(picture.frame);
    }
}

#define WEDGE "points='-1,-1 1,-1 0,1' color='#0f0'/><circle x='9' y='9' r='1'/>"

static void test_a_wall_is_hatched_and_a_body_is_plain(void)
{
    const CaromBounds inside = {{-0.3, -0.6}, {0.3, 0}}, beside = {{0.6, 0.4}, {1, 0.8}};
    g_autoptr(cairo_surface_t) body = draw("<moving-polygon " WEDGE);
    g_autoptr(cairo_surface_t) wall = draw("<polygon " WEDGE);
    g_assert_cmpuint(find_near(body, GREEN, 0, inside).count, ==, 3600);
    g_assert_cmpuint(find(wall, GREEN, inside).count, ==, 0);
    uint32_t tint = carom_paint_mix(dark()->background, GREEN, 0.25);
    g_assert_cmpfloat_with_epsilon(find_near(wall, tint, 2, inside).count / 3600.0, 0.7, 0.15);
    g_assert_cmpuint(find_near(wall, dark()->background, 0, beside).count, ==, 1600);
}

static void test_a_trough_is_solid_though_it_spans_the_scene(void)
{
    g_autoptr(cairo_surface_t) image =
        draw("<polygon points='-2,-1 2,-1 2,1 1.5,1 1.5,-0.5 -1.5,-0.5 -1.5,1 -2,1'/>" BOB);
    const CaromBounds floor = {{-1, -0.9}, {1, -0.6}};
    g_assert_cmpuint(find_near(image, dark()->background, 0, floor).count, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/machines/joints-differ", test_no_two_joints_look_alike);
    g_test_add_func("/machines/selected-joints", test_a_selected_joint_is_marked);
    g_test_add_func("/machines/any-zoom", test_a_body_shows_through_its_joint_at_any_zoom);
    g_test_add_func("/machines/rope-and-spring", test_a_slack_rope_hangs_and_a_spring_winds);
    g_test_add_func("/machines/strings", test_only_a_string_goes_behind_its_disc);
    g_test_add_func("/machines/motor-keys", test_a_motor_lights_up_with_its_key);
    g_test_add_func("/machines/conveyors", test_chevrons_travel_with_the_belt);
    g_test_add_func("/machines/hatching", test_a_wall_is_hatched_and_a_body_is_plain);
    g_test_add_func("/machines/troughs", test_a_trough_is_solid_though_it_spans_the_scene);
    return g_test_run();
}
