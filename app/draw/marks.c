/* Outlines for what is selected, hovered or overlapping. The first two stand clear of the object,
 * so that its colour shows: bold in the accent colour, or thin in that of text. */
#include "layers.h"
#include "overdraw.h"
#include "scene/groups.h"
#include "trace.h"

#include <glib.h>

#define SPARSE_GAP 3.5
#define SELECTED_WIDTH 2.0
#define CROWDED_WIDTH 1.5
#define HOVER_WIDTH 1.0
#define HOVER_ALPHA 0.8
/* An overlapping body is hollowed out, as no tint would show on a body of the warning colour. */
#define OVERLAP_FADE 0.75

static void set_marks(uint8_t *marks, CaromKey limit, const CaromKey *keys, size_t count,
                      CaromMark mark)
{
    for (size_t i = 0; i < count; i++)
        if (keys[i] < limit)
            marks[keys[i]] |= mark;
}

uint8_t *carom_marks_new(const CaromPicture *picture)
{
    if (picture->selected_count + picture->overlapping_count + picture->wedged_count == 0 &&
        picture->hovered == CAROM_NO_KEY)
        return NULL;
    CaromKey limit = carom_scene_get_next_key(picture->frame->scene);
    uint8_t *marks = g_new0(uint8_t, limit);
    set_marks(marks, limit, picture->selected, picture->selected_count, CAROM_MARK_SELECTED);
    set_marks(marks, limit, picture->overlapping, picture->overlapping_count,
              CAROM_MARK_OVERLAPPING);
    set_marks(marks, limit, picture->wedged, picture->wedged_count, CAROM_MARK_OVERLAPPING);
    set_marks(marks, limit, &picture->hovered, 1, CAROM_MARK_HOVERED);
    const CaromScene *scene = picture->frame->scene;
    const CaromObject *hovered = carom_scene_find(scene, picture->hovered);
    size_t count = hovered && carom_object_is_group(hovered) ? carom_scene_get_count(scene) : 0;
    for (size_t i = 0; i < count; i++)
        if (carom_object_is_in_group(carom_scene_get_objects(scene)[i], scene, picture->hovered))
            set_marks(marks, limit, &carom_scene_get_objects(scene)[i]->key, 1, CAROM_MARK_HOVERED);
    return marks;
}

uint32_t carom_mark_get_color(const CaromPalette *palette, unsigned marks)
{
    if (marks & CAROM_MARK_OVERLAPPING)
        return palette->warning;
    return marks & CAROM_MARK_SELECTED ? palette->accent : palette->text;
}

static CaromStyle get_outline_style(const CaromDrawContext *context, unsigned marks, bool sparse)
{
    if (!(marks & CAROM_MARK_SELECTED))
        return (CaromStyle){context->palette->text, HOVER_ALPHA, HOVER_WIDTH};
    return (CaromStyle){context->palette->accent, 1, sparse ? SELECTED_WIDTH : CROWDED_WIDTH};
}

/* A path cannot be grown as a disc can, so this strokes it widely and then erases the middle. */
static void outline_path(const CaromDrawContext *context, const CaromShape *path, bool solid,
                         double gap, CaromStyle style)
{
    const CaromViewport *viewport = &context->picture->viewport;
    if (!carom_bounds_overlap(context->view, carom_shape_get_bounds(path)))
        return;
    if (solid) {
        carom_canvas_rectangle(context->canvas,
                               (CaromBounds){{0, 0}, {viewport->width, viewport->height}});
        carom_trace_shape(context->canvas, viewport, path);
        carom_canvas_begin_clip(context->canvas);
    }
    const CaromStyle strokes[] = {{style.color, style.alpha, 2 * gap + style.width},
                                  {context->palette->background, 1, 2 * gap - style.width}};
    for (size_t i = 0; i < G_N_ELEMENTS(strokes); i++) {
        carom_trace_shape(context->canvas, viewport, path);
        carom_canvas_stroke(context->canvas, strokes[i], 0, CAROM_CAP_ROUND);
    }
    if (solid)
        carom_canvas_end_clip(context->canvas);
}

