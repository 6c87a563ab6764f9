/* Finds the solids of a scene that overlap at its start. */
#include "overlaps.h"

#include "buffer.h"
#include "geometry/outline.h"
#include "joint.h"
#include "overlap/carom-overlap.h"

#include <stdlib.h>

/* As a share of the body's size: what rounded coordinates leave between things meant to touch. */
#define TOUCHING 1e-4

/* A body, a round wall, or one edge of another wall. */
typedef struct {
    const CaromObject *object;
    uint32_t edge;
    uint32_t last_report; /* Of a body: an index into the reports plus one, or 0. */
} Part;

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
    bool out_of_memory;
} Search;

static bool is_edge(const Part *part)
{
    return carom_object_is_wall(part->object) && !carom_object_is_disc(part->object);
}

static uint32_t count_parts(const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    return is_edge(&(Part){.object = object}) ? carom_shape_get_edge_count(&shape)
                                              : carom_object_is_solid(object);
}

static void get_box(void *item, CaromTrackerBox *box, void *data)
{
    const Part *part = item;
    CaromShape shape = carom_object_get_shape(part->object);
    CaromBounds bounds;
    if (is_edge(part)) {
        CaromEdge edge = carom_shape_get_edge(&shape, part->edge);
        bounds = carom_bounds_between(edge.from, edge.to);
    } else {
        bounds = carom_shape_get_bounds(&shape);
    }
    if (((const Search *)data)->found_neighbours && carom_object_is_body(part->object))
        bounds = carom_bounds_grow(bounds, TOUCHING / 4 * carom_shape_get_half_thickness(&shape));
    *box = (CaromTrackerBox){{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
}

/* The depths below are negative for things apart. */

/* The least overlap along the normals of the edges of `a`. With those of `b` too, this is the
 * separating axis test, which is exact for convex shapes. */
static double measure_along_normals(const CaromShape *a, const CaromShape *b)
{
    double depth = INFINITY;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(a); i++) {
        CaromEdge edge = carom_shape_get_edge(a, i);
        if (vec_equal(edge.from, edge.to))
            continue;
        CaromVec normal =
            vec_scale(vec_perp(vec_sub(edge.to, edge.from)), 1 / vec_distance(edge.from, edge.to));
        CaromVec back = vec_scale(normal, -1);
        depth = fmin(depth, carom_shape_get_support(a, normal) + carom_shape_get_support(b, back));
        depth = fmin(depth, carom_shape_get_support(a, back) + carom_shape_get_support(b, normal));
    }
    return depth;
}

static double measure_convex(const CaromShape *a, const CaromShape *b)
{
    if (a->type == CAROM_SHAPE_DISC)
        return a->radius - carom_shape_get_distance(b, a->pose.position);
    if (b->type == CAROM_SHAPE_DISC)
        return b->radius - carom_shape_get_distance(a, b->pose.position);
    return fmin(measure_along_normals(a, b), measure_along_normals(b, a));
}

static bool is_polygon(const CaromShape *shape)
{
    return shape->type == CAROM_SHAPE_PATH && shape->closed;
}

/* A polygon may be concave, so it counts by the deepest of its convex parts. */
static double measure_parts(const CaromShape *shape, const CaromShape *other,
                            double (*measure)(const CaromShape *, const CaromShape *))
{
    if (!is_polygon(shape) || other->type == CAROM_SHAPE_DISC)
        return measure(other, shape);
    CoreDecomposition parts;
    core_outline_decompose(shape->points, shape->point_count, &parts);
    CaromBounds other_bounds = carom_shape_get_bounds(other);
    double depth = -INFINITY;
    for (uint32_t i = 0, next = 0; i < parts.part_count; i++) {
        CaromVec points[CAROM_MAX_BODY_POINTS];
        CaromShape part = carom_shape_path(points, 0, true);
        while (next < parts.ends[i])
            points[part.point_count++] = carom_shape_get_vertex(shape, parts.indices[next++]);
        if (carom_bounds_overlap(carom_shape_get_bounds(&part), other_bounds))
            depth = fmax(depth, measure(other, &part));
    }
    return depth;
}

static double measure_against_convex(const CaromShape *shape, const CaromShape *convex)
{
    return measure_parts(shape, convex, measure_convex);
}

static double measure_solids(const CaromShape *a, const CaromShape *b)
{
    return measure_parts(a, b, measure_against_convex);
}

static double measure_against_ring(const CaromShape *body, const CaromShape *ring)
{
    CaromVec centre = ring->pose.position;
    double farthest = vec_distance(body->pose.position, centre) + body->radius;
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(body); i++)
        farthest = fmax(farthest, vec_distance(carom_shape_get_vertex(body, i), centre));
    return fmin(ring->radius - carom_shape_get_distance(body, centre), farthest - ring->radius);
}

