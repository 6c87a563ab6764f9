/* What the renderer puts in the pixels. */
#include "draw-fixture.h"
#include "draw/layers.h"
#include "draw/paint.h"

#include <glib.h>

#define WIDTH 400
#define HEIGHT 300
#define RED 0xff0000

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static const char every_kind[] =
    "<fixed-circle x='0' y='0' r='2.8'/><fixed-circle x='1' y='1' r='0.4'/>"
    "<circle x='-1' y='1' r='0.5' vx='2' angle='1' color='#f00'/><circle x='0' y='2' r='0.06'/>"
    "<box x='0.03' y='-1' width='0.8' height='0.5'/><polyline points='-2,0 -1,-0.5 0,0'/>"
    "<polygon points='0.6,-2 1,-2 1,-1.6 0.6,-1.6' bulges='0 1 0 1'/>"
    "<polygon points='1,0 2,0 1.5,-1'/><sensor x='-1' y='-1.5' width='1' height='0.6'/>";
static const CaromKey red_ball = 3;

typedef struct {
    double mean;
    int worst;
    size_t changed;
} Difference;

static Difference compare(cairo_surface_t *a, cairo_surface_t *b)
{
    int width = cairo_image_surface_get_width(a), height = cairo_image_surface_get_height(a);
    Difference difference = {0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int here =
                fixture_compare_colors(fixture_get_pixel(a, x, y), fixture_get_pixel(b, x, y));
            difference.mean += (double)here / (width * height);
            difference.worst = MAX(difference.worst, here);
            difference.changed += here > 0;
        }
    }
    return difference;
}

static Difference compare_pictures(const CaromPicture *a, const CaromPicture *b)
{
    g_autoptr(cairo_surface_t) first = fixture_draw(NULL, a, 1);
    g_autoptr(cairo_surface_t) second = fixture_draw(NULL, b, 1);
    return compare(first, second);
}

static const CaromPalette *dark(void)
{
    return carom_palette_get(CAROM_THEME_DARK);
}

/* The circles have the sizes of the benchmark's two crowds. */
static void test_crowds_look_like_cairo_arcs(void)
{
    const size_t counts[] = {750, 7500};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        CaromPicture picture = fixture_crowd_new(counts[i], 0.3, WIDTH, HEIGHT);
        g_autoptr(cairo_surface_t) own = fixture_draw(NULL, &picture, 1);
        g_autoptr(cairo_surface_t) peer =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
        cairo_t *cr = cairo_create(peer);
        fixture_draw_with_arcs(cr, &picture);
        cairo_destroy(cr);
        Difference difference = compare(own, peer);
        g_test_message("%zu circles: mean %.2f, worst %d of 255", counts[i], difference.mean,
                       difference.worst);
        g_assert_cmpfloat(difference.mean, <, 2.5);
        g_assert_cmpint(difference.worst, <, 48);
        carom_frame_unref(picture.frame);
    }
}

static void test_pixels_and_vectors_look_alike(void)
{
    CaromPicture picture = fixture_picture_new(every_kind, WIDTH, HEIGHT, 50);
    picture.options = (CaromViewOptions){.grid = true, .velocities = true, .debug = true};
    picture.selected = &red_ball;
    picture.selected_count = 1;
    g_autoptr(cairo_surface_t) pixels = fixture_draw(NULL, &picture, 1);
    g_autoptr(cairo_surface_t) vectors = fixture_draw(NULL, &picture, 0);
    Difference difference = compare(pixels, vectors);
    g_assert_cmpfloat(difference.mean, <, 1);
    g_assert_cmpint(difference.worst, <, 80);
    carom_frame_unref(picture.frame);
}

/* A grid that passes every side of the view: stars, thin turned boxes and walls that cross
 * themselves. Free it with g_free. */
static char *describe_polygons(int side)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *xml = g_string_new(NULL);
    for (int i = 0; i < side * side; i++) {
        int x = 20 * (i % side - side / 2), y = 20 * (i / side - side / 2);
        int corners = g_rand_int_range(random, 5, 10);
        if (i % 3 == 0) {
            g_string_append_printf(
                xml, "<box x='%d' y='%d' width='12' height='%de-1' rotates='true' angle='%d'/>", x,
                y, g_rand_int_range(random, 1, 90), i);
            continue;
        }
        bool crosses = i % 30 == 1;
        g_string_append(xml, crosses ? "<polygon points='" : "<moving-polygon points='");
        for (int corner = 0; corner < corners; corner++) {
            CaromVec arm = carom_vec_rotate(vec(g_rand_double_range(random, 3, 9), 0),
                                            i + (crosses ? 4 : 2) * CAROM_PI * corner / corners);
            g_string_append_printf(xml, "%f,%f ", x + arm.x, y + arm.y);
        }
        g_string_append(xml, "'/>");
    }
    return g_string_free(xml, false);
}

