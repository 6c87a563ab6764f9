#include "overlaps.h"

#include "buffer.h"
#include "overlap/carom-overlap.h"

#include <stdlib.h>

/* As a share of the body's size: what rounded coordinates leave between things meant to touch. */
#define TOUCHING 1e-4

/* A body, a ring, or one segment of an outline. */
typedef struct {
    const CaromObject *object;
    uint32_t segment;
    uint32_t last_meeting; /* Of a body: an index into the meetings plus one, or 0. */
} Part;

/* An outline that a body was reported with; many of its segments may overlap that body. */
typedef struct {
    CaromKey outline;
    uint32_t previous;
} Meeting;

typedef struct {
    CaromTracker *tracker;
    CaromBuffer meetings;
    CaromOverlapFound found;
    void *data;
    bool out_of_memory;
} Search;

static uint32_t count_parts(const CaromObject *object)
{
    if (!carom_kind_is_outline(object->kind))
        return object->kind != CAROM_SENSOR;
    return object->point_count - (object->kind == CAROM_POLYLINE && object->point_count > 0);
}

static CaromVec get_end(const Part *part, uint32_t which)
{
    return part->object->points[(part->segment + which) % part->object->point_count];
}

static void get_box(void *item, CaromTrackerBox *box, void *data)
{
    const Part *part = item;
    CaromBounds bounds = carom_kind_is_outline(part->object->kind)
                             ? carom_bounds_between(get_end(part, 0), get_end(part, 1))
                             : carom_object_get_bounds(part->object);
    *box = (CaromTrackerBox){{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
}

static double get_size(const CaromObject *body)
{
    return body->kind == CAROM_CIRCLE ? body->radius : fmin(body->width, body->height) / 2;
}

/* The depths below are negative for things apart. `push` is how deep the bounding boxes are. */

static double measure_against_segment(const CaromObject *body, const Part *wall, double push)
{
    CaromVec centre = body->motion.position;
    CaromVec from = get_end(wall, 0);
    CaromVec to = get_end(wall, 1);
    if (body->kind == CAROM_CIRCLE)
        return body->radius - vec_distance(centre, vec_nearest_on_segment(centre, from, to));
    if (vec_equal(from, to))
        return push;
    CaromVec normal = vec_scale(vec_perp(vec_sub(to, from)), 1 / vec_distance(from, to));
    double reach = (fabs(normal.x) * body->width + fabs(normal.y) * body->height) / 2;
    return fmin(push, reach - fabs(vec_dot(vec_sub(centre, from), normal)));
}

static double measure_against_ring(const CaromObject *body, const CaromObject *ring)
{
    CaromVec offset = vec_sub(body->motion.position, ring->motion.position);
    double nearest = carom_object_get_distance(body, ring->motion.position);
    double farthest = body->kind == CAROM_CIRCLE ? vec_length(offset) + body->radius
                                                 : hypot(fabs(offset.x) + body->width / 2,
                                                         fabs(offset.y) + body->height / 2);
    return fmin(ring->radius - nearest, farthest - ring->radius);
}

static bool overlaps(const CaromObject *body, const Part *part, double push)
{
    const CaromObject *other = part->object;
    if (carom_kind_is_outline(other->kind))
        return measure_against_segment(body, part, push) > TOUCHING * get_size(body);
    if (other->kind == CAROM_FIXED_CIRCLE)
        return measure_against_ring(body, other) > TOUCHING * get_size(body);
    double depth = push;
    if (body->kind == CAROM_CIRCLE)
        depth = body->radius - carom_object_get_distance(other, body->motion.position);
    else if (other->kind == CAROM_CIRCLE)
        depth = other->radius - carom_object_get_distance(body, other->motion.position);
    return depth > TOUCHING * fmin(get_size(body), get_size(other));
}

static bool is_first_meeting(Search *search, Part *body, CaromKey outline)
{
    const Meeting *meetings = (const Meeting *)search->meetings.bytes;
    for (uint32_t i = body->last_meeting; i > 0; i = meetings[i - 1].previous)
        if (meetings[i - 1].outline == outline)
            return false;
    Meeting meeting = {outline, body->last_meeting};
    if (carom_buffer_append(&search->meetings, &meeting, sizeof meeting))
        body->last_meeting = (uint32_t)(search->meetings.size / sizeof meeting);
    else
        search->out_of_memory = true;
    return true;
}

static void on_collide(void *a, void *b, const double push[3], void *data)
{
    Search *search = data;
    bool a_is_body = carom_kind_is_body(((Part *)a)->object->kind);
    Part *body = a_is_body ? a : b;
    const Part *other = a_is_body ? b : a;
    if (!carom_kind_is_body(body->object->kind) ||
        !overlaps(body->object, other, fmin(fabs(push[0]), fabs(push[1]))))
        return;
    if (carom_kind_is_outline(other->object->kind) &&
        !is_first_meeting(search, body, other->object->key))
        return;
    if (!search->found(body->object, other->object, search->data))
        carom_tracker_stop(search->tracker);
}

static bool add_parts(CaromTracker *tracker, const CaromScene *scene, Part *parts)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        for (uint32_t segment = 0; segment < count_parts(objects[i]); segment++) {
            *parts = (Part){.object = objects[i], .segment = segment};
            if (carom_tracker_add(tracker, parts++, NULL) != CAROM_OK)
                return false;
        }
    }
    return true;
}

bool carom_scene_find_overlaps(const CaromScene *scene, CaromOverlapFound found, void *data)
{
    size_t part_count = 0;
    bool has_bodies = false;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        part_count += count_parts(objects[i]);
        has_bodies = has_bodies || carom_kind_is_body(objects[i]->kind);
    }
    if (!has_bodies || part_count < 2)
        return true;

    Search search = {.found = found, .data = data};
    CaromTrackerDef def = carom_tracker_def_default();
    def.get_box = get_box;
    def.collide = on_collide;
    def.data = &search;
    Part *parts = malloc(part_count * sizeof *parts);
    bool done = parts && carom_tracker_new(&def, &search.tracker) == CAROM_OK &&
                add_parts(search.tracker, scene, parts) &&
                carom_tracker_refresh(search.tracker) != CAROM_NO_MEMORY;
    carom_tracker_free(search.tracker);
    carom_buffer_clear(&search.meetings);
    free(parts);
    return done && !search.out_of_memory;
}