static bool overlaps(const CaromObject *body, const Part *part)
{
    CaromShape shape = carom_object_get_shape(body), other = carom_object_get_shape(part->object);
    double size = carom_shape_get_half_thickness(&shape);
    if (is_edge(part)) {
        CaromEdge edge = carom_shape_get_edge(&other, part->edge);
        CaromVec ends[] = {edge.from, edge.to};
        CaromShape segment = carom_shape_path(ends, 2, false);
        return measure_solids(&shape, &segment) > TOUCHING * size;
    }
    if (carom_object_is_wall(part->object))
        return measure_against_ring(&shape, &other) > TOUCHING * size;
    return measure_solids(&shape, &other) >
           TOUCHING * fmin(size, carom_shape_get_half_thickness(&other));
}

static bool is_first_report(Search *search, Part *body, CaromKey wall)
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
    Pair pair = make_pair(body->key, carom_object_is_body(other) ? other->key : CAROM_NO_KEY);
    return search->joined.size > 0 &&
           bsearch(&pair, search->joined.bytes, search->joined.size / sizeof pair, sizeof pair,
                   compare_pairs);
}

static void report_neighbours(Search *search, const CaromObject *body, const Part *other,
                              const double push[3])
{
    /* Bounds that only just meet spare a lattice of boxes the full test. */
    CaromShape shape = carom_object_get_shape(body);
    bool is_deep =
        fmin(fabs(push[0]), fabs(push[1])) > TOUCHING * carom_shape_get_half_thickness(&shape);
    CaromNeighbours pair = {body, other->object, other->edge, is_deep && overlaps(body, other)};
    if (!search->found_neighbours(&pair, search->data))
        carom_tracker_stop(search->tracker);
}

static void on_collide(void *a, void *b, const double push[3], void *data)
{
    Search *search = data;
    bool a_is_body = carom_object_is_body(((Part *)a)->object);
    Part *body = a_is_body ? a : b;
    const Part *other = a_is_body ? b : a;
    if (!carom_object_is_body(body->object) || passes_through(search, body->object, other->object))
        return;
    if (search->found_neighbours) {
        report_neighbours(search, body->object, other, push);
        return;
    }
    if (!overlaps(body->object, other))
        return;
    if (is_edge(other) && !is_first_report(search, body, other->object->key))
        return;
    if (!search->found(body->object, other->object, search->data))
        carom_tracker_stop(search->tracker);
}

static bool add_parts(CaromTracker *tracker, const CaromScene *scene, Part *parts)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        for (uint32_t edge = 0, count = count_parts(objects[i]); edge < count; edge++) {
            *parts = (Part){.object = objects[i], .edge = edge};
            if (carom_tracker_add(tracker, parts++, NULL) != CAROM_OK)
                return false;
        }
    }
    return true;
}

static bool run_search(const CaromScene *scene, Search search)
{
    size_t part_count = 0;
    bool has_bodies = false;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        part_count += count_parts(objects[i]);
        has_bodies = has_bodies || carom_object_is_body(objects[i]);
    }
    if (!has_bodies || part_count < 2)
        return true;

    CaromTrackerDef def = carom_tracker_def_default();
    def.get_box = get_box;
    def.collide = on_collide;
    def.data = &search;
    Part *parts = malloc(part_count * sizeof *parts);
    bool done = parts && list_joined(scene, &search.joined) &&
                carom_tracker_new(&def, &search.tracker) == CAROM_OK &&
                add_parts(search.tracker, scene, parts) &&
                carom_tracker_refresh(search.tracker) != CAROM_NO_MEMORY;
    carom_tracker_free(search.tracker);
    carom_buffer_clear(&search.joined);
    carom_buffer_clear(&search.reports);
    free(parts);
    return done && !search.out_of_memory;
}

bool carom_scene_find_overlaps(const CaromScene *scene, CaromOverlapFound found, void *data)
{
    return run_search(scene, (Search){.found = found, .data = data});
}

bool carom_scene_find_neighbours(const CaromScene *scene, CaromNeighboursFound found, void *data)
{
    return run_search(scene, (Search){.found_neighbours = found, .data = data});
}
