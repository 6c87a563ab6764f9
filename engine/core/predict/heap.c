/* The bounding circles of neighbours in a heap nearly all overlap. So each pair of the neighbour
 * list keeps the gap between its parts, which holds until they have moved that far against each
 * other. A pair that is about to touch gently gets its contact at once, since a lane costs far less
 * than an impact. */
#include "predict/heap.h"

#include "broad-phase/neighbour-list.h"
#include "geometry/advancement.h"
#include "predict/flight.h"
#include "predict/one-pair.h"
#include "predict/predict.h"
#include "predict/prefetch.h"
#include "state/contact.h"
#include "state/polygon.h"
#include "state/rules.h"
#include "state/shape-pair.h"

/* A pair gets a contact within this share of its size, or so many ticks before it would close. */
#define NEAR_GAP 0.03
#define TICKS_TO_CLOSE 2.0
/* As a share of the bodies' radii, for single precision. */
#define ROUNDING 1e-6

enum { PAIRS_PER_WORK = 32, MEASUREMENTS_PER_WORK = 4, PAIRS_AHEAD = 4 };

typedef struct {
    CaromWorld *world;
    double length;
    size_t contacts_left; /* For which there is room. */
    size_t measurements;
} Pass;

static size_t most_new_contacts(const CaromWorld *world)
{
    return world->heap.bodies.count / 2;
}

bool core_predict_heap_reserve(CaromWorld *world)
{
    return core_neighbours_reserve(world, CORE_HEAP_LIST, world->heap.bodies.count) &&
           core_contact_reserve(world, most_new_contacts(world));
}

static bool counts_impacts(const CaromWorld *world, uint32_t body)
{
    const CoreRule *rule = core_rule_of(world, world->shapes.at[body].slot);
    return rule->score != 0 || rule->hits || rule->catches;
}

/* Not where an impact could count for a rule, nor between bodies that lie on top of each other. */
static bool may_join_gently(const Pass *pass, CorePairId id)
{
    const CaromWorld *world = pass->world;
    uint32_t first = world->paths.at[id.body].flags, second = world->paths.at[id.partner].flags;
    return first & second & CORE_IN_HEAP &&
           !((first | second) & (CORE_OVERCROWDED | CORE_SPREADING)) &&
           !counts_impacts(world, id.body) && !counts_impacts(world, id.partner) &&
           pass->contacts_left > 0;
}

/* Returns whether the parts now have a contact. */
static bool join_if_gentle(Pass *pass, CorePairId id, const CoreShapePair *pair)
{
    CaromWorld *world = pass->world;
    CoreManifold manifold;
    core_manifold(pair, &pair->poses[0], &pair->poses[1], 0, &manifold);
    const CoreJacobian *row = &manifold.points[0].normal;
    double closing = -core_row_speed(row, &pair->poses[0].velocity, &pair->poses[1].velocity);
    double reach = core_clamp(TICKS_TO_CLOSE * closing * pass->length, NEAR_GAP * pair->size,
                              CORE_HEAP_BREAK_GAP * pair->size);
    if (manifold.separation > reach || closing > core_pair_shock_speed(world, id))
        return false;
    CoreContact *contact =
        core_contact_add(world, id.body, id.partner, row->axis, manifold.separation, pair->size);
    contact->parts[0] = id.parts[0];
    contact->parts[1] = id.parts[1];
    contact->depth_limit = core_depth_limit(contact->gap, contact->size, CORE_MAX_DEPTH);
    pass->contacts_left--;
    core_predict_contact(world, id.body, contact, world->heap.next_tick);
    return true;
}

