/* Lays out, hit-tests and draws the selection's handles. */
#include "handles.h"

#include "annotation-handles.h"
#include "curve-handles.h"
#include "editor/decimal.h"
#include "joint-handles.h"
#include "pivot.h"

#include <glib/gi18n.h>

/* Dragging the arrow's tip this near to the centre stops the body. */
#define STANDSTILL_PIXELS 7.0
/* Coarse enough that a round speed is easy to hit. */
#define VELOCITY_STEP_PIXELS 2.0
/* All in pixels. */
#define HIT_RADIUS 8.0
#define FRAME_MARGIN 13.0
#define BUTTON_OFFSET 22.0
#define BUTTON_SPACING 26.0
#define BUTTON_RADIUS 9.0
/* Handles keep this far from a centre, so that even a tiny object can be dragged by its middle. */
#define MIN_CENTRE_DISTANCE 13.0
#define MIN_ARROW_LENGTH 20.0
/* A shorter arrow is the rounding error of a body that a joint holds still. */
#define STILL_ARROW_LENGTH 1e-7
#define MIN_SIDE_WITH_HANDLE 28.0
#define MIN_EDGE_WITH_VERTICES 16.0
/* An outline with more vertices is a curve, whose handles would leave nowhere to drag it by. */
#define FEW_VERTICES 16

void carom_handles_clear(CaromHandles *self)
{
    g_clear_pointer(&self->handles, g_array_unref);
}

double carom_handles_get_arrow_seconds(const CaromToolContext *context)
{
    return carom_editor_get_arrow_scale(context->editor) * carom_editor_get_pixel(context->editor);
}

CaromVec carom_handles_find_velocity(const CaromToolContext *context, CaromVec centre,
                                     CaromSnap *snap)
{
    const CaromPointer *pointer = &context->pointer;
    double seconds = carom_handles_get_arrow_seconds(context);
    double step = carom_decimal_round_up(VELOCITY_STEP_PIXELS * pointer->pixel / seconds);
    CaromVec arm = vec_sub(pointer->position, centre);
    bool snapped;
    double angle = carom_snap_angle(context, atan2(arm.y, arm.x), vec_length(arm), &snapped);

    CaromVec velocity = vec(carom_decimal_round_to_step(arm.x / seconds, step),
                            carom_decimal_round_to_step(arm.y / seconds, step));
    if (vec_length(arm) < STANDSTILL_PIXELS * pointer->pixel)
        velocity = vec(0, 0);
    else if (snapped)
        velocity = vec_scale(carom_transform_rotate(centre, angle).turn,
                             carom_decimal_round_to_step(vec_length(arm) / seconds, step));
    velocity = carom_decimal_clean_point(carom_tool_limit_velocity(velocity), step);
    *snap = (CaromSnap){
        .on_ray = snapped, .from = centre, .position = vec_add_scaled(centre, velocity, seconds)};
    return velocity;
}

static void add(CaromHandles *self, CaromHandleKind kind, CaromVec pixel, CaromVec side)
{
    CaromHandle handle = {.kind = kind, .pixel = pixel, .side = side};
    g_array_append_val(self->handles, handle);
}

static CaromBounds to_pixels(const CaromViewport *viewport, CaromBounds bounds)
{
    return carom_bounds_between(carom_viewport_to_screen(viewport, bounds.min),
                                carom_viewport_to_screen(viewport, bounds.max));
}

/* `size` is that of the thing itself, which cannot be stretched along an axis where it is flat. */
static void add_sides(CaromHandles *self, CaromHandleKind kind, CaromBounds box, CaromVec size)
{
    CaromVec centre = carom_bounds_centre(box), half = vec_scale(carom_bounds_size(box), 0.5);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            bool is_flat = (x != 0 && size.x < 1) || (y != 0 && size.y < 1);
            bool is_cramped = (x == 0 && size.x >= 1 && 2 * half.x < MIN_SIDE_WITH_HANDLE) ||
                              (y == 0 && size.y >= 1 && 2 * half.y < MIN_SIDE_WITH_HANDLE);
            if ((x != 0 || y != 0) && !is_flat && !is_cramped)
                add(self, kind, vec(centre.x + x * half.x, centre.y - y * half.y), vec(x, y));
        }
    }
}

/* Above the frame, or below it at the top of the view. Returns its position. */
static CaromVec add_rotate_button(CaromHandles *self, CaromBounds frame)
{
    CaromVec position = vec(carom_bounds_centre(frame).x, frame.min.y - BUTTON_OFFSET);
    if (position.y < BUTTON_RADIUS)
        position.y = frame.max.y + BUTTON_OFFSET;
    add(self, CAROM_HANDLE_ROTATE, position, vec(0, 0));
    return position;
}

