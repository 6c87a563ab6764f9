/* Keeps copies of a sim along a run, and chooses which to drop. */
#include "checkpoints.h"

#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Within this many seconds of the playhead, distance hardly affects a checkpoint's value. */
#define NEAR 0.25
/* Emptying a store of at least this many bytes returns the memory to the system. */
#define TRIM_THRESHOLD ((size_t)64 << 20)

static size_t count_until(const CaromCheckpoints *store, double time)
{
    size_t count = store->count;
    while (count > 0 && store->items[count - 1].time > time)
        count--;
    return count;
}

const CaromCheckpoint *carom_checkpoints_find(const CaromCheckpoints *store, double time)
{
    size_t count = count_until(store, time);
    return count ? &store->items[count - 1] : NULL;
}

static void drop(CaromCheckpoints *store, size_t index)
{
    CaromCheckpoint *item = &store->items[index];
    carom_sim_free(item->sim);
    store->bytes -= item->bytes;
    memmove(item, item + 1, (--store->count - index) * sizeof *item);
}

/* The gap that dropping it would leave, weighted so that gaps grow as the square root of their
 * distance from the playhead. */
static double get_value(const CaromCheckpoints *store, size_t index, double playhead)
{
    double time = store->items[index].time;
    double before = index > 0 ? store->items[index - 1].time : 0;
    double after = index + 1 < store->count ? store->items[index + 1].time : 2 * time - before;
    return (after - before) / sqrt(fabs(time - playhead) + NEAR);
}

/* False if only the one that must stay is left. */
static bool drop_least_valuable(CaromCheckpoints *store, double playhead)
{
    size_t until_playhead = count_until(store, playhead), worst = SIZE_MAX;
    double least = INFINITY;
    for (size_t i = 0; i < store->count; i++) {
        double value = i + 1 == until_playhead ? INFINITY : get_value(store, i, playhead);
        if (value < least) {
            least = value;
            worst = i;
        }
    }
    if (worst != SIZE_MAX)
        drop(store, worst);
    return worst != SIZE_MAX;
}

void carom_checkpoints_thin(CaromCheckpoints *store, double playhead, size_t limit)
{
    while (store->bytes > limit && drop_least_valuable(store, playhead))
        continue;
}

void carom_checkpoints_add(CaromCheckpoints *store, const CaromSim *sim, double playhead,
                           size_t limit)
{
    CaromCheckpoint item = {NULL, carom_sim_get_time(sim), carom_sim_get_bytes(sim)};
    size_t earlier = count_until(store, item.time);
    if (item.time == 0 || (earlier && store->items[earlier - 1].time == item.time))
        return;
    if (store->count == CAROM_MAX_CHECKPOINTS)
        drop_least_valuable(store, playhead);
    carom_checkpoints_thin(store, playhead, limit > item.bytes ? limit - item.bytes : 0);
    if (store->count && store->bytes + item.bytes > limit) {
        if (item.time > playhead || item.time < store->items[0].time)
            return;
        drop(store, 0);
    }
    item.sim = carom_sim_copy(sim);
    if (!item.sim)
        return;
    size_t index = count_until(store, item.time);
    memmove(&store->items[index + 1], &store->items[index], (store->count++ - index) * sizeof item);
    store->items[index] = item;
    store->bytes += item.bytes;
}

/* glibc keeps freed blocks of this size for itself. */
static void return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void carom_checkpoints_cut(CaromCheckpoints *store, double time, size_t edits)
{
    size_t held = store->bytes;
    for (size_t i = store->count; i-- > 0;)
        if (store->items[i].time > time || carom_sim_get_edits_done(store->items[i].sim) > edits)
            drop(store, i);
    if (!store->count && held >= TRIM_THRESHOLD)
        return_memory();
}