/* The least gap between parts that have no contact, some of which may get one. */
static double measure_gap(Pass *pass, uint32_t body, uint32_t other, CoreShapePair *pair,
                          double approach)
{
    const CaromWorld *world = pass->world;
    CorePairId id = {.body = body, .partner = other};
    double least = CORE_NEVER, far = approach + pair->size;
    if (core_is_far_larger(world, other, body) && world->paths.at[other].flags & CORE_POLYGON) {
        CaromVec place = core_to_local(&pair->poses[1], pair->poses[0].position);
        double gap = core_polygon_clearance(world, other, place) - world->paths.at[body].radius;
        if (gap > far)
            return gap;
    }
    bool has_parts = core_part_count(world, body) * core_part_count(world, other) > 1;
    do {
        if (has_parts && core_parts_are_far(world, id, pair, far)) {
            least = core_min(least, far);
            continue;
        }
        if (core_pair_contact(world, id))
            continue;
        core_shape_pair_select(world, id, pair);
        double gap = core_pair_separation(pair);
        pass->measurements++;
        bool near = gap < core_min(core_max(TICKS_TO_CLOSE * approach, NEAR_GAP * pair->size),
                                   CORE_HEAP_BREAK_GAP * pair->size);
        if (!(near && may_join_gently(pass, id) && join_if_gentle(pass, id, pair)))
            least = core_min(least, gap);
    } while (core_next_parts(world, pair, &id));
    return least;
}

/* Moves are measured in the frame of the larger body, over the radius of the smaller. */
static void test_pair(Pass *pass, CoreNearPair *near, CoreCachedGap *cached)
{
    CaromWorld *world = pass->world;
    const CorePath *paths = world->paths.at;
    bool swapped = paths[near->bodies[0]].radius > paths[near->bodies[1]].radius;
    uint32_t body = near->bodies[swapped], other = near->bodies[!swapped];
    CoreShapePair pair;
    const CorePose *a = &pair.poses[0], *b = &pair.poses[1];
    core_write_pose(world, body, CORE_POLYGON, world->now, &pair.poses[0]);
    core_write_pose(world, other, CORE_POLYGON, world->now, &pair.poses[1]);
    double lever = paths[body].flags & CORE_POLYGON ? paths[body].radius : 0, length = pass->length;
    CaromVec offset = vec_sub(a->position, b->position), place = core_unrotate(b->rotation, offset);
    CoreRotation turn = core_relative_rotation(b->rotation, a->rotation);
    CaromVec velocity = vec_sub(a->velocity.linear, b->velocity.linear);
    double fall = core_manhattan(vec_sub(a->acceleration, b->acceleration)) * length / 2;
    double approach =
        (vec_length(vec_add_scaled(velocity, vec_perp(offset), -b->velocity.angular)) + 2 * fall +
         fabs(b->velocity.angular) * length * (core_manhattan(velocity) + fall) +
         fabs(a->velocity.angular - b->velocity.angular) * lever) *
            length +
        ROUNDING * paths[other].radius;
    double drift = core_manhattan(vec_sub(place, vec(cached->x, cached->y))) +
                   (fabs(turn.cos - cached->cos) + fabs(turn.sin - cached->sin)) * lever;
    if (cached->gap - drift > approach)
        return;
    pair.kind = CORE_CONTACT_SOLID;
    pair.size = core_min(core_body_size(world, body), core_body_size(world, other));
    double gap = measure_gap(pass, body, other, &pair, approach);
    *cached = (CoreCachedGap){(float)place.x, (float)place.y, (float)turn.cos, (float)turn.sin,
                              (float)core_min(gap, FLT_MAX)};
    uint32_t tester = core_neighbours_tester(world, CORE_HEAP_LIST, *near);
    if (gap == CORE_NEVER)
        near->bodies[0] = 0;
    else if (gap <= approach)
        core_predict_pair(world, tester, body ^ other ^ tester, world->heap.next_tick);
}

