/* Outlines for what is selected, hovered or overlapping. */
#include "layers.h"
#include "overdraw.h"

#include <glib.h>

/* Up to this many outlines keep a gap from their bodies; more would overlap. */
#define MAX_SPARSE_MARKS 24
#define SPARSE_GAP 3.5
#define OUTLINE_WIDTH 1.5
#define HOVER_ALPHA 0.6
#define GLOW_WIDTH 7.0
#define GLOW_ALPHA 0.25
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
    return marks;
}

uint32_t carom_mark_get_color(const CaromPalette *palette, unsigned marks)
{
    return marks & CAROM_MARK_OVERLAPPING ? palette->warning : palette->accent;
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
    if (marks & (CAROM_MARK_SELECTED | CAROM_MARK_HOVERED)) {
        CaromStyle style = {context->palette->accent, marks & CAROM_MARK_SELECTED ? 1 : HOVER_ALPHA,
                            OUTLINE_WIDTH};
        carom_draw_context_stroke(
            context, &shape, sparse || marks & CAROM_MARK_HOVERED ? SPARSE_GAP : OUTLINE_WIDTH / 2,
            style);
    }
}

static void mark_fixed_object(const CaromDrawContext *context, const CaromObject *object,
                              bool sparse)
{
    unsigned marks = context->marks[object->key];
    if (!marks)
        return;
    CaromShape shape = carom_object_get_shape(object);
    uint32_t color = marks & CAROM_MARK_SELECTED ? context->palette->accent
                                                 : carom_mark_get_color(context->palette, marks);
    if (sparse || marks & CAROM_MARK_HOVERED)
        carom_draw_context_stroke(context, &shape, 0, (CaromStyle){color, GLOW_ALPHA, GLOW_WIDTH});
    carom_draw_context_stroke(
        context, &shape, 0, (CaromStyle){color, marks == CAROM_MARK_HOVERED ? HOVER_ALPHA : 1, 2});
}

void carom_layer_draw_marks(const CaromDrawContext *context)
{
    if (!context->marks)
        return;
    /* What is hidden still shows where it is while it is selected. */
    const CaromFrame *frame = carom_frame_get_whole(context->picture->frame);
    bool sparse = context->picture->selected_count <= MAX_SPARSE_MARKS;
    for (size_t i = 0; i < frame->wall_count; i++)
        mark_fixed_object(context, frame->walls[i], sparse);
    for (size_t i = 0; i < frame->sensor_count; i++)
        mark_fixed_object(context, frame->sensors[i].object, sparse);
    for (size_t i = 0; i < frame->other_count; i++) {
        CaromObject image;
        if (carom_object_get_image_file(frame->others[i]) &&
            carom_frame_place(frame, frame->others[i], &image))
            mark_fixed_object(context, &image, sparse);
    }
    CaromOverdraw overdraw = {.view = context->view};
    for (size_t i = 0; i < frame->body_count; i++) {
        unsigned marks = context->marks[frame->bodies[i].object->key];
        if (marks)
            mark_body(context, &frame->bodies[i], marks, sparse && marks & CAROM_MARK_SELECTED,
                      &overdraw);
    }
}
