/* Lays out, draws and drags the handles of a joint. */
#include "joint-handles.h"

#include "anchor.h"
#include "editor/decimal.h"

/* All in pixels. */
#define ARC_RADIUS 52.0
/* The upper limit's handle stands further out, so that equal limits can be told apart. */
#define UPPER_HANDLE_OFFSET 12.0
#define STOP_LENGTH 16.0
#define AXIS_HANDLE_DISTANCE 56.0
#define OPEN_RAIL_LENGTH 160.0
#define MIN_ARM_LENGTH 10.0

#define ARC_SEGMENTS 72

/* A hinge's or slider's range of motion. */
typedef struct {
    bool is_hinge;
    CaromVec origin;  /* The hinge, or the centre of the slider's body. */
    double direction; /* The angle at which the hinge's body points, or the slider's axis. */
    double limits[2]; /* From the present position. */
    double position;  /* What that position reads. */
    double pixel;
} Range;

/* Towards the body's centre, or along its length if that is where the hinge is. */
static double get_arm_angle(const CaromObject *body, CaromVec hinge, double pixel)
{
    CaromShape shape = carom_object_get_shape(body);
    CaromVec arm = vec_sub(shape.pose.position, hinge);
    if (vec_length(arm) >= MIN_ARM_LENGTH * pixel)
        return atan2(arm.y, arm.x);
    return shape.pose.angle + (shape.half_size.y > shape.half_size.x ? CAROM_PI / 2 : 0);
}

static Range get_range(const CaromToolContext *context, const CaromObject *joint)
{
    CaromJointDef def = carom_editor_get_joint_def(context->editor, joint);
    Range range = {.is_hinge = carom_joint_get_type(joint) == CAROM_HINGE,
                   .origin = def.anchor_a,
                   .direction = joint->joint.axis,
                   .limits = {joint->joint.min - def.position, joint->joint.max - def.position},
                   .position = def.position,
                   .pixel = carom_editor_get_pixel(context->editor)};
    CaromObject body;
    if (range.is_hinge && carom_editor_get_object(context->editor, joint->links[0], &body))
        range.direction = get_arm_angle(&body, range.origin, range.pixel);
    return range;
}

static CaromVec get_on_arc(const Range *range, double angle, double pixels)
{
    return vec_add(range->origin,
                   carom_vec_rotate(vec(pixels * range->pixel, 0), range->direction + angle));
}

static CaromVec get_on_rail(const Range *range, double travel, double pixels_aside)
{
    return vec_add(range->origin,
                   carom_vec_rotate(vec(travel, pixels_aside * range->pixel), range->direction));
}

/* `side` is 0 for the lower limit and 1 for the upper. */
static CaromVec get_limit_handle(const Range *range, size_t side)
{
    double limit = range->limits[side];
    return range->is_hinge ? get_on_arc(range, limit, ARC_RADIUS + (side ? UPPER_HANDLE_OFFSET : 0))
                           : get_on_rail(range, limit, side ? STOP_LENGTH : -STOP_LENGTH);
}

static void add(GArray *handles, const CaromToolContext *context, CaromHandleKind kind,
                size_t index, CaromVec position)
{
    CaromHandle handle = {
        .kind = kind,
        .pixel = carom_viewport_to_screen(carom_editor_get_viewport(context->editor), position),
        .index = index};
    g_array_append_val(handles, handle);
}

void carom_joint_handles_add(GArray *handles, const CaromToolContext *context,
                             const CaromObject *joint)
{
    CaromJointDef def = carom_editor_get_joint_def(context->editor, joint);
    if (carom_joint_has_two_ends(joint)) {
        add(handles, context, CAROM_HANDLE_ANCHOR, 0, def.anchor_a);
        add(handles, context, CAROM_HANDLE_ANCHOR, 1, def.anchor_b);
    }
    if (!carom_joint_can_drive(joint))
        return;
    Range range = get_range(context, joint);
    if (range.is_hinge)
        add(handles, context, CAROM_HANDLE_ANCHOR, 0, range.origin);
    else
        add(handles, context, CAROM_HANDLE_AXIS, 0, get_on_arc(&range, 0, AXIS_HANDLE_DISTANCE));
    for (size_t side = 0; side < 2; side++)
        if (isfinite(range.limits[side]))
            add(handles, context, CAROM_HANDLE_LIMIT, side, get_limit_handle(&range, side));
}

/* A side without a limit ends at the present position. */
static void draw_arc(const Range *range, const CaromOverlay *overlay)
{
    double from = isfinite(range->limits[0]) ? range->limits[0] : fmin(0, range->limits[1]);
    double to = isfinite(range->limits[1]) ? range->limits[1] : fmax(0, range->limits[0]);
    double sweep = fmin(to - from, 2 * CAROM_PI);
    CaromVec sector[ARC_SEGMENTS + 2] = {range->origin};
    for (int i = 0; i <= ARC_SEGMENTS; i++)
        sector[i + 1] = get_on_arc(range, from + sweep * i / ARC_SEGMENTS, ARC_RADIUS);
    carom_paint_trace_points(overlay->cr, overlay->viewport, sector, G_N_ELEMENTS(sector), true);
    carom_overlay_tint(overlay, overlay->palette->accent, 1);
    carom_overlay_trace_line(overlay, range->origin, get_on_arc(range, 0, ARC_RADIUS));
    carom_overlay_dash(overlay, overlay->palette->text, 1);
}

