/* The heap solver against the rigid solver, and neighbour lists against searches. */
#include "broad-phase/neighbour-list.h"
#include "failing-alloc.h"
#include "fixture.h"
#include "geometry/manifold.h"
#include "solver/heap/assign.h"
#include "state/contact.h"
#include "state/heap-lanes.h"
#include "state/shape-pair.h"

#define PIECE_SIZE 0.06

enum { PIECES = 160 };

/* It has landed, and is still settling. */
static CaromWorld *heap;

static double later(double ticks)
{
    return heap->time + ticks * heap->scales.tick;
}

static CaromWorld *without_heap_solver(const CaromWorld *world)
{
    CaromWorld *plain = copy_of(world);
    plain->fast_paths.heap_solver = false;
    g_assert_true(core_heap_reserve(plain));
    core_heap_release(plain);
    return plain;
}

static CaromWorld *without_lists(const CaromWorld *world)
{
    CaromWorld *plain = copy_of(world);
    plain->fast_paths.neighbour_lists = false;
    for (int kind = 0; kind < CORE_LIST_COUNT; kind++)
        core_neighbours_clear(plain, kind);
    return plain;
}

static double greatest_difference(const CaromWorld *fast, const CaromWorld *plain, uint32_t count)
{
    double greatest = 0;
    for (uint32_t slot = 1; slot <= count; slot++) {
        CaromMotion a = motion_of(fast, (CaromId){slot, 1}),
                    b = motion_of(plain, (CaromId){slot, 1});
        greatest = MAX(greatest,
                       vec_distance(a.position, b.position) + fabs(a.angle - b.angle) * PIECE_SIZE);
    }
    g_test_message("they differ by %g", greatest);
    return greatest;
}

static double mean_height(const CaromWorld *world)
{
    double sum = 0;
    for (uint32_t slot = 1; slot <= PIECES; slot++)
        sum += motion_of(world, (CaromId){slot, 1}).position.y;
    return sum / PIECES;
}

/* Over four ticks, from each of many moments. Now and then only one of the two has a bounce. */
static void assert_same_steps(CaromWorld *(*make_plain)(const CaromWorld *))
{
    enum { MOMENTS = 15 };
    g_autoptr(CaromWorld) world = copy_of(heap);
    int close = 0;
    for (int moment = 0; moment < MOMENTS; moment++) {
        g_autoptr(CaromWorld) plain = make_plain(world);
        advance(world, later(4 * (moment + 1)));
        advance(plain, world->time);
        g_assert_cmpuint(world->heap.row_count, >, PIECES);
        g_assert_cmpuint(world->neighbours[CORE_HEAP_LIST].pairs.count, >, 0);
        g_assert_cmpuint(plain->neighbours[CORE_HEAP_LIST].pairs.count, ==, 0);
        double difference = greatest_difference(world, plain, PIECES);
        g_assert_cmpfloat(difference, <, 0.15 * PIECE_SIZE);
        close += difference < 0.035 * PIECE_SIZE;
    }
    g_assert_cmpint(close, >, MOMENTS / 2);
}

static void test_takes_the_same_steps(void)
{
    assert_same_steps(without_heap_solver);
}

static void test_comes_to_the_same_rest(void)
{
    g_autoptr(CaromWorld) fast = copy_of(heap);
    g_autoptr(CaromWorld) plain = without_heap_solver(heap);
    advance(fast, 6);
    advance(plain, 6);
    g_assert_true(fast->heap.next_tick == CORE_NEVER);
    assert_near(mean_height(fast), mean_height(plain), 0.02 * mean_height(plain));
}

/* A lid of 1,000 pieces' mass, just above the heap. */
static CaromWorld *with_lid(CaromId *lid)
{
    CaromWorld *world = copy_of(heap);
    CaromObjectDef def = rotating_box(3, 1.7, 5.8, 0.2);
    def.mass = 30;
    *lid = add(world, def);
    return world;
}

static void test_bears_a_heavy_load(void)
{
    CaromId lid;
    g_autoptr(CaromWorld) fast = with_lid(&lid);
    g_autoptr(CaromWorld) plain = without_heap_solver(fast);
    int loaded = 0;
    for (int step = 1; step <= 100; step++) {
        advance(fast, heap->time + 0.04 * step);
        loaded += fast->heap.loaded_ticks > 0;
        g_assert_cmpfloat(motion_of(fast, lid).velocity.y, <, 0.05);
    }
    advance(plain, fast->time);
    g_assert_cmpint(loaded, >, 10);
    g_assert_true(state_of(fast, lid).asleep);
    assert_near(motion_of(fast, lid).position.y, motion_of(plain, lid).position.y, PIECE_SIZE);
}

