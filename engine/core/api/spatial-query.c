/* The public calls that cast a ray or a shape, and find what overlaps a point, an area or a shape.
 * They write nothing to the world. */
#include "api/figure.h"
#include "api/validate.h"
#include "base/sort.h"
#include "broad-phase/grid-search.h"
#include "geometry/cast.h"
#include "geometry/outline.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/slot.h"

#include <stdlib.h>

typedef struct {
    const CaromWorld *world;
    CaromFilter filter;
    CoreProbe probe;
    CoreAabb box; /* Around the probe. */

    bool casts;
    CaromVec translation;
    CoreCastHit nearest;
    uint32_t nearest_slot;

    CORE_ARRAY(uint32_t) overlapping; /* Slots, in no order; one may come twice. */
    bool out_of_memory;
} Query;

static bool passes_filter(const Query *query, uint32_t slot)
{
    const CoreSlot *own = &query->world->slots.at[slot];
    uint32_t layers = core_kind_is_body(own->kind) ? core_body_layers(query->world, own->index)
                                                   : core_fixed_layers(query->world, slot);
    if (query->filter.layers && !(query->filter.layers & layers))
        return false;
    CaromId ignored = query->filter.ignore;
    return slot != ignored.slot || own->generation != ignored.generation;
}

static bool can_reach(const Query *query, CoreAabb bounds)
{
    return core_aabb_overlap(bounds, core_aabb_swept(query->box, query->translation, 0,
                                                     core_min(query->nearest.fraction, 1)));
}

/* A tie goes to the lower slot, so that the order of the search makes no difference. */
static void offer_hit(Query *query, uint32_t slot, CoreCastHit hit)
{
    if (hit.fraction < query->nearest.fraction ||
        (hit.fraction == query->nearest.fraction && slot < query->nearest_slot)) {
        query->nearest = hit;
        query->nearest_slot = slot;
    }
}

static bool is_ray(const Query *query)
{
    return query->casts && query->probe.count == 1 && query->probe.radius == 0;
}

static void note_overlap(Query *query, uint32_t slot)
{
    if (query->casts)
        offer_hit(query, slot, (CoreCastHit){0});
    else if (CORE_RESERVE(query->overlapping, query->overlapping.count + 1))
        query->overlapping.at[query->overlapping.count++] = slot;
    else
        query->out_of_memory = true;
}

static void test_edge(Query *query, const CoreFigure *figure, uint32_t index)
{
    CoreEdge edge = core_figure_edge(figure, index);
    if (!can_reach(query, core_edge_aabb(&edge)))
        return;
    if (!is_ray(query) && core_probe_touches(&query->probe, &edge))
        note_overlap(query, figure->slot);
    else if (query->casts)
        offer_hit(query, figure->slot, core_probe_cast(&query->probe, query->translation, &edge));
}

static void test_solid(Query *query, uint32_t slot)
{
    if (!passes_filter(query, slot))
        return;
    CoreFigure figure = core_figure(query->world, slot);
    if (!core_figure_contains(&figure, query->probe.points[0])) {
        for (uint32_t i = 0; i < figure.count; i++)
            test_edge(query, &figure, i);
    } else if (!is_ray(query)) {
        note_overlap(query, slot);
    }
}

static void visit_body(void *context, uint32_t body)
{
    Query *query = context;
    const CaromWorld *world = query->world;
    /* Twice the radius allows for a jointed body, which is reported a little off its path. */
    if (can_reach(query,
                  core_aabb_around(core_position(world, body), 2 * world->paths.at[body].radius)))
        test_solid(query, world->shapes.at[body].slot);
}

static void visit_edge(void *context, uint32_t partner)
{
    Query *query = context;
    const CoreEdge *edge = core_partner_edge(query->world, partner);
    if (!passes_filter(query, edge->slot))
        return;
    CoreFigure figure = core_figure(query->world, edge->slot);
    test_edge(query, &figure, edge - figure.edges);
}

static void find_enclosing_walls(Query *query)
{
    const CaromWorld *world = query->world;
    for (size_t i = 0; i < world->edges.count; i++) {
        uint32_t slot = world->edges.at[i].slot;
        if (!slot || world->slots.at[slot].index != i || !passes_filter(query, slot))
            continue;
        CoreFigure figure = core_figure(world, slot);
        if (core_figure_contains(&figure, query->probe.points[0]))
            note_overlap(query, slot);
    }
}

static bool begin(Query *query, const CaromWorld *world, CoreProbe probe, const CaromFilter *filter)
{
    *query = (Query){.world = world, .probe = probe, .box = CORE_EMPTY_AABB, .nearest = CORE_MISS};
    if (filter)
        query->filter = *filter;
    for (size_t i = 0; i < probe.count; i++)
        query->box = core_aabb_union(query->box, core_aabb_around(probe.points[i], probe.radius));
    return core_require(world, "world") && core_filter_valid(&query->filter);
}

static void search(Query *query)
{
    const CaromWorld *world = query->world;
    CoreGridSearch grid = {
        world, query->box, query->translation, &query->nearest.fraction, visit_edge, query,
    };
    if (!query->filter.skip_walls)
        core_grid_search_edges(&grid);
    grid.visit = visit_body;
    if (!query->filter.skip_bodies)
        core_grid_search_bodies(&grid);
    for (size_t i = 0; query->filter.find_sensors && i < world->sensors.count; i++)
        test_solid(query, world->sensors.at[i].slot);
    if (query->filter.fill_walls && !query->filter.skip_walls && !query->casts)
        find_enclosing_walls(query);
}

