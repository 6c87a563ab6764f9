/* Builds and draws the pictures of the drawing tests. */
#include "draw-fixture.h"

#include "draw/paint.h"
#include "scene/io/xml.h"
#include "scene/kinds/kinds.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SEED 7

static CaromPicture make_picture(CaromScene *scene, int width, int height, double zoom)
{
    CaromPicture picture = {.frame = carom_frame_new_at_start(scene),
                            .viewport = {.zoom = zoom, .width = width, .height = height}};
    carom_scene_unref(scene);
    return picture;
}

CaromPicture fixture_picture_new(const char *objects, int width, int height, double zoom)
{
    g_autofree char *xml = g_strconcat("<scene>", objects, "</scene>", NULL);
    CaromReport report = {0};
    CaromScene *scene = carom_xml_read(xml, strlen(xml), &report);
    if (!scene)
        g_error("%s", carom_report_get_error(&report)->text);
    carom_report_clear(&report);
    return make_picture(scene, width, height, zoom);
}

CaromPicture fixture_crowd_new(size_t count, double share, int width, int height)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    CaromScene *scene = carom_scene_new();
    double radius = sqrt(share * width * height / ((double)count * CAROM_PI));
    for (size_t i = 0; i < count; i++) {
        g_autofree char *id = g_strdup_printf("ball-%zu", i);
        CaromObject draft = carom_object_draft(&carom_circle_kind);
        draft.key = i + 1;
        draft.id = id;
        draft.radius = radius * g_rand_double_range(random, 0.8, 1.2);
        draft.motion.position.x = width * g_rand_double_range(random, -0.5, 0.5);
        draft.motion.position.y = height * g_rand_double_range(random, -0.5, 0.5);
        const CaromObject *object = carom_object_new(&draft);
        carom_scene_put(scene, object);
        carom_object_unref(object);
    }
    return make_picture(scene, width, height, 1);
}

cairo_surface_t *fixture_draw(CaromRenderer *renderer, const CaromPicture *picture,
                              double device_scale)
{
    double scale = device_scale > 0 ? device_scale : 1;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(picture->viewport.width * scale),
                                   (int)(picture->viewport.height * scale));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, scale, scale);
    CaromRenderer *own = renderer ? NULL : carom_renderer_new();
    carom_renderer_draw(renderer ? renderer : own, cr, picture, device_scale);
    carom_renderer_free(own);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

void fixture_draw_with_arcs(cairo_t *cr, const CaromPicture *picture)
{
    carom_paint_color(cr, carom_palette_get(picture->options.theme)->background, 1);
    cairo_paint(cr);
    for (size_t i = 0; i < picture->frame->body_count; i++) {
        const CaromFrameBody *body = &picture->frame->bodies[i];
        CaromVec centre = carom_viewport_to_screen(&picture->viewport, body->motion.position);
        carom_paint_color(cr, body->color, 1);
        cairo_arc(cr, centre.x, centre.y, body->object->radius * picture->viewport.zoom, 0,
                  2 * CAROM_PI);
        cairo_fill(cr);
    }
}

uint32_t fixture_get_pixel(cairo_surface_t *image, int x, int y)
{
    uint32_t pixel;
    const unsigned char *row =
        cairo_image_surface_get_data(image) + (ptrdiff_t)y * cairo_image_surface_get_stride(image);
    memcpy(&pixel, row + x * sizeof pixel, sizeof pixel);
    return pixel & 0xffffff;
}

int fixture_compare_colors(uint32_t a, uint32_t b)
{
    int worst = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        worst = MAX(worst, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return worst;
}

double fixture_get_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_doubles(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double fixture_get_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}