static void test_polygons_look_like_vectors(void)
{
    enum { SIDE = 45, COUNT = SIDE * SIDE };
    g_autofree char *objects = describe_polygons(SIDE);
    CaromKey keys[COUNT];
    for (int i = 0; i < COUNT; i++)
        keys[i] = i + 1;
    CaromPicture picture = fixture_picture_new(objects, WIDTH, HEIGHT, 1);
    picture.selected = keys;
    /* From plain fills, through outlined ones, to the largest that the rasteriser takes. */
    const double zooms[] = {0.47, 1.3, 6.1};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(zooms); i++) {
        picture.viewport.zoom = zooms[i / 2];
        picture.selected_count = i % 2 * COUNT;
        g_autoptr(cairo_surface_t) pixels = fixture_draw(NULL, &picture, 1);
        g_autoptr(cairo_surface_t) vectors = fixture_draw(NULL, &picture, 0);
        Difference difference = compare(pixels, vectors);
        g_test_message("mean %.2f, worst %d of 255", difference.mean, difference.worst);
        g_assert_cmpfloat(difference.mean, <, 3);
        /* Where two sides' strokes share a pixel, only the nearer counts: up to half is lost. */
        g_assert_cmpint(difference.worst, <, 128);
    }
    carom_frame_unref(picture.frame);
}

static void test_edges_are_sharp_on_dense_screens(void)
{
    CaromPicture picture =
        fixture_picture_new("<circle x='0' y='0' r='50' color='#f00'/>", WIDTH, HEIGHT, 1);
    g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, 2);
    g_assert_cmpint(fixture_compare_colors(fixture_get_pixel(image, WIDTH - 100, HEIGHT), RED), <,
                    4);
    g_assert_cmphex(fixture_get_pixel(image, WIDTH - 101, HEIGHT), ==, dark()->background);
    carom_frame_unref(picture.frame);
}

/* Each shape's top edge passes through the origin, so it must fill the lower half of the view. */
static void test_huge_shapes_keep_their_edges(void)
{
    const char *const shapes[] = {
        "<circle x='0' y='-1000' r='1000' color='#f00'/>",
        "<box x='0' y='-1000' width='5000' height='2000' color='#f00'/>",
        "<fixed-circle x='0' y='-1000' r='1000'/><circle x='0' y='9000' r='1'/>",
        "<polygon points='-9000,-9 9000,9 0,-5000'/><circle x='0' y='9000' r='1'/>",
        "<sensor x='0' y='-1000' r='1000'/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        for (int power = 1; power <= 9; power += 2) {
            CaromPicture picture = fixture_picture_new(shapes[i], WIDTH, HEIGHT, pow(10, power));
            g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, power % 4 == 1);
            for (int x = 0; x < WIDTH; x += 57) {
                g_assert_cmphex(fixture_get_pixel(image, x, HEIGHT / 2 - 5), ==,
                                dark()->background);
                g_assert_cmphex(fixture_get_pixel(image, x, HEIGHT / 2 + 5), !=,
                                dark()->background);
            }
            carom_frame_unref(picture.frame);
        }
    }
}

static void test_tiny_bodies_stay_visible(void)
{
    const char *const bodies[] = {"<circle x='0' y='0' r='1e-6' color='#fff'/>",
                                  "<box x='0' y='0' width='1e-6' height='1e-6' color='#fff'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
        CaromPicture picture = fixture_picture_new(bodies[i], WIDTH, HEIGHT, 1);
        g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, 1);
        g_assert_cmpint(fixture_compare_colors(fixture_get_pixel(image, WIDTH / 2, HEIGHT / 2),
                                               dark()->background),
                        >, 60);
        carom_frame_unref(picture.frame);
    }
}

/* Any view, in any order, must give what a new renderer gives. This also sweeps shapes over every
 * edge of the raster for the sanitizers. */
