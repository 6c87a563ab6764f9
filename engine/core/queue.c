#include "queue.h"

#include "scalar.h"

#include <string.h>

#define IN_HEAP 0x80000000U
#define IN_BUCKET 0x40000000U
#define PLACE_INDEX (IN_BUCKET - 1)

/* Fewer would spend the time on empty buckets, and more on the heap. */
#define EVENTS_PER_BUCKET 2.0

enum {
    /* Keeps rebuilds rare in small worlds. */
    SPARE_BUCKETS = 256,
    /* A heap this large means that the buckets are too wide. */
    CROWDED_HEAP = 16,
    /* Rebuild once crowded heaps have served one event for this many buckets. */
    BUCKETS_PER_CROWDED_EVENT = 8,
};

static bool precedes(CoreQueueEntry a, CoreQueueEntry b)
{
    return (a.time < b.time) | ((a.time == b.time) & (a.body < b.body));
}

static void heap_put(CoreQueue *queue, uint32_t position, CoreQueueEntry entry)
{
    queue->heap.at[position] = entry;
    queue->nodes.at[entry.body].place = IN_HEAP | position;
}

static inline void heap_rise(CoreQueue *queue, uint32_t position, CoreQueueEntry entry)
{
    while (position > 0 && precedes(entry, queue->heap.at[(position - 1) / 2])) {
        heap_put(queue, position, queue->heap.at[(position - 1) / 2]);
        position = (position - 1) / 2;
    }
    heap_put(queue, position, entry);
}

static void heap_remove(CoreQueue *queue, uint32_t position)
{
    const CoreQueueEntry *heap = queue->heap.at;
    uint32_t count = --queue->heap.count;
    queue->served++;
    queue->crowded += count >= CROWDED_HEAP;
    if (position == count)
        return;
    for (uint32_t child; (child = 2 * position + 1) < count; position = child) {
        child += precedes(heap[child + 1], heap[child]) & (child + 1 < count);
        heap_put(queue, position, heap[child]);
    }
    heap_rise(queue, position, heap[count]);
}

static inline void insert(CoreQueue *queue, uint32_t body, double time)
{
    CoreQueueNode *nodes = queue->nodes.at;
    double offset = (time - queue->start) * queue->rate;
    if (offset < queue->opened) {
        heap_rise(queue, queue->heap.count++, (CoreQueueEntry){time, body});
        return;
    }
    uint32_t bucket = (uint32_t)core_min(offset, (uint32_t)queue->buckets.count - 1);
    uint32_t next = queue->buckets.at[bucket];
    nodes[body].next = next;
    nodes[body].place = IN_BUCKET | bucket;
    nodes[next].place = body;
    queue->buckets.at[bucket] = body;
}

void core_queue_set(CoreQueue *queue, uint32_t body, double time)
{
    CoreQueueNode *nodes = queue->nodes.at;
    uint32_t place = nodes[body].place;
    if (place & IN_HEAP) {
        heap_remove(queue, place & PLACE_INDEX);
    } else if (place) {
        uint32_t next = nodes[body].next;
        *(place & IN_BUCKET ? &queue->buckets.at[place & PLACE_INDEX] : &nodes[place].next) = next;
        nodes[next].place = place;
    }
    nodes[body].time = time;
    nodes[body].place = 0;
    if (time < CORE_NEVER)
        insert(queue, body, time);
}

static void begin_calendar(CoreQueue *queue, double start)
{
    memset(queue->buckets.at, 0, queue->buckets.count * sizeof *queue->buckets.at);
    queue->heap.count = 0;
    queue->opened = 1;
    queue->start = start;
    queue->served = 0;
    queue->crowded = 0;
}

/* Lays the calendar out afresh from `start`, at the pace that events have had. */
static void rebuild(CoreQueue *queue, double start)
{
    double rate = (queue->served + 1) / (EVENTS_PER_BUCKET * (start - queue->start));
    if (rate > 0 && rate < CORE_NEVER)
        queue->rate = rate;
    begin_calendar(queue, start);
    for (uint32_t body = 1; body < queue->nodes.count; body++)
        if (queue->nodes.at[body].place)
            insert(queue, body, queue->nodes.at[body].time);
}

static double earliest_beyond(const CoreQueue *queue)
{
    double earliest = CORE_NEVER;
    for (uint32_t body = queue->buckets.at[queue->buckets.count - 1]; body;
         body = queue->nodes.at[body].next)
        earliest = core_min(earliest, queue->nodes.at[body].time);
    return earliest;
}

/* Opens buckets until the heap has an entry. Returns false if none comes by `limit`. */
static bool refill(CoreQueue *queue, double limit)
{
    uint32_t last = queue->buckets.count - 1;
    while (queue->heap.count == 0) {
        double reach = (limit - queue->start) * queue->rate;
        if (!(reach >= queue->opened))
            return false;
        if (queue->opened == last) {
            rebuild(queue, core_min(earliest_beyond(queue), limit));
            continue;
        }
        uint32_t body = queue->buckets.at[queue->opened++];
        for (; body; body = queue->nodes.at[body].next)
            heap_rise(queue, queue->heap.count++,
                      (CoreQueueEntry){queue->nodes.at[body].time, body});
    }
    return true;
}

CoreQueueEntry core_queue_first(CoreQueue *queue, double limit)
{
    if (!refill(queue, limit))
        return (CoreQueueEntry){CORE_NEVER, 0};
    CoreQueueEntry first = queue->heap.at[0];
    if (queue->crowded > queue->buckets.count / BUCKETS_PER_CROWDED_EVENT && first.time <= limit)
        rebuild(queue, first.time);
    return first;
}

bool core_queue_reserve(CoreQueue *queue, size_t count)
{
    return CORE_RESERVE(queue->heap, count) && CORE_EXTEND(queue->nodes, count);
}

bool core_queue_reset(CoreQueue *queue, double now)
{
    if (!CORE_RESIZE(queue->buckets, queue->nodes.count + SPARE_BUCKETS))
        return false;
    for (size_t body = 0; body < queue->nodes.count; body++)
        queue->nodes.at[body] = (CoreQueueNode){.time = CORE_NEVER};
    begin_calendar(queue, now);
    return true;
}
