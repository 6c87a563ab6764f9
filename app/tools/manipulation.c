/* Applies a drag to the selection: move, rotate, scale, resize, velocity, vertex or joint. */
#include "manipulation.h"

#include "annotation-handles.h"
#include "curve-handles.h"
#include "editor/decimal.h"
#include "joint-handles.h"
#include "slope.h"
#include "snap-drag.h"
#include "vertices.h"

#include <glib/gi18n.h>

/* A larger selection could not follow the pointer smoothly, so it is previewed and moves on
 * release. */
#define MAX_LIVE_DRAG_OBJECTS 10000

struct CaromManipulation {
    CaromToolContext *context;
    CaromHandle handle;
    CaromBatch *batch;
    CaromObject held;   /* As it was at the press; the batch keeps its points. */
    CaromShape shape;   /* Of `held`. */
    CaromBounds bounds; /* What a scale or resize stretches, before it is turned by `angle`. */
    double angle;
    CaromVec anchor; /* The point that follows the pointer and snaps. */
    bool holds_bodies, holds_walls;
    bool is_deferred;
    CaromTransform deferred; /* What the release will do. */

    CaromSnap snap;
    CaromVec readout; /* What the readout shows: a shift, a size, or a radius or angle as x. */
    CaromEdge edge;   /* Or the one that is bent or rounds a corner. */
};

static const char *const labels[] = {
    [CAROM_HANDLE_NONE] = N_("Move"),
    [CAROM_HANDLE_VELOCITY] = N_("Set Velocity"),
    [CAROM_HANDLE_RADIUS] = N_("Set Radius"),
    [CAROM_HANDLE_VERTEX] = N_("Move Vertex"),
    [CAROM_HANDLE_BEND] = N_("Bend Edge"),
    [CAROM_HANDLE_CORNER] = N_("Round Corner"),
    [CAROM_HANDLE_RESIZE] = N_("Resize"),
    [CAROM_HANDLE_SCALE] = N_("Scale"),
    [CAROM_HANDLE_ROTATE] = N_("Rotate"),
    [CAROM_HANDLE_ANCHOR] = N_("Move Anchor"),
    [CAROM_HANDLE_LIMIT] = N_("Set Limit"),
    [CAROM_HANDLE_AXIS] = N_("Turn Axis"),
    [CAROM_HANDLE_GAUGE_POINT] = N_("Move Point"),
    [CAROM_HANDLE_TEXT_SIZE] = N_("Resize Text"),
    [CAROM_HANDLE_TEXT_WRAP] = N_("Wrap Text"),
};

static CaromVec get_side(CaromBounds bounds, CaromVec side)
{
    CaromVec centre = carom_bounds_centre(bounds);
    return vec(side.x == 0 ? centre.x : (side.x < 0 ? bounds.min.x : bounds.max.x),
               side.y == 0 ? centre.y : (side.y < 0 ? bounds.min.y : bounds.max.y));
}

/* A point of `bounds`, turned about their centre. */
static CaromVec turn_point(const CaromManipulation *self, CaromVec point, double angle)
{
    CaromTransform turn = carom_transform_rotate(carom_bounds_centre(self->bounds), angle);
    return carom_transform_point(&turn, point);
}

static CaromVec find_nearest_vertex(const CaromShape *shape, CaromVec point)
{
    CaromVec nearest = carom_shape_get_vertex(shape, 0);
    for (uint32_t i = 1; i < carom_shape_get_vertex_count(shape); i++) {
        CaromVec vertex = carom_shape_get_vertex(shape, i);
        if (vec_distance(vertex, point) < vec_distance(nearest, point))
            nearest = vertex;
    }
    return nearest;
}

