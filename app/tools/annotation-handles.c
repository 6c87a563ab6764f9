/* Lays out and drags the handles of labels, rulers and protractors. */
#include "annotation-handles.h"

#include "editor/decimal.h"
#include "scene/annotation.h"
#include "scene/riders.h"

#include <math.h>

#define MARGIN_PIXELS 5.0
#define LEAST_TEXT_PIXELS 4.0

static void add(GArray *handles, CaromHandleKind kind, CaromVec pixel, CaromVec side, size_t index)
{
    CaromHandle handle = {.kind = kind, .pixel = pixel, .side = side, .index = index};
    g_array_append_val(handles, handle);
}

bool carom_annotation_handles_add(GArray *handles, const CaromToolContext *context,
                                  const CaromObject *object)
{
    const CaromViewport *viewport = carom_editor_get_viewport(context->editor);
    if (carom_object_is_gauge(object)) {
        for (size_t i = 0; i < carom_rider_count_points(object); i++)
            add(handles, CAROM_HANDLE_GAUGE_POINT,
                carom_viewport_to_screen(viewport, object->gauge.points[i]), vec(0, 0), i);
        return true;
    }
    if (carom_annotation_get_type(object) != CAROM_ANNOTATION_LABEL)
        return false;
    CaromBounds box =
        carom_bounds_grow(carom_object_get_bounds(object), MARGIN_PIXELS / viewport->zoom);
    add(handles, CAROM_HANDLE_TEXT_SIZE,
        carom_viewport_to_screen(viewport, vec(box.max.x, box.min.y)), vec(1, -1), 0);
    add(handles, CAROM_HANDLE_TEXT_WRAP,
        carom_viewport_to_screen(viewport, vec(box.min.x, object->motion.position.y)), vec(-1, 0),
        0);
    return true;
}

void carom_gauge_attach(CaromObject *gauge, size_t index, const CaromAnchor *anchor)
{
    gauge->gauge.points[index] = anchor->snap.position;
    gauge->gauge.bodies[index] = anchor->body;
}

static CaromSnap drag_point(const CaromToolContext *context, CaromObject *gauge, size_t index)
{
    CaromObject now;
    if (carom_editor_get_object(context->editor, gauge->key, &now))
        *gauge = now;
    /* Angles snap from a ruler's other end, and from a protractor's vertex. */
    bool is_vertex = carom_rider_count_points(gauge) > 2 && index == CAROM_PROTRACTOR_VERTEX;
    CaromSnapRequest request = {.position = context->pointer.position,
                                .from = is_vertex ? NULL : &gauge->gauge.points[index != 1],
                                .skip_selection = true};
    CaromAnchor anchor = carom_anchor_find(context, request, CAROM_NO_KEY);
    carom_gauge_attach(gauge, index, &anchor);
    carom_tool_highlight(context, anchor.body);
    return anchor.snap;
}

CaromSnap carom_annotation_handles_drag(const CaromToolContext *context, CaromObject *draft,
                                        const CaromHandle *handle)
{
    if (handle->kind == CAROM_HANDLE_GAUGE_POINT)
        return drag_point(context, draft, handle->index);
    double pixel = context->pointer.pixel;
    CaromVec half = carom_object_get_shape(draft).half_size;
    CaromVec travel = vec_sub(context->pointer.position, context->press_position);
    if (handle->kind == CAROM_HANDLE_TEXT_WRAP) {
        draft->width = carom_decimal_round(fmax(2 * (half.x - travel.x), draft->text_size), pixel);
    } else {
        double factor = 1 + vec_dot(vec(travel.x, -travel.y), half) / vec_dot(half, half);
        double size = fmax(draft->text_size * factor, LEAST_TEXT_PIXELS * pixel);
        draft->width = carom_decimal_round(draft->width * size / draft->text_size, pixel);
        draft->text_size = carom_decimal_round(size, pixel);
    }
    CaromObject now;
    if (carom_editor_get_object(context->editor, draft->key, &now))
        draft->motion = now.motion;
    return (CaromSnap){0};
}
