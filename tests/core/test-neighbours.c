/* What neighbour lists promise after each tick, checked against every pair of bodies. */
#include "broad-phase/neighbour-list.h"
#include "fixture.h"
#include "state/path.h"

enum { PIECES = 160, DISCS = 400 };

typedef struct {
    int covered, uncovered; /* Members, summed over ticks. */
    int missed;
} Tally;

static bool is_listed(const CoreNeighbourList *list, uint32_t body, uint32_t other)
{
    for (const CoreNearPair *pair = list->pairs.at; pair < list->pairs.at + list->pairs.count;
         pair++)
        if ((pair->bodies[0] == body && pair->bodies[1] == other) ||
            (pair->bodies[0] == other && pair->bodies[1] == body))
            return true;
    return false;
}

/* Whether a covered member may come within reach of a body without anyone testing for it. */
static bool is_missed(const CaromWorld *world, CoreListKind kind, uint32_t member, uint32_t other)
{
    const CoreNeighbourList *list = &world->neighbours[kind];
    const CorePath *path = &world->paths.at[other];
    bool tracked = path->flags & CORE_TRACKED << kind;
    CoreMargin own = list->margins.at[member];
    CoreMargin its =
        tracked ? list->margins.at[other] : (CoreMargin){.centre = core_position(world, other)};
    double reach = world->paths.at[member].radius + path->radius;
    if (vec_distance(own.centre, its.centre) > own.radius + its.radius + reach ||
        free_gap(world, member, other) == CORE_NEVER)
        return false;
    if (tracked)
        return !is_listed(list, member, other);
    bool searched = path->flags & CORE_TICKED << kind && path->time == world->paths.at[member].time;
    return !searched &&
           vec_distance(core_position(world, member), its.centre) < reach + own.radius / 2;
}

static Tally check_ticks(CaromWorld *world, CoreListKind kind, double until, bool restarts)
{
    Tally tally = {0};
    for (double tick;
         (tick = kind == CORE_HEAP_LIST ? world->heap.next_tick : world->next_tick) < until;) {
        if (restarts) {
            core_neighbours_clear(world, kind);
            world->neighbours[kind].margins.count = 0;
        }
        advance(world, nextafter(tick, INFINITY));
        for (uint32_t body = 1; body < world->paths.count; body++) {
            uint32_t flags = world->paths.at[body].flags >> kind;
            tally.covered += (flags & CORE_COVERED) != 0;
            tally.uncovered += (flags & (CORE_TICKED | CORE_COVERED)) == CORE_TICKED;
            for (uint32_t other = 1; flags & CORE_COVERED && other < world->paths.count; other++)
                tally.missed += other != body && is_missed(world, kind, body, other);
        }
    }
    g_test_message("%d covered, %d not", tally.covered, tally.uncovered);
    return tally;
}

/* The ball wakes a few bodies at a time, and pushes them out of their margins. */
static void check_under_a_ball(CaromWorld *world, CoreListKind kind, double x, double height)
{
    advance(world, 6);
    CaromObjectDef ball = moving(circle(x, height, 0.25), 2, -3);
    ball.mass = 0.5;
    add(world, ball);
    advance(world, 6.3);
    /* New margins then fall in the very ticks in which neighbours wake. */
    g_autoptr(CaromWorld) restarting = copy_of(world);
    g_assert_cmpint(check_ticks(restarting, kind, 6.8, true).missed, ==, 0);
    Tally tally = check_ticks(world, kind, 7.3, false);
    g_assert_cmpint(tally.missed, ==, 0);
    g_assert_cmpint(tally.covered, >, 1000);
    g_assert_cmpint(tally.covered, >, 3 * tally.uncovered);
}

static void test_heap(void)
{
    g_autoptr(CaromWorld) world = rubble_of(PIECES);
    advance(world, 0.6);
    Tally tally = check_ticks(world, CORE_HEAP_LIST, 1.2, false);
    g_assert_cmpint(tally.missed, ==, 0);
    g_assert_cmpint(tally.covered, >, 10 * tally.uncovered);
    check_under_a_ball(world, CORE_HEAP_LIST, 2, 2.5);
}

static void test_pile(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.2, 0.5));
    for (int i = 0; i < DISCS; i++) {
        int row = i / 40;
        add(world, circle(0.3 * (i % 40 + 0.5), 0.3 * (row + 0.5), 0.1 + 0.004 * (i * 7 % 11)));
    }
    add_room(world, 12, 20);
    advance(world, 0.3);
    Tally tally = check_ticks(world, CORE_WORLD_LIST, 1, false);
    g_assert_cmpint(tally.missed, ==, 0);
    g_assert_cmpint(tally.covered, >, 3 * tally.uncovered);
    check_under_a_ball(world, CORE_WORLD_LIST, 5, 3.5);
}

/* At the heap's ticks, only the list tests a mechanism against its covered neighbours. */
static void test_mechanism_in_a_heap(void)
{
    g_autoptr(CaromWorld) world = rubble_of(PIECES);
    advance(world, 2);
    CaromJointDef axle = carom_joint_def_default(CAROM_HINGE);
    axle.a = add(world, rotating_box(3, 1.7, 2.6, 0.1));
    axle.anchor_a = vec(3, 1.7);
    axle.motor_speed = 0.8;
    axle.motor_strength = 1e5;
    assert_ok(carom_world_add_joint(world, &axle, NULL));
    uint32_t paddle = world->slots.at[axle.a.slot].index;
    double least = 0;
    int in_heap = 0;
    for (int step = 1; step <= 300; step++) {
        advance(world, 2 + 0.01 * step);
        in_heap += (world->paths.at[paddle].flags & CORE_TRACKED << CORE_HEAP_LIST) != 0;
        for (uint32_t body = 1; body <= PIECES; body++)
            least = MIN(least, free_gap(world, body, paddle));
    }
    g_test_message("tracked at %d steps; least gap %g", in_heap, least);
    g_assert_cmpint(in_heap, >, 100);
    g_assert_cmpfloat(least, >, -0.01);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/neighbours/heap", test_heap);
    g_test_add_func("/neighbours/pile", test_pile);
    g_test_add_func("/neighbours/mechanism-in-a-heap", test_mechanism_in_a_heap);
    return g_test_run();
}
