/* The heap's part of each step of the rigid solver. */
#include "mechanism/system.h"
#include "solver/heap/assign.h"
#include "solver/heap/heap.h"
#include "solver/heap/sweep.h"
#include "solver/resting.h"
#include "solver/tuning.h"

/* A heavy body is a load once it presses on a light one with so many times that one's weight. */
#define HEAVY_LANE_LOAD 16.0

/* Blocks swept for the cost of an impact. */
enum { BLOCKS_PER_WORK = 16 };

/* Gives the shared members the system's velocities. That is no push of the lanes', so it goes into
 * `free` too unless that is NULL. */
static void copy_in(CaromWorld *world, const CoreTwist *from, CoreQuad *velocities, CoreQuad *free)
{
    for (size_t i = 0; i < world->heap.shared.count; i++) {
        uint32_t body = world->heap.shared.at[i], index = core_lane_index(body);
        CoreQuad velocity = core_twist_quad(from[core_system_index(world, body)]);
        if (free)
            free[index] += velocity - velocities[index];
        velocities[index] = velocity;
    }
}

/* Adds to the system's velocities what has changed since copy_in. */
static void copy_out(const CaromWorld *world, const CoreQuad *velocities, CoreTwist *to)
{
    for (size_t i = 0; i < world->heap.shared.count; i++) {
        uint32_t body = world->heap.shared.at[i];
        CoreTwist *velocity = &to[core_system_index(world, body)];
        *velocity = core_twist_add_scaled(
            *velocity,
            core_quad_twist(velocities[core_lane_index(body)] - core_twist_quad(*velocity)), 1);
    }
}

static void scale_impulses(CoreHeap *heap, float ratio)
{
    for (size_t i = 0; i < heap->order.count; i++) {
        CoreHeapBlock *block = &heap->blocks.at[heap->order.at[i]];
        for (int row = 0; row < CORE_CONTACT_ROWS; row++)
            for (int lane = 0; lane < CORE_FLOAT_LANES; lane++)
                block->rows.impulses[row][lane] *= ratio;
        for (int side = 0; side < 2; side++)
            for (int lane = 0; lane < CORE_FLOAT_LANES; lane++)
                block->details.rolling_impulses[side][lane] *= ratio;
    }
}

/* From the sums of squared speeds times the members' `masses`. */
static double energy_of(const CoreHeap *heap, CoreQuad sums)
{
    return ((double)sums[0] + sums[1] + sums[2]) * heap->harmonic_mass / 2;
}

double core_heap_kinetic_energy(const CoreHeap *heap)
{
    CoreQuad sums = {0};
    CORE_EACH_HEAP_MEMBER (heap, member) {
        CoreQuad velocity = heap->velocities.at[core_lane_index(member->body)];
        sums += velocity * velocity * member->masses;
    }
    return energy_of(heap, sums);
}

/* A stale warm start is what adds energy, so the impulses are scaled too. But they carry the heap's
 * weight, so one that is nearly still must keep them. */
void core_heap_slow(CaromWorld *world, double factor)
{
    CoreHeap *heap = &world->heap;
    double energy = core_heap_kinetic_energy(heap), mass = 0;
    CORE_EACH_HEAP_MEMBER (heap, member) {
        heap->velocities.at[core_lane_index(member->body)] *= (float)factor;
        member->previous *= (float)factor;
        mass += member->masses[0] * heap->harmonic_mass;
    }
    double slow_energy = mass * world->scales.slow_speed * world->scales.slow_speed / 2;
    if (energy > slow_energy)
        scale_impulses(heap, (float)core_max(factor, sqrt(slow_energy / energy)));
}

void core_heap_begin(CaromWorld *world, double last_length, double length)
{
    CoreHeap *heap = &world->heap;
    CORE_EACH_HEAP_MEMBER (heap, member) {
        uint32_t index = core_lane_index(member->body);
        heap->velocities.at[index] = heap->free_velocities.at[index] =
            member->start - member->acceleration * (float)(last_length / 2);
    }
    core_heap_sweeps(world)->set_targets(heap, (float)(1 / length),
                                         (float)(last_length / heap->first_length));
    heap->length = last_length;
}

void core_heap_change_step(CaromWorld *world, double length)
{
    CoreHeap *heap = &world->heap;
    float ratio = (float)(length / heap->length);
    heap->length = length;
    if (ratio == 1)
        return;
    CORE_EACH_HEAP_MEMBER (heap, member) {
        uint32_t index = core_lane_index(member->body);
        CoreQuad velocity = heap->velocities.at[index];
        heap->free_velocities.at[index] =
            velocity - (velocity - heap->free_velocities.at[index]) * ratio;
    }
    scale_impulses(heap, ratio);
}

static bool feels_forces(const CoreHeapMember *member, int sub_step)
{
    return !member->shared && (sub_step >= CORE_SUB_STEPS / 2 || !member->was_free);
}

static void apply_table_friction(CaromWorld *world, int sub_step, double step)
{
    CoreHeap *heap = &world->heap;
    double most = world->scales.table_deceleration * step;
    CORE_EACH_HEAP_MEMBER (heap, member) {
        if (!feels_forces(member, sub_step))
            continue;
        uint32_t index = core_lane_index(member->body);
        CoreQuad loss = core_twist_quad(core_table_loss(
            &world->paths.at[member->body], core_quad_twist(heap->velocities.at[index]), most));
        heap->velocities.at[index] -= loss;
        heap->free_velocities.at[index] -= loss;
    }
}

