/* The heap's passes over its members, before and after it is solved. */
#include "solver/heap/members.h"

#include "solver/heap/heap.h"
#include "solver/rigid/bodies.h"
#include "state/polygon.h"
#include "state/weight.h"

/* Members whose tick costs as much as an impact. */
enum { MEMBERS_PER_WORK = 4 };

/* For a path that starts at present. */
static inline void write_arrays(CaromWorld *world, uint32_t body, CoreQuad velocity)
{
    const CorePath *path = &world->paths.at[body];
    uint32_t index = core_lane_index(body);
    CoreRotation rotation = path->flags & CORE_POLYGON && world->bodies.at[body].angle != 0
                                ? world->rigid_states.at[body].cached_rotation
                                : CORE_NO_ROTATION;
    world->heap.positions.at[index] = core_split_position(path->position.x, path->position.y);
    world->heap.rotations.at[index] = (CoreFloatPair){(float)rotation.cos, (float)rotation.sin};
    world->heap.velocities.at[index] = velocity;
}

static inline CoreQuad relative_masses(const CaromWorld *world, uint32_t body)
{
    const CoreShape *shape = &world->shapes.at[body];
    float mass = (float)core_min(shape->mass / world->heap.harmonic_mass, CORE_MAX_RELATIVE_MASS);
    return (CoreQuad){
        mass, mass,
        shape->inverse_inertia > 0 ? mass / (float)(shape->mass * shape->inverse_inertia) : 0, 0};
}

void core_heap_load_members(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    CoreHeap *heap = &world->heap;
    double inverse_sum = 0;
    for (size_t i = 0; i < heap->bodies.count; i++)
        inverse_sum += world->bodies.at[heap->bodies.at[i]].inverse_mass;
    heap->harmonic_mass = (double)heap->bodies.count / inverse_sum;
    heap->members.count = heap->bodies.count;
    heap->shared.count = 0;
    heap->ticks++;
    for (size_t i = 0; i < heap->bodies.count; i++) {
        uint32_t body = heap->bodies.at[i], flags = world->paths.at[body].flags;
        CoreHeapMember *member = &heap->members.at[i];
        member->start = member->acceleration = member->weight = member->masses = (CoreQuad){0};
        member->body = body;
        member->was_free = !(flags & CORE_CONSTRAINED);
        member->is_polygon = flags & CORE_POLYGON;
        member->disturbed = !(flags & CORE_UNDISTURBED);
        member->shared = core_system_has(world, body);
        world->rigid_states.at[body].heap_tick = heap->ticks;
        if (member->shared) {
            heap->shared.at[heap->shared.count++] = body;
            continue;
        }
        core_path_restart_pose(world, body);
        member->start = core_twist_quad(
            core_damped_if_wedged(island, body, core_rigid_load_body(island, body)));
        if (!member->was_free)
            member->acceleration = core_twist_quad(world->rigid_states.at[body].acceleration);
        member->weight = core_twist_quad((CoreTwist){core_weight(world, body), 0});
        member->masses = relative_masses(world, body);
        write_arrays(world, body, member->start);
        core_reset_resting_state(world, body);
    }
    island->body_count += heap->bodies.count - heap->shared.count;
    world->work += heap->bodies.count / MEMBERS_PER_WORK;
}

void core_heap_load_shared(const CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    for (size_t i = 0; i < world->heap.shared.count; i++) {
        uint32_t body = world->heap.shared.at[i];
        write_arrays(world, body, core_twist_quad(core_system_member(world, body)->start));
    }
}

/* Its velocity now, had nothing but its weight acted since the middle of the last tick. */
static CoreTwist free_velocity(const CoreRigidIsland *island, const CoreHeapMember *member)
{
    double last_length = island->last_length > 0 ? island->last_length : island->length;
    CoreQuad change = member->was_free ? (CoreQuad){0} : member->weight - member->acceleration;
    return core_quad_twist(member->start + change * (float)(last_length / 2));
}

void core_heap_store_members(const CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    CoreHeap *heap = &world->heap;
    heap->next_tick = island->end;
    core_heap_finish(world, island->system->guesses.at, island->length);
    CORE_EACH_HEAP_MEMBER (heap, member) {
        uint32_t body = member->body, index = core_lane_index(body);
        if (member->shared)
            continue;
        if (!world->bodies.at[body].first_contact) {
            core_rigid_free(world, body, free_velocity(island, member));
            continue;
        }
        CoreQuad velocity = heap->velocities.at[index];
        core_rigid_constrain(island, body, core_quad_twist(heap->path_velocities.at[index]),
                             core_quad_twist(velocity),
                             core_quad_twist(velocity - member->previous));
    }
    /* These may have woken during the tick. */
    for (size_t i = 0; i < heap->unassigned.count; i++)
        if (world->paths.at[heap->unassigned.at[i]].flags & CORE_IN_HEAP)
            world->rigid_states.at[heap->unassigned.at[i]].next_tick = heap->next_tick;
}
