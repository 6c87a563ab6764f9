/* Bodies get margins a few at a time, and each pair is found by the later of its two. */
#include "broad-phase/neighbour-pairs.h"

#include "broad-phase/grid.h"
#include "state/contact.h"
#include "state/coverage.h"
#include "state/path.h"
#include "state/polygon.h"
#include "state/rules.h"

/* A margin is this share of the smallest size, plus the way that the body goes in so many ticks. It
 * lies that far ahead, and so lasts for twice as many. */
#define LEAST_MARGIN 0.3
#define TICKS_AHEAD 8.0
/* As a share of the largest radius of its level. A body that would leave that within so many ticks
 * is not tracked. */
#define MAX_MARGIN 0.7
#define MIN_TICKS 3.0

typedef struct {
    CaromWorld *world;
    CoreListKind kind;
    CoreNeighbourList *list;
    double length;
    uint32_t body; /* The one whose pairs are being found. */
} Builder;

static double max_margin(const CoreLevel *level)
{
    return MAX_MARGIN * level->largest_radius;
}

bool core_neighbours_track(CaromWorld *world, CoreListKind kind, uint32_t body, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    CorePath *path = &world->paths.at[body];
    CaromVec step = vec_scale(core_path_velocity_at(world, body, world->now), length);
    double most = max_margin(&world->grid.levels[core_level_of(path)]), travel = vec_length(step);
    double least = core_min(LEAST_MARGIN * world->scales.smallest, most / 2);
    if (travel * MIN_TICKS > most || path->flags & CORE_OVERCROWDED)
        return false;
    double ticks = travel * TICKS_AHEAD > most - least ? (most - least) / travel : TICKS_AHEAD;
    list->margins.at[body].centre = vec_add_scaled(core_position(world, body), step, ticks);
    list->margins.at[body].radius = least + travel * ticks;
    if (!core_neighbours_sweep(world, kind, body, length))
        return false;
    list->tracked.at[list->tracked.count++] = body;
    path->flags |= CORE_TRACKED << kind | CORE_MARKED;
    return true;
}

/* A polygon that touches a body with one part may yet meet it with another. */
static bool needs_no_tests(const CaromWorld *world, uint32_t body, uint32_t other)
{
    const CorePartners *partners = &world->partners.at[body];
    return core_layers_differ(world, body, other) ||
           (!((world->paths.at[body].flags | world->paths.at[other].flags) & CORE_POLYGON) &&
            !partners->unknown && core_partners_may_contain(partners, other));
}

/* Tracks a member's neighbours, or else takes its cover away. Other members need no tracking, as
 * they search for themselves; but not one that woke during this tick, and so is still. */
static void track_neighbours(const Builder *builder, const uint32_t *others, uint32_t count)
{
    CorePath *paths = builder->world->paths.at;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t flags = paths[others[i]].flags >> builder->kind;
        if (flags & CORE_TRACKED ||
            (flags & CORE_TICKED && !core_is_zero(paths[others[i]].velocity)))
            continue;
        if (!core_neighbours_track(builder->world, builder->kind, others[i], builder->length))
            paths[builder->body].flags &= ~(CORE_COVERED << builder->kind);
    }
}

/* A CoreVisitor. A marked body will find the pair in its turn. */
static void add_pairs(void *context, const uint32_t *others, uint32_t count)
{
    const Builder *builder = context;
    CaromWorld *world = builder->world;
    CoreNeighbourList *list = builder->list;
    const CorePath *paths = world->paths.at;
    uint32_t body = builder->body, *near = world->grid.results.at, kept = 0;
    bool is_member = paths[body].flags & CORE_TICKED << builder->kind;
    uint32_t wanted = (CORE_TRACKED | (is_member ? 0 : CORE_TICKED)) << builder->kind;
    if (is_member)
        track_neighbours(builder, others, count);
    CoreMargin own = list->margins.at[body];
    double reach = own.radius + paths[body].radius;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = others[i], flags = paths[other].flags;
        const CoreMargin *margin = &list->margins.at[other];
        CoreXY offset = core_xy(own.centre) - core_xy(margin->centre);
        double distance =
            (reach + margin->radius + paths[other].radius) * (1 + CORE_CIRCLE_PADDING);
        near[kept] = other;
        kept += ((flags & (wanted | CORE_MARKED)) == wanted) &
                (core_xy_dot(offset, offset) < distance * distance);
    }
    for (uint32_t i = 0; i < kept && list->pairs.count < list->max_pairs; i++) {
        list->pairs.at[list->pairs.count] = (CoreNearPair){{body, near[i]}};
        list->pairs.count += !needs_no_tests(world, body, near[i]);
    }
}

static bool is_clear_of_walls(const CaromWorld *world, uint32_t body, CoreMargin margin)
{
    const CorePath *path = &world->paths.at[body];
    CoreEdgeList edges = core_grid_edges_near(world, body);
    for (const uint32_t *index = edges.begin; index != edges.end; index++) {
        const CoreEdge *edge = &world->edges.at[*index];
        bool has_one_contact = !(path->flags & CORE_POLYGON) ||
                               (core_part_count(world, body) == 1 && edge->radius == 0);
        if (world->now < world->walls_dragged_until ||
            !(core_edge_distance(edge, margin.centre) >
                  (margin.radius + path->radius) * (1 + CORE_CIRCLE_PADDING) ||
              (has_one_contact && core_contact_find(world, body, CORE_FIXED | *index))))
            return false;
    }
    return true;
}

static void find_pairs(Builder *builder)
{
    CaromWorld *world = builder->world;
    CorePath *path = &world->paths.at[builder->body];
    CoreMargin own = builder->list->margins.at[builder->body];
    if (path->flags & CORE_TICKED << builder->kind) {
        /* `clear_of_walls` holds for one margin only. */
        path->flags = (path->flags & ~CORE_ANY_COVERED) | CORE_COVERED << builder->kind;
        world->predictions.at[builder->body].clear_of_walls =
            is_clear_of_walls(world, builder->body, own);
    }
    for (uint32_t index = 0; index < world->grid.level_count; index++) {
        const CoreLevel *level = &world->grid.levels[index];
        /* A body is at most twice its margin from any place that this lets it reach. */
        double reach = own.radius + path->radius + level->largest_radius + 2 * max_margin(level);
        core_grid_visit(world, index, core_aabb_around(own.centre, reach), add_pairs, builder);
    }
    path->flags &= ~CORE_MARKED;
}

/* This has an allowance of work to itself (state/work.h), and never makes the world stale. */
bool core_neighbours_find_pairs(CaromWorld *world, CoreListKind kind, size_t first, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    Builder builder = {world, kind, list, length, 0};
    CoreUnpaused unpaused = world->unpaused;
    world->unpaused.work = 0;
    bool fits = true;
    for (size_t i = first; i < list->tracked.count && fits; i++) {
        builder.body = list->tracked.at[i];
        find_pairs(&builder);
        world->work++;
        fits = list->pairs.count < list->max_pairs && !world->stale;
    }
    world->unpaused = unpaused;
    world->stale = false;
    return fits;
}