/* The selection's only hinge to the world or to a body outside it, or NULL. */
static const CaromFrameJoint *find_pivot(const CaromToolContext *context)
{
    const CaromFrame *frame = carom_editor_get_frame(context->editor);
    const CaromFrameJoint *pivot = NULL;
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromObject *joint = frame->joints[i].object;
        if (carom_joint_get_type(joint) != CAROM_HINGE ||
            carom_document_is_selected(context->document, joint->links[0]) ==
                carom_document_is_selected(context->document, joint->links[1]))
            continue;
        if (pivot)
            return NULL;
        pivot = &frame->joints[i];
    }
    return pivot;
}

static CaromVec find_anchor(const CaromManipulation *self)
{
    CaromHandleKind kind = self->handle.kind;
    CaromVec chosen;
    if (kind == CAROM_HANDLE_ROTATE && carom_editor_get_pivot(self->context->editor, &chosen))
        return chosen;
    const CaromFrameJoint *pivot =
        kind == CAROM_HANDLE_ROTATE && !self->holds_walls ? find_pivot(self->context) : NULL;
    if (pivot)
        return pivot->state.anchor_a;
    if (carom_object_is_joint(&self->held) && kind == CAROM_HANDLE_NONE)
        return carom_bounds_centre(carom_tool_get_bounds(self->context, &self->held));
    if (kind == CAROM_HANDLE_SCALE || kind == CAROM_HANDLE_RESIZE || kind == CAROM_HANDLE_ROTATE)
        return turn_point(self, get_side(self->bounds, self->handle.side), self->angle);
    if (kind == CAROM_HANDLE_VERTEX)
        return carom_shape_get_vertex(&self->shape, self->handle.index);
    if (self->shape.type == CAROM_SHAPE_PATH)
        return find_nearest_vertex(&self->shape, self->context->press_position);
    return self->shape.pose.position;
}

CaromManipulation *carom_manipulation_begin(CaromToolContext *context, const CaromHandle *handle,
                                            CaromKey held)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(context->editor);
    const CaromObject *drafts = carom_batch_get_drafts(batch);
    size_t count = carom_batch_get_count(batch), held_index = 0;
    if (count == 0)
        return NULL;

    CaromManipulation *self = g_new0(CaromManipulation, 1);
    for (size_t i = 0; i < count; i++) {
        self->holds_bodies |= carom_object_is_body(&drafts[i]);
        self->holds_walls |= carom_object_is_wall(&drafts[i]);
        if (drafts[i].key == held)
            held_index = i;
    }
    self->context = context;
    self->handle = *handle;
    self->batch = g_steal_pointer(&batch);
    self->held = drafts[held_index];
    self->shape = carom_object_get_shape(&self->held);
    self->bounds = carom_tool_get_batch_bounds(context, self->batch);
    if (handle->kind == CAROM_HANDLE_RESIZE) {
        self->bounds = carom_bounds_around(self->shape.pose.position, self->shape.half_size);
        self->angle = self->shape.pose.angle;
    }
    self->anchor = find_anchor(self);
    self->holds_bodies &= handle->kind == CAROM_HANDLE_NONE;
    carom_document_begin(context->document, _(labels[handle->kind]));
    return self;
}

bool carom_manipulation_holds_bodies(const CaromManipulation *self)
{
    return self->holds_bodies;
}

void carom_manipulation_transform(CaromToolContext *context, CaromBatch *batch,
                                  const CaromTransform *transform, const char *label)
{
    bool is_held = context->dragged && carom_playback_is_playing(context->playback);
    CaromObject *drafts = carom_batch_get_drafts(batch);
    carom_decimal_transform(batch, transform, carom_editor_get_pixel(context->editor));
    for (size_t i = 0; is_held && i < carom_batch_get_count(batch); i++) {
        if (carom_object_is_body(&drafts[i])) {
            drafts[i].motion.velocity = vec(0, 0);
            drafts[i].motion.spin = 0;
        }
    }
    carom_editor_update(context->editor, drafts, carom_batch_get_count(batch), label);
}

