/* The calendar queue's slow paths: sorting a bucket, the overflow heap and rebuilding. */
#include "base/queue.h"

#include <string.h>

/* Leaves room for outdated entries, about one in three, and for random variation. */
#define EVENTS_PER_BUCKET 26.0
/* The calendar is rebuilt if events come this much faster than it was sized for. */
#define MIN_SPEED_UP 1.5

enum {
    /* A calendar then lasts for longer than the scan of all bodies that begins it. */
    BODIES_PER_BUCKET = 12,
    SPARE_BUCKETS = 16,
    /* A heap this large may mean that the buckets are too wide... */
    CROWDED_HEAP = 16,
    /* ...once it has given one event for each bucket. */
    CROWDED_EVENTS_PER_BUCKET = 1,
    /* A rebuild clears a full heap of outdated entries, which leaves it at most half full. */
    HEAP_ENTRIES_PER_BODY = 2,
    /* A sort key is a 15-bit number: the part of the bucket, then the place in it. */
    BUCKET_PARTS = (1 << 15) / CORE_BUCKET_SIZE,
    KEYS_PER_VECTOR = 8,
    /* With fewer bodies, the times stay in the cache anyway. */
    PREFETCH_FROM = 16384,
};

typedef int16_t KeyVector __attribute__((vector_size(KEYS_PER_VECTOR * sizeof(int16_t))));

typedef union {
    int16_t each[CORE_BUCKET_SIZE];
    KeyVector vectors[CORE_BUCKET_SIZE / KEYS_PER_VECTOR];
} Keys;

static const CoreQueueEntry none = {CORE_NEVER, 0};

static bool precedes(CoreQueueEntry a, CoreQueueEntry b)
{
    return (a.time < b.time) | ((a.time == b.time) & (a.body < b.body));
}

static bool is_current(const CoreQueue *queue, CoreQueueEntry entry)
{
    return entry.time == queue->times.at[entry.body];
}

static void heap_rise(CoreQueue *queue, uint32_t position, CoreQueueEntry entry)
{
    CoreQueueEntry *heap = queue->heap.at;
    for (; position > 0 && precedes(entry, heap[(position - 1) / 2]); position = (position - 1) / 2)
        heap[position] = heap[(position - 1) / 2];
    heap[position] = entry;
    queue->heap_time = heap[0].time;
}

static void heap_pop(CoreQueue *queue)
{
    CoreQueueEntry *heap = queue->heap.at;
    uint32_t count = --queue->heap.count, position = 0;
    queue->popped++;
    queue->heap_pops += count >= CROWDED_HEAP;
    if (count == 0) {
        queue->heap_time = CORE_NEVER;
        return;
    }
    for (uint32_t child; (child = 2 * position + 1) < count; position = child) {
        child += precedes(heap[child + 1], heap[child]) & (child + 1 < count);
        heap[position] = heap[child];
    }
    heap_rise(queue, position, heap[count]);
}

static void end_sorted(CoreQueue *queue, uint32_t count)
{
    queue->next = 0;
    for (uint32_t i = 0; i <= CORE_QUEUE_LOOKAHEAD; i++)
        queue->sorted[count + i] = none;
}

static void begin_count(CoreQueue *queue, double time)
{
    queue->since = time;
    queue->popped = queue->heap_pops = 0;
}

static void begin_calendar(CoreQueue *queue, double start)
{
    memset(queue->sizes.at, 0, queue->sizes.count * sizeof *queue->sizes.at);
    queue->heap.count = 0;
    queue->heap_time = CORE_NEVER;
    queue->opened = 0;
    queue->start = start;
    end_sorted(queue, 0);
    begin_count(queue, start);
}

/* The buckets a second that would have suited the events up to `time`. */
static double recent_rate(const CoreQueue *queue, double time)
{
    double rate = (queue->popped + 1) / (EVENTS_PER_BUCKET * (time - queue->since));
    return rate > 0 && rate < CORE_NEVER ? rate : queue->rate;
}

/* Rebuilds the calendar from `start`, sized for the recent rate of events. */
static void rebuild(CoreQueue *queue, double start)
{
    queue->rate = recent_rate(queue, start);
    begin_calendar(queue, start);
    for (uint32_t body = 1; body < queue->times.count; body++)
        core_queue_set(queue, body, queue->times.at[body]);
}

static double earliest_time(const CoreQueue *queue)
{
    double earliest = CORE_NEVER;
    for (size_t body = 1; body < queue->times.count; body++)
        earliest = core_min(queue->times.at[body], earliest);
    return earliest;
}

void core_queue_spill(CoreQueue *queue, uint32_t body)
{
    if (queue->heap.count < HEAP_ENTRIES_PER_BODY * queue->times.count)
        heap_rise(queue, queue->heap.count++, (CoreQueueEntry){queue->times.at[body], body});
    else
        rebuild(queue, earliest_time(queue));
}

/* Counts, for every key, the keys below it: more steps than comparing, but none is a branch. */
static Keys rank(const Keys *keys, uint32_t count)
{
    Keys ranks = {0};
    for (uint32_t i = 0; i < count; i++) {
#pragma GCC unroll 8
        for (uint32_t part = 0; part < CORE_BUCKET_SIZE / KEYS_PER_VECTOR; part++)
            ranks.vectors[part] -= keys->vectors[part] > keys->each[i];
    }
    return ranks;
}

