/* Making, copying and freeing a world: the one place that knows all its arrays. */
#include "state/world.h"

#include <stdlib.h>

typedef struct {
    size_t offset, item_size;
    bool copied; /* Scratch is not. */
} ArrayField;

#define FIELD(name, copied)                                                                        \
    {                                                                                              \
        offsetof(CaromWorld, name), sizeof *((CaromWorld *)NULL)->name.at, copied                  \
    }
#define STATE(name) FIELD(name, true)
#define SCRATCH(name) FIELD(name, false)

static const ArrayField fields[] = {
    STATE(slots),
    STATE(paths),
    STATE(accelerations),
    STATE(bodies),
    STATE(holds),
    STATE(partners),
    STATE(shapes),
    STATE(plans),
    STATE(homes),
    STATE(ticked),
    STATE(features),
    STATE(contacts),
    STATE(awake_contacts),
    STATE(sensors),
    STATE(watches),
    STATE(visits),
    STATE(watch_queue.times),
    STATE(watch_queue.fills),
    STATE(watch_queue.buckets),
    STATE(watch_queue.heap),
    STATE(queue.times),
    STATE(queue.fills),
    STATE(queue.buckets),
    STATE(queue.heap),
    STATE(grid.cells),
    STATE(grid.wall_starts),
    STATE(grid.wall_lists),
    STATE(bed.rows),
    STATE(bed.notes),
    STATE(bed.roomy),
    STATE(bed.bodies),
    SCRATCH(bed.members),
    SCRATCH(bed.struck),
    SCRATCH(bed.notable),
    SCRATCH(bed.places),
    SCRATCH(bed.velocities),
    SCRATCH(bed.bases),
    SCRATCH(bed.paths),
    SCRATCH(grid.found),
    SCRATCH(solver.due),
    SCRATCH(solver.seats),
    SCRATCH(solver.islands),
    SCRATCH(solver.velocities),
    SCRATCH(solver.bases),
    SCRATCH(solver.path_velocities),
    SCRATCH(solver.seat_order),
    SCRATCH(solver.contact_order),
    SCRATCH(solver.colours),
    SCRATCH(solver.rows),
    SCRATCH(solver.trends),
    SCRATCH(events),
};

enum { FIELD_COUNT = sizeof fields / sizeof *fields };

static CoreArray *array_at(const CaromWorld *world, size_t field)
{
    return (CoreArray *)((const char *)world + fields[field].offset);
}

bool core_world_reserve_bodies(CaromWorld *world, size_t count)
{
    if (world->watches.count &&
        !(CORE_EXTEND(world->watches, count) && core_queue_reserve(&world->watch_queue, count)))
        return false;
    return CORE_RESERVE(world->paths, count) && CORE_EXTEND(world->accelerations, count) &&
           CORE_EXTEND(world->bodies, count) && CORE_EXTEND(world->holds, count) &&
           CORE_EXTEND(world->partners, count) && CORE_EXTEND(world->shapes, count) &&
           CORE_EXTEND(world->plans, count) && CORE_RESERVE(world->ticked, count) &&
           CORE_RESERVE(world->grid.found, 2 * count + CORE_FOUND_SLACK) &&
           core_queue_reserve(&world->queue, count);
}

uint64_t core_world_bytes(const CaromWorld *world)
{
    uint64_t bytes = sizeof *world;
    for (size_t field = 0; field < FIELD_COUNT; field++)
        bytes += (uint64_t)array_at(world, field)->capacity * fields[field].item_size;
    return bytes;
}

CaromWorld *core_world_new(const CaromSettings *settings)
{
    CaromWorld *world = malloc(sizeof *world);
    if (!world)
        return NULL;
    *world = (CaromWorld){
        .settings = *settings,
        .next_tick = CORE_NEVER,
        .tick_count = 1,
        .stale = true,
        .wide_lanes = true,
        .placed = CORE_EMPTY_BOX,
    };
    if (!core_world_reserve_bodies(world, 1) || !CORE_RESIZE(world->paths, 1) ||
        !CORE_RESIZE(world->slots, 1) || !CORE_RESIZE(world->contacts, 1) ||
        !CORE_RESIZE(world->visits, 1)) {
        core_world_free(world);
        return NULL;
    }
    return world;
}

CaromWorld *core_world_copy(const CaromWorld *world)
{
    CaromWorld *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *world;
    bool complete = true;
    for (size_t field = 0; field < FIELD_COUNT; field++) {
        *array_at(copy, field) = (CoreArray){0};
        if (complete && fields[field].copied)
            complete = core_array_copy(array_at(copy, field), array_at(world, field),
                                       fields[field].item_size);
    }
    if (!complete || !core_world_reserve_bodies(copy, copy->paths.count) ||
        !CORE_RESERVE(copy->awake_contacts, copy->contacts.count) ||
        !CORE_RESERVE(copy->bed.roomy, copy->bed.rows.count)) {
        core_world_free(copy);
        return NULL;
    }
    return copy;
}

void core_world_free(CaromWorld *world)
{
    for (size_t field = 0; field < FIELD_COUNT; field++)
        free(array_at(world, field)->data);
    free(world);
}