/* A lane's manifold is kept while its pair moves a little, and must still give the true gap. */
static void assert_lanes_know_their_gaps(CaromWorld *world, int ticks)
{
    double worst = 0;
    int checked = 0;
    for (int tick = 0; tick < ticks; tick++) {
        double when = world->heap.next_tick;
        advance(world, nextafter(when, INFINITY));
        for (uint32_t i = 1; i < world->contacts.count; i++) {
            CoreContact contact = world->contacts.at[i];
            /* A lane with an open point holds only the other, and is predicted in full. */
            if (!contact.heap_lane || contact.ghost || contact.open_point)
                continue;
            CoreShapePair pair;
            CoreManifold manifold;
            core_heap_read(world, &contact);
            core_shape_pair_begin(world, contact.body, contact.partner, &pair);
            core_shape_pair_select(world, core_contact_id(&contact), &pair);
            core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
            worst = MAX(worst, (MAX(contact.gap, 0) - MAX(manifold.separation, 0)) / contact.size);
            worst = MAX(worst, (MIN(contact.gap, 0) - MIN(manifold.separation, 0)) / contact.size);
            checked++;
        }
    }
    g_test_message("%d gaps, too wide by up to %g", checked, worst);
    g_assert_cmpint(checked, >, ticks * PIECES / 2);
    g_assert_cmpfloat(worst, <, 0.005);
}

static void test_lanes_know_their_gaps(void)
{
    g_autoptr(CaromWorld) world = copy_of(heap);
    assert_lanes_know_their_gaps(world, 60);
}

/* A lane or a kept gap that outlived the old shape would hide the new overlaps. */
static void test_forgets_a_changed_body(void)
{
    const CaromId changed = {44, 1};
    g_autoptr(CaromWorld) world = copy_of(heap);
    CaromObjectDef def = rotating_box(0, 0, 0.3, 0.3);
    assert_ok(carom_world_update(world, changed, &def));
    assert_lanes_know_their_gaps(world, 3);
    for (uint32_t body = 1; body <= PIECES; body++)
        if (body != changed.slot)
            g_assert_cmpfloat(free_gap(world, changed.slot, body), >, -CORE_DEEP_OVERLAP);
}

static void test_list_of_the_heap(void)
{
    assert_same_steps(without_lists);
}

/* A list changes only where predictions start from, so discs have the same impacts without it.
 * That is for one tick, as the next rounds their speeds to single precision. */
static void test_list_of_a_pile(void)
{
    g_autoptr(CaromWorld) world = sample_of(SAMPLE_PILE);
    int with_list = 0;
    for (int step = 1; step <= 40; step++) {
        g_autoptr(CaromWorld) plain = without_lists(world);
        with_list += world->neighbours[CORE_WORLD_LIST].pairs.count > 0;
        double until = step * SAMPLE_END / 40;
        double soon = MIN(world->next_tick + 0.99 * world->scales.tick, until);
        advance(world, soon);
        advance(plain, soon);
        g_assert_cmpuint(carom_world_get_stats(world).impacts, ==,
                         carom_world_get_stats(plain).impacts);
        g_assert_cmpfloat(greatest_difference(world, plain, world->body_count), <, 1e-12);
        advance(world, until);
    }
    g_assert_cmpint(with_list, >, 5);
}

static void test_a_scoring_sensor_changes_no_bit(void)
{
    g_autoptr(CaromWorld) plain = rubble_of(PIECES);
    g_autoptr(CaromWorld) scoring = rubble_of(PIECES);
    CaromObjectDef sensor = round_sensor(3, 20, 0.1, CAROM_SENSOR_COUNT);
    sensor.score = 1;
    add(scoring, sensor);
    advance(plain, 1);
    advance(scoring, 1);
    g_assert_cmpuint(carom_world_hash(scoring), ==, carom_world_hash(plain));
}

static double sideways_momentum(const CaromWorld *world)
{
    double sum = 0;
    for (uint32_t slot = 1; slot <= PIECES; slot++) {
        CaromBodyState state = state_of(world, (CaromId){slot, 1});
        sum += state.mass * state.motion.velocity.x;
    }
    return sum;
}

