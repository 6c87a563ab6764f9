/* The tracker's items, and the callbacks that their pairs cause. A callback may move any array, so
 * no pointer into one is kept across it. */
#include "carom-overlap.h"

#include "pairs.h"
#include "sweep.h"

#include <math.h>
#include <stdlib.h>

#define ALL_AXES (CAROM_AXIS_X | CAROM_AXIS_Y | CAROM_AXIS_Z)
#define NO_SLOT UINT32_MAX
#define FIRST_CAPACITY 16u
/* Keeps every size in bytes within 32 bits. */
#define MAX_CAPACITY (1u << 26)

typedef struct {
    void *pointer;
    uint64_t serial;     /* Counts additions, to tell which of a pair came first. */
    uint32_t generation; /* Odd while the slot holds an item. */
    uint32_t next_free;
} Item;

struct CaromTracker {
    CaromTrackerDef def;
    int axes[3], axis_count;
    Item *items;
    uint32_t used, capacity, first_free;
    uint64_t additions;
    CaromSweep sweep;
    CaromPairs pairs;
    bool refreshing;
    unsigned removals_under_way;
    CaromStatus outcome; /* Of the refresh under way. */
};

CaromTrackerDef carom_tracker_def_default(void)
{
    return (CaromTrackerDef){.axes = CAROM_AXIS_X | CAROM_AXIS_Y};
}

static bool is_valid_def(const CaromTrackerDef *def)
{
    for (size_t i = 0; i < sizeof def->reserved / sizeof def->reserved[0]; i++) {
        if (def->reserved[i] != 0)
            return false;
    }
    return def->get_box && def->axes != 0 && (def->axes & ~ALL_AXES) == 0;
}

CaromStatus carom_tracker_new(const CaromTrackerDef *def, CaromTracker **tracker)
{
    if (!def || !tracker || !is_valid_def(def))
        return CAROM_BAD_VALUE;
    CaromTracker *self = calloc(1, sizeof *self);
    if (!self)
        return CAROM_NO_MEMORY;
    self->def = *def;
    self->first_free = NO_SLOT;
    for (int axis = 0; axis < 3; axis++) {
        if (def->axes & (1u << axis))
            self->axes[self->axis_count++] = axis;
    }
    *tracker = self;
    return CAROM_OK;
}

void carom_tracker_free(CaromTracker *tracker)
{
    if (!tracker)
        return;
    carom_sweep_clear(&tracker->sweep);
    carom_pairs_clear(&tracker->pairs);
    free(tracker->items);
    free(tracker);
}

static bool remembers_pairs(const CaromTracker *self)
{
    return self->def.enter || self->def.leave;
}

static bool is_live(const CaromTracker *self, CaromId id)
{
    return id.slot < self->used && id.generation % 2 == 1 &&
           self->items[id.slot].generation == id.generation;
}

static bool grow(CaromTracker *self)
{
    uint32_t capacity = self->capacity ? 2 * self->capacity : FIRST_CAPACITY;
    if (capacity > MAX_CAPACITY)
        return false;
    /* A sweep under way is reading its memory; the next refresh makes room instead. */
    if (!self->refreshing && !carom_sweep_reserve(&self->sweep, capacity))
        return false;
    if (remembers_pairs(self) && !carom_pairs_reserve(&self->pairs, capacity))
        return false;
    Item *items = realloc(self->items, capacity * sizeof *items);
    if (!items)
        return false;
    self->items = items;
    self->capacity = capacity;
    return true;
}

CaromStatus carom_tracker_add(CaromTracker *tracker, void *item, CaromId *id)
{
    if (!tracker)
        return CAROM_BAD_VALUE;
    uint32_t slot = tracker->first_free, generation = 1;
    if (slot != NO_SLOT) {
        tracker->first_free = tracker->items[slot].next_free;
        generation += tracker->items[slot].generation;
    } else if (tracker->used < tracker->capacity || grow(tracker)) {
        slot = tracker->used++;
    } else {
        return CAROM_NO_MEMORY;
    }
    tracker->items[slot] = (Item){item, tracker->additions++, generation, NO_SLOT};
    if (id)
        *id = (CaromId){slot, generation};
    return CAROM_OK;
}

static void end_pair(CaromTracker *self, uint32_t pair)
{
    const uint32_t *slots = self->pairs.records[pair].slots;
    void *a = self->items[slots[0]].pointer, *b = self->items[slots[1]].pointer;
    carom_pairs_remove(&self->pairs, pair);
    if (self->def.leave)
        self->def.leave(a, b, self->def.data);
}

