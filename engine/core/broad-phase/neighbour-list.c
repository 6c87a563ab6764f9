/* Tests a neighbour list's pairs at each tick, and decides which bodies get new margins. */
#include "broad-phase/neighbour-list.h"

#include "broad-phase/neighbour-pairs.h"

enum {
    MIN_MEMBERS = 16,
    /* A list overflows only if bodies lie on top of each other, so it is not tried again at once.
     */
    MAX_PAIRS_PER_MEMBER = 16,
    TICKS_AFTER_OVERFLOW = 64,
    /* The searches that a margin must spare to pay for itself. */
    PAYING_TICKS = 3,
    /* A member's wait doubles with each margin in a row that does not pay, up to this. */
    MAX_PAUSE = 64,
    /* A list restarts once `idle_ticks` exceeds this for each member, which costs about as much as
     * a restart. Otherwise it would track for ever the bodies that have gone to sleep. */
    MAX_IDLE_TICKS = 64,
    PAIRS_PER_WORK = 128,
};

void core_neighbours_clear(CaromWorld *world, CoreListKind kind)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    for (size_t i = 0; i < list->tracked.count; i++)
        world->paths.at[list->tracked.at[i]].flags &=
            ~((CORE_TRACKED | CORE_COVERED) << kind | CORE_MARKED);
    list->tracked.count = list->pairs.count = list->gaps.count = 0;
    list->close.count = list->escaped.count = 0;
    list->idle_ticks = 0;
}

static bool reserve(CoreNeighbourList *list, CoreListKind kind, size_t bodies, size_t pairs)
{
    return CORE_RESERVE(list->tracked, bodies) && CORE_EXTEND(list->margins, bodies) &&
           CORE_RESERVE(list->circles, bodies) && CORE_RESERVE(list->escaped, bodies) &&
           CORE_RESERVE(list->renewed, bodies) && CORE_RESERVE(list->pairs, pairs) &&
           CORE_RESERVE(list->close, pairs + 1) &&
           (kind != CORE_HEAP_LIST || CORE_RESERVE(list->gaps, pairs));
}

bool core_neighbours_reserve(CaromWorld *world, CoreListKind kind, size_t member_count)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    size_t pairs =
        member_count >= MIN_MEMBERS && world->fast_paths.neighbour_lists && !list->ticks_to_wait
            ? MAX_PAIRS_PER_MEMBER * member_count
            : 0;
    if (pairs && !reserve(list, kind, world->paths.count, pairs))
        return false;
    list->max_pairs = pairs;
    if (list->pairs.count >= pairs || list->idle_ticks > MAX_IDLE_TICKS * member_count)
        core_neighbours_clear(world, kind);
    return true;
}

/* For a member that is without cover in this tick. Once untracked, it loses its old pairs. */
static void renew_when_due(CaromWorld *world, CoreListKind kind, uint32_t body)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    CoreMargin *margin = &list->margins.at[body];
    bool paid = margin->covered_ticks == PAYING_TICKS;
    if (!paid && margin->waited_ticks++ < margin->pause)
        return;
    *margin = (CoreMargin){.pause = paid ? 0 : (uint8_t)core_min(2 * margin->pause + 1, MAX_PAUSE)};
    world->paths.at[body].flags &= ~(CORE_TRACKED << kind);
    list->renewed.at[list->renewed.count++] = body;
}

/* Stops tracking the bodies that leave their margins in this tick. */
static void sweep_circles(CaromWorld *world, CoreListKind kind, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    uint32_t *kept = list->tracked.at;
    list->circles.at[0] = (CoreSweptCircle){0}; /* Drops a pair that was given the ground. */
    for (const uint32_t *next = kept, *end = next + list->tracked.count; next < end; next++) {
        uint32_t body = *next, *flags = &world->paths.at[body].flags;
        bool tracked = *flags & CORE_TRACKED << kind, is_member = *flags & CORE_TICKED << kind;
        if (!is_member)
            *flags &= ~(CORE_COVERED << kind);
        bool covered = *flags & CORE_COVERED << kind;
        if (tracked && core_neighbours_sweep(world, kind, body, length)) {
            uint8_t *ticks = &list->margins.at[body].covered_ticks;
            *ticks += covered & (*ticks < PAYING_TICKS);
            *kept++ = body;
            continue;
        }
        list->circles.at[body] = (CoreSweptCircle){0};
        *flags &= ~((CORE_TRACKED | CORE_COVERED) << kind);
        if (covered)
            renew_when_due(world, kind, body);
        else if (tracked && !is_member)
            list->escaped.at[list->escaped.count++] = body;
    }
    list->tracked.count = kept - list->tracked.at;
}

/* Appends to `close` from the pairs from `first` on, and drops those that have no member or an
 * untracked body. */
static void test_pairs(CoreNeighbourList *list, CoreListKind kind, uint32_t first)
{
    if (kind == CORE_HEAP_LIST)
        (void)CORE_EXTEND(list->gaps, list->pairs.count); /* There is room. */
    const CoreSweptCircle *circles = list->circles.at;
    CoreNearPair *pairs = list->pairs.at;
    uint32_t *close = list->close.at + list->close.count, count = list->pairs.count;
    for (uint32_t i = first; i < count;) {
        const CoreSweptCircle *a = &circles[pairs[i].bodies[0]], *b = &circles[pairs[i].bodies[1]];
        if (!((a->is_tracked & b->is_tracked) & (a->is_member | b->is_member))) {
            pairs[i] = pairs[--count];
            if (list->gaps.count)
                list->gaps.at[i] = list->gaps.at[--list->gaps.count];
            continue;
        }
        CoreXY offset = a->start - b->start;
        double reach = a->radius + b->radius;
        double closing = core_min(core_xy_dot(offset, a->shift - b->shift), 0);
        *close = i++;
        close += core_xy_dot(offset, offset) + 2 * closing <= reach * reach;
    }
    list->pairs.count = count;
    list->close.count = close - list->close.at;
}

void core_neighbours_test(CaromWorld *world, CoreListKind kind, const uint32_t *members,
                          size_t count, double length)
{
    CoreNeighbourList *list = &world->neighbours[kind];
    list->close.count = list->escaped.count = 0;
    list->ticks_to_wait -= list->ticks_to_wait > 0;
    if (!count || !list->max_pairs || world->stale) {
        core_neighbours_clear(world, kind);
        return;
    }
    list->renewed.count = 0;
    for (const uint32_t *body = members; body < members + count; body++)
        if ((world->paths.at[*body].flags >> kind & (CORE_TICKED | CORE_COVERED)) == CORE_TICKED)
            renew_when_due(world, kind, *body);
    sweep_circles(world, kind, length);
    /* The old pairs must go before their bodies are tracked again. */
    test_pairs(list, kind, 0);
    size_t old_bodies = list->tracked.count, old_pairs = list->pairs.count;
    for (size_t i = 0; i < list->renewed.count; i++)
        core_neighbours_track(world, kind, list->renewed.at[i], length);
    if (!core_neighbours_find_pairs(world, kind, old_bodies, length)) {
        core_neighbours_clear(world, kind);
        list->ticks_to_wait = TICKS_AFTER_OVERFLOW;
        return;
    }
    test_pairs(list, kind, old_pairs);
    /* Until the next tick only contacts that open add pairs, and a copy reserves this many. */
    list->max_pairs = (uint32_t)core_min(list->max_pairs, (double)(list->pairs.count + count));
    list->idle_ticks += list->tracked.count > count ? list->tracked.count - count : 0;
    world->work += (list->tracked.count + list->pairs.count) / PAIRS_PER_WORK;
}