/* As core_rigid_scaled_warm_start. Without it, a heavy load rebounds from the heap. */
static void scale_warm_start(CoreHeap *heap)
{
    CoreQuad *all = heap->velocities.at, gain = {0}, stiffness = {0};
    const CoreQuad *free = heap->free_velocities.at;
    CORE_EACH_HEAP_MEMBER (heap, member) {
        uint32_t index = core_lane_index(member->body);
        CoreQuad push = all[index] - free[index];
        gain -= push * free[index] * member->masses;
        stiffness += push * push * member->masses;
    }
    float factor = (float)core_max(energy_of(heap, gain) / energy_of(heap, stiffness), 0);
    if (!(factor < 1) || energy_of(heap, stiffness) == 0)
        return;
    CORE_EACH_HEAP_MEMBER (heap, member) {
        uint32_t index = core_lane_index(member->body);
        all[index] = free[index] + (all[index] - free[index]) * factor;
    }
    scale_impulses(heap, factor);
}

/* What the lanes pushed in the last sub-step is the velocity less the free one, so only the first
 * needs a pass over them. A plain disc's path slows its spin by itself. */
double core_heap_accelerate(CaromWorld *world, CoreTwist *velocities, int sub_step, double step)
{
    CoreHeap *heap = &world->heap;
    double loss = world->scales.drag * step / 2;
    float drag = (float)(2 * loss / (1 + loss)), time = (float)(step / (1 + loss));
    const CoreQuad drags[] = {{drag, drag, 0, 0}, {drag, drag, drag, 0}};
    CoreQuad *all = heap->velocities.at, *free = heap->free_velocities.at;
    CoreQuad work = {0};
    copy_in(world, velocities, all, free);
    CORE_EACH_HEAP_MEMBER (heap, member) {
        uint32_t index = core_lane_index(member->body);
        CoreQuad velocity = member->previous = all[index];
        CoreQuad start = velocity + (member->weight * time - velocity * drags[member->is_polygon]) *
                                        (float)feels_forces(member, sub_step);
        all[index] = start + (velocity - free[index]);
        free[index] = start;
        work += (start - velocity) * (start + velocity) * member->masses;
    }
    if (sub_step == 0)
        core_heap_sweeps(world)->warm_start(heap, world->settings.rolling_resistance > 0);
    if (heap->loaded_ticks)
        scale_warm_start(heap);
    if (world->scales.table_deceleration > 0)
        apply_table_friction(world, sub_step, step);
    copy_out(world, all, velocities);
    return energy_of(heap, work);
}

void core_heap_begin_positions(CaromWorld *world, CoreTwist *paths, double length)
{
    CoreHeap *heap = &world->heap;
    CORE_EACH_HEAP_MEMBER (heap, member)
        heap->path_velocities.at[core_lane_index(member->body)] =
            heap->velocities.at[core_lane_index(member->body)];
    copy_in(world, paths, heap->path_velocities.at, NULL);
    /* A shorter tick does not remove overlap any faster. */
    core_heap_sweeps(world)->set_path_targets(heap, (float)(1 / length),
                                              (float)(1 / core_max(length, world->scales.tick)));
    copy_out(world, heap->path_velocities.at, paths);
}

double core_heap_sweep(CaromWorld *world, CoreTwist *velocities, bool of_paths)
{
    CoreHeap *heap = &world->heap;
    const CoreHeapSweeps *loops = core_heap_sweeps(world);
    CoreQuad *own = of_paths ? heap->path_velocities.at : heap->velocities.at;
    copy_in(world, velocities, own, of_paths ? NULL : heap->free_velocities.at);
    float largest = of_paths ? loops->sweep_paths(heap)
                             : loops->sweep(heap, (float)world->settings.rolling_resistance);
    copy_out(world, own, velocities);
    world->work += heap->order.count / BLOCKS_PER_WORK;
    return largest;
}

void core_heap_start_gradients(CaromWorld *world)
{
    core_heap_sweeps(world)->start_gradients(&world->heap);
}

double core_heap_measure_changes(const CaromWorld *world)
{
    double mass = world->scales.typical_mass;
    return core_heap_sweeps(world)->measure_changes(&world->heap) * mass * mass;
}

void core_heap_step_along_direction(CaromWorld *world, CoreTwist *velocities, double factor)
{
    CoreHeap *heap = &world->heap;
    copy_in(world, velocities, heap->velocities.at, heap->free_velocities.at);
    core_heap_sweeps(world)->step_along_direction(heap, (float)factor);
    copy_out(world, heap->velocities.at, velocities);
    world->work += heap->order.count / BLOCKS_PER_WORK;
}

void core_heap_finish(CaromWorld *world, CoreTwist *paths, double length)
{
    CoreHeap *heap = &world->heap;
    double weight = world->scales.gravity * length / CORE_SUB_STEPS;
    heap->loaded_ticks -= heap->loaded_ticks > 0;
    if (core_heap_sweeps(world)->heaviest_load(heap) > HEAVY_LANE_LOAD * weight)
        heap->loaded_ticks = CORE_LOADED_TICKS;
    copy_in(world, paths, world->heap.path_velocities.at, NULL);
    core_heap_sweeps(world)->finish(&world->heap, (float)length);
}
