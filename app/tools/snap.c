/* Collects snap candidates near a point, and chooses the strongest. */
#include "snap.h"

#include "editor/decimal.h"
#include "pick.h"
#include "tangent.h"

#include <glib/gi18n.h>

#define POINT_PIXELS 8.0
#define GRID_PIXELS 5.0
#define ANGLE_STEP (CAROM_PI / 12)
/* The widest snap range, as a fraction of a step, so that angles in between can still be set. */
#define ANGLE_TOLERANCE 0.2
#define SHORTEST_RAY_PIXELS 12.0

#define SWITCH(name, text, explanation)                                                            \
    {                                                                                              \
        .key = #name, .label = (text), .help = (explanation), .type = CAROM_PROPERTY_BOOL,         \
        .offset = offsetof(CaromSnapOptions, name), .fallback = 1, .max = 1                        \
    }

static const CaromProperty snap_rows[] = {
    SWITCH(enabled, N_("snapping"),
           N_("Draw the pointer to things near it. Hold Ctrl to suspend this.")),
    SWITCH(grid, N_("to grid"), N_("Snap to the grid lines that are shown.")),
    SWITCH(vertices, N_("to vertices"), N_("Snap to the corners of outlines, boxes and sensors.")),
    SWITCH(centres, N_("to centres"),
           N_("Snap to the centres of bodies, fixed circles and sensors, and to joints.")),
    SWITCH(angles, N_("to 15° angles"), N_("Snap lines and turns to multiples of 15°.")),
    SWITCH(touching, N_("to touching"),
           N_("Land a circle exactly against walls and other circles.")),
};

const CaromPropertyTable carom_snap_properties = {snap_rows, G_N_ELEMENTS(snap_rows)};

typedef struct {
    const CaromToolContext *context;
    const CaromSnapRequest *request;
    CaromSnapOptions options;
    bool skip_bodies;
    CaromSnap point; /* The nearest vertex or centre. */
    double point_distance;
    CaromTangentSearch tangents;
} Candidates;

CaromSnapOptions carom_snap_get_options(const CaromToolContext *context)
{
    if (!context->snapping.enabled || context->pointer.modifiers.control)
        return (CaromSnapOptions){0};
    CaromSnapOptions options = context->snapping;
    options.grid = options.grid && carom_editor_get_options(context->editor)->grid;
    return options;
}

static void consider_point(Candidates *candidates, CaromVec point, CaromSnapKind kind)
{
    double distance = vec_distance(point, candidates->request->position);
    if (distance < candidates->point_distance) {
        candidates->point_distance = distance;
        candidates->point = (CaromSnap){.kind = kind, .position = point};
    }
}

static void consider_vertex(Candidates *candidates, CaromVec point)
{
    if (candidates->options.vertices && !candidates->request->is_body)
        consider_point(candidates, point, CAROM_SNAP_VERTEX);
}

/* Whether the body being placed may go to the object's centre: in a sensor, or in a wide ring. */
static bool has_room(const CaromObject *object, const CaromShape *shape, double body_radius)
{
    return !carom_object_is_solid(object) ||
           (carom_object_is_wall(object) && shape->radius > 2 * body_radius);
}

static void consider_points(Candidates *candidates, const CaromObject *object,
                            const CaromShape *shape)
{
    const CaromSnapRequest *request = candidates->request;
    for (uint32_t i = 0, count = carom_shape_get_vertex_count(shape); i < count; i++)
        consider_vertex(candidates, carom_shape_get_vertex(shape, i));
    for (uint32_t i = 0; candidates->options.centres && i < shape->bulge_count; i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        if (edge.bulge != 0 && fabs(carom_edge_get_curvature(edge)) * request->radius < 0.5)
            consider_point(candidates,
                           carom_vec_tidy(carom_edge_get_centre(edge), vec_length(edge.from)),
                           CAROM_SNAP_CENTRE);
    }
    bool has_centre = shape->type != CAROM_SHAPE_PATH || carom_object_is_body(object);
    if (candidates->options.centres && has_centre &&
        (!request->is_body || has_room(object, shape, request->radius)))
        consider_point(candidates, shape->pose.position, CAROM_SNAP_CENTRE);
}

static bool collect_object(const CaromObject *object, void *data)
{
    Candidates *candidates = data;
    if ((candidates->skip_bodies && carom_object_is_body(object)) ||
        (candidates->request->skip_selection &&
         carom_document_is_selected(candidates->context->document, object->key)))
        return true;
    CaromShape shape = carom_object_get_shape(object);
    consider_points(candidates, object, &shape);
    /* A wall that ends on a ball's rim would be an accident. */
    bool is_ball = carom_object_is_body(object) && shape.type == CAROM_SHAPE_DISC;
    bool is_obstacle =
        carom_object_is_solid(object) && (!is_ball || candidates->request->radius > 0);
    if (candidates->options.touching && is_obstacle && !candidates->request->skip_edges)
        carom_tangent_add_obstacle(&candidates->tangents, &shape, carom_object_is_wall(object));
    return true;
}

