/* Times frames of 500 balls on a table. It needs a display, such as that of xvfb-run. */
#include "draw-fixture.h"
#include "view3d/gpu.h"
#include "view3d/table-renderer.h"
#include "view3d/view3d.h"

#include <stdio.h>

#define WIDTH 1280
#define HEIGHT 800
#define COLUMNS 25
#define ROWS 20
#define FRAMES 21

/* At a radius of 9, balls cover a fifth of the cloth. */
static CaromPicture make_table(int radius)
{
    g_autoptr(GString) xml = g_string_new("<polygon points='0,0 1040,0 1040,630 0,630'/>");
    for (int i = 0; i < COLUMNS * ROWS; i++)
        g_string_append_printf(xml, "<circle x='%d' y='%d' r='%d'/>",
                               30 + 40 * (i % COLUMNS) + 20 * (i / COLUMNS % 2),
                               30 + 30 * (i / COLUMNS), radius);
    return fixture_picture_new(xml->str, WIDTH, HEIGHT, 1);
}

static void measure(CaromTableRenderer *renderer, const CaromRenderParams *params, const char *name)
{
    double clock[FRAMES], processor[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        gint64 began = g_get_monotonic_time();
        double used = fixture_get_milliseconds();
        carom_table_renderer_draw(renderer, params);
        glFinish();
        processor[i] = fixture_get_milliseconds() - used;
        clock[i] = (double)(g_get_monotonic_time() - began) / 1e3;
    }
    printf("%-26s %8.1f %10.1f\n", name, fixture_get_median(clock, FRAMES),
           fixture_get_median(processor, FRAMES));
}

int main(void)
{
    gtk_init();
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkGLContext) context =
        carom_gpu_new_context(gdk_display_get_default(), NULL, &error);
    CaromTableRenderer *renderer = context ? carom_table_renderer_new(&error) : NULL;
    if (!renderer) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    CaromPicture picture = make_table(9);
    CaromTableLayout layout = {0};
    carom_table_layout_update(&layout, picture.frame->scene);
    g_autofree CaromView3dOptions *options = carom_view3d_options_new();
    CaromRenderParams params = {
        &picture,
        &layout,
        options,
        carom_camera_make(&layout, &(CaromOrbit){0}, options->field_of_view, vec(WIDTH, HEIGHT)),
        1,
        false};
    CaromGpuTarget window = {0};
    carom_gpu_target_use(&window, WIDTH, HEIGHT, false);

    printf("%d balls at %dx%d on %s, median ms a frame\n", COLUMNS * ROWS, WIDTH, HEIGHT,
           glGetString(GL_RENDERER));
    printf("%-26s %8s %10s\n", "quality", "elapsed", "processor");
    options->shadows = CAROM_SHADOWS_LOW;
    measure(renderer, &params, "low shadows");
    options->shadows = CAROM_SHADOWS_MEDIUM;
    measure(renderer, &params, "medium shadows");
    options->shadows = CAROM_SHADOWS_HIGH;
    params.fine = true;
    measure(renderer, &params, "high shadows, fine edges");

    carom_frame_unref(picture.frame);
    picture = make_table(300);
    carom_table_layout_update(&layout, picture.frame->scene);
    options->shadows = CAROM_SHADOWS_MEDIUM;
    measure(renderer, &params, "overlapping, fine edges");

    carom_gpu_target_clear(&window);
    carom_table_renderer_free(renderer);
    carom_table_layout_clear(&layout);
    carom_frame_unref(picture.frame);
    return 0;
}
