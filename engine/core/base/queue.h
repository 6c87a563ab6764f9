/* A calendar queue of at most one time for each body, ordered by (time, body). Body 0 is never
 * queued.
 *
 * Setting a time only appends the body to a bucket. Deletion is lazy: an entry that no longer
 * agrees with its body's time is skipped. Buckets are sorted one at a time, and a heap takes
 * whatever comes too late for its bucket or does not fit. The calendar's layout affects only its
 * speed, never the order. */
#ifndef CORE_BASE_QUEUE_H
#define CORE_BASE_QUEUE_H

#include "base/array.h"
#include "base/scalar.h"

enum {
    CORE_BUCKET_SIZE = 64,
    /* How far core_queue_peek can see. */
    CORE_QUEUE_LOOKAHEAD = 4,
};

typedef struct {
    double time;
    uint32_t body;
} CoreQueueEntry;

typedef struct {
    uint32_t bodies[CORE_BUCKET_SIZE];
} CoreBucket;

typedef struct {
    CORE_ARRAY(double) times;
    CORE_ARRAY(CoreBucket) buckets; /* The last one takes every later time. */
    CORE_ARRAY(uint16_t) sizes;     /* An opened bucket counts as full. */
    CORE_ARRAY(CoreQueueEntry) heap;
    double heap_time; /* The time at the top of the heap. */
    /* Bucket k begins at start + k / rate, and k is at most `last`. */
    double start, rate, last;
    uint32_t opened;
    /* Events since `since`: all, and those from a large heap. */
    uint32_t popped, heap_pops;
    double since;
    uint32_t next; /* An index into `sorted`, which ends with entries of body 0. */
    CoreQueueEntry sorted[CORE_BUCKET_SIZE + 2 * CORE_QUEUE_LOOKAHEAD + 1];
} CoreQueue;

/* Makes room for bodies below `count`. */
bool core_queue_reserve(CoreQueue *queue, size_t count);

/* Empties the queue and sizes the calendar for the bodies reserved. */
bool core_queue_reset(CoreQueue *queue, double now);

/* The slow paths of core_queue_set and core_queue_first. */
void core_queue_spill(CoreQueue *queue, uint32_t body);
CoreQueueEntry core_queue_search(CoreQueue *queue, double limit);

static inline double core_queue_time(const CoreQueue *queue, uint32_t body)
{
    return queue->times.at[body];
}

/* Replaces the body's time. An infinite time takes it out. */
static inline void core_queue_set(CoreQueue *queue, uint32_t body, double time)
{
    double offset = core_min((time - queue->start) * queue->rate, queue->last);
    uint32_t bucket = (int32_t)core_max(offset, 0), size = queue->sizes.at[bucket];
    queue->times.at[body] = time;
    if (size == CORE_BUCKET_SIZE) {
        core_queue_spill(queue, body);
        return;
    }
    queue->buckets.at[bucket].bodies[size] = body;
    queue->sizes.at[bucket] = size + (offset < queue->last);
}

/* The first entry, which stays queued. If none comes by `limit`, its time is later than that. */
static inline CoreQueueEntry core_queue_first(CoreQueue *queue, double limit)
{
    uint32_t next = queue->next;
    while (queue->sorted[next].time != queue->times.at[queue->sorted[next].body])
        next++;
    queue->next = next;
    if (queue->sorted[next].time < queue->heap_time &&
        queue->sorted[next + CORE_QUEUE_LOOKAHEAD].body)
        return queue->sorted[next];
    return core_queue_search(queue, limit);
}

/* A guess at the body that comes so many places after the first, or 0. */
static inline uint32_t core_queue_peek(const CoreQueue *queue, uint32_t positions)
{
    return queue->sorted[queue->next + positions].body;
}

#endif