static void add_frame(CaromHandles *self, const CaromViewport *viewport, CaromBounds bounds)
{
    CaromBounds box = to_pixels(viewport, bounds);
    self->frame = carom_bounds_grow(box, FRAME_MARGIN);
    add_sides(self, CAROM_HANDLE_SCALE, self->frame, carom_bounds_size(box));

    CaromVec top = add_rotate_button(self, self->frame);
    add(self, CAROM_HANDLE_FLIP, vec(top.x - BUTTON_SPACING, top.y), vec(1, 0));
    add(self, CAROM_HANDLE_FLIP, vec(top.x + BUTTON_SPACING, top.y), vec(0, 1));
}

static void add_vertices(CaromHandles *self, const CaromToolContext *context,
                         const CaromObject *outline)
{
    const CaromViewport *viewport = carom_editor_get_viewport(context->editor);
    CaromShape shape = carom_object_get_shape(outline);
    const CaromVec *points = shape.points;
    size_t count = shape.point_count;
    for (size_t i = 0; i < count; i++) {
        double spacing = fmin(vec_distance(points[i], points[(i + 1) % count]),
                              vec_distance(points[i], points[(i + count - 1) % count]));
        bool is_end = !shape.closed && (i == 0 || i == count - 1);
        bool is_picked = outline->key == context->vertex_key && i == context->vertex_index;
        CaromHandle handle = {
            .kind = CAROM_HANDLE_VERTEX,
            .pixel = carom_viewport_to_screen(viewport, carom_shape_get_vertex(&shape, i)),
            .index = i};
        if (count <= FEW_VERTICES || is_end || is_picked ||
            spacing * viewport->zoom >= MIN_EDGE_WITH_VERTICES)
            g_array_append_val(self->handles, handle);
    }
}

/* The arrow's tip, or a place just outside the body if the tip is too near the centre to drag. */
static CaromVec get_velocity_offset(const CaromToolContext *context, const CaromObject *body)
{
    double zoom = carom_editor_get_viewport(context->editor)->zoom;
    CaromVec velocity = body->motion.velocity;
    CaromVec arm =
        vec_scale(vec(velocity.x, -velocity.y), carom_handles_get_arrow_seconds(context) * zoom);
    double length = vec_length(arm);
    if (length >= MIN_ARROW_LENGTH)
        return arm;
    CaromShape shape = carom_object_get_shape(body);
    double rim = carom_shape_get_outer_radius(&shape) * zoom;
    CaromVec heading =
        length > STILL_ARROW_LENGTH ? vec_scale(arm, 1 / length) : vec(sqrt(0.5), -sqrt(0.5));
    return vec_scale(heading, rim + MIN_ARROW_LENGTH);
}

/* On the rectangle's own sides and corners, however it is turned. */
static void add_resize_handles(CaromHandles *self, const CaromViewport *viewport,
                               const CaromShape *shape)
{
    CaromVec centre = carom_viewport_to_screen(viewport, shape->pose.position);
    CaromVec half = vec(fmax(shape->half_size.x * viewport->zoom, MIN_CENTRE_DISTANCE),
                        fmax(shape->half_size.y * viewport->zoom, MIN_CENTRE_DISTANCE));
    size_t first = self->handles->len;
    add_sides(self, CAROM_HANDLE_RESIZE, carom_bounds_around(centre, half), vec_scale(half, 2));
    CaromTransform turn = carom_transform_rotate(centre, -shape->pose.angle); /* y is down. */
    for (size_t i = first; i < self->handles->len; i++) {
        CaromHandle *handle = &g_array_index(self->handles, CaromHandle, i);
        handle->pixel = carom_transform_point(&turn, handle->pixel);
    }
}