/* Solid between two limits, and otherwise dashed. */
static void draw_rail(const Range *range, const CaromOverlay *overlay)
{
    const double *limits = range->limits;
    double open = OPEN_RAIL_LENGTH * range->pixel;
    carom_overlay_trace_line(overlay,
                             get_on_rail(range, isfinite(limits[0]) ? limits[0] : -open, 0),
                             get_on_rail(range, isfinite(limits[1]) ? limits[1] : open, 0));
    if (isfinite(limits[0]) && isfinite(limits[1]))
        carom_overlay_stroke(overlay, overlay->palette->accent, 1, 2);
    carom_overlay_trace_line(overlay, range->origin, get_on_arc(range, 0, AXIS_HANDLE_DISTANCE));
    carom_overlay_dash(overlay, overlay->palette->accent, 1);
}

void carom_joint_handles_draw_range(const CaromToolContext *context, const CaromObject *joint,
                                    const CaromOverlay *overlay)
{
    if (!carom_joint_can_drive(joint))
        return;
    Range range = get_range(context, joint);
    if (!range.is_hinge)
        draw_rail(&range, overlay);
    else if (isfinite(range.limits[0]) || isfinite(range.limits[1]))
        draw_arc(&range, overlay);
    for (size_t side = 0; side < 2; side++)
        if (isfinite(range.limits[side]))
            carom_overlay_trace_line(
                overlay, range.is_hinge ? range.origin : get_on_rail(&range, range.limits[side], 0),
                get_limit_handle(&range, side));
    carom_overlay_stroke(overlay, overlay->palette->accent, 1, 1.5);
}

/* A hinge keeps its bodies. A link's end takes the body that it is dropped on, but one of the two
 * must stay on a body. */
static CaromSnap drag_anchor(const CaromToolContext *context, CaromObject *draft, size_t *end)
{
    CaromSnapRequest request = {.position = context->pointer.position, .skip_selection = true};
    if (!carom_joint_has_two_ends(draft)) {
        CaromSnap snap = carom_anchor_find(context, request, CAROM_NO_KEY).snap;
        draft->joint.anchor_a = snap.position;
        return snap;
    }
    CaromJointDef def = carom_editor_get_joint_def(context->editor, draft);
    CaromKey other = draft->links[1 - *end];
    request.from = *end == 0 ? &def.anchor_b : &def.anchor_a;
    CaromAnchor anchor = carom_anchor_find(context, request, other);
    if (anchor.body == CAROM_NO_KEY && other == CAROM_NO_KEY)
        return (CaromSnap){0};
    carom_anchor_attach(&anchor, draft, *end);
    if (carom_anchor_order_ends(draft))
        *end = 1;
    return anchor.snap;
}

static CaromSnap drag_axis(const CaromToolContext *context, CaromObject *draft)
{
    CaromSnap snap = {.from = carom_editor_get_joint_def(context->editor, draft).anchor_a,
                      .position = context->pointer.position};
    CaromVec arm = vec_sub(snap.position, snap.from);
    draft->joint.axis =
        carom_snap_angle(context, atan2(arm.y, arm.x), vec_length(arm), &snap.on_ray);
    snap.position =
        vec_add(snap.from, carom_vec_rotate(vec(vec_length(arm), 0), draft->joint.axis));
    return snap;
}

/* A limit stops at the present position: beyond that, it would throw the body. */
static void drag_limit(const CaromToolContext *context, CaromObject *draft, size_t side)
{
    Range range = get_range(context, draft);
    CaromVec arm =
        carom_vec_rotate(vec_sub(context->pointer.position, range.origin), -range.direction);
    double limit = carom_decimal_round(range.position + arm.x, range.pixel);
    if (range.is_hinge) {
        /* The turn that is nearest to the limit so far, so that it can pass half a turn. */
        double before = isfinite(range.limits[side]) ? range.limits[side] : 0;
        double angle = before + remainder(atan2(arm.y, arm.x) - before, 2 * CAROM_PI);
        bool snapped;
        limit = carom_snap_angle(context, range.position + angle, vec_length(arm), &snapped);
    }
    if (side == 0)
        draft->joint.min = fmin(limit, fmin(range.position, draft->joint.max));
    else
        draft->joint.max = fmax(limit, fmax(range.position, draft->joint.min));
}

CaromSnap carom_joint_handles_drag(const CaromToolContext *context, CaromObject *draft,
                                   CaromHandle *handle)
{
    if (handle->kind == CAROM_HANDLE_ANCHOR)
        return drag_anchor(context, draft, &handle->index);
    if (handle->kind == CAROM_HANDLE_AXIS)
        return drag_axis(context, draft);
    drag_limit(context, draft, handle->index);
    return (CaromSnap){0};
}

void carom_joint_handles_draw_readout(const CaromToolContext *context, const CaromObject *joint,
                                      const CaromHandle *handle, const CaromOverlay *overlay)
{
    CaromVec pointer = context->pointer.position;
    char text[CAROM_QUANTITY_SIZE];
    if (carom_joint_has_two_ends(joint)) {
        CaromJointDef def = carom_editor_get_joint_def(context->editor, joint);
        CaromVec span = vec_sub(def.anchor_b, def.anchor_a);
        carom_overlay_label_vector(overlay, pointer, vec_scale(span, handle->index ? 1 : -1), "m");
    } else if (handle->kind == CAROM_HANDLE_AXIS) {
        carom_overlay_label(overlay, pointer, "%s",
                            carom_overlay_format_angle(joint->joint.axis, text));
    } else if (handle->kind == CAROM_HANDLE_LIMIT) {
        Range range = get_range(context, joint);
        double limit = range.position + range.limits[handle->index];
        carom_overlay_label(overlay, pointer, "%s",
                            range.is_hinge ? carom_overlay_format_angle(limit, text)
                                           : carom_paint_format_quantity(limit, "m", text));
    }
}