/* So that several joints can share a point. */
static void collect_anchors(Candidates *candidates)
{
    const CaromToolContext *context = candidates->context;
    const CaromFrame *frame = carom_editor_get_frame(context->editor);
    if (!candidates->options.centres || candidates->request->is_body)
        return;
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromFrameJoint *joint = &frame->joints[i];
        const CaromObject *object = joint->object;
        if (candidates->request->skip_selection &&
            (carom_document_is_selected(context->document, object->key) ||
             carom_document_is_selected(context->document, object->links[0]) ||
             carom_document_is_selected(context->document, object->links[1])))
            continue;
        if (!candidates->skip_bodies)
            consider_point(candidates, joint->state.anchor_a, CAROM_SNAP_CENTRE);
        if (!candidates->skip_bodies || object->links[1] == CAROM_NO_KEY)
            consider_point(candidates, joint->state.anchor_b, CAROM_SNAP_CENTRE);
    }
}

static Candidates find_candidates(const CaromToolContext *context, const CaromSnapRequest *request)
{
    double pixel = context->pointer.pixel;
    Candidates candidates = {
        .context = context,
        .request = request,
        .options = carom_snap_get_options(context),
        .skip_bodies = carom_playback_is_playing(context->playback),
        .point_distance = POINT_PIXELS * pixel,
        .tangents = {.centre = request->position,
                     .radius = request->radius,
                     .max_move = CAROM_SNAP_EDGE_PIXELS * pixel},
    };
    if (candidates.options.enabled) {
        double range = request->radius + 2 * POINT_PIXELS * pixel;
        carom_pick_visit(context, carom_bounds_around(request->position, vec(range, range)),
                         collect_object, &candidates);
        collect_anchors(&candidates);
        for (size_t i = 0; i < request->extra_count; i++)
            consider_vertex(&candidates, request->extra[i]);
    }
    return candidates;
}

static double snap_to_grid(const CaromToolContext *context, double value, bool *snapped)
{
    double pixel = context->pointer.pixel;
    double step = carom_viewport_get_grid_step(carom_editor_get_viewport(context->editor));
    double line = carom_decimal_round_to_step(value, step);
    /* Whoever sets the grid's size wants everything on it. */
    bool is_chosen = carom_editor_get_viewport(context->editor)->grid_size > 0;
    *snapped = carom_snap_get_options(context).grid &&
               (is_chosen || fabs(line - value) <= GRID_PIXELS * pixel);
    return *snapped ? line : carom_decimal_round(value, pixel);
}

static CaromSnap find_on_grid(const CaromToolContext *context, CaromVec position)
{
    CaromSnap snap = {0};
    snap.position.x = snap_to_grid(context, position.x, &snap.on_grid_x);
    snap.position.y = snap_to_grid(context, position.y, &snap.on_grid_y);
    snap.kind = snap.on_grid_x || snap.on_grid_y ? CAROM_SNAP_GRID : CAROM_SNAP_NONE;
    return snap;
}

double carom_snap_angle(const CaromToolContext *context, double angle, double arm, bool *snapped)
{
    double nearest = round(angle / ANGLE_STEP) * ANGLE_STEP;
    double tolerance =
        fmin(ANGLE_TOLERANCE * ANGLE_STEP, GRID_PIXELS * context->pointer.pixel / arm);
    *snapped = context->pointer.modifiers.shift ||
               (carom_snap_get_options(context).angles && fabs(nearest - angle) <= tolerance);
    return *snapped ? nearest : carom_decimal_round(angle * 180 / CAROM_PI, 0.1) * CAROM_PI / 180;
}

/* The unit direction of the 15° ray that the request lies on, or zero. */
static CaromVec find_ray(const CaromToolContext *context, const CaromSnapRequest *request)
{
    if (!request->from)
        return vec(0, 0);
    CaromVec arm = vec_sub(request->position, *request->from);
    if (vec_length(arm) < SHORTEST_RAY_PIXELS * context->pointer.pixel)
        return vec(0, 0);
    bool snapped;
    double angle = carom_snap_angle(context, atan2(arm.y, arm.x), vec_length(arm), &snapped);
    return snapped ? carom_transform_rotate(vec(0, 0), angle).turn : vec(0, 0);
}