void carom_manipulation_end(CaromManipulation *self, bool keep)
{
    if (keep && self->is_deferred)
        carom_manipulation_transform(self->context, self->batch, &self->deferred,
                                     _(labels[self->handle.kind]));
    if (keep)
        carom_document_commit(self->context->document);
    else
        carom_document_cancel(self->context->document);
    carom_batch_free(self->batch);
    g_free(self);
}

static void apply(CaromManipulation *self, CaromTransform transform)
{
    self->is_deferred = carom_batch_get_count(self->batch) > MAX_LIVE_DRAG_OBJECTS;
    if (self->is_deferred)
        self->deferred = transform;
    else
        carom_manipulation_transform(self->context, self->batch, &transform,
                                     _(labels[self->handle.kind]));
}

static void apply_one(CaromManipulation *self, const CaromObject *draft)
{
    carom_editor_update(self->context->editor, draft, 1, _(labels[self->handle.kind]));
}

static CaromVec get_travel(const CaromManipulation *self)
{
    return vec_sub(self->context->pointer.position, self->context->press_position);
}

static CaromSnapRequest follow_pointer(const CaromManipulation *self)
{
    return (CaromSnapRequest){.position = vec_add(self->anchor, get_travel(self)),
                              .skip_selection = true};
}

/* A part of a group or of a mechanism must keep its angle to the rest. */
static bool holds_one_free_object(const CaromManipulation *self)
{
    const CaromFrame *frame = carom_editor_get_frame(self->context->editor);
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromObject *joint = frame->joints[i].object;
        if (joint->links[0] == self->held.key || joint->links[1] == self->held.key)
            return false;
    }
    return carom_batch_get_count(self->batch) == 1;
}

static void move(CaromManipulation *self)
{
    const CaromObject *held = &self->held;
    CaromSnapRequest request = follow_pointer(self);
    if (self->context->pointer.modifiers.shift) {
        CaromVec travel = get_travel(self);
        double angle = round(atan2(travel.y, travel.x) / (CAROM_PI / 4)) * (CAROM_PI / 4);
        CaromVec axis = carom_transform_rotate(self->anchor, angle).turn;
        request.position = vec_add_scaled(self->anchor, axis, vec_dot(travel, axis));
        request.from = &self->anchor;
    }
    request.is_body = carom_object_is_body(held);
    request.radius = carom_object_is_solid(held) ? self->shape.radius : 0;
    self->snap = self->shape.type == CAROM_SHAPE_RECTANGLE
                     ? carom_snap_corners(self->context, &request, self->shape)
                     : carom_snap_find(self->context, &request);
    double turn = holds_one_free_object(self)
                      ? carom_snap_to_slope(self->context, &request, held, &self->snap)
                      : 0;
    self->readout = vec_sub(self->snap.position, self->anchor);
    CaromTransform transform = carom_transform_move(self->readout);
    if (turn != 0) {
        transform = carom_transform_rotate(self->anchor, turn);
        transform.shift = self->readout;
    }
    apply(self, transform);
}

static void rotate(CaromManipulation *self)
{
    CaromVec from = vec_sub(self->context->press_position, self->anchor);
    CaromVec to = vec_sub(self->context->pointer.position, self->anchor);
    bool snapped;
    double angle = carom_snap_angle(self->context, atan2(vec_cross(from, to), vec_dot(from, to)),
                                    vec_length(to), &snapped);
    self->snap = (CaromSnap){
        .on_ray = snapped, .from = self->anchor, .position = self->context->pointer.position};
    self->readout.x = angle;
    apply(self, carom_transform_rotate(self->anchor, angle));
}

/* Never so small that the axis collapses. */
static double get_factor(double pivot, double before, double after, double pixel)
{
    if (before == pivot)
        return 1;
    return copysign(fmax(fabs(after - pivot), pixel), after - pivot) / (before - pivot);
}

