/* Tracks which axis-aligned boxes overlap, in one, two or three dimensions. Needs no world.
 *
 * An item is any pointer of the caller's. Boxes that only touch do not overlap. In every callback
 * `a` is the item that was added first. A callback may add and remove items and stop the refresh,
 * but may not free the tracker. A tracker belongs to one thread at a time. */
#ifndef CAROM_OVERLAP_H
#define CAROM_OVERLAP_H

#include "carom.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_AXIS_X 1u
#define CAROM_AXIS_Y 2u
#define CAROM_AXIS_Z 4u

typedef struct CaromTracker CaromTracker;

/* Indexed x, y, z. On each tracked axis both ends are finite and min <= max. */
typedef struct {
    double min[3], max[3];
} CaromTrackerBox;

/* Only `get_box` is required. Without `enter` and `leave`, pairs take no memory. */
typedef struct {
    unsigned axes; /* Any mix of CAROM_AXIS_ flags; the other axes are ignored. */
    void (*get_box)(void *item, CaromTrackerBox *box, void *data);
    void (*enter)(void *a, void *b, void *data);
    /* Once for each `enter`: when the pair parts, or when one of the two is removed. */
    void (*leave)(void *a, void *b, void *data);
    /* For each overlapping pair in each refresh, after its `enter`. Moving `a` by `push[i]` along
     * any one tracked axis i is the shortest way there to part them; other axes hold zero. */
    void (*collide)(void *a, void *b, const double push[3], void *data);
    void *data;
    uint64_t reserved[4];
} CaromTrackerDef;

/* Tracks x and y, with no callbacks yet. */
CAROM_API CaromTrackerDef carom_tracker_def_default(void);

/* Copies `def`. */
CAROM_API CaromStatus carom_tracker_new(const CaromTrackerDef *def, CaromTracker **tracker);

/* Makes no callbacks. Accepts NULL. */
CAROM_API void carom_tracker_free(CaromTracker *tracker);

/* The item takes part from the next refresh on. `id` may be NULL. */
CAROM_API CaromStatus carom_tracker_add(CaromTracker *tracker, void *item, CaromId *id);

/* Calls `leave` for the item's pairs. Once this returns, no callback names the item again. */
CAROM_API CaromStatus carom_tracker_remove(CaromTracker *tracker, CaromId id);

/* Reads every box, then calls `enter` and `collide`, then `leave`. It allocates only to remember
 * more pairs than there are items, or after items were added from a callback.
 *
 * CAROM_BAD_VALUE: a box is not valid, or a callback called this; no pair was reported.
 * CAROM_UNFINISHED or CAROM_NO_MEMORY: it ended early, and the next refresh reports the rest. */
CAROM_API CaromStatus carom_tracker_refresh(CaromTracker *tracker);

/* From a callback: ends the refresh under way, which returns CAROM_UNFINISHED. */
CAROM_API void carom_tracker_stop(CaromTracker *tracker);

#ifdef __cplusplus
}
#endif

#endif