static void add_for_object(CaromHandles *self, const CaromToolContext *context,
                           const CaromObject *object)
{
    if (carom_annotation_handles_add(self->handles, context, object))
        return;
    const CaromViewport *viewport = carom_editor_get_viewport(context->editor);
    CaromShape shape = carom_object_get_shape(object);
    CaromVec centre = carom_viewport_to_screen(viewport, shape.pose.position);
    CaromVec arrow = vec(0, 0);
    if (carom_object_is_body(object) || carom_object_is_emitter(object)) {
        arrow = get_velocity_offset(context, object);
        add(self, CAROM_HANDLE_VELOCITY, vec_add(centre, arrow), vec(0, 0));
    }
    switch (shape.type) {
    case CAROM_SHAPE_DISC: {
        /* On the right, unless the velocity arrow is there. */
        double side = arrow.x > 2 * fabs(arrow.y) ? -1 : 1;
        double distance = fmax(shape.radius * viewport->zoom, MIN_CENTRE_DISTANCE);
        add(self, CAROM_HANDLE_RADIUS, vec(centre.x + side * distance, centre.y), vec(side, 0));
        break;
    }
    case CAROM_SHAPE_RECTANGLE:
        add_resize_handles(self, viewport, &shape);
        if (carom_object_has_angle(object))
            add_rotate_button(self,
                              carom_bounds_grow(to_pixels(viewport, carom_shape_get_bounds(&shape)),
                                                FRAME_MARGIN));
        break;
    case CAROM_SHAPE_PATH:
        add_vertices(self, context, object);
        carom_curve_handles_add(self->handles, context, object);
        add_frame(self, viewport, carom_shape_get_bounds(&shape));
        break;
    case CAROM_SHAPE_NONE:
        if (carom_object_is_joint(object))
            carom_joint_handles_add(self->handles, context, object);
        break;
    }
}

static void measure_selection(CaromHandles *self, const CaromToolContext *context)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(context->document, &count);
    bool is_playing = carom_playback_is_playing(context->playback);
    self->bounds = carom_bounds_empty();
    self->generation = context->generation;
    for (size_t i = 0; i < count; i++) {
        CaromObject draft;
        if (!carom_editor_get_object(context->editor, keys[i], &draft))
            continue;
        bool is_locked = carom_object_is_group(&draft) && draft.locked &&
                         !carom_document_is_selected(context->document, draft.group);
        /* A frame around moving bodies would only flicker. */
        if (is_locked || (is_playing && carom_object_is_body(&draft))) {
            self->bounds = carom_bounds_empty();
            return;
        }
        self->bounds = carom_bounds_union(self->bounds, carom_tool_get_bounds(context, &draft));
    }
}

static const CaromHandle *find_kind(const CaromHandles *self, CaromHandleKind kind)
{
    for (size_t i = 0; i < self->handles->len; i++)
        if (g_array_index(self->handles, CaromHandle, i).kind == kind)
            return &g_array_index(self->handles, CaromHandle, i);
    return NULL;
}

/* About a pivot, even a lone circle is worth turning. */
static void add_pivot(CaromHandles *self, const CaromToolContext *context, CaromBounds bounds)
{
    const CaromViewport *viewport = carom_editor_get_viewport(context->editor);
    const CaromHandle *rotate = find_kind(self, CAROM_HANDLE_ROTATE);
    CaromVec pivot;
    if (carom_bounds_is_empty(bounds))
        return;
    if (carom_editor_get_pivot(context->editor, &pivot)) {
        if (!rotate)
            add_rotate_button(self, carom_bounds_grow(to_pixels(viewport, bounds), FRAME_MARGIN));
        add(self, CAROM_HANDLE_PIVOT, carom_viewport_to_screen(viewport, pivot), vec(0, 0));
    } else if (rotate) {
        double steps = find_kind(self, CAROM_HANDLE_FLIP) ? 2 : 1;
        add(self, CAROM_HANDLE_PIVOT, vec_add(rotate->pixel, vec(steps * BUTTON_SPACING, 0)),
            vec(0, 0));
    }
}

static bool is_button(const CaromHandle *handle)
{
    return handle->kind == CAROM_HANDLE_ROTATE || handle->kind == CAROM_HANDLE_FLIP ||
           handle->kind == CAROM_HANDLE_PIVOT;
}

void carom_handles_lay_out(CaromHandles *self, const CaromToolContext *context)
{
    if (!self->handles)
        self->handles = g_array_new(FALSE, FALSE, sizeof(CaromHandle));
    g_array_set_size(self->handles, 0);
    self->frame = carom_bounds_empty();

    CaromObject object;
    if (carom_tool_get_only_selected(context, &object)) {
        if (carom_document_is_locked(context->document, object.key))
            return;
        add_for_object(self, context, &object);
        add_pivot(self, context, carom_object_get_bounds(&object));
        return;
    }
    if (self->generation != context->generation)
        measure_selection(self, context);
    if (!carom_bounds_is_empty(self->bounds))
        add_frame(self, carom_editor_get_viewport(context->editor), self->bounds);
    add_pivot(self, context, self->bounds);
}

