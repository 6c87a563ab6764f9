/* Picks the bodies under an anchor, and snaps it to their centres and centre lines. */
#include "anchor.h"

#include "editor/decimal.h"
#include "pick.h"

/* A body that is this near counts as under the anchor. */
#define NEAR_PIXELS 4.0
/* The furthest that the support of a plank may be from an anchor on that plank. */
#define SUPPORT_PIXELS 14.0
#define CENTRE_PIXELS 8.0
/* A wheel that is pinned just off its centre wobbles, so a disc's centre snaps from further. */
#define CENTRE_RADII 0.3
#define CENTRE_LINE_PIXELS 6.0
#define RING_PIXELS 5.0

typedef struct {
    const CaromToolContext *context;
    CaromVec position;
    double range;
    CaromKey excluded;
    uint32_t max_order; /* In the drawing order. */
    CaromObject found;  /* Zeroed for none. */
    double distance;    /* To `found`; 0 from inside. */
} BodySearch;

/* Of the bodies that cover the position the last wins: it is drawn on top. */
static bool consider_body(const CaromObject *draft, void *data)
{
    BodySearch *search = data;
    if (!carom_object_is_body(draft) || carom_key_is_emitted(draft->key) ||
        draft->key == search->excluded || carom_object_get_order(draft) > search->max_order ||
        carom_document_is_locked(search->context->document, draft->key))
        return true;
    double distance = fmax(0, carom_object_get_distance(draft, search->position));
    if (distance <= search->distance) {
        search->distance = distance;
        search->found = *draft;
    }
    return true;
}

static CaromObject find_body(BodySearch search)
{
    search.distance = search.range;
    carom_pick_visit(search.context,
                     carom_bounds_around(search.position, vec(search.range, search.range)),
                     consider_body, &search);
    return search.found;
}

/* The body under `top`, or else one that was drawn before this plank and bears it here. */
static CaromObject find_beneath(BodySearch search, const CaromObject *top)
{
    double pixel = search.context->pointer.pixel;
    search.excluded = top->key;
    CaromObject beneath = find_body(search);
    if (beneath.key != CAROM_NO_KEY || carom_object_is_disc(top))
        return beneath;
    CaromShape shape = carom_object_get_shape(top);
    search.range =
        fmin(carom_shape_get_half_thickness(&shape) + NEAR_PIXELS * pixel, SUPPORT_PIXELS * pixel);
    search.max_order = carom_object_get_order(top);
    return find_body(search);
}

static bool are_joined(const CaromToolContext *context, CaromKey a, CaromKey b)
{
    const CaromFrame *frame = carom_editor_get_frame(context->editor);
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromKey *links = frame->joints[i].object->links;
        if ((links[0] == a && links[1] == b) || (links[0] == b && links[1] == a))
            return true;
    }
    return false;
}

/* The body that a wheel was drawn over, though its centre misses it. Another wheel is no chassis,
 * and nor is a rod that is already pinned to this one. */
static CaromKey find_chassis(BodySearch search, const CaromObject *wheel)
{
    search.excluded = wheel->key;
    search.range = fmax(0, wheel->radius - NEAR_PIXELS * search.context->pointer.pixel);
    search.max_order = carom_object_get_order(wheel);
    CaromObject body = find_body(search);
    if (body.key == CAROM_NO_KEY || carom_object_is_disc(&body) ||
        are_joined(search.context, wheel->key, body.key))
        return CAROM_NO_KEY;
    return body.key;
}

static bool is_near_centre(const CaromObject *body, CaromVec position, double pixel)
{
    if (body->key == CAROM_NO_KEY)
        return false;
    CaromShape shape = carom_object_get_shape(body);
    return vec_distance(shape.pose.position, position) <=
           fmax(CENTRE_PIXELS * pixel, CENTRE_RADII * shape.radius);
}