CaromStatus carom_tracker_remove(CaromTracker *tracker, CaromId id)
{
    if (!tracker)
        return CAROM_BAD_VALUE;
    if (!is_live(tracker, id))
        return CAROM_STALE_ID;
    /* The id goes stale first and the slot is freed last, as `leave` may remove and add. */
    tracker->items[id.slot].generation++;
    tracker->removals_under_way++;
    while (remembers_pairs(tracker) && tracker->pairs.first_of_slot[id.slot] != CAROM_NO_PAIR)
        end_pair(tracker, tracker->pairs.first_of_slot[id.slot]);
    tracker->removals_under_way--;
    tracker->items[id.slot].next_free = tracker->first_free;
    tracker->first_free = id.slot;
    return CAROM_OK;
}

static void read_box(CaromTracker *self, CaromId id, CaromSweepEntry *entry)
{
    CaromTrackerBox box = {0};
    self->def.get_box(self->items[id.slot].pointer, &box, self->def.data);
    entry->id = id;
    for (int i = 0; i < self->axis_count; i++) {
        double min = box.min[self->axes[i]], max = box.max[self->axes[i]];
        if (!isfinite(min) || !isfinite(max) || min > max)
            self->outcome = CAROM_BAD_VALUE;
        entry->box.min[i] = min;
        entry->box.max[i] = max;
    }
}

static size_t read_boxes(CaromTracker *self)
{
    size_t count = 0;
    uint64_t additions = self->additions;
    for (uint32_t slot = 0; slot < self->used && self->outcome == CAROM_OK; slot++) {
        CaromId id = {slot, self->items[slot].generation};
        if (is_live(self, id) && self->items[slot].serial < additions)
            read_box(self, id, &self->sweep.entries[count++]);
    }
    return count;
}

static void note_pair(CaromTracker *self, uint32_t a, uint32_t b)
{
    uint32_t pair = carom_pairs_find(&self->pairs, a, b);
    bool is_new = pair == CAROM_NO_PAIR;
    if (is_new)
        pair = carom_pairs_add(&self->pairs, a, b);
    if (pair == CAROM_NO_PAIR) {
        self->outcome = CAROM_NO_MEMORY;
        return;
    }
    self->pairs.records[pair].seen = true;
    if (is_new && self->def.enter)
        self->def.enter(self->items[a].pointer, self->items[b].pointer, self->def.data);
}

static void collide(CaromTracker *self, const CaromSweepEntry *a, const CaromSweepEntry *b)
{
    double push[3] = {0};
    for (int i = 0; i < self->axis_count; i++) {
        double forwards = b->box.max[i] - a->box.min[i], backwards = a->box.max[i] - b->box.min[i];
        push[self->axes[i]] = forwards <= backwards ? forwards : -backwards;
    }
    self->def.collide(self->items[a->id.slot].pointer, self->items[b->id.slot].pointer, push,
                      self->def.data);
}

static bool can_report(const CaromTracker *self, CaromId a, CaromId b)
{
    return self->outcome == CAROM_OK && is_live(self, a) && is_live(self, b);
}

static bool report_overlap(const CaromSweepEntry *one, const CaromSweepEntry *other, void *data)
{
    CaromTracker *self = data;
    bool in_order = self->items[one->id.slot].serial < self->items[other->id.slot].serial;
    const CaromSweepEntry *a = in_order ? one : other, *b = in_order ? other : one;
    if (remembers_pairs(self) && can_report(self, a->id, b->id))
        note_pair(self, a->id.slot, b->id.slot);
    if (self->def.collide && can_report(self, a->id, b->id))
        collide(self, a, b);
    return self->outcome == CAROM_OK;
}

/* Also clears every mark, which a refresh that ended early needs too. */
static void end_unseen_pairs(CaromTracker *self)
{
    for (uint32_t pair = 1; pair <= self->pairs.used; pair++) {
        CaromPair *record = &self->pairs.records[pair];
        if (record->seen)
            record->seen = false;
        else if (carom_pair_is_used(record) && self->outcome == CAROM_OK)
            end_pair(self, pair);
    }
}

CaromStatus carom_tracker_refresh(CaromTracker *tracker)
{
    if (!tracker || tracker->refreshing || tracker->removals_under_way > 0)
        return CAROM_BAD_VALUE;
    if (!carom_sweep_reserve(&tracker->sweep, tracker->capacity))
        return CAROM_NO_MEMORY;
    tracker->refreshing = true;
    tracker->outcome = CAROM_OK;
    size_t count = read_boxes(tracker);
    if (tracker->outcome == CAROM_OK)
        carom_sweep_run(&tracker->sweep, count, tracker->axis_count, report_overlap, tracker);
    end_unseen_pairs(tracker);
    tracker->refreshing = false;
    return tracker->outcome;
}

void carom_tracker_stop(CaromTracker *tracker)
{
    if (tracker && tracker->outcome == CAROM_OK)
        tracker->outcome = CAROM_UNFINISHED;
}
