/* Times a whole canvas frame beside cairo_arc with fill, on the same circles and surface. */
#include "draw-fixture.h"

#include <glib.h>
#include <stdio.h>

#define WIDTH 1600
#define HEIGHT 1000
#define COVERED_SHARE 0.3
#define ROUNDS 7
#define FRAMES_PER_ROUND 5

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

static void measure(cairo_t *cr, size_t count)
{
    CaromRenderer *renderer = carom_renderer_new();
    CaromPicture picture = fixture_crowd_new(count, COVERED_SHARE, WIDTH, HEIGHT);
    picture.options = carom_view_options_default();
    g_autofree CaromKey *keys = g_new(CaromKey, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = picture.frame->bodies[i].object->key;
    CaromPicture all_selected = picture;
    all_selected.selected = keys;
    all_selected.selected_count = count;

    double arcs[ROUNDS], still[ROUNDS], panning[ROUNDS], selected[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = fixture_get_milliseconds();
        fixture_draw_with_arcs(cr, &picture);
        arcs[round] = fixture_get_milliseconds() - start;
        still[round] = time_frames(renderer, cr, picture, 0);
        panning[round] = time_frames(renderer, cr, picture, 1);
        selected[round] = time_frames(renderer, cr, all_selected, 0);
    }
    double peer = fixture_get_median(arcs, ROUNDS), own = fixture_get_median(still, ROUNDS);
    printf("%8zu %10.1f %8.1f %8.1fx %8.1f %13.1f\n", count, peer, own, peer / own,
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
    printf("%8s %10s %8s %9s %8s %13s\n", "circles", "cairo_arc", "Carom", "speed-up", "panning",
           "all selected");
    measure(cr, 10000);
    measure(cr, 100000);
    measure_heap(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return 0;
}