CaromHandle carom_handles_find(const CaromHandles *self, const CaromToolContext *context)
{
    CaromVec pointer = carom_viewport_to_screen(carom_editor_get_viewport(context->editor),
                                                context->pointer.position);
    CaromHandle nearest = {0};
    double nearest_distance = HIT_RADIUS;
    for (size_t i = 0; i < self->handles->len; i++) {
        const CaromHandle *handle = &g_array_index(self->handles, CaromHandle, i);
        double distance = vec_distance(handle->pixel, pointer);
        if (is_button(handle))
            distance -= BUTTON_RADIUS + 2 - HIT_RADIUS;
        if (distance < nearest_distance) {
            nearest_distance = distance;
            nearest = *handle;
        }
    }
    return nearest;
}

const char *carom_handle_get_hint(CaromHandleKind kind)
{
    static const char *const hints[] = {
        [CAROM_HANDLE_NONE] = N_("Shift: keep to an axis · Ctrl: no snapping · Esc cancels"),
        [CAROM_HANDLE_VELOCITY] =
            N_("Drag to set the velocity, or to the centre to stop · Shift: 15°"),
        [CAROM_HANDLE_RADIUS] = N_("Drag to set the radius · Ctrl: no snapping"),
        [CAROM_HANDLE_VERTEX] =
            N_("Drag the vertex, or click it and press Delete · Shift: steps of 15°"),
        [CAROM_HANDLE_BEND] =
            N_("Drag to bend the edge · Shift: steps of 15° · Alt: let smooth joins break"),
        [CAROM_HANDLE_CORNER] = N_("Drag into the corner to round it"),
        [CAROM_HANDLE_RESIZE] =
            N_("Drag to resize · Shift: keep proportions · Alt: about the centre"),
        [CAROM_HANDLE_SCALE] =
            N_("Drag to scale · Shift: keep proportions · Alt: about the centre"),
        [CAROM_HANDLE_ROTATE] = N_("Drag to rotate · Shift: steps of 15°"),
        [CAROM_HANDLE_PIVOT] =
            N_("Drag the pivot that turns, flips and mirrors go about · A click puts it back"),
        [CAROM_HANDLE_FLIP] = N_("Click to flip left and right"),
        [CAROM_HANDLE_GAUGE_POINT] = N_("Drag the point · On a body, it follows that body"),
        [CAROM_HANDLE_TEXT_SIZE] = N_("Drag to set the size of the text"),
        [CAROM_HANDLE_TEXT_WRAP] = N_("Drag to set the width at which lines wrap"),
        [CAROM_HANDLE_ANCHOR] = N_("Drag to move the anchor · Ctrl: no snapping"),
        [CAROM_HANDLE_LIMIT] = N_("Drag to set how far the body may go"),
        [CAROM_HANDLE_AXIS] = N_("Drag to turn the slider's axis · Shift: steps of 15°"),
    };
    return _(hints[kind]);
}

static void trace_rotate_icon(cairo_t *cr)
{
    cairo_arc(cr, 0, 0, 4.2, -0.15 * CAROM_PI, 1.45 * CAROM_PI);
    cairo_stroke(cr);
    cairo_move_to(cr, -1, -7.2);
    cairo_line_to(cr, 3, -4.2);
    cairo_line_to(cr, -1, -1.2);
}

static void trace_flip_icon(cairo_t *cr, CaromVec axis)
{
    cairo_rotate(cr, atan2(axis.y, axis.x));
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * 1.2, -4);
        cairo_line_to(cr, side * 6, 0);
        cairo_line_to(cr, side * 1.2, 4);
    }
}

