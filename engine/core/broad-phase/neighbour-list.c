/* Builds neighbour lists, tests their pairs, and decides when to build them again. */
#include "broad-phase/neighbour-list.h"

#include "broad-phase/grid.h"
#include "state/contact.h"
#include "state/coverage.h"
#include "state/path.h"
#include "state/polygon.h"
#include "state/rules.h"
#include "state/work.h"

/* A margin is this share of the smallest size, plus the way that the body goes in so many ticks. It
 * lies that far ahead, and so lasts for twice as many. */
#define LEAST_MARGIN 0.3
#define TICKS_AHEAD 10.0
/* As a share of the largest radius of its level. A body that would leave that within so many ticks
 * is not tracked. */
#define MAX_MARGIN 0.7
#define MIN_TICKS 3.0
/* In searches: building for one member, and a tick of one tracked body or of one that was never
 * covered. The last two make sure that no list is kept for ever. */
#define BUILD_COST 2.0
#define IDLE_COST (1.0 / 32)
/* Circles grow by this share, for rounding. */
#define PADDING 1e-6

enum {
    MIN_MEMBERS = 16,
    /* More mean that bodies lie on top of each other. */
    MAX_PAIRS_PER_MEMBER = 16,
    MAX_PAUSE = 64,
    PAIRS_PER_WORK = 128,
};

typedef struct {
    CaromWorld *world;
    CoreListKind kind;
    CoreNeighbourList *list;
    double length;
    uint32_t body; /* The member whose pairs are being found. */
} Builder;

void core_neighbours_clear(CaromWorld *world, CoreListKind kind)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    for (size_t i = 0; i < list->tracked.count; i++)
        world->paths.at[list->tracked.at[i]].flags &= ~((CORE_TRACKED | CORE_COVERED) << kind);
    list->tracked.count = list->pairs.count = list->max_pairs = 0;
    list->close.count = list->escaped.count = 0;
}

static double max_margin(const CoreLevel *level)
{
    return MAX_MARGIN * level->largest_radius;
}

/* Returns false if the body is not worth tracking. */
static bool track(const Builder *builder, uint32_t body)
{
    const CaromWorld *world = builder->world;
    CorePath *path = &world->paths.at[body];
    CaromVec step = vec_scale(core_path_velocity_at(world, body, world->now), builder->length);
    double most = max_margin(&world->grid.levels[core_level_of(path)]), travel = vec_length(step);
    double least = core_min(LEAST_MARGIN * world->scales.smallest, most / 2);
    if (travel * MIN_TICKS > most || path->flags & CORE_OVERCROWDED)
        return false;
    double ticks = travel * TICKS_AHEAD > most - least ? (most - least) / travel : TICKS_AHEAD;
    builder->list->margins.at[body] = (CoreMargin){
        vec_add_scaled(core_position(world, body), step, ticks), least + travel * ticks};
    builder->list->tracked.at[builder->list->tracked.count++] = body;
    path->flags |= CORE_TRACKED << builder->kind;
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

/* A CoreVisitor. Two members are paired by the one on the finer level, or else of lower index. */
static void add_pairs(void *context, const uint32_t *others, uint32_t count)
{
    const Builder *builder = context;
    CaromWorld *world = builder->world;
    CoreNeighbourList *list = builder->list;
    CorePath *paths = world->paths.at;
    uint32_t body = builder->body, *near = world->grid.results.at, kept = 0;
    CoreMargin own = list->margins.at[body];
    double reach = own.radius + paths[body].radius;
    uint64_t rank = (uint64_t)core_level_of(&paths[body]) << 32 | body;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = others[i], flags = paths[other].flags >> builder->kind;
        if (!(flags & CORE_TRACKED)) {
            if (flags & CORE_TICKED)
                continue;
            if (!track(builder, other)) {
                paths[body].flags &= ~(CORE_COVERED << builder->kind);
                continue;
            }
        }
        const CoreMargin *margin = &list->margins.at[other];
        CoreXY offset = core_xy(own.centre) - core_xy(margin->centre);
        double distance = (reach + margin->radius + paths[other].radius) * (1 + PADDING);
        bool is_ours = !(flags & CORE_TICKED) |
                       (((uint64_t)core_level_of(&paths[other]) << 32 | other) > rank);
        near[kept] = other;
        kept += is_ours & (core_xy_dot(offset, offset) < distance * distance);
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
                  (margin.radius + path->radius) * (1 + PADDING) ||
              (has_one_contact && core_contact_find(world, body, CORE_FIXED | *index))))
            return false;
    }
    return true;
}

static void find_pairs(Builder *builder)
{
    CaromWorld *world = builder->world;
    CoreMargin own = builder->list->margins.at[builder->body];
    double reach = own.radius + world->paths.at[builder->body].radius;
    /* `clear_of_walls` holds for one margin only. */
    world->paths.at[builder->body].flags &= ~CORE_ANY_COVERED;
    world->paths.at[builder->body].flags |= CORE_COVERED << builder->kind;
    world->predictions.at[builder->body].clear_of_walls =
        is_clear_of_walls(world, builder->body, own);
    for (uint32_t index = 0; index < world->grid.level_count; index++) {
        const CoreLevel *level = &world->grid.levels[index];
        /* A body is at most twice its margin from any place that this lets it reach. */
        core_grid_visit(
            world, index,
            core_aabb_around(own.centre, reach + level->largest_radius + 2 * max_margin(level)),
            add_pairs, builder);
    }
}

/* A build has an allowance of work to itself (state/work.h). Past that it drops the list, instead
 * of making the world stale. */