static void test_close_pairs(CaromWorld *world, double length)
{
    CoreNeighbourList *list = &world->neighbours[CORE_HEAP_LIST];
    Pass pass = {world, length, most_new_contacts(world), 0};
    const uint32_t *close = list->close.at;
    for (size_t i = 0; i < list->close.count && !world->stale; i++) {
        for (int side = 0; side < 2 && i + PAIRS_AHEAD < list->close.count; side++)
            core_prefetch_pose(world, list->pairs.at[close[i + PAIRS_AHEAD]].bodies[side]);
        test_pair(&pass, &list->pairs.at[close[i]], &list->gaps.at[close[i]]);
    }
    world->work += list->close.count / PAIRS_PER_WORK + pass.measurements / MEASUREMENTS_PER_WORK;
}

static bool is_unshared_member(const CaromWorld *world, const CoreHeapMember *member)
{
    return world->paths.at[member->body].flags & CORE_IN_HEAP && !member->shared;
}

/* Predicts for the covered members, and lists the other bodies in `to_predict`. */
static void predict_covered(CaromWorld *world, double length)
{
    CoreHeap *heap = &world->heap;
    heap->to_predict.count = 0;
    for (const CoreHeapMember *member = heap->members.at;
         member < heap->members.at + heap->members.count; member++) {
        uint32_t body = member->body;
        if (member->shared)
            continue;
        if (!is_unshared_member(world, member) ||
            !(world->paths.at[body].flags & CORE_COVERED << CORE_HEAP_LIST))
            heap->to_predict.at[heap->to_predict.count++] = body;
        else if (core_meets_no_border_or_wall(world, body, length))
            core_search_commit(world, body, CORE_NEVER);
        else if (!world->stale)
            core_flight_predict(world, body, CORE_SKIP_CONTACTS | CORE_SKIP_NEIGHBOURS);
    }
}

static void search_for(CaromWorld *world, uint32_t body, CoreSkip skip)
{
    const CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_OWN_TICK) || !core_is_in_flight(path))
        core_predict(world, body);
    else if (path->flags & CORE_TRACKED << CORE_HEAP_LIST)
        core_flight_predict(world, body, skip | CORE_SKIP_HEAP_PAIRS);
    else
        core_flight_predict(world, body, skip);
}

/* For `to_predict`, whose contacts the lanes answer for, and then the bodies of the system. */
static void predict_the_rest(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    size_t with_lanes = heap->to_predict.count;
    for (size_t i = 1; i < world->system.bodies.count; i++)
        heap->to_predict.at[heap->to_predict.count++] = world->system.bodies.at[i].body;
    for (size_t i = 0; i < heap->to_predict.count; i++)
        world->paths.at[heap->to_predict.at[i]].flags |= CORE_PREDICTION_DUE;
    for (size_t i = 0; i < heap->to_predict.count; i++) {
        uint32_t body = heap->to_predict.at[i], *flags = &world->paths.at[body].flags;
        *flags &= ~CORE_PREDICTION_DUE;
        if (!world->stale)
            search_for(world, body,
                       i < with_lanes && *flags & CORE_IN_HEAP ? CORE_SKIP_CONTACTS
                                                               : CORE_SKIP_NOTHING);
    }
}

void core_predict_heap(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    const CoreNeighbourList *list = &world->neighbours[CORE_HEAP_LIST];
    double length = heap->next_tick - world->now;
    core_neighbours_test(world, CORE_HEAP_LIST, heap->bodies.at, heap->bodies.count, length);
    predict_covered(world, length);
    predict_the_rest(world);
    for (size_t i = 0; i < list->escaped.count && !world->stale; i++)
        core_predict(world, list->escaped.at[i]);
    for (size_t i = 0; i < heap->closing.count && !world->stale; i++) {
        const CoreContact *contact = &world->contacts.at[heap->closing.at[i]];
        uint32_t body = core_neighbours_tester(
            world, CORE_HEAP_LIST,
            (CoreNearPair){{contact->body, core_partner_body(contact->partner)}});
        if (body)
            core_predict_contact(world, body, contact, heap->next_tick);
    }
    test_close_pairs(world, length);
    world->work += heap->to_predict.count + heap->closing.count;
}
