/* One sweep along a lattice compares each box with its whole column, which costs n^1.5. So space is
 * halved, at the boxes' median, until sweeping a region is cheap. Regions follow the boxes, so
 * clusters, far strays and huge boxes cost no more than an even spread. */
#include "sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Splitting costs about as much as this many comparisons a box. */
    CHEAP_RUN = 12,
    /* One box in this many is sampled for the length of its sweep. */
    PROBE_STRIDE = 16,
    MEDIAN_SAMPLES = 15,
    SPLIT_ATTEMPTS = 3,
    /* Each half keeps at most 70% of a region, so two halves never need more comparisons than the
     * whole (2 x 0.7^2 < 1), and nested regions fit in 1 / (1 - 0.7) < 4 lists of all boxes. */
    MAX_HALF_PERCENT = 70,
    MEMBER_LISTS = 4,
    DIGIT_BITS = 8,
    DIGIT_VALUES = 1 << DIGIT_BITS,
};

typedef struct {
    const CaromSweepEntry *entries;
    int axis_count;
    CaromSweepFound found;
    void *data;
    uint64_t random;
} Search;

/* A box that straddles a border belongs to both sides. A pair belongs to the one region that holds
 * the low corner of its intersection. */
typedef struct {
    uint32_t *members; /* Ordered by low end on axis 0. The memory after them is free. */
    size_t count;
    double low[3];
    int depth;
} Region;

typedef struct {
    int axis;
    double at;
} Border;

bool carom_sweep_reserve(CaromSweep *sweep, size_t capacity)
{
    if (capacity <= sweep->capacity)
        return true;
    CaromSweep larger = {
        .entries = calloc(capacity, sizeof(CaromSweepEntry)),
        .keys = calloc(capacity, 2 * sizeof(CaromSweepKey)),
        .members = calloc(capacity, MEMBER_LISTS * sizeof(uint32_t)),
        .capacity = capacity,
    };
    if (!larger.entries || !larger.keys || !larger.members) {
        carom_sweep_clear(&larger);
        return false;
    }
    carom_sweep_clear(sweep);
    *sweep = larger;
    return true;
}

void carom_sweep_clear(CaromSweep *sweep)
{
    free(sweep->entries);
    free(sweep->keys);
    free(sweep->members);
    *sweep = (CaromSweep){0};
}

/* An integer that sorts as the number does. */
static uint64_t get_sort_key(double number)
{
    const uint64_t sign = UINT64_C(1) << 63;
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits & sign ? ~bits : bits | sign;
}

static void sort_by_digit(const CaromSweepKey *from, CaromSweepKey *to, size_t count, int shift)
{
    uint32_t starts[DIGIT_VALUES + 1] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(from[i].key >> shift) % DIGIT_VALUES + 1]++;
    for (int digit = 1; digit < DIGIT_VALUES; digit++)
        starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].key >> shift) % DIGIT_VALUES]++] = from[i];
}

/* A radix sort, as repairing the last order by insertion also costs n^1.5 on a jittering lattice.
 */
static void sort_members(CaromSweep *sweep, size_t count)
{
    CaromSweepKey *keys = sweep->keys, *spare = keys + count;
    for (size_t i = 0; i < count; i++)
        keys[i] = (CaromSweepKey){get_sort_key(sweep->entries[i].box.min[0]), (uint32_t)i};
    for (int shift = 0; shift < 64; shift += 2 * DIGIT_BITS) {
        sort_by_digit(keys, spare, count, shift);
        sort_by_digit(spare, keys, count, shift + DIGIT_BITS);
    }
    for (size_t i = 0; i < count; i++)
        sweep->members[i] = keys[i].index;
}

static const CaromTrackerBox *get_box(const Search *search, const Region *region, size_t member)
{
    return &search->entries[region->members[member]].box;
}

static bool region_owns_overlap(const Search *search, const Region *region,
                                const CaromTrackerBox *a, const CaromTrackerBox *b)
{
    for (int axis = search->axis_count - 1; axis >= 0; axis--) {
        if ((a->min[axis] >= b->max[axis]) | (b->min[axis] >= a->max[axis]))
            return false;
        if (a->min[axis] < region->low[axis] && b->min[axis] < region->low[axis])
            return false;
    }
    return true;
}