static void test_caches_never_go_stale(void)
{
    CaromPicture pictures[] = {
        fixture_picture_new(every_kind, WIDTH, HEIGHT, 50),
        fixture_picture_new("<fixed-circle x='1' y='1' r='0.4'/><circle x='0' y='0' r='0.1'/>",
                            WIDTH, HEIGHT, 50),
        fixture_picture_new("<fixed-circle x='1' y='1' r='0.4'/><circle x='1' y='1' r='0.1'/>",
                            WIDTH, HEIGHT, 50),
    };
    CaromRenderer *renderer = carom_renderer_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    CaromPicture picture = pictures[0];
    double scale = 1;
    for (int i = 0; i < 80; i++) {
        switch (g_rand_int_range(random, 0, 7)) {
        case 0:
            picture.frame = pictures[g_rand_int_range(random, 0, G_N_ELEMENTS(pictures))].frame;
            break;
        case 1:
            picture.viewport.centre =
                vec(g_rand_double_range(random, -3, 3), g_rand_double_range(random, -3, 3));
            break;
        case 2:
            picture.viewport.zoom = pow(10, g_rand_double_range(random, 0.5, 3));
            break;
        case 3:
            picture.viewport.width = g_rand_int_range(random, 1, WIDTH);
            break;
        case 4:
            picture.options.theme = g_rand_boolean(random) ? CAROM_THEME_LIGHT : CAROM_THEME_DARK;
            break;
        case 5:
            picture.options.grid = !picture.options.grid;
            break;
        default:
            scale = 3 - scale;
        }
        g_autoptr(cairo_surface_t) cached = fixture_draw(renderer, &picture, scale);
        g_autoptr(cairo_surface_t) fresh = fixture_draw(NULL, &picture, scale);
        g_assert_cmpuint(compare(cached, fresh).changed, ==, 0);
    }
    carom_renderer_free(renderer);
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++)
        carom_frame_unref(pictures[i].frame);
}

