/* Finds the solids of a scene that overlap at its start. */
#include "overlaps.h"

#include "buffer.h"
#include "convex-parts.h"
#include "joint.h"
#include "overlap/carom-overlap.h"

#include <stdlib.h>

/* As a share of the body's size: what rounded coordinates leave between things meant to touch. */
#define TOUCHING 1e-4

/* A body, a round wall, or one edge of another wall. */
typedef struct {
    const CaromObject *object;
    uint32_t edge;
    uint32_t last_report;    /* Of a body: an index into the reports plus one, or 0. */
    CaromConvexParts convex; /* Of a moving polygon, once they were needed. */
} Item;

/* A wall that a body was reported with; many of its edges may overlap that body. */
typedef struct {
    CaromKey wall;
    uint32_t previous;
} Report;

/* Two bodies that share a hinge, slider or weld, the lesser key first. With CAROM_NO_KEY, a body
 * that one of those mounts on the world, and so lets through the walls that it starts in. */
typedef struct {
    CaromKey first, second;
} Pair;

typedef struct {
    CaromTracker *tracker;
    CaromBuffer joined; /* Sorted Pairs. */
    CaromBuffer reports;
    CaromOverlapFound found;
    CaromNeighboursFound found_neighbours; /* Instead of `found`. */
    void *data;
    bool of_emitters; /* They stand for the bodies, which are left out. */
    bool out_of_memory;
} Search;

static bool counts_as_body(const Search *search, const CaromObject *object)
{
    return carom_object_get_role(object) ==
           (search->of_emitters ? CAROM_ROLE_EMITTER : CAROM_ROLE_BODY);
}

static bool is_edge(const Item *item)
{
    return carom_object_is_wall(item->object) && !carom_object_is_disc(item->object);
}

static uint32_t count_items(const Search *search, const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    return is_edge(&(Item){.object = object})
               ? carom_shape_get_edge_count(&shape)
               : carom_object_is_wall(object) || counts_as_body(search, object);
}

static void get_box(void *tracked, CaromTrackerBox *box, void *data)
{
    const Item *item = tracked;
    CaromShape shape = carom_object_get_shape(item->object);
    CaromBounds bounds;
    if (is_edge(item)) {
        bounds = carom_edge_get_bounds(carom_shape_get_edge(&shape, item->edge));
    } else {
        bounds = carom_shape_get_bounds(&shape);
    }
    if (((const Search *)data)->found_neighbours && carom_object_is_body(item->object))
        bounds = carom_bounds_grow(bounds, TOUCHING / 4 * carom_shape_get_half_thickness(&shape));
    *box = (CaromTrackerBox){{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
}

/* `whole` holds the one part of a shape that is convex already. */
static CaromConvexParts get_convex_parts(Search *search, Item *item, const CaromShape *shape,
                                         CaromConvexPart *whole)
{
    if (shape->type != CAROM_SHAPE_PATH || !shape->closed) {
        *whole = (CaromConvexPart){*shape, carom_shape_get_bounds(shape)};
        return (CaromConvexParts){whole, 1};
    }
    if (!item->convex.at)
        item->convex = carom_convex_parts_split(shape);
    search->out_of_memory |= !item->convex.at;
    return item->convex;
}

/* Negative if they are apart. */
static double measure_against_ring(const CaromShape *body, const CaromShape *ring)
{
    CaromVec centre = ring->pose.position;
    double farthest = vec_distance(body->pose.position, centre) + body->radius;
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(body); i++)
        farthest = fmax(farthest, vec_distance(carom_shape_get_vertex(body, i), centre));
    return fmin(ring->radius - carom_shape_get_distance(body, centre), farthest - ring->radius);
}

static bool overlaps(Search *search, Item *body, Item *item)
{
    CaromShape shape = carom_object_get_shape(body->object);
    CaromShape other = carom_object_get_shape(item->object);
    double depth = TOUCHING * carom_shape_get_half_thickness(&shape);
    CaromConvexPart wholes[2];
    if (is_edge(item)) {
        CaromEdge edge = carom_shape_get_edge(&other, item->edge);
        CaromVec centre = shape.pose.position;
        if (shape.type == CAROM_SHAPE_DISC)
            return shape.radius - vec_distance(centre, carom_edge_get_nearest(edge, centre)) >
                   depth;
        return carom_convex_parts_overlap_edge(get_convex_parts(search, body, &shape, wholes), edge,
                                               depth);
    }
    if (carom_object_is_wall(item->object))
        return measure_against_ring(&shape, &other) > depth;
    depth = fmin(depth, TOUCHING * carom_shape_get_half_thickness(&other));
    if (shape.type == CAROM_SHAPE_DISC)
        return shape.radius - carom_shape_get_distance(&other, shape.pose.position) > depth;
    if (other.type == CAROM_SHAPE_DISC)
        return other.radius - carom_shape_get_distance(&shape, other.pose.position) > depth;
    CaromConvexParts own = get_convex_parts(search, body, &shape, &wholes[0]);
    return carom_convex_parts_overlap(own, get_convex_parts(search, item, &other, &wholes[1]),
                                      depth);
}

static bool is_first_report(Search *search, Item *body, CaromKey wall)
{
    const Report *reports = (const Report *)search->reports.bytes;
    for (uint32_t i = body->last_report; i > 0; i = reports[i - 1].previous)
        if (reports[i - 1].wall == wall)
            return false;
    Report report = {wall, body->last_report};
    if (carom_buffer_append(&search->reports, &report, sizeof report))
        body->last_report = (uint32_t)(search->reports.size / sizeof report);
    else
        search->out_of_memory = true;
    return true;
}

static Pair make_pair(CaromKey a, CaromKey b)
{
    return a < b ? (Pair){a, b} : (Pair){b, a};
}

static int compare_pairs(const void *a, const void *b)
{
    const Pair *left = a, *right = b;
    if (left->first != right->first)
        return left->first < right->first ? -1 : 1;
    return (left->second > right->second) - (left->second < right->second);
}

static bool list_joined(const CaromScene *scene, CaromBuffer *joined)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        if (!carom_object_is_joint(objects[i]) || carom_joint_has_two_ends(objects[i]))
            continue;
        Pair pair = make_pair(objects[i]->links[0], objects[i]->links[1]);
        if (!carom_buffer_append(joined, &pair, sizeof pair))
            return false;
    }
    if (joined->size > 0)
        qsort(joined->bytes, joined->size / sizeof(Pair), sizeof(Pair), compare_pairs);
    return true;
}