static bool sweep_region(const Search *search, const Region *region)
{
    for (size_t i = 0; i < region->count; i++) {
        const CaromSweepEntry *a = &search->entries[region->members[i]];
        for (size_t j = i + 1; j < region->count; j++) {
            const CaromSweepEntry *b = &search->entries[region->members[j]];
            if (b->box.min[0] >= a->box.max[0])
                break;
            if (region_owns_overlap(search, region, &a->box, &b->box) &&
                !search->found(a, b, search->data))
                return false;
        }
    }
    return true;
}

static bool is_cheap_to_sweep(const Search *search, const Region *region)
{
    size_t allowance = (region->count / PROBE_STRIDE + 1) * CHEAP_RUN;
    for (size_t i = 0; i < region->count; i += PROBE_STRIDE) {
        double end = get_box(search, region, i)->max[0];
        for (size_t j = i + 1; j < region->count && get_box(search, region, j)->min[0] < end; j++) {
            if (allowance-- == 0)
                return false;
        }
    }
    return true;
}

/* Samples at random, as any fixed stride falls in step with some lattice. */
static double estimate_median(Search *search, const Region *region, int axis)
{
    double sorted[MEDIAN_SAMPLES];
    for (int count = 0; count < MEDIAN_SAMPLES; count++) {
        /* Knuth's 64-bit linear congruential generator. */
        search->random = search->random * UINT64_C(6364136223846793005) + 1;
        size_t member = (size_t)((search->random >> 32) * region->count >> 32);
        double value = get_box(search, region, member)->min[axis];
        int place = count;
        for (; place > 0 && sorted[place - 1] > value; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = value;
    }
    return sorted[MEDIAN_SAMPLES / 2];
}

static bool is_on_side(const CaromTrackerBox *box, Border border, bool above)
{
    return above ? box->max[border.axis] >= border.at : box->min[border.axis] < border.at;
}

static bool halves_well(const Search *search, const Region *region, Border border)
{
    uint64_t below = 0, above = 0, limit = (uint64_t)region->count * MAX_HALF_PERCENT / 100;
    for (size_t i = 0; i < region->count; i++) {
        below += is_on_side(get_box(search, region, i), border, false);
        above += is_on_side(get_box(search, region, i), border, true);
    }
    return below <= limit && above <= limit;
}

/* The cross axes take turns. The swept axis comes last: it shortens no run, but it can cut a
 * crowded column out of a scene that no other border divides. */
static bool find_border(Search *search, const Region *region, Border *border)
{
    int cross_axes = search->axis_count - 1;
    for (int attempt = 0; cross_axes > 0 && attempt < SPLIT_ATTEMPTS; attempt++) {
        for (int turn = 0; turn <= cross_axes; turn++) {
            border->axis = turn == cross_axes ? 0 : 1 + (region->depth + turn) % cross_axes;
            border->at = estimate_median(search, region, border->axis);
            if (halves_well(search, region, *border))
                return true;
        }
    }
    return false;
}

static Region take_half(const Search *search, const Region *region, Border border, bool above)
{
    Region half = *region;
    half.members += region->count;
    half.count = 0;
    half.depth++;
    if (above && border.at > half.low[border.axis])
        half.low[border.axis] = border.at;
    for (size_t i = 0; i < region->count; i++) {
        half.members[half.count] = region->members[i];
        half.count += is_on_side(get_box(search, region, i), border, above);
    }
    return half;
}

static bool search_region(Search *search, const Region *region)
{
    Border border;
    if (is_cheap_to_sweep(search, region) || !find_border(search, region, &border))
        return sweep_region(search, region);
    Region half = take_half(search, region, border, false);
    if (!search_region(search, &half))
        return false;
    half = take_half(search, region, border, true);
    return search_region(search, &half);
}

void carom_sweep_run(CaromSweep *sweep, size_t count, int axis_count, CaromSweepFound found,
                     void *data)
{
    if (count < 2)
        return;
    sort_members(sweep, count);
    Search search = {sweep->entries, axis_count, found, data, 1};
    Region everywhere = {sweep->members, count, {-INFINITY, -INFINITY, -INFINITY}, 0};
    search_region(&search, &everywhere);
}
