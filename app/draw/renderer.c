/* Draws a picture with cairo: as vectors, or as pixels over a cached backdrop. */
#include "renderer.h"

#include "cairo-canvas.h"
#include "hud.h"
#include "layers.h"

/* Cairo's largest image. */
#define MAX_IMAGE_SIDE 32767

/* Pixels that both the rasteriser and cairo draw on. The surface owns them. */
typedef struct {
    CaromRaster raster;
    cairo_surface_t *surface;
} Image;

struct CaromRenderer {
    CaromSceneAnalysis analysis;
    Image backdrop, composite;
    CaromBackdropKey backdrop_key;
};

typedef void (*DrawFunc)(const CaromDrawContext *context);

static void image_clear(Image *image)
{
    cairo_surface_destroy(image->surface);
    *image = (Image){0};
}

/* The pixels are undefined after a change of size. False when memory runs out. */
static bool image_resize(Image *image, int width, int height)
{
    static cairo_user_data_key_t pixels_key;
    if (image->surface && image->raster.width == width && image->raster.height == height)
        return true;
    image_clear(image);
    ptrdiff_t stride = carom_raster_get_stride(width);
    uint32_t *pixels = g_try_malloc0_n(stride * height, sizeof *pixels);
    if (!pixels)
        return false;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, width, height, (int)(stride * sizeof *pixels));
    if (cairo_surface_set_user_data(surface, &pixels_key, pixels, g_free) != CAIRO_STATUS_SUCCESS) {
        cairo_surface_destroy(surface);
        g_free(pixels);
        return false;
    }
    *image = (Image){{pixels, width, height, stride}, surface};
    return true;
}

CaromRenderer *carom_renderer_new(void)
{
    return g_new0(CaromRenderer, 1);
}

void carom_renderer_free(CaromRenderer *renderer)
{
    if (!renderer)
        return;
    carom_scene_analysis_clear(&renderer->analysis);
    image_clear(&renderer->backdrop);
    image_clear(&renderer->composite);
    g_free(renderer);
}

static void prepare(cairo_t *cr)
{
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
}

static void draw_backdrop(const CaromDrawContext *context)
{
    carom_paint_color(context->canvas->cr, context->palette->background, 1);
    cairo_paint(context->canvas->cr);
    carom_layer_draw_backdrop(context);
}

static void draw_foreground(const CaromDrawContext *context)
{
    carom_layer_draw_foreground(context);
    carom_hud_draw(context->canvas->cr, context->picture, context->analysis, true);
}

/* Copies `below` first, if there is one. */
static void draw_on_image(CaromDrawContext context, const Image *image, const Image *below,
                          DrawFunc draw)
{
    cairo_surface_flush(image->surface);
    if (below)
        carom_raster_copy(&image->raster, &below->raster);
    cairo_surface_set_device_scale(image->surface, context.device_scale, context.device_scale);
    g_auto(CaromCanvas) canvas = {.cr = cairo_create(image->surface)};
    context.raster = &image->raster;
    context.canvas = &canvas;
    prepare(canvas.cr);
    draw(&context);
    cairo_destroy(canvas.cr);
    cairo_surface_mark_dirty(image->surface);
}

/* False if there is no room for the pixels. */
static bool draw_as_pixels(CaromRenderer *renderer, CaromDrawContext context, double device_scale)
{
    const CaromViewport *viewport = &context.picture->viewport;
    double width = ceil(viewport->width * device_scale),
           height = ceil(viewport->height * device_scale);
    if (MAX(width, height) > MAX_IMAGE_SIDE ||
        !image_resize(&renderer->backdrop, (int)width, (int)height) ||
        !image_resize(&renderer->composite, (int)width, (int)height)) {
        renderer->backdrop_key = (CaromBackdropKey){0};
        return false;
    }
    context.device_scale = device_scale;
    if (carom_backdrop_key_update(&renderer->backdrop_key, &context))
        draw_on_image(context, &renderer->backdrop, NULL, draw_backdrop);
    draw_on_image(context, &renderer->composite, &renderer->backdrop, draw_foreground);

    cairo_set_source_surface(context.canvas->cr, renderer->composite.surface, 0, 0);
    cairo_paint(context.canvas->cr);
    return true;
}

void carom_renderer_draw(CaromRenderer *renderer, cairo_t *cr, const CaromPicture *picture,
                         double device_scale)
{
    const CaromViewport *viewport = &picture->viewport;
    if (!(viewport->width > 0 && viewport->height > 0 && viewport->zoom > 0))
        return;
    g_auto(CaromCanvas) canvas = {.cr = cr};
    CaromPicture visible = *picture;
    visible.frame = carom_frame_new_visible(picture->frame);
    if (!visible.frame)
        g_error("Out of memory");
    CaromDrawContext context = carom_draw_context_make(&canvas, &visible, &renderer->analysis);
    cairo_save(cr);
    prepare(cr);
    cairo_rectangle(cr, 0, 0, viewport->width, viewport->height);
    cairo_clip(cr);
    if (device_scale <= 0 || !draw_as_pixels(renderer, context, device_scale)) {
        draw_backdrop(&context);
        draw_foreground(&context);
    }
    cairo_restore(cr);
    carom_frame_unref(visible.frame);
}