static void test_keeps_momentum_in_the_air(void)
{
    g_autoptr(CaromWorld) world = copy_of(heap);
    assert_ok(carom_world_remove(world, (CaromId){PIECES + 1, 1}));
    for (uint32_t slot = 1; slot <= PIECES; slot++) {
        CaromMotion motion = motion_of(world, (CaromId){slot, 1});
        motion.velocity = vec(0.1 - 0.02 * (motion.position.x - 3), 0);
        assert_ok(carom_world_set_motion(world, (CaromId){slot, 1}, &motion));
    }
    double before = sideways_momentum(world);
    advance(world, 2);
    assert_near(sideways_momentum(world), before, 1e-7 * before);
}

/* A box lands on a sleeper with a joint, whose neighbours then wake within the heap's tick. A copy
 * lacks the scratch that an earlier membership would have left them. */
static void test_sleepers_that_wake_within_a_tick(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.2, 0.5));
    add_room(world, 12, 20);
    int count = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 18 - row; column++) {
            CaromJointDef rope = carom_joint_def_default(CAROM_ROPE);
            rope.anchor_a = vec(0.3 + 0.21 * (column + row / 2.0), 0.1 + 0.2 * row);
            rope.a = add(world, rotating_box(rope.anchor_a.x, rope.anchor_a.y, 0.2, 0.2));
            rope.anchor_b = vec(3, 5);
            rope.length = 20;
            if (count++ % 3 == 0)
                assert_ok(carom_world_add_joint(world, &rope, NULL));
        }
    }
    advance(world, 3);
    for (int i = 0, row = 0; i < PIECES; i++, row = i / 20) {
        CaromObjectDef def = rotating_box(6 + 0.28 * (i % 20), 0.2 + 0.29 * row, 0.2, 0.2);
        def.motion.angle = i;
        add(world, def);
    }
    advance(world, 3.6);
    for (int i = 0; i < 7; i++)
        add(world, rotating_box(0.7 + 0.27 * i, 0.75, 0.2, 0.2));
    g_autoptr(CaromWorld) copy = copy_of(world);
    for (int body = 1; body <= count; body++) {
        CaromVec at = world->paths.at[body].position;
        world->heap.positions.at[core_lane_index(body)] = core_split_position(at.x, at.y);
        world->heap.rotations.at[core_lane_index(body)] = (CoreFloatPair){1, 0};
    }
    advance(world, 4.4);
    advance(copy, 4.4);
    g_assert_cmpuint(carom_world_hash(copy), ==, carom_world_hash(world));
}

static void assert_same_bits(const CaromWorld *start)
{
    g_autoptr(CaromWorld) straight = copy_of(start);
    advance(straight, start->time + 20 * start->scales.tick);
    g_autoptr(CaromWorld) portable = copy_of(start);
    portable->fast_paths.widest_simd = false;
    for (int step = 1; step <= 40; step++) {
        CaromWorld *copy = copy_of(portable);
        carom_world_free(portable);
        portable = copy;
        double until = start->time + step / 2.0 * start->scales.tick;
        allocations_until_failure = step;
        assert_ok(retried(carom_world_advance(portable, until, CAROM_UNLIMITED)));
        allocations_until_failure = 0;
    }
    g_assert_cmpuint(carom_world_hash(portable), ==, carom_world_hash(straight));
}

static void test_same_bits(void)
{
    CaromId lid;
    g_autoptr(CaromWorld) loaded = with_lid(&lid);
    advance(loaded, 1.2);
    g_assert_cmpuint(loaded->heap.loaded_ticks, >, 0);
    assert_same_bits(heap);
    assert_same_bits(loaded);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    heap = rubble_of(PIECES);
    advance(heap, 0.7);
    g_test_add_func("/heaps/takes-the-same-steps", test_takes_the_same_steps);
    g_test_add_func("/heaps/comes-to-the-same-rest", test_comes_to_the_same_rest);
    g_test_add_func("/heaps/bears-a-heavy-load", test_bears_a_heavy_load);
    g_test_add_func("/heaps/lanes-know-their-gaps", test_lanes_know_their_gaps);
    g_test_add_func("/heaps/forgets-a-changed-body", test_forgets_a_changed_body);
    g_test_add_func("/heaps/list-of-the-heap", test_list_of_the_heap);
    g_test_add_func("/heaps/list-of-a-pile", test_list_of_a_pile);
    g_test_add_func("/heaps/a-scoring-sensor-changes-no-bit", test_a_scoring_sensor_changes_no_bit);
    g_test_add_func("/heaps/keeps-momentum-in-the-air", test_keeps_momentum_in_the_air);
    g_test_add_func("/heaps/sleepers-that-wake-within-a-tick",
                    test_sleepers_that_wake_within_a_tick);
    g_test_add_func("/heaps/same-bits", test_same_bits);
    int status = g_test_run();
    carom_world_free(heap);
    return status;
}
