/* What an editor shows: its viewport, its options, and what they need from the playback. */
#include "editor-private.h"

#include "aiming.h"
#include "document/difference.h"
#include "document/storing.h"

/* More predicted paths than this are unreadable. */
#define MAX_PREDICTED_PATHS 32
/* Enough to show where a shot sends the balls that it strikes. */
#define TRIAL_IMPACTS 12
/* The length of the velocity handle's arrow at the scene's typical speed. */
#define TYPICAL_ARROW_PIXELS 120.0

static void request_forecast(CaromEditor *self)
{
    const CaromViewOptions *options = &self->options;
    CaromForecastRequest request = {
        .keys = (const CaromKey *)self->predicted_keys->data,
        .key_count = self->predicted_keys->len,
        .impacts = options->predicted_impacts,
        .paths = options->predicted_path && self->predicted_keys->len <= MAX_PREDICTED_PATHS,
        .everybody = options->predict == CAROM_PREDICT_ALL,
    };
    bool wanted = options->predict != CAROM_PREDICT_OFF && (request.everybody || request.key_count);
    if (!self->has_trial)
        carom_playback_set_forecast_request(self->playback, wanted ? &request : NULL);
}

static void request_overlays(CaromEditor *self)
{
    const CaromViewOptions *options = &self->options;
    carom_playback_set_trail_length(self->playback, options->trails ? options->trail_seconds : 0);
    carom_playback_enable_contacts(self->playback, options->debug);
    carom_playback_enable_loads(self->playback, options->forces);
    request_forecast(self);
}

void carom_editor_init_view(CaromEditor *self)
{
    self->viewport.zoom = 1;
    self->predicted_keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    carom_property_reset_all(&carom_view_properties, &self->options);
    request_overlays(self);
    carom_editor_fit(self);
}

void carom_editor_update_predicted_keys(CaromEditor *self)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    const CaromScene *shown = carom_editor_get_frame(self)->scene;
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    g_autoptr(GArray) bodies = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(scene, keys[i]);
        object = object ? object : carom_scene_find(shown, keys[i]);
        if (object && (carom_object_is_body(object) || carom_object_is_emitter(object)))
            g_array_append_vals(bodies, &keys[i], 1);
        else if (object && count == 1 && carom_object_is_joint(object))
            g_array_append_vals(bodies, object->links, object->links[1] == CAROM_NO_KEY ? 1 : 2);
    }
    /* Keep the prediction when a wall is selected, so that dragging it shows its effect. */
    if (count > 0 && bodies->len == 0 && self->predicted_keys->len <= MAX_PREDICTED_PATHS)
        return;
    g_array_unref(self->predicted_keys);
    self->predicted_keys = g_steal_pointer(&bodies);
    request_forecast(self);
}

void carom_editor_predict_change(CaromEditor *self, const CaromChange *trial)
{
    self->has_trial = trial != NULL;
    if (!trial) {
        request_forecast(self);
        return;
    }
    CaromForecastRequest request = {
        .keys = &trial->key,
        .key_count = 1,
        .impacts = TRIAL_IMPACTS,
        .paths = true,
        .follow_struck = true,
        .trial = trial,
    };
    carom_playback_set_forecast_request(self->playback, &request);
}

void carom_editor_follow_selection(CaromEditor *self)
{
    /* A view that followed what is dragged would run away from the pointer. */
    if (!self->options.follow || carom_document_is_editing(self->document))
        return;
    const CaromFrame *frame = carom_editor_get_frame(self);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    /* While paused, only a move in time recentres: a click on a body must not shift the view. */
    bool time_moved = frame->time != self->followed_time;
    self->followed_time = frame->time;
    if (time_moved && carom_picture_find_followed(frame, keys, count, &self->viewport.centre))
        self->is_fitted = false;
}

const CaromViewport *carom_editor_get_viewport(CaromEditor *self)
{
    return &self->viewport;
}

double carom_editor_get_pixel(CaromEditor *self)
{
    return 1 / self->viewport.zoom;
}