static bool passes_through(const Search *search, const CaromObject *body, const CaromObject *other)
{
    if (!carom_objects_share_a_layer(body, other))
        return true;
    Pair pair = make_pair(body->key, carom_object_is_body(other) ? other->key : CAROM_NO_KEY);
    return search->joined.size > 0 &&
           bsearch(&pair, search->joined.bytes, search->joined.size / sizeof pair, sizeof pair,
                   compare_pairs);
}

static void report_neighbours(Search *search, Item *body, Item *other, const double push[3])
{
    /* Bounds that only just meet spare a lattice of boxes the full test. */
    CaromShape shape = carom_object_get_shape(body->object);
    bool is_deep =
        fmin(fabs(push[0]), fabs(push[1])) > TOUCHING * carom_shape_get_half_thickness(&shape);
    CaromNeighbours pair = {body->object, other->object, other->edge,
                            is_deep && overlaps(search, body, other)};
    if (!search->found_neighbours(&pair, search->data))
        carom_tracker_stop(search->tracker);
}

static void on_collide(void *a, void *b, const double push[3], void *data)
{
    Search *search = data;
    bool a_is_body = counts_as_body(search, ((Item *)a)->object);
    Item *body = a_is_body ? a : b;
    Item *other = a_is_body ? b : a;
    if (!counts_as_body(search, body->object) ||
        passes_through(search, body->object, other->object) ||
        (search->of_emitters && !carom_object_is_wall(other->object)))
        return;
    if (search->found_neighbours) {
        report_neighbours(search, body, other, push);
        return;
    }
    if (!overlaps(search, body, other))
        return;
    if (is_edge(other) && !is_first_report(search, body, other->object->key))
        return;
    if (!search->found(body->object, other->object, search->data))
        carom_tracker_stop(search->tracker);
}

static bool add_items(const Search *search, const CaromScene *scene, Item *items)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        for (uint32_t edge = 0, count = count_items(search, objects[i]); edge < count; edge++) {
            *items = (Item){.object = objects[i], .edge = edge};
            if (carom_tracker_add(search->tracker, items++, NULL) != CAROM_OK)
                return false;
        }
    }
    return true;
}

static bool run_search(const CaromScene *scene, Search search)
{
    size_t item_count = 0;
    bool has_bodies = false;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        item_count += count_items(&search, objects[i]);
        has_bodies = has_bodies || counts_as_body(&search, objects[i]);
    }
    if (!has_bodies || item_count < 2)
        return true;

    CaromTrackerDef def = carom_tracker_def_default();
    def.get_box = get_box;
    def.collide = on_collide;
    def.data = &search;
    Item *items = calloc(item_count, sizeof *items);
    bool done = items && list_joined(scene, &search.joined) &&
                carom_tracker_new(&def, &search.tracker) == CAROM_OK &&
                add_items(&search, scene, items) &&
                carom_tracker_refresh(search.tracker) != CAROM_NO_MEMORY;
    carom_tracker_free(search.tracker);
    carom_buffer_clear(&search.joined);
    carom_buffer_clear(&search.reports);
    for (size_t i = 0; items && i < item_count; i++)
        free((void *)items[i].convex.at);
    free(items);
    return done && !search.out_of_memory;
}

bool carom_scene_find_overlaps(const CaromScene *scene, CaromOverlapFound found, void *data)
{
    return run_search(scene, (Search){.found = found, .data = data});
}

bool carom_scene_find_emitter_overlaps(const CaromScene *scene, CaromOverlapFound found, void *data)
{
    return run_search(scene, (Search){.found = found, .data = data, .of_emitters = true});
}

bool carom_scene_find_neighbours(const CaromScene *scene, CaromNeighboursFound found, void *data)
{
    return run_search(scene, (Search){.found_neighbours = found, .data = data});
}
