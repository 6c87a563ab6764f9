/* Hit-tests the current frame against a point or a rubber band. */
#include "pick.h"

#include "draw/joint-figure.h"

/* A fixed object up to this wide is picked as a whole, like a body, rather than by its edge. */
#define SMALL_PIXELS 48.0
/* An area that covers this fraction of the view is a room, even while it is empty. */
#define ROOM_FRACTION 0.3
/* Testing whether an area is hollow visits every object, so only the smallest few are tested. */
#define MAX_AREAS_TESTED 8
/* A pin would hide a body whose outer radius is less, so the body wins. */
#define LEAST_PINNED_PIXELS 10.0

typedef enum { HIT_PIN, HIT_SMALL, HIT_EDGE, HIT_NONE } HitRank;

/* An object whose inside is under the pointer. */
typedef struct {
    CaromObject object;
    double area;
} AreaHit;

typedef struct {
    const CaromToolContext *context;
    const CaromPointer *pointer;
    CaromKey key;
    HitRank rank;
    double score;                        /* Within a rank, the least wins. */
    AreaHit areas[MAX_AREAS_TESTED + 1]; /* Smallest first. The last is spare room. */
    size_t area_count;
} Search;

typedef struct {
    const CaromObject *container;
    CaromBounds bounds;
    bool found;
} Contents;

typedef struct {
    const CaromToolContext *context;
    CaromBounds region;
    double pixel;
    GArray *keys;
} RubberBand;

static bool visit_fixed(const CaromObject *object, CaromBounds region, CaromVisit visit, void *data)
{
    return !carom_bounds_overlap(carom_object_get_bounds(object), region) || visit(object, data);
}

static void visit_frame(const CaromFrame *frame, CaromBounds region, CaromVisit visit, void *data)
{
    for (size_t i = 0; i < frame->sensor_count; i++)
        if (!visit_fixed(frame->sensors[i].object, region, visit, data))
            return;
    for (size_t i = 0; i < frame->wall_count; i++)
        if (!visit_fixed(frame->walls[i], region, visit, data))
            return;
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *body = &frame->bodies[i];
        CaromShape shape = carom_frame_body_get_shape(body);
        if (!carom_bounds_overlap(carom_shape_get_bounds(&shape), region))
            continue;
        CaromObject draft = *body->object;
        draft.motion = body->motion;
        if (!visit(&draft, data))
            return;
    }
    for (size_t i = 0; i < frame->other_count; i++) {
        CaromObject draft;
        if (carom_frame_place(frame, frame->others[i], &draft) &&
            !visit_fixed(&draft, region, visit, data))
            return;
    }
}

void carom_pick_visit(const CaromToolContext *context, CaromBounds region, CaromVisit visit,
                      void *data)
{
    visit_frame(carom_editor_get_visible_frame(context->editor), region, visit, data);
}

static bool is_unlocked(const CaromToolContext *context, CaromKey key)
{
    return !carom_document_is_locked(context->document, key);
}

static bool is_small(CaromBounds bounds, double pixel)
{
    CaromVec size = carom_bounds_size(bounds);
    return fmax(size.x, size.y) <= SMALL_PIXELS * pixel;
}

static bool find_contained(const CaromObject *draft, void *data)
{
    Contents *contents = data;
    CaromShape shape = carom_object_get_shape(draft);
    CaromVec point =
        shape.type == CAROM_SHAPE_PATH ? carom_shape_get_vertex(&shape, 0) : shape.pose.position;
    contents->found = draft->key != contents->container->key &&
                      !carom_object_get_image_file(draft) &&
                      carom_bounds_contain(contents->bounds, carom_object_get_bounds(draft)) &&
                      carom_object_get_distance(contents->container, point) < 0;
    return !contents->found;
}

static bool is_hollow(const CaromToolContext *context, const CaromObject *object, double area)
{
    const CaromViewport *viewport = carom_editor_get_viewport(context->editor);
    if (carom_object_get_image_file(object))
        return false;
    if (area * viewport->zoom * viewport->zoom > ROOM_FRACTION * viewport->width * viewport->height)
        return true;
    if (!carom_object_is_solid(object))
        return false;
    Contents contents = {.container = object, .bounds = carom_object_get_bounds(object)};
    carom_pick_visit(context, contents.bounds, find_contained, &contents);
    return contents.found;
}

/* Of equals, the later wins: it is drawn on top. */
static void consider_hit(Search *search, CaromKey key, HitRank rank, double score)
{
    if (rank < search->rank || (rank == search->rank && score <= search->score)) {
        search->key = key;
        search->rank = rank;
        search->score = score;
    }
}

static void consider_area(Search *search, const CaromObject *object, double area)
{
    size_t i = search->area_count;
    for (; i > 0 && area <= search->areas[i - 1].area; i--)
        search->areas[i] = search->areas[i - 1];
    search->areas[i] = (AreaHit){*object, area};
    search->area_count = MIN(search->area_count + 1, MAX_AREAS_TESTED);
}