static CaromTransform find_stretch(CaromManipulation *self)
{
    const CaromPointer *pointer = &self->context->pointer;
    CaromBounds bounds = self->bounds;
    CaromVec side = self->handle.side;
    CaromVec pivot = get_side(bounds, vec_scale(side, pointer->modifiers.alt ? 0 : -1));
    CaromSnapRequest request = follow_pointer(self);
    self->snap = carom_snap_find(self->context, &request);

    CaromVec from = get_side(bounds, side),
             to = turn_point(self, self->snap.position, -self->angle);
    CaromVec factors = vec(get_factor(pivot.x, from.x, to.x, pointer->pixel),
                           get_factor(pivot.y, from.y, to.y, pointer->pixel));
    if (pointer->modifiers.shift) {
        double factor = fmax(fabs(side.x * factors.x), fabs(side.y * factors.y));
        factors = vec(copysign(factor, factors.x), copysign(factor, factors.y));
        self->snap = (CaromSnap){0};
    }
    CaromVec size = carom_bounds_size(bounds);
    self->readout = vec(fabs(size.x * factors.x), fabs(size.y * factors.y));
    return carom_transform_scale(pivot, factors);
}

/* The draft is the object as it is now, so that a body in play keeps moving. */
static void resize(CaromManipulation *self, CaromObject *draft)
{
    CaromTransform stretch = find_stretch(self);
    CaromBounds before = self->bounds;
    CaromVec position = draft->motion.position;
    carom_snap_drag_fit_rectangle(draft,
                                  carom_bounds_between(carom_transform_point(&stretch, before.min),
                                                       carom_transform_point(&stretch, before.max)),
                                  self->context->pointer.pixel);
    draft->motion.position = turn_point(self, draft->motion.position, self->angle);
    if (carom_object_is_body(draft) && carom_playback_is_playing(self->context->playback))
        draft->motion.position = position;
    apply_one(self, draft);
}

static void set_radius(CaromManipulation *self, CaromObject *draft)
{
    const CaromToolContext *context = self->context;
    double growth = vec_distance(context->pointer.position, self->anchor) -
                    vec_distance(context->press_position, self->anchor);
    CaromSnapRequest request = {.position = draft->motion.position,
                                .radius = fmax(self->held.radius + growth, context->pointer.pixel),
                                .skip_selection = true};
    self->readout.x = draft->radius = carom_snap_radius(context, &request, &self->snap);
    apply_one(self, draft);
}

static void set_velocity(CaromManipulation *self, CaromObject *draft)
{
    self->readout = draft->motion.velocity =
        carom_handles_find_velocity(self->context, draft->motion.position, &self->snap);
    apply_one(self, draft);
}

static void move_vertex(CaromManipulation *self)
{
    const CaromObject *outline = &self->held;
    size_t index = self->handle.index, count = outline->point_count;
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    for (size_t i = 0; i < count; i++) {
        CaromVec vertex = carom_shape_get_vertex(&self->shape, i);
        if (i != index)
            g_array_append_val(others, vertex);
    }
    CaromVec neighbour = carom_shape_get_vertex(
        &self->shape, index > 0 ? index - 1 : (self->shape.closed ? count - 1 : 1));

    CaromSnapRequest request = follow_pointer(self);
    request.from = &neighbour;
    request.extra = (CaromVec *)others->data;
    request.extra_count = others->len;
    self->snap = carom_snap_find(self->context, &request);
    self->readout = vec_sub(self->snap.position, *request.from);
    carom_vertices_move(self->context, outline, index, self->snap.position);
}

static void drag_joint_handle(CaromManipulation *self, CaromObject *draft)
{
    self->snap = carom_joint_handles_drag(self->context, draft, &self->handle);
    apply_one(self, draft);
}

static void drag_annotation_handle(CaromManipulation *self)
{
    CaromObject draft = self->held;
    self->snap = carom_annotation_handles_drag(self->context, &draft, &self->handle);
    apply_one(self, &draft);
}

