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
#define NEIGHBOUR_LIST(kind)                                                                       \
    STATE(neighbours[kind].tracked), STATE(neighbours[kind].margins),                              \
        STATE(neighbours[kind].pairs), STATE(neighbours[kind].gaps),                               \
        SCRATCH(neighbours[kind].circles), SCRATCH(neighbours[kind].close),                        \
        SCRATCH(neighbours[kind].escaped), SCRATCH(neighbours[kind].renewed)

static const ArrayField fields[] = {
    STATE(slots),
    STATE(paths),
    STATE(accelerations),
    STATE(bodies),
    STATE(resting_states),
    STATE(tick_accelerations),
    STATE(partners),
    STATE(shapes),
    STATE(predictions),
    STATE(spawn_motions),
    STATE(ticked),
    STATE(edges),
    STATE(edge_velocities),
    STATE(moving_walls),
    STATE(applied_forces),
    STATE(pending_events),
    STATE(rigid_states),
    STATE(parts),
    STATE(vertices),
    STATE(joints),
    STATE(mechanisms),
    STATE(mechanism_bodies),
    STATE(mechanism_joints),
    STATE(contacts),
    STATE(awake_contacts),
    STATE(sensors),
    STATE(sensing),
    STATE(overlaps),
    STATE(sensor_index.counting.nodes),
    STATE(sensor_index.removing.nodes),
    STATE(sensor_queue.times),
    STATE(sensor_queue.sizes),
    STATE(sensor_queue.buckets),
    STATE(sensor_queue.heap),
    STATE(rules.by_slot),
    STATE(rules.strikes),
    STATE(rules.emitters),
    STATE(rules.emitted),
    STATE(attraction.attractors),
    STATE(attraction.pulls),
    STATE(spreading.bodies),
    SCRATCH(spreading.barriers),
    STATE(queue.times),
    STATE(queue.sizes),
    STATE(queue.buckets),
    STATE(queue.heap),
    STATE(grid.cells),
    STATE(grid.wall_starts),
    STATE(grid.wall_lists),
    NEIGHBOUR_LIST(CORE_WORLD_LIST),
    NEIGHBOUR_LIST(CORE_HEAP_LIST),
    STATE(pile.rows),
    STATE(pile.details),
    STATE(pile.open_blocks),
    STATE(pile.bodies),
    SCRATCH(pile.members),
    SCRATCH(pile.disturbed),
    SCRATCH(pile.worklist),
    SCRATCH(pile.positions),
    SCRATCH(pile.velocities),
    SCRATCH(pile.free_velocities),
    SCRATCH(pile.path_velocities),
    STATE(heap.membership),
    STATE(heap.unassigned),
    STATE(heap.blocks),
    STATE(heap.links),
    SCRATCH(heap.members),
    SCRATCH(heap.bodies),
    SCRATCH(heap.shared),
    SCRATCH(heap.to_wake),
    SCRATCH(heap.to_predict),
    SCRATCH(heap.order),
    SCRATCH(heap.gradients),
    SCRATCH(heap.opened),
    SCRATCH(heap.closing),
    SCRATCH(heap.on_sleepers),
    SCRATCH(heap.positions),
    SCRATCH(heap.velocities),
    SCRATCH(heap.free_velocities),
    SCRATCH(heap.path_velocities),
    SCRATCH(heap.rotations),
    SCRATCH(grid.results),
    SCRATCH(solver.due),
    SCRATCH(solver.bodies),
    SCRATCH(solver.islands),
    SCRATCH(solver.velocities),
    SCRATCH(solver.free_velocities),
    SCRATCH(solver.path_velocities),
    SCRATCH(solver.body_order),
    SCRATCH(solver.contact_order),
    SCRATCH(solver.colours),
    SCRATCH(solver.rows),
    SCRATCH(solver.cg_states),
    SCRATCH(edge_blocks),
    SCRATCH(sensor_index.leaves),
    SCRATCH(sensor_index.found),
    SCRATCH(system.bodies),
    SCRATCH(system.links),
    SCRATCH(system.factors),
    SCRATCH(system.joint_rows),
    SCRATCH(system.lowers),
    SCRATCH(system.velocities),
    SCRATCH(system.previous),
    SCRATCH(system.guesses),
    SCRATCH(system.spare),
    SCRATCH(system.responses),
    SCRATCH(system.constraints),
    SCRATCH(system.details),
    SCRATCH(system.order),
    SCRATCH(system.joints),
    SCRATCH(rack.discs),
    SCRATCH(rack.links),
    SCRATCH(attraction.stages),
    SCRATCH(events),
    SCRATCH(lent_points),
    SCRATCH(lent_bulges),
};

enum { FIELD_COUNT = sizeof fields / sizeof *fields };

static CoreArray *array_at(const CaromWorld *world, size_t field)
{
    return (CoreArray *)((const char *)world + fields[field].offset);
}

static bool reserve_rigid_bodies(CaromWorld *world, size_t count)
{
    return CORE_EXTEND(world->heap.membership, count / CORE_MEMBERS_PER_WORD + 1) &&
           CORE_RESERVE(world->heap.unassigned, count) && CORE_EXTEND(world->rigid_states, count);
}

bool core_world_reserve_rigid(CaromWorld *world)
{
    return CORE_EXTEND(world->joints, 1) && reserve_rigid_bodies(world, world->bodies.count);
}

bool core_world_reserve_bodies(CaromWorld *world, size_t count)
{
    if (world->rigid_states.count && !reserve_rigid_bodies(world, count))
        return false;
    if (world->attraction.pulls.count && !CORE_EXTEND(world->attraction.pulls, count))
        return false;
    if (world->sensing.count &&
        !(CORE_EXTEND(world->sensing, count) && core_queue_reserve(&world->sensor_queue, count)))
        return false;
    return CORE_RESERVE(world->paths, count) && CORE_EXTEND(world->accelerations, count) &&
           CORE_EXTEND(world->bodies, count) && CORE_EXTEND(world->resting_states, count) &&
           CORE_EXTEND(world->partners, count) && CORE_EXTEND(world->shapes, count) &&
           CORE_EXTEND(world->predictions, count) && CORE_RESERVE(world->ticked, count) &&
           CORE_RESERVE(world->grid.results, 2 * count + CORE_RESULT_SLACK) &&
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
        .heap.next_tick = CORE_NEVER,
        .rules.next = CORE_NEVER,
        .spreading.next = CORE_NEVER,
        .attraction = {.end = CORE_NEVER, .next = CORE_NEVER},
        .tick_count = 1,
        .tick_multiple = 1,
        .stale = true,
        .fast_paths = {true, true, true, true, true, true, true, true},
        .placed_bounds = CORE_EMPTY_AABB,
    };
    if (!core_world_reserve_bodies(world, 1) || !CORE_RESIZE(world->paths, 1) ||
        !CORE_RESIZE(world->slots, 1) || !CORE_RESIZE(world->contacts, 1) ||
        !CORE_RESIZE(world->overlaps, 1)) {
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
    for (int kind = 0; kind < CORE_LIST_COUNT; kind++)
        complete = complete &&
                   CORE_RESERVE(copy->neighbours[kind].pairs, copy->neighbours[kind].max_pairs);
    if (!complete || !core_world_reserve_bodies(copy, copy->paths.count) ||
        !core_sensor_index_reserve(&copy->sensor_index, copy->sensors.count) ||
        !CORE_RESERVE(copy->awake_contacts, copy->contacts.count) ||
        !CORE_RESERVE(copy->pile.open_blocks, copy->pile.rows.count)) {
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