static void mark_body(const CaromDrawContext *context, const CaromFrameBody *body, unsigned marks,
                      bool sparse, CaromOverdraw *overdraw)
{
    if (!sparse && !(marks & CAROM_MARK_HOVERED) &&
        carom_body_get_size(body->object) * context->picture->viewport.zoom <
            CAROM_LEAST_OUTLINED_SIZE)
        return;
    CaromShape shape = carom_frame_body_get_shape(body);
    if (!(marks & CAROM_MARK_HOVERED) &&
        !carom_overdraw_admit(overdraw, &shape, carom_shape_get_bounds(&shape)))
        return;
    if (marks & CAROM_MARK_OVERLAPPING) {
        carom_draw_context_fill(context, &shape,
                                (CaromStyle){context->palette->background, OVERLAP_FADE, 0});
        carom_draw_context_stroke(context, &shape, 0,
                                  (CaromStyle){context->palette->warning, 1, 2});
    }
    if (!(marks & (CAROM_MARK_SELECTED | CAROM_MARK_HOVERED)))
        return;
    CaromStyle style = get_outline_style(context, marks, sparse);
    bool has_gap = sparse || marks & CAROM_MARK_HOVERED;
    if (has_gap && shape.type == CAROM_SHAPE_PATH)
        outline_path(context, &shape, true, SPARSE_GAP, style);
    else
        carom_draw_context_stroke(context, &shape, has_gap ? SPARSE_GAP : style.width / 2, style);
}

static void mark_fixed_object(const CaromDrawContext *context, const CaromObject *object,
                              bool sparse)
{
    unsigned marks = context->marks[object->key];
    if (!marks)
        return;
    CaromShape shape = carom_object_get_shape(object);
    bool is_wall = carom_object_is_wall(object);
    CaromStyle style = get_outline_style(context, marks, sparse);
    double gap = sparse || marks & CAROM_MARK_HOVERED ? SPARSE_GAP + 1 : SPARSE_GAP - 1;
    if (marks != CAROM_MARK_OVERLAPPING && shape.type == CAROM_SHAPE_PATH) {
        outline_path(context, &shape,
                     is_wall && carom_scene_analysis_is_solid(context->analysis, object), gap,
                     style);
        if (is_wall && !carom_object_is_hidden(object, context->picture->frame->scene))
            carom_layer_draw_wall_edge(context, object);
    } else if (marks != CAROM_MARK_OVERLAPPING) {
        carom_draw_context_stroke(context, &shape, gap, style);
    }
    if (marks & CAROM_MARK_OVERLAPPING)
        carom_draw_context_stroke(context, &shape, 0,
                                  (CaromStyle){context->palette->warning, 1, 3});
}

void carom_layer_draw_fixed_marks(const CaromDrawContext *context)
{
    if (!context->marks)
        return;
    /* What is hidden still shows where it is while it is selected. */
    const CaromFrame *frame = carom_frame_get_whole(context->picture->frame);
    bool sparse = context->picture->selected_count <= CAROM_MAX_SPARSE_MARKS;
    for (size_t i = 0; i < frame->wall_count; i++)
        mark_fixed_object(context, frame->walls[i], sparse);
    for (size_t i = 0; i < frame->sensor_count; i++)
        mark_fixed_object(context, frame->sensors[i].object, sparse);
    for (size_t i = 0; i < frame->emitter_count; i++)
        mark_fixed_object(context, frame->emitters[i].object, sparse);
    for (size_t i = 0; i < frame->other_count; i++) {
        CaromObject image;
        if (carom_object_get_image_file(frame->others[i]) &&
            carom_frame_place(frame, frame->others[i], &image))
            mark_fixed_object(context, &image, sparse);
    }
}

void carom_layer_draw_marks(const CaromDrawContext *context)
{
    if (!context->marks)
        return;
    const CaromFrame *frame = carom_frame_get_whole(context->picture->frame);
    bool sparse = context->picture->selected_count <= CAROM_MAX_SPARSE_MARKS;
    CaromOverdraw overdraw = {.view = context->view};
    for (size_t i = 0; i < frame->body_count; i++) {
        unsigned marks = carom_marks_get(context->marks, frame->bodies[i].object);
        if (marks)
            mark_body(context, &frame->bodies[i], marks, sparse && marks & CAROM_MARK_SELECTED,
                      &overdraw);
    }
}