void carom_manipulation_update(CaromManipulation *self)
{
    CaromHandleKind kind = self->handle.kind;
    CaromObject draft;
    if (kind == CAROM_HANDLE_NONE)
        move(self);
    else if (kind == CAROM_HANDLE_ROTATE)
        rotate(self);
    else if (kind == CAROM_HANDLE_SCALE)
        apply(self, find_stretch(self));
    else if (kind == CAROM_HANDLE_VERTEX)
        move_vertex(self);
    else if (carom_handle_is_on_curve(&self->handle))
        self->edge = carom_curve_handles_drag(self->context, &self->held, &self->handle);
    else if (carom_handle_is_on_annotation(&self->handle))
        drag_annotation_handle(self);
    else if (!carom_editor_get_object(self->context->editor, self->held.key, &draft))
        return;
    else if (kind == CAROM_HANDLE_RESIZE)
        resize(self, &draft);
    else if (kind == CAROM_HANDLE_RADIUS)
        set_radius(self, &draft);
    else if (carom_handle_is_on_joint(&self->handle))
        drag_joint_handle(self, &draft);
    else
        set_velocity(self, &draft);
}

/* The selection's frame, and a dot for some of its objects. */
static void draw_preview(const CaromManipulation *self, const CaromOverlay *overlay)
{
    CaromCorners frame = carom_bounds_corners(self->bounds);
    for (size_t i = 0; i < 4; i++)
        frame.at[i] = carom_transform_point(&self->deferred, frame.at[i]);
    carom_paint_trace_points(overlay->cr, overlay->viewport, frame.at, 4, true);
    carom_overlay_stroke(overlay, overlay->palette->text, 1, 1.5);

    const CaromObject *drafts = carom_batch_get_drafts(self->batch);
    size_t count = carom_batch_get_count(self->batch);
    for (size_t i = 0; i < count; i += count / CAROM_MAX_PREVIEW_OUTLINES) {
        if (carom_object_is_joint(&drafts[i]))
            continue;
        CaromVec centre = carom_bounds_centre(carom_object_get_bounds(&drafts[i]));
        carom_overlay_dot(overlay, carom_transform_point(&self->deferred, centre), 2);
    }
}

void carom_manipulation_draw(const CaromManipulation *self, const CaromOverlay *overlay)
{
    CaromHandleKind kind = self->handle.kind;
    CaromVec pointer = self->context->pointer.position;
    char angle[CAROM_QUANTITY_SIZE];
    if (self->is_deferred)
        draw_preview(self, overlay);
    if (kind == CAROM_HANDLE_ROTATE) {
        carom_overlay_trace_line(overlay, self->context->press_position, self->anchor);
        carom_overlay_trace_line(overlay, self->anchor, pointer);
        carom_overlay_stroke(overlay, overlay->palette->accent, 0.6, 1);
    }
    carom_snap_draw(&self->snap, overlay);
    if (carom_handle_is_on_annotation(&self->handle))
        return;
    if (carom_handle_is_on_joint(&self->handle)) {
        CaromObject joint;
        if (carom_editor_get_object(self->context->editor, self->held.key, &joint))
            carom_joint_handles_draw_readout(self->context, &joint, &self->handle, overlay);
        return;
    }
    if (kind == CAROM_HANDLE_ROTATE)
        carom_overlay_label(overlay, pointer, "%s",
                            carom_overlay_format_angle(self->readout.x, angle));
    else if (carom_handle_is_on_curve(&self->handle))
        carom_overlay_label_edge(overlay, pointer, self->edge);
    else if (kind == CAROM_HANDLE_RADIUS)
        carom_overlay_label_radius(overlay, pointer, self->readout.x);
    else if (kind == CAROM_HANDLE_SCALE || kind == CAROM_HANDLE_RESIZE)
        carom_overlay_label_size(overlay, pointer, self->readout);
    else
        carom_overlay_label_vector(overlay, pointer, self->readout,
                                   kind == CAROM_HANDLE_VELOCITY ? "m/s" : "m");
}
