/* Times a whole canvas frame beside plain cairo fills of the same bodies on the same surface. */
#include "draw-fixture.h"

#include "draw/paint.h"

#include <glib.h>
#include <stdio.h>

#define WIDTH 1600
#define HEIGHT 1000
#define COVERED_SHARE 0.3
#define ROUNDS 7
#define FRAMES_PER_ROUND 5
#define SEED 7

typedef void (*DrawPlainly)(cairo_t *cr, const CaromPicture *picture);

static double time_frames(CaromRenderer *renderer, cairo_t *cr, CaromPicture picture, double pan)
{
    carom_renderer_draw(renderer, cr, &picture, 1);
    double start = fixture_get_milliseconds();
    for (int i = 0; i < FRAMES_PER_ROUND; i++) {
        carom_viewport_pan(&picture.viewport, vec(pan, 0));
        carom_renderer_draw(renderer, cr, &picture, 1);
    }
    return (fixture_get_milliseconds() - start) / FRAMES_PER_ROUND;
}

/* Regular polygons of three to six sides, as wide as the circles of a crowd of that number. */
static CaromPicture make_polygons(size_t count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GString) xml = g_string_new(NULL);
    double typical = sqrt(COVERED_SHARE * WIDTH * HEIGHT / ((double)count * CAROM_PI));
    for (size_t i = 0; i < count; i++) {
        CaromVec centre = vec(WIDTH * g_rand_double_range(random, -0.5, 0.5), 0);
        centre.y = HEIGHT * g_rand_double_range(random, -0.5, 0.5);
        CaromVec arm = vec(typical * g_rand_double_range(random, 0.8, 1.2), 0);
        double angle = g_rand_double_range(random, 0, 2 * CAROM_PI);
        int sides = g_rand_int_range(random, 3, 7);
        g_string_append(xml, "<moving-polygon points='");
        for (int side = 0; side < sides; side++) {
            CaromVec corner =
                vec_add(centre, carom_vec_rotate(arm, angle + 2 * CAROM_PI * side / sides));
            g_string_append_printf(xml, "%f,%f ", corner.x, corner.y);
        }
        g_string_append(xml, "'/>");
    }
    return fixture_picture_new(xml->str, WIDTH, HEIGHT, 1);
}

static void draw_with_lines(cairo_t *cr, const CaromPicture *picture)
{
    carom_paint_color(cr, carom_palette_get(picture->options.theme)->background, 1);
    cairo_paint(cr);
    for (size_t i = 0; i < picture->frame->body_count; i++) {
        const CaromFrameBody *body = &picture->frame->bodies[i];
        CaromShape shape = carom_frame_body_get_shape(body);
        for (uint32_t j = 0; j < carom_shape_get_vertex_count(&shape); j++) {
            CaromVec corner =
                carom_viewport_to_screen(&picture->viewport, carom_shape_get_vertex(&shape, j));
            cairo_line_to(cr, corner.x, corner.y);
        }
        carom_paint_color(cr, body->color, 1);
        cairo_fill(cr);
    }
}

/* Takes the picture's frame. */
static void measure(cairo_t *cr, const char *what, CaromPicture picture, DrawPlainly draw_plainly)
{
    CaromRenderer *renderer = carom_renderer_new();
    size_t count = picture.frame->body_count;
    picture.options = carom_view_options_default();
    g_autofree CaromKey *keys = g_new(CaromKey, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = picture.frame->bodies[i].object->key;
    CaromPicture all_selected = picture;
    all_selected.selected = keys;
    all_selected.selected_count = count;

    double plain[ROUNDS], still[ROUNDS], panning[ROUNDS], selected[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = fixture_get_milliseconds();
        draw_plainly(cr, &picture);
        plain[round] = fixture_get_milliseconds() - start;
        still[round] = time_frames(renderer, cr, picture, 0);
        panning[round] = time_frames(renderer, cr, picture, 1);
        selected[round] = time_frames(renderer, cr, all_selected, 0);
    }
    double peer = fixture_get_median(plain, ROUNDS), own = fixture_get_median(still, ROUNDS);
    printf("%6zu %-8s %11.1f %8.1f %8.1fx %8.1f %13.1f\n", count, what, peer, own, peer / own,
           fixture_get_median(panning, ROUNDS), fixture_get_median(selected, ROUNDS));
    carom_frame_unref(picture.frame);
    carom_renderer_free(renderer);
}

static void measure_heap(cairo_t *cr)
{
    enum { SIDE = 50, COUNT = SIDE * SIDE };
    g_autoptr(GString) xml = g_string_new(NULL);
    CaromKey keys[COUNT];
    for (int i = 0; i < COUNT; i++) {
        g_string_append_printf(xml, "<circle x='%d' y='%d' r='120'/>", i % SIDE - SIDE / 2,
                               i / SIDE - SIDE / 2);
        keys[i] = i + 1;
    }
    CaromRenderer *renderer = carom_renderer_new();
    CaromPicture picture = fixture_picture_new(xml->str, WIDTH, HEIGHT, 1);
    picture.selected = picture.overlapping = keys;
    picture.selected_count = picture.overlapping_count = COUNT;
    printf("A heap of %d large circles, selected:", COUNT);
    for (int zoom = 3; zoom <= 27; zoom *= 3) {
        picture.viewport.zoom = zoom;
        printf(" %.0f at zoom %d;", time_frames(renderer, cr, picture, 0), zoom);
    }
    printf("\n");
    carom_frame_unref(picture.frame);
    carom_renderer_free(renderer);
}

int main(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(image);
    printf("Canvas at %dx%d, median processor ms a frame\n", WIDTH, HEIGHT);
    printf("%15s %11s %8s %9s %8s %13s\n", "bodies", "plain cairo", "Carom", "speed-up", "panning",
           "all selected");
    for (size_t count = 10000; count <= 100000; count *= 10)
        measure(cr, "circles", fixture_crowd_new(count, COVERED_SHARE, WIDTH, HEIGHT),
                fixture_draw_with_arcs);
    measure(cr, "polygons", make_polygons(10000), draw_with_lines);
    measure_heap(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return 0;
}