static void draw_button(const CaromHandle *handle, const CaromOverlay *overlay, bool active)
{
    cairo_t *cr = overlay->cr;
    const CaromPalette *palette = overlay->palette;
    if (fmax(fabs(handle->pixel.x), fabs(handle->pixel.y)) > G_MAXINT16)
        return;
    cairo_save(cr);
    cairo_translate(cr, round(handle->pixel.x), round(handle->pixel.y));
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, BUTTON_RADIUS, 0, 2 * CAROM_PI);
    carom_paint_color(cr, carom_paint_mix(palette->background, palette->accent, active ? 1 : 0.22),
                      1);
    cairo_fill(cr);
    carom_paint_color(cr, active ? palette->background : palette->accent, 1);
    cairo_set_line_width(cr, 1.5);
    if (handle->kind == CAROM_HANDLE_ROTATE)
        trace_rotate_icon(cr);
    else if (handle->kind == CAROM_HANDLE_PIVOT)
        carom_pivot_draw_sign(cr, BUTTON_RADIUS - 2);
    else
        trace_flip_icon(cr, handle->side);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_velocity(const CaromHandle *handle, const CaromToolContext *context,
                          const CaromOverlay *overlay, bool labelled)
{
    CaromObject body;
    if (!carom_tool_get_only_selected(context, &body))
        return;
    CaromVec centre = body.motion.position, velocity = body.motion.velocity;
    CaromVec position = carom_viewport_to_world(overlay->viewport, handle->pixel);
    CaromVec tip = vec_add_scaled(centre, velocity, carom_handles_get_arrow_seconds(context));
    double pixel = 1 / overlay->viewport->zoom, length = vec_distance(centre, tip);
    if (length < MIN_ARROW_LENGTH * pixel) {
        carom_overlay_trace_line(overlay, tip, position);
        carom_overlay_dash(overlay, overlay->palette->text, 0.6);
    } else {
        CaromVec back = vec_scale(vec_sub(centre, tip), pixel / length);
        CaromVec point = vec_add_scaled(tip, back, 5), base = vec_add_scaled(point, back, 9);
        carom_overlay_trace_line(overlay, centre, point);
        carom_overlay_trace_line(overlay, vec_add_scaled(base, vec_perp(back), 4.5), point);
        carom_overlay_trace_line(overlay, vec_add_scaled(base, vec_perp(back), -4.5), point);
        carom_overlay_stroke(overlay, overlay->palette->text, 1, 1.5);
    }
    char speed[CAROM_QUANTITY_SIZE];
    if (labelled && length > STILL_ARROW_LENGTH * pixel)
        carom_overlay_label(overlay, position, "%s",
                            carom_paint_format_quantity(vec_length(velocity), "m/s", speed));
}

static bool is_same(const CaromHandle *a, const CaromHandle *b)
{
    return a->kind == b->kind && a->index == b->index &&
           (a->kind == CAROM_HANDLE_RADIUS || vec_equal(a->side, b->side));
}

void carom_handles_draw(const CaromHandles *self, const CaromToolContext *context,
                        const CaromOverlay *overlay, const CaromHandle *active, bool only_active)
{
    if (!carom_bounds_is_empty(self->frame) &&
        (!only_active || active->kind == CAROM_HANDLE_SCALE)) {
        carom_overlay_trace_bounds(
            overlay,
            carom_bounds_between(carom_viewport_to_world(overlay->viewport, self->frame.min),
                                 carom_viewport_to_world(overlay->viewport, self->frame.max)));
        carom_overlay_dash(overlay, overlay->palette->accent, 0.55);
    }
    CaromObject joint;
    if (carom_tool_get_only_selected(context, &joint) && carom_object_is_joint(&joint))
        carom_joint_handles_draw_range(context, &joint, overlay);
    for (size_t i = 0; i < self->handles->len; i++) {
        const CaromHandle *handle = &g_array_index(self->handles, CaromHandle, i);
        bool is_active = is_same(handle, active);
        if (only_active && !carom_handle_is_on_joint(handle) &&
            (!is_active || handle->kind == CAROM_HANDLE_ROTATE || carom_handle_is_on_curve(handle)))
            continue;
        if (is_button(handle)) {
            draw_button(handle, overlay, is_active);
        } else if (handle->kind == CAROM_HANDLE_VERTEX) {
            is_active |=
                context->vertex_key != CAROM_NO_KEY && handle->index == context->vertex_index;
            carom_overlay_handle(overlay, handle->pixel, CAROM_HANDLE_STYLE_DIAMOND, is_active);
        } else if (carom_handle_is_on_curve(handle)) {
            carom_overlay_handle(overlay, handle->pixel, CAROM_HANDLE_STYLE_DOT, is_active);
        } else if (handle->kind == CAROM_HANDLE_VELOCITY) {
            draw_velocity(handle, context, overlay, !only_active);
            carom_overlay_handle(overlay, handle->pixel, CAROM_HANDLE_STYLE_ROUND, is_active);
        } else if (handle->kind == CAROM_HANDLE_ANCHOR ||
                   handle->kind == CAROM_HANDLE_GAUGE_POINT || handle->kind == CAROM_HANDLE_AXIS) {
            carom_overlay_handle(overlay, handle->pixel, CAROM_HANDLE_STYLE_ROUND, is_active);
        } else {
            carom_overlay_handle(overlay, handle->pixel, CAROM_HANDLE_STYLE_SQUARE, is_active);
        }
    }
}