/* GTK replays a recording later, by when the renderer may have drawn another frame. */
static void test_a_recording_keeps_its_frame(void)
{
    CaromPicture picture = fixture_picture_new(every_kind, WIDTH, HEIGHT, 50), moved = picture;
    carom_viewport_pan(&moved.viewport, vec(40, 0));
    CaromRenderer *renderer = carom_renderer_new();
    g_autoptr(cairo_surface_t) recording =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(recording);
    carom_renderer_draw(renderer, cr, &picture, 1);
    cairo_destroy(cr);
    g_autoptr(cairo_surface_t) replayed = fixture_draw(renderer, &moved, 1);
    carom_renderer_free(renderer);

    cr = cairo_create(replayed);
    cairo_set_source_surface(cr, recording, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    g_autoptr(cairo_surface_t) direct = fixture_draw(NULL, &picture, 1);
    g_assert_cmpuint(compare(replayed, direct).changed, ==, 0);
    carom_frame_unref(picture.frame);
}

static void test_every_overlay_and_mark_shows(void)
{
    static const char *const controls[] = {"Space", "play", NULL};
    CaromPicture plain = fixture_picture_new(every_kind, WIDTH, HEIGHT, 50);
    const CaromVec points[] = {{-1, 1}, {0, 1.4}, {1, 2}};
    const CaromPath path = {
        .key = red_ball, .color = RED, .points = points, .count = G_N_ELEMENTS(points)};
    const CaromGhost ghost = {
        carom_scene_find(plain.frame->scene, red_ball), {1, 2}, {1.2, 2.4}, 1, 1, 0};
    const CaromPaths paths = {.paths = &path, .path_count = 1},
                     ghosts = {.ghosts = &ghost, .ghost_count = 1};
    const CaromPicture variants[] = {
        {.options.grid = true},
        {.options.theme = CAROM_THEME_LIGHT},
        {.options.color_by = CAROM_COLOR_BY_SPEED},
        {.options.velocities = true},
        {.options.debug = true},
        {.options.legend = true, .controls = controls},
        {.options.hints = true, .hint = "<b>Drag</b> & drop"},
        {.options.trails = true, .trails = &paths},
        {.forecast = &paths},
        {.forecast = &ghosts},
        {.large_text = true},
        {.hovered = red_ball},
        {.selected = &red_ball, .selected_count = 1},
        {.overlapping = &red_ball, .overlapping_count = 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        CaromPicture variant = variants[i];
        variant.frame = plain.frame;
        variant.viewport = plain.viewport;
        g_assert_cmpuint(compare_pictures(&plain, &variant).changed, >, 100);
    }

    const CaromKey gone = 1000;
    CaromPicture switched_off = plain;
    switched_off.hint = "hidden";
    switched_off.trails = &paths;
    switched_off.selected = &gone;
    switched_off.selected_count = 1;
    g_assert_cmpuint(compare_pictures(&plain, &switched_off).changed, ==, 0);
    carom_frame_unref(plain.frame);
}

static void test_the_spin_mark_turns_counter_clockwise(void)
{
    CaromPicture picture = fixture_picture_new(
        "<circle x='0' y='0' r='50' angle='1.5708' color='#f00'/>", WIDTH, HEIGHT, 1);
    g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, 1);
    g_assert_cmphex(fixture_get_pixel(image, WIDTH / 2, HEIGHT / 2 - 32), !=, RED);
    g_assert_cmphex(fixture_get_pixel(image, WIDTH / 2, HEIGHT / 2 + 32), ==, RED);
    g_assert_cmphex(fixture_get_pixel(image, WIDTH / 2 + 32, HEIGHT / 2), ==, RED);
    carom_frame_unref(picture.frame);
}

/* A frame may give any body an angle, whatever its shape. */
static void test_a_turned_rectangle_is_drawn_turned(void)
{
    CaromPicture picture = fixture_picture_new(
        "<box x='0' y='0' width='200' height='20' color='#f00'/>", WIDTH, HEIGHT, 1);
    picture.frame->bodies[0].motion.angle = CAROM_PI / 4;
    for (int scale = 0; scale <= 1; scale++) {
        g_autoptr(cairo_surface_t) image = fixture_draw(NULL, &picture, scale);
        g_assert_cmphex(fixture_get_pixel(image, WIDTH / 2 + 60, HEIGHT / 2 - 60), ==, RED);
        g_assert_cmphex(fixture_get_pixel(image, WIDTH / 2 + 60, HEIGHT / 2), ==,
                        dark()->background);
    }
    carom_frame_unref(picture.frame);
}

/* In a wide sensor, a narrow bin and a small pocket. */
static void test_a_sensor_shows_only_the_count_that_it_names(void)
{
    const char *const sizes[] = {"width='200' height='80'", "width='12' height='80'", "r='12'"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        for (int occupants = 0; occupants <= 1; occupants++) {
            g_autofree char *xml = g_strdup_printf("<sensor x='0' y='0' %s shows='%s'/>", sizes[i],
                                                   occupants ? "occupants" : "entries");
            CaromPicture a = fixture_picture_new(xml, WIDTH, HEIGHT, 1),
                         b = fixture_picture_new(xml, WIDTH, HEIGHT, 1);
            a.frame->sensors[0].inside = b.frame->sensors[0].inside = 84;
            a.frame->sensors[0].entered = 84;
            b.frame->sensors[0].entered = 129;
            g_assert_cmpint(compare_pictures(&a, &b).changed == 0, ==, occupants);
            g_autofree char *text = carom_sensor_describe(&b.frame->sensors[0]);
            g_assert_cmpstr(text, ==, occupants ? "84 inside" : "129 entries");
            carom_frame_unref(a.frame);
            carom_frame_unref(b.frame);
        }
    }
}

static void test_a_sensor_that_scores_shows_its_worth(void)
{
    CaromPicture picture =
        fixture_picture_new("<sensor x='0' y='0' r='12' score='50'/>", WIDTH, HEIGHT, 1);
    g_autofree char *text = carom_sensor_describe(&picture.frame->sensors[0]);
    g_assert_cmpstr(text, ==, "+50");
    carom_frame_unref(picture.frame);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/renderer/like-cairo-arcs", test_crowds_look_like_cairo_arcs);
    g_test_add_func("/renderer/polygons-like-vectors", test_polygons_look_like_vectors);
    g_test_add_func("/renderer/like-vectors", test_pixels_and_vectors_look_alike);
    g_test_add_func("/renderer/dense-screens", test_edges_are_sharp_on_dense_screens);
    g_test_add_func("/renderer/huge-shapes", test_huge_shapes_keep_their_edges);
    g_test_add_func("/renderer/tiny-bodies", test_tiny_bodies_stay_visible);
    g_test_add_func("/renderer/caches", test_caches_never_go_stale);
    g_test_add_func("/renderer/recording", test_a_recording_keeps_its_frame);
    g_test_add_func("/renderer/overlays", test_every_overlay_and_mark_shows);
    g_test_add_func("/renderer/spin-mark", test_the_spin_mark_turns_counter_clockwise);
    g_test_add_func("/renderer/turned", test_a_turned_rectangle_is_drawn_turned);
    g_test_add_func("/renderer/sensor-counts", test_a_sensor_shows_only_the_count_that_it_names);
    g_test_add_func("/renderer/a-sensor-that-scores-shows-its-worth",
                    test_a_sensor_that_scores_shows_its_worth);
    return g_test_run();
}