/* Slides along the ray to a grid line that crosses it squarely, or else to a round length. */
static CaromSnap find_on_ray(const CaromToolContext *context, const CaromSnapRequest *request,
                             CaromVec direction)
{
    CaromVec from = *request->from;
    double length = vec_dot(vec_sub(request->position, from), direction);
    CaromSnap grid = find_on_grid(context, vec_add_scaled(from, direction, length));
    CaromSnap snap = {.kind = CAROM_SNAP_ANGLE, .on_ray = true, .from = from};
    bool is_horizontal = fabs(direction.x) >= fabs(direction.y);
    snap.on_grid_x = is_horizontal && grid.on_grid_x;
    snap.on_grid_y = !is_horizontal && grid.on_grid_y;
    if (snap.on_grid_x || direction.y == 0)
        length = (grid.position.x - from.x) / direction.x;
    else if (snap.on_grid_y || direction.x == 0)
        length = (grid.position.y - from.y) / direction.y;
    else
        length = carom_decimal_round(length, context->pointer.pixel);
    snap.position = vec_add_scaled(from, direction, length);
    return snap;
}

static CaromSnap from_tangency(CaromTangency tangency)
{
    return (CaromSnap){.kind = CAROM_SNAP_TOUCH,
                       .position = tangency.centre,
                       .contacts = {tangency.points[0], tangency.points[1]},
                       .contact_count = tangency.count};
}

static CaromSnap choose(const Candidates *candidates)
{
    const CaromToolContext *context = candidates->context;
    const CaromSnapRequest *request = candidates->request;
    CaromVec ray = find_ray(context, request);
    bool on_ray = request->from && !vec_equal(ray, vec(0, 0));
    bool forced = on_ray && context->pointer.modifiers.shift;
    CaromSnap grid = find_on_grid(context, request->position);

    if (!forced && candidates->point.kind != CAROM_SNAP_NONE)
        return candidates->point;
    CaromTangency tangency =
        forced ? (CaromTangency){0} : carom_tangent_to_two(&candidates->tangents);
    if (tangency.count == 0 && on_ray)
        tangency = carom_tangent_on_line(&candidates->tangents, *request->from, ray);
    if (tangency.count == 0 && !forced)
        tangency = carom_tangent_to_one(&candidates->tangents, grid.position);
    if (tangency.count > 0)
        return from_tangency(tangency);

    /* A grid crossing beats a slanted ray, or half of all crossings could not be chosen. */
    bool is_slanted = ray.x != 0 && ray.y != 0;
    if (forced || (on_ray && !(is_slanted && grid.on_grid_x && grid.on_grid_y)))
        return find_on_ray(context, request, ray);
    return grid;
}

CaromSnap carom_snap_find(const CaromToolContext *context, const CaromSnapRequest *request)
{
    Candidates candidates = find_candidates(context, request);
    CaromSnap snap = choose(&candidates);
    snap.position = carom_decimal_clean_point(snap.position, context->pointer.pixel);
    return snap;
}

CaromSnap carom_snap_point(const CaromToolContext *context, CaromVec position)
{
    return carom_snap_find(context, &(CaromSnapRequest){.position = position});
}

CaromSnap carom_snap_corners(const CaromToolContext *context, const CaromSnapRequest *request,
                             CaromShape shape)
{
    CaromSnap best = carom_snap_find(context, request);
    if (best.kind == CAROM_SNAP_ANGLE && context->pointer.modifiers.shift)
        return best;
    shape.pose.position = vec(0, 0);
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(&shape); i++) {
        CaromVec offset = carom_shape_get_vertex(&shape, i);
        CaromSnapRequest corner = {.position = vec_add(request->position, offset),
                                   .skip_selection = request->skip_selection};
        CaromSnap snap = carom_snap_find(context, &corner);
        if (snap.kind == CAROM_SNAP_VERTEX)
            snap = from_tangency((CaromTangency){snap.position, {snap.position}, 2});
        if (snap.kind == CAROM_SNAP_TOUCH && snap.contact_count > best.contact_count) {
            snap.contacts[1] = snap.contacts[0];
            snap.position =
                carom_decimal_clean_point(vec_sub(snap.position, offset), context->pointer.pixel);
            best = snap;
        }
    }
    return best;
}

double carom_snap_radius(const CaromToolContext *context, const CaromSnapRequest *request,
                         CaromSnap *snap)
{
    double pixel = context->pointer.pixel, radius;
    Candidates candidates = find_candidates(context, request);
    *snap = (CaromSnap){0};
    if (carom_tangent_find_radius(&candidates.tangents, &radius, &snap->contacts[0])) {
        snap->kind = CAROM_SNAP_TOUCH;
        snap->contact_count = 1;
        return carom_decimal_clean(radius, pixel);
    }
    radius = snap_to_grid(context, request->radius, &snap->on_grid_x);
    if (radius <= 0) {
        snap->on_grid_x = false;
        return carom_decimal_round(fmax(request->radius, pixel), pixel);
    }
    snap->kind = snap->on_grid_x ? CAROM_SNAP_GRID : CAROM_SNAP_NONE;
    snap->position = vec_add(request->position, vec(radius, 0));
    return radius;
}