static CaromHit hit_on(const CaromWorld *world, uint32_t slot, CoreCastHit where)
{
    return (CaromHit){.id = core_slot_id(world, slot),
                      .tag = world->slots.at[slot].tag,
                      .fraction = where.fraction,
                      .point = where.point,
                      .normal = where.normal};
}

static CaromStatus cast(const CaromWorld *world, CoreProbe probe, CaromVec translation,
                        const CaromFilter *filter, CaromHit *hit)
{
    Query query;
    if (!begin(&query, world, probe, filter) || !core_require(hit, "hit") ||
        !core_require(core_vec_valid(translation), "translation"))
        return CAROM_BAD_VALUE;
    query.casts = true;
    query.translation = translation;
    search(&query);
    *hit = query.nearest_slot ? hit_on(world, query.nearest_slot, query.nearest)
                              : (CaromHit){.fraction = 1};
    return CAROM_OK;
}

static CaromStatus overlap(const CaromWorld *world, CoreProbe probe, const CaromFilter *filter,
                           CaromHit *hits, size_t capacity, size_t *count)
{
    Query query;
    if (!begin(&query, world, probe, filter) || !core_require(hits || !capacity, "hits") ||
        !core_require(count, "count"))
        return CAROM_BAD_VALUE;
    search(&query);
    uint32_t *slots = query.overlapping.at;
    if (!query.out_of_memory) {
        core_sort_indices(slots, query.overlapping.count);
        *count = 0;
        for (size_t i = 0; i < query.overlapping.count; i++)
            if ((i == 0 || slots[i] != slots[i - 1]) && ++*count <= capacity)
                hits[*count - 1] = hit_on(world, slots[i], (CoreCastHit){0});
    }
    free(slots);
    return query.out_of_memory ? CAROM_NO_MEMORY : CAROM_OK;
}

/* The probe borrows `points`. */
static CaromStatus make_probe(const CaromObjectDef *shape, CaromVec points[CAROM_MAX_BODY_POINTS],
                              CoreProbe *probe)
{
    if (!core_require(shape, "shape") || !core_def_valid(shape))
        return CAROM_BAD_VALUE;
    if (!core_kind_is_body(shape->kind))
        return CAROM_WRONG_KIND;
    *probe = (CoreProbe){points, 1, 0};
    CorePose pose = core_fixed_pose(shape->motion.position);
    if (shape->kind == CAROM_MOVING_POLYGON || shape->rotates)
        pose.rotation = core_rotation(shape->motion.angle);
    if (shape->kind == CAROM_CIRCLE) {
        points[0] = pose.position;
        probe->radius = shape->radius;
    } else if (shape->kind == CAROM_BOX) {
        probe->count = 4;
        for (uint32_t i = 0; i < 4; i++)
            points[i] =
                core_to_world(&pose, core_box_corner(vec(shape->width / 2, shape->height / 2), i));
    } else {
        probe->count = shape->point_count;
        pose.position = core_outline_measure(shape->points, shape->point_count).centroid;
        for (size_t i = 0; i < shape->point_count; i++)
            points[i] = core_to_world(&pose, vec_sub(shape->points[i], pose.position));
    }
    return CAROM_OK;
}

CaromStatus carom_world_cast_ray(const CaromWorld *world, CaromVec origin, CaromVec translation,
                                 const CaromFilter *filter, CaromHit *hit)
{
    if (!core_vec_valid(origin))
        return core_refuse("origin");
    return cast(world, (CoreProbe){&origin, 1, 0}, translation, filter, hit);
}

CaromStatus carom_world_cast_shape(const CaromWorld *world, const CaromObjectDef *shape,
                                   CaromVec translation, const CaromFilter *filter, CaromHit *hit)
{
    CaromVec points[CAROM_MAX_BODY_POINTS];
    CoreProbe probe;
    CaromStatus status = make_probe(shape, points, &probe);
    return status == CAROM_OK ? cast(world, probe, translation, filter, hit) : status;
}

CaromStatus carom_world_overlap_point(const CaromWorld *world, CaromVec point,
                                      const CaromFilter *filter, CaromHit *hits, size_t capacity,
                                      size_t *count)
{
    if (!core_vec_valid(point))
        return core_refuse("point");
    return overlap(world, (CoreProbe){&point, 1, 0}, filter, hits, capacity, count);
}

CaromStatus carom_world_overlap_area(const CaromWorld *world, CaromVec corner, CaromVec opposite,
                                     const CaromFilter *filter, CaromHit *hits, size_t capacity,
                                     size_t *count)
{
    if (!core_require(core_vec_valid(corner), "corner") ||
        !core_require(core_vec_valid(opposite), "opposite"))
        return CAROM_BAD_VALUE;
    const CaromVec points[] = {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
    CoreProbe probe = {points, vec_equal(corner, opposite) ? 1 : 4, 0};
    return overlap(world, probe, filter, hits, capacity, count);
}

CaromStatus carom_world_overlap_shape(const CaromWorld *world, const CaromObjectDef *shape,
                                      const CaromFilter *filter, CaromHit *hits, size_t capacity,
                                      size_t *count)
{
    CaromVec points[CAROM_MAX_BODY_POINTS];
    CoreProbe probe;
    CaromStatus status = make_probe(shape, points, &probe);
    return status == CAROM_OK ? overlap(world, probe, filter, hits, capacity, count) : status;
}