/* Entries within one part of a bucket may still be out of order. */
static void insertion_sort(CoreQueueEntry *sorted, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        if (sorted[i - 1].time < sorted[i].time)
            continue;
        CoreQueueEntry entry = sorted[i];
        uint32_t place = i;
        for (; place > 0 && precedes(entry, sorted[place - 1]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = entry;
    }
}

/* Fetches into the cache the times of the next bucket, and the bodies of the one after. */
CORE_INLINE void prefetch_buckets(const CoreQueue *queue)
{
    enum { BODIES_PER_LINE = 16 };
    const CoreBucket *next = &queue->buckets.at[queue->opened];
    for (uint32_t i = 0; i < queue->sizes.at[queue->opened]; i++)
        __builtin_prefetch(&queue->times.at[next->bodies[i]]);
    for (uint32_t i = 0; i < CORE_BUCKET_SIZE && queue->opened < queue->last; i += BODIES_PER_LINE)
        __builtin_prefetch(&next[1].bodies[i]);
}

/* Sorts the next bucket onto what is left of `sorted`, at most CORE_QUEUE_LOOKAHEAD entries. */
static void open_bucket(CoreQueue *queue)
{
    uint32_t bucket = queue->opened++, size = queue->sizes.at[bucket], count = 0;
    queue->sizes.at[bucket] = CORE_BUCKET_SIZE;
    if (size == 0)
        return;
    CoreQueueEntry entries[CORE_BUCKET_SIZE];
    Keys keys = {0};
    for (uint32_t i = 0; i < size; i++) {
        uint32_t body = queue->buckets.at[bucket].bodies[i];
        double time = queue->times.at[body];
        double offset = core_min((time - queue->start) * queue->rate, queue->last) - bucket;
        int32_t part = (int32_t)core_clamp(offset * BUCKET_PARTS, 0, BUCKET_PARTS - 1);
        entries[count] = (CoreQueueEntry){time, body};
        keys.each[count] = (int16_t)(part * CORE_BUCKET_SIZE + count);
        count += offset < 1;
    }
    if (queue->times.count >= PREFETCH_FROM)
        prefetch_buckets(queue);
    Keys ranks = rank(&keys, count);
    uint32_t left = 0;
    for (uint32_t i = 0; i < CORE_QUEUE_LOOKAHEAD; i++) {
        queue->sorted[i] = queue->sorted[queue->next + i];
        left += queue->sorted[i].body != 0;
    }
    for (uint32_t i = 0; i < count; i++)
        queue->sorted[left + ranks.each[i]] = entries[i];
    insertion_sort(queue->sorted, left + count);
    end_sorted(queue, left + count);
    queue->popped += count;
}

/* Opens buckets until `sorted` has an entry, or none can come by `limit`. It is topped up before it
 * ends, so that core_queue_peek keeps working. */
static void refill(CoreQueue *queue, double limit)
{
    bool runs_low = core_queue_peek(queue, 0) && !core_queue_peek(queue, CORE_QUEUE_LOOKAHEAD);
    if (runs_low && queue->opened < queue->last && queue->sizes.at[queue->opened])
        open_bucket(queue);
    while (!queue->sorted[queue->next].body) {
        double reach = (core_min(limit, queue->heap_time) - queue->start) * queue->rate;
        if (core_max(reach, 0) < queue->opened)
            return;
        if (queue->opened == queue->last)
            rebuild(queue, core_min(earliest_time(queue), limit));
        open_bucket(queue);
    }
}

CoreQueueEntry core_queue_search(CoreQueue *queue, double limit)
{
    while (queue->heap.count && !is_current(queue, queue->heap.at[0]))
        heap_pop(queue);
    refill(queue, limit);
    CoreQueueEntry first = queue->sorted[queue->next];
    if (queue->heap.count && precedes(queue->heap.at[0], first))
        first = queue->heap.at[0];
    if (queue->heap_pops > CROWDED_EVENTS_PER_BUCKET * queue->buckets.count &&
        first.time <= limit) {
        if (recent_rate(queue, first.time) > MIN_SPEED_UP * queue->rate)
            rebuild(queue, first.time);
        else
            begin_count(queue, first.time);
    }
    return first;
}

bool core_queue_reserve(CoreQueue *queue, size_t count)
{
    if (!CORE_RESERVE(queue->heap, HEAP_ENTRIES_PER_BODY * count) ||
        !CORE_RESERVE(queue->times, count))
        return false;
    while (queue->times.count < count)
        queue->times.at[queue->times.count++] = CORE_NEVER;
    return queue->sizes.count || core_queue_reset(queue, 0);
}

bool core_queue_reset(CoreQueue *queue, double now)
{
    size_t buckets = queue->times.count / BODIES_PER_BUCKET + SPARE_BUCKETS;
    if (!CORE_RESIZE(queue->buckets, buckets) || !CORE_RESIZE(queue->sizes, buckets))
        return false;
    queue->last = (double)buckets - 1;
    for (size_t body = 0; body < queue->times.count; body++)
        queue->times.at[body] = CORE_NEVER;
    begin_calendar(queue, now);
    return true;
}