static void build(Builder *builder, const uint32_t *members, size_t count)
{
    CaromWorld *world = builder->world;
    CoreNeighbourList *list = builder->list;
    CoreUnpaused unpaused = world->unpaused;
    list->max_pairs = MAX_PAIRS_PER_MEMBER * count;
    for (size_t i = 0; i < count; i++)
        if (world->paths.at[members[i]].flags & CORE_ALIVE)
            track(builder, members[i]);
    world->unpaused.work = 0;
    for (size_t i = 0, tracked = list->tracked.count; i < tracked; i++) {
        builder->body = list->tracked.at[i];
        find_pairs(builder);
        if (list->pairs.count == list->max_pairs || world->stale) {
            core_neighbours_clear(world, builder->kind);
            break;
        }
    }
    list->max_pairs = list->tracked.count ? list->pairs.count + count : 0;
    world->unpaused = unpaused;
    world->stale = false;
    world->work += count;
}

static bool reserve(const CaromWorld *world, CoreNeighbourList *list, size_t pairs)
{
    size_t bodies = world->paths.count;
    return CORE_RESERVE(list->tracked, bodies) && CORE_EXTEND(list->margins, bodies) &&
           CORE_RESERVE(list->circles, bodies) && CORE_RESERVE(list->escaped, bodies) &&
           CORE_RESERVE(list->pairs, pairs) && CORE_RESERVE(list->close, pairs + 1);
}

bool core_neighbours_prepare(CaromWorld *world, CoreListKind kind, const uint32_t *members,
                             size_t count, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    bool exists = list->tracked.count;
    if (exists ? list->wasted < BUILD_COST * (double)count : list->ticks_to_wait > 0)
        return !exists || reserve(world, list, list->max_pairs);
    bool wanted = count >= MIN_MEMBERS && world->use_neighbour_lists;
    if (wanted && !reserve(world, list, (MAX_PAIRS_PER_MEMBER + 1) * count))
        return false;
    core_neighbours_clear(world, kind);
    bool paid = list->saved >= BUILD_COST * (double)count;
    if (exists)
        list->ticks_to_wait = list->pause =
            paid ? 0 : (uint32_t)core_min(2 * list->pause + 1, MAX_PAUSE);
    if (!wanted || list->ticks_to_wait)
        return true;
    build(&(Builder){world, kind, list, length, 0}, members, count);
    list->builds++;
    list->wasted = list->saved = 0;
    list->uncovered_at_first = UINT32_MAX;
    list->ticks_to_wait = list->tracked.count ? 0 : MAX_PAUSE;
    return true;
}

void core_neighbours_account(CaromWorld *world, CoreListKind kind, size_t count, size_t uncovered)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    if (uncovered < list->uncovered_at_first)
        list->uncovered_at_first = uncovered;
    double idle = core_max((double)list->tracked.count - (double)count, 0) + (double)uncovered;
    list->wasted += (double)(uncovered - list->uncovered_at_first) + IDLE_COST * idle;
    list->saved += (double)(count - uncovered);
    list->ticks_to_wait -= list->ticks_to_wait > 0;
    if (count == 0)
        core_neighbours_clear(world, kind);
}

/* Writes the body's circle, and returns whether that stays within its margin. */
static bool sweep_circle(const CaromWorld *world, CoreNeighbourList *list, uint32_t body,
                         double length)
{
    const CorePath *path = &world->paths.at[body];
    const CoreMargin *margin = &list->margins.at[body];
    double elapsed = world->now - path->time;
    CoreXY acceleration = core_xy(world->accelerations.at[body]), gain = acceleration * elapsed;
    CoreXY start = core_xy(path->position) + (core_xy(path->velocity) + gain / 2) * elapsed;
    CoreXY shift = (core_xy(path->velocity) + gain + acceleration * (length / 2)) * length;
    double chord_error = core_xy_sum(core_xy_abs(acceleration)) * (length * length / 8);
    list->circles.at[body] =
        (CoreSweptCircle){start, shift, path->radius * (1 + PADDING) + chord_error};
    CoreXY first = start - core_xy(margin->centre), last = first + shift;
    double room = core_max(margin->radius - chord_error, 0);
    return core_max(core_xy_dot(first, first), core_xy_dot(last, last)) < room * room;
}

static void sweep_circles(CaromWorld *world, CoreListKind kind, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    list->circles.at[0] = (CoreSweptCircle){.radius = NAN};
    for (size_t i = 0; i < list->tracked.count; i++) {
        uint32_t body = list->tracked.at[i], *flags = &world->paths.at[body].flags;
        bool tracked = *flags & CORE_TRACKED << kind;
        if (tracked && sweep_circle(world, list, body, length))
            continue;
        list->circles.at[body] = list->circles.at[0];
        *flags &= ~((CORE_TRACKED | CORE_COVERED) << kind);
        if (tracked && !(*flags & CORE_TICKED << kind))
            list->escaped.at[list->escaped.count++] = body;
    }
}

void core_neighbours_test(CaromWorld *world, CoreListKind kind, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    list->close.count = list->escaped.count = 0;
    if (!list->tracked.count)
        return;
    sweep_circles(world, kind, length);
    const CoreSweptCircle *circles = list->circles.at;
    const CoreNearPair *pairs = list->pairs.at;
    uint32_t *close = list->close.at;
    for (uint32_t i = 0, count = list->pairs.count; i < count; i++) {
        const CoreSweptCircle *a = &circles[pairs[i].bodies[0]], *b = &circles[pairs[i].bodies[1]];
        CoreXY offset = a->start - b->start;
        double reach = a->radius + b->radius;
        double closing = core_min(core_xy_dot(offset, a->shift - b->shift), 0);
        *close = i;
        close += core_xy_dot(offset, offset) + 2 * closing <= reach * reach;
    }
    list->close.count = close - list->close.at;
    world->work += (list->tracked.count + list->pairs.count) / PAIRS_PER_WORK;
}