/* In a low view the usual margin is too narrow for the axis and the hint above it. */
static void fit_viewport(CaromEditor *self)
{
    const double least_margin = 48;
    CaromViewport *viewport = &self->viewport;
    carom_viewport_fit(viewport, self->fitted);
    double room = fmax(viewport->height - 2 * least_margin, viewport->height / 2);
    double height = carom_bounds_size(self->fitted).y;
    if (height * viewport->zoom > room)
        viewport->zoom = room / height;
}

void carom_editor_set_viewport(CaromEditor *self, const CaromViewport *viewport)
{
    bool moved = !vec_equal(viewport->centre, self->viewport.centre) ||
                 viewport->zoom != self->viewport.zoom;
    if (!moved && viewport->width == self->viewport.width &&
        viewport->height == self->viewport.height)
        return;
    self->viewport = *viewport;
    self->viewport.grid_size = self->options.grid_size;
    self->is_fitted &= !moved;
    if (self->is_fitted)
        fit_viewport(self);
    carom_editor_redraw(self);
}

void carom_editor_fit(CaromEditor *self)
{
    self->fitted = carom_frame_get_bounds(carom_editor_get_frame(self));
    self->is_fitted = true;
    fit_viewport(self);
    carom_editor_redraw(self);
}

const CaromViewOptions *carom_editor_get_options(CaromEditor *self)
{
    return &self->options;
}

void carom_editor_set_options(CaromEditor *self, const CaromViewOptions *options)
{
    if (!carom_properties_compare(&carom_view_properties, options, &self->options, NULL))
        return;
    if (options->follow != self->options.follow)
        self->followed_time = NAN;
    self->options = *options;
    self->viewport.grid_size = options->grid_size;
    request_overlays(self);
    carom_editor_follow_selection(self);
    carom_editor_emit_options_changed(self);
    carom_editor_redraw(self);
}

double carom_editor_get_arrow_scale(CaromEditor *self)
{
    if (!self->options.velocities)
        return TYPICAL_ARROW_PIXELS / self->scales.speed;
    /* With the overlay on, use the scale that exported pictures have. */
    const CaromFrame *frame = carom_editor_get_frame(self);
    if (!self->analysis.scene || !carom_document_is_editing(self->document))
        carom_scene_analysis_update(&self->analysis, frame->scene);
    return carom_picture_suggest_arrow_scale(frame, self->analysis.top_speed);
}

void carom_editor_set_hovered(CaromEditor *self, CaromKey key)
{
    if (key == self->hovered)
        return;
    self->hovered = key;
    carom_editor_redraw(self);
}

/* A running average, as the time of each frame alone would flicker. */
void carom_editor_add_frame_time(CaromEditor *self, double seconds)
{
    const double weight = self->frame_seconds > 0 ? 0.1 : 1;
    self->frame_seconds += weight * (seconds - self->frame_seconds);
}

const CaromFrame *carom_editor_get_visible_frame(CaromEditor *self)
{
    const CaromFrame *frame = carom_editor_get_frame(self);
    if (self->visible && self->visible->whole != frame)
        carom_frame_unref(g_steal_pointer(&self->visible));
    if (!frame->has_hidden)
        return frame;
    if (!self->visible)
        self->visible = carom_frame_new_visible(frame);
    carom_require_memory(self->visible != NULL);
    return self->visible;
}

CaromPicture carom_editor_get_picture(CaromEditor *self)
{
    CaromPicture picture = {
        .frame = carom_editor_get_visible_frame(self),
        .viewport = self->viewport,
        .options = self->options,
        .trails = carom_playback_get_trails(self->playback),
        .forecast = carom_playback_get_forecast(self->playback),
        .aim = carom_editor_get_aim(self),
        .hovered = self->hovered,
        .frame_seconds = self->frame_seconds,
        .arrow_scale = carom_editor_get_arrow_scale(self),
    };
    picture.selected = carom_document_get_selection(self->document, &picture.selected_count);
    picture.free_bodies = picture.selected;
    picture.free_body_count = picture.selected_count;
    if (!carom_editor_is_live(self)) {
        picture.overlapping =
            carom_overlap_search_get_keys(self->overlaps, &picture.overlapping_count);
        const CaromWedged *wedged = &carom_overlap_search_get_wedged(self->overlaps)->bodies;
        picture.wedged = wedged->keys;
        picture.wedged_count = wedged->count;
    }
    return picture;
}