/* Moves the snap onto a rectangle's long axis, unless a vertex or centre is nearer. */
static void snap_to_centre_line(CaromSnap *snap, const CaromShape *shape, CaromVec position,
                                double pixel)
{
    CaromVec centre = shape->pose.position, half = shape->half_size;
    CaromVec axis = carom_transform_rotate(centre, shape->pose.angle).turn;
    CaromVec arm = half.x >= half.y ? vec_scale(axis, half.x) : vec_scale(vec_perp(axis), half.y);
    CaromVec from = vec_sub(centre, arm), to = vec_add(centre, arm);
    double distance = vec_distance(position, vec_nearest_on_segment(position, from, to));
    bool is_on_point = snap->kind >= CAROM_SNAP_CENTRE;
    if (distance > CENTRE_LINE_PIXELS * pixel ||
        (is_on_point && vec_distance(snap->position, position) < distance))
        return;
    CaromVec point = vec_nearest_on_segment(snap->position, from, to);
    *snap = (CaromSnap){.kind = CAROM_SNAP_ANGLE,
                        .position = carom_decimal_clean_point(point, pixel),
                        .on_ray = true,
                        .from = centre};
}

CaromAnchor carom_anchor_find(const CaromToolContext *context, CaromSnapRequest request,
                              CaromKey excluded)
{
    double pixel = context->pointer.pixel;
    BodySearch search = {.context = context,
                         .position = request.position,
                         .range = NEAR_PIXELS * pixel,
                         .excluded = excluded,
                         .max_order = UINT32_MAX};
    CaromObject top = find_body(search);
    if (top.key == CAROM_NO_KEY)
        return (CaromAnchor){.snap = carom_snap_find(context, &request)};

    CaromObject beneath = find_beneath(search, &top);
    request.skip_edges = true;
    CaromAnchor anchor = {
        .snap = carom_snap_find(context, &request), .body = top.key, .beneath = beneath.key};
    if (!carom_snap_get_options(context).centres)
        return anchor;
    CaromShape shape = carom_object_get_shape(&top);
    anchor.is_at_centre = is_near_centre(&top, request.position, pixel);
    if (anchor.is_at_centre)
        anchor.snap = (CaromSnap){.kind = CAROM_SNAP_CENTRE, .position = top.motion.position};
    else if (is_near_centre(&beneath, request.position, pixel))
        anchor.snap = (CaromSnap){.kind = CAROM_SNAP_CENTRE, .position = beneath.motion.position};
    else if (shape.type == CAROM_SHAPE_RECTANGLE)
        snap_to_centre_line(&anchor.snap, &shape, request.position, pixel);
    /* A wheel's centre may lie on a chassis that the pointer just misses. */
    search.position = anchor.snap.position;
    if (anchor.beneath == CAROM_NO_KEY)
        anchor.beneath = find_beneath(search, &top).key;
    if (anchor.beneath == CAROM_NO_KEY && anchor.is_at_centre && carom_object_is_disc(&top))
        anchor.beneath = find_chassis(search, &top);
    return anchor;
}

void carom_anchor_draw(const CaromAnchor *anchor, const CaromOverlay *overlay)
{
    carom_overlay_trace_circle(overlay, anchor->snap.position,
                               RING_PIXELS / overlay->viewport->zoom);
    carom_paint_color(overlay->cr, overlay->palette->background, 1);
    cairo_fill_preserve(overlay->cr);
    carom_overlay_stroke(overlay, overlay->palette->text, 1, 2);
    carom_snap_draw(&anchor->snap, overlay);
}

void carom_anchor_attach(const CaromAnchor *anchor, CaromObject *link, size_t end)
{
    link->links[end] = anchor->body;
    *(end == 0 ? &link->joint.anchor_a : &link->joint.anchor_b) =
        anchor->is_at_centre ? vec(CAROM_AT_CENTRE, CAROM_AT_CENTRE) : anchor->snap.position;
}

bool carom_anchor_order_ends(CaromObject *link)
{
    if (link->links[0] != CAROM_NO_KEY)
        return false;
    CaromVec on_world = link->joint.anchor_a;
    link->links[0] = link->links[1];
    link->links[1] = CAROM_NO_KEY;
    link->joint.anchor_a = link->joint.anchor_b;
    link->joint.anchor_b = on_world;
    return true;
}
