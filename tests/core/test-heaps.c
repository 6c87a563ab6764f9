/* The fast paths of large rigid islands, against the plain solver. */
#include "failing-alloc.h"
#include "fixture.h"
#include "state/world.h"

#define PIECE_SIZE 0.06

enum { PIECES = 160 };

/* It has landed, and is still settling. */
static CaromWorld *heap;

static double later(double ticks)
{
    return heap->time + ticks * heap->scales.tick;
}

static void assert_agree(const CaromWorld *fast, const CaromWorld *plain, double distance)
{
    g_assert_cmpuint(carom_world_hash(fast), !=, carom_world_hash(plain));
    for (uint32_t slot = 1; slot <= PIECES; slot++) {
        CaromMotion a = motion_of(fast, (CaromId){slot, 1}),
                    b = motion_of(plain, (CaromId){slot, 1});
        g_assert_cmpfloat(vec_distance(a.position, b.position) +
                              fabs(a.angle - b.angle) * PIECE_SIZE,
                          <, distance);
    }
}

static void test_wide_rows(void)
{
    g_autoptr(CaromWorld) fast = copy_of(heap);
    g_autoptr(CaromWorld) plain = copy_of(heap);
    plain->use_wide_rows = false;
    advance(fast, later(4));
    advance(plain, later(4));
    assert_agree(fast, plain, 1e-12);
}

static void test_caches(void)
{
    g_autoptr(CaromWorld) fast = copy_of(heap);
    g_autoptr(CaromWorld) plain = copy_of(heap);
    plain->use_caches = false;
    advance(fast, later(4));
    advance(plain, later(4));
    assert_agree(fast, plain, 0.01 * PIECE_SIZE);
}

/* A cache that outlived the old shape would hide the new overlaps. */
static void test_caches_forget_a_changed_body(void)
{
    g_autoptr(CaromWorld) fast = copy_of(heap);
    g_autoptr(CaromWorld) plain = copy_of(heap);
    plain->use_caches = false;
    CaromObjectDef def = rotating_box(0, 0, 0.3, 0.3);
    assert_ok(carom_world_update(fast, (CaromId){44, 1}, &def));
    assert_ok(carom_world_update(plain, (CaromId){44, 1}, &def));
    advance(fast, later(3));
    advance(plain, later(3));
    assert_agree(fast, plain, 0.02 * PIECE_SIZE);
}

static void test_same_bits(void)
{
    g_autoptr(CaromWorld) straight = copy_of(heap);
    advance(straight, later(20));
    CaromWorld *portable = copy_of(heap);
    portable->use_widest_simd = false;
    for (int step = 1; step <= 40; step++) {
        CaromWorld *copy = copy_of(portable);
        carom_world_free(portable);
        portable = copy;
        allocations_until_failure = step;
        assert_ok(retried(carom_world_advance(portable, later(step / 2.0), CAROM_UNLIMITED)));
        allocations_until_failure = 0;
    }
    g_assert_cmpuint(carom_world_hash(portable), ==, carom_world_hash(straight));
    carom_world_free(portable);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    heap = rubble_of(PIECES);
    advance(heap, 0.7);
    g_test_add_func("/heaps/wide-rows", test_wide_rows);
    g_test_add_func("/heaps/caches", test_caches);
    g_test_add_func("/heaps/caches-forget-a-changed-body", test_caches_forget_a_changed_body);
    g_test_add_func("/heaps/same-bits", test_same_bits);
    int status = g_test_run();
    carom_world_free(heap);
    return status;
}