static bool consider_object(const CaromObject *draft, void *data)
{
    Search *search = data;
    double pixel = search->pointer->pixel;
    double distance = carom_object_get_distance(draft, search->pointer->position);
    if (distance > CAROM_PICK_PIXELS * pixel || !is_unlocked(search->context, draft->key))
        return true;

    CaromBounds bounds = carom_object_get_bounds(draft);
    CaromVec size = carom_bounds_size(bounds);
    double area = size.x * size.y;
    bool has_edge = !carom_object_get_image_file(draft);
    if (has_edge && distance <= 0 && (carom_object_is_body(draft) || is_small(bounds, pixel)))
        consider_hit(search, draft->key, HIT_SMALL, area);
    else if (has_edge && distance >= -CAROM_PICK_PIXELS * pixel)
        consider_hit(search, draft->key, HIT_EDGE, fabs(distance));
    else
        consider_area(search, draft, area);
    return true;
}

/* To the nearest of the marks that a joint has on its bodies. The end of a link at a body's centre
 * does not count: a bob is taken by its middle, and the link by its line. */
static double get_pin_distance(const CaromFrameJoint *joint, const CaromJointFigure *figure,
                               CaromVec point)
{
    const CaromObject *object = joint->object;
    double to_first = vec_distance(point, joint->state.anchor_a);
    double to_last = vec_distance(point, figure->path.points[figure->path.count - 1]);
    if (!carom_joint_has_two_ends(object))
        return carom_joint_can_drive(object) ? to_first : fmin(to_first, to_last);
    return fmin(carom_anchor_is_given(object->joint.anchor_a) ? to_first : INFINITY,
                carom_anchor_is_given(object->joint.anchor_b) ? to_last : INFINITY);
}

static bool is_on_tiny_body(const Search *search, const CaromFrame *frame)
{
    const CaromFrameBody *body = carom_frame_find_body(frame, search->key);
    if (!body || search->rank != HIT_SMALL)
        return false;
    CaromShape shape = carom_frame_body_get_shape(body);
    return carom_shape_get_outer_radius(&shape) < LEAST_PINNED_PIXELS * search->pointer->pixel;
}

/* After the other objects, over which joints are drawn. */
static void consider_joints(Search *search)
{
    const CaromFrame *frame = carom_editor_get_visible_frame(search->context->editor);
    CaromVec point = search->pointer->position;
    double range = CAROM_PICK_PIXELS * search->pointer->pixel;
    if (is_on_tiny_body(search, frame))
        return;
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromFrameJoint *joint = &frame->joints[i];
        if (!is_unlocked(search->context, joint->object->key))
            continue;
        CaromJointFigure figure;
        carom_joint_figure_init(&figure, frame, joint);
        double to_pin = get_pin_distance(joint, &figure, point);
        double distance =
            to_pin <= range ? to_pin : carom_joint_figure_get_distance(&figure, point);
        if (distance <= range)
            consider_hit(search, joint->object->key, to_pin <= range ? HIT_PIN : HIT_EDGE,
                         distance);
    }
}

static CaromBounds around_pointer(const CaromPointer *pointer, double pixels)
{
    double range = pixels * pointer->pixel;
    return carom_bounds_around(pointer->position, vec(range, range));
}

CaromKey carom_pick_object(const CaromToolContext *context, const CaromPointer *pointer)
{
    Search search = {.context = context, .pointer = pointer, .rank = HIT_NONE};
    carom_pick_visit(context, around_pointer(pointer, CAROM_PICK_PIXELS), consider_object, &search);
    consider_joints(&search);
    for (size_t i = 0; search.key == CAROM_NO_KEY && i < search.area_count; i++)
        if (!is_hollow(context, &search.areas[i].object, search.areas[i].area))
            search.key = search.areas[i].object.key;
    return carom_frame_get_scene_key(carom_editor_get_frame(context->editor), search.key);
}

static bool consider_body(const CaromObject *draft, void *data)
{
    Search *search = data;
    if (carom_object_is_body(draft) && is_unlocked(search->context, draft->key))
        consider_hit(search, draft->key, HIT_EDGE,
                     carom_object_get_distance(draft, search->pointer->position));
    return true;
}

CaromKey carom_pick_body(const CaromToolContext *context, const CaromPointer *pointer,
                         double pixels)
{
    Search search = {
        .context = context, .pointer = pointer, .rank = HIT_EDGE, .score = pixels * pointer->pixel};
    visit_frame(carom_editor_get_frame(context->editor), around_pointer(pointer, pixels),
                consider_body, &search);
    return search.key;
}

static bool consider_for_band(const CaromObject *draft, void *data)
{
    RubberBand *band = data;
    CaromBounds bounds = carom_object_get_bounds(draft);
    if (carom_object_is_body(draft) || is_small(bounds, band->pixel))
        bounds = carom_bounds_around(carom_bounds_centre(bounds), vec(0, 0));
    if (carom_bounds_contain(band->region, bounds) && is_unlocked(band->context, draft->key) &&
        !carom_key_is_emitted(draft->key))
        g_array_append_vals(band->keys, &draft->key, 1);
    return true;
}

void carom_pick_region(const CaromToolContext *context, CaromBounds region, double pixel,
                       GArray *keys)
{
    carom_pick_visit(context, region, consider_for_band,
                     &(RubberBand){context, region, pixel, keys});
    const CaromFrame *frame = carom_editor_get_visible_frame(context->editor);
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromObject *joint = frame->joints[i].object;
        const CaromJointState *state = &frame->joints[i].state;
        if (carom_bounds_contain(region, carom_bounds_between(state->anchor_a, state->anchor_b)) &&
            is_unlocked(context, joint->key))
            g_array_append_vals(keys, &joint->key, 1);
    }
}
