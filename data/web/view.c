/* The page's camera, and its picture, which app/draw paints as it does the editor's. */
#include "player.h"

#include "draw/layers.h"
#include "draw/trace.h"

#define GRAB_LINE_WIDTH 1.5
#define LAST_TRAIL_ALPHA 0.5
#define LAST_TRAIL_DASH 3.0
/* Above and below a fitted scene: on a phone, the usual margin has no room for the axis. */
#define EXTRA_MARGIN 8.0

static CaromViewport *const viewport = &web_player.viewport;
/* The view follows the canvas's size until the user moves it. */
static bool is_fitted = true;
static bool has_grid = true;

EXPORT(void, hide_grid, void)
{
    has_grid = false;
}

EXPORT(void, fit_view, void)
{
    double height = viewport->height;
    viewport->height = fmax(height - 2 * EXTRA_MARGIN, 1);
    carom_viewport_fit(viewport, carom_scene_get_bounds(web_player.scene));
    viewport->height = height;
    is_fitted = true;
}

EXPORT(void, resize_view, double width, double height)
{
    viewport->width = fmax(width, 1);
    viewport->height = fmax(height, 1);
    if (is_fitted)
        web_fit_view();
}

EXPORT(void, move_view, double from_x, double from_y, double to_x, double to_y, double factor)
{
    carom_viewport_zoom_at(viewport, vec(from_x, from_y), factor);
    carom_viewport_pan(viewport, vec(to_x - from_x, to_y - from_y));
    is_fitted = false;
}

static void draw_grab_line(const CaromDrawContext *context)
{
    const WebGrab *grab = &web_player.grab;
    const CaromFrameBody *body = carom_frame_find_body(context->picture->frame, grab->key);
    if (body && grab->is_pulling)
        carom_draw_context_draw_line(
            context, carom_draw_context_project(context, web_grab_get_anchor(&body->motion)),
            carom_draw_context_project(context, grab->target),
            (CaromStyle){context->palette->accent, 1, GRAB_LINE_WIDTH});
}

static void draw_last_trails(const CaromDrawContext *context)
{
    const CaromPaths *trails = web_player.trails ? web_player.last_trails : NULL;
    for (size_t i = 0; trails && i < trails->path_count; i++) {
        const CaromPath *path = &trails->paths[i];
        carom_trace_points(context->canvas, viewport, path->points, path->count, false);
        carom_canvas_stroke(context->canvas, (CaromStyle){path->color, LAST_TRAIL_ALPHA, 1},
                            LAST_TRAIL_DASH, CAROM_CAP_FLAT);
    }
}

EXPORT(void, draw, double device_scale, bool debug, bool forces)
{
    static CaromSceneAnalysis analysis;
    static CaromBackdropKey backdrop_key;
    WEB_AUTO_FRAME frame = web_make_visible_frame(debug, forces);
    CaromPicture picture = {
        .frame = frame,
        .viewport = *viewport,
        .options = {.grid = has_grid || debug,
                    .debug = debug,
                    .forces = forces,
                    .velocities = debug || (frame->time == 0 && web_pins_set_a_velocity()),
                    .trails = true,
                    .predicted_path = true},
        .trails = web_player.trails ? carom_trails_get_paths(web_player.trails, frame) : NULL,
        .free_bodies = &web_player.last_picked,
        .free_body_count = frame->body_count > CAROM_MAX_FREE_BODIES,
        .without_score = true,
        .forecast = web_player.forecast,
        .selected = &web_player.grab.key,
        .selected_count = web_player.grab.is_pulling,
    };
    CaromDrawContext context = carom_draw_context_make(web_canvas_get(), &picture, &analysis);
    context.device_scale = device_scale;
    if (carom_backdrop_key_update(&backdrop_key, &context)) {
        web_canvas_begin_layer(WEB_LAYER_BACKDROP, viewport, device_scale);
        carom_layer_draw_backdrop(&context);
    }
    web_canvas_begin_layer(WEB_LAYER_STAGE, viewport, device_scale);
    draw_last_trails(&context);
    carom_layer_draw_foreground(&context);
    draw_grab_line(&context);
    web_cue_draw(&context);
    carom_paths_unref(picture.trails);
}
