/* A calendar queue of at most one time a body, ordered by (time, body). Body 0 is never queued.
 * How the calendar is laid out affects only its speed, never the order. */
#ifndef CORE_QUEUE_H
#define CORE_QUEUE_H

#include "array.h"

#include <stdint.h>

typedef struct {
    double time;
    uint32_t next;
    uint32_t place; /* 0 if not queued; else the node before, a bucket or a heap position. */
} CoreQueueNode;

typedef struct {
    double time;
    uint32_t body;
} CoreQueueEntry;

typedef struct {
    CORE_ARRAY(CoreQueueNode) nodes;
    CORE_ARRAY(uint32_t) buckets;    /* The last one takes everything beyond the others. */
    CORE_ARRAY(CoreQueueEntry) heap; /* The buckets that have been opened. */
    uint32_t opened;                 /* How many those are. */
    double start, rate;              /* Bucket k begins at start + k / rate. */
    uint32_t served, crowded;        /* Since `start`: all, and those from a large heap. */
} CoreQueue;

/* Makes room for bodies below `count`. */
bool core_queue_reserve(CoreQueue *queue, size_t count);

/* Empties the queue and sizes the calendar for the bodies reserved. */
bool core_queue_reset(CoreQueue *queue, double now);

/* Replaces the body's time. An infinite time takes it out. */
void core_queue_set(CoreQueue *queue, uint32_t body, double time);

/* The first entry, which stays queued. If none comes by `limit`, its time is later than that. */
CoreQueueEntry core_queue_first(CoreQueue *queue, double limit);

#endif
