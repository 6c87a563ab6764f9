/* Lists the attractors, and finds their pull on one body. */
#include "state/attraction.h"

#include "state/path.h"
#include "state/wake.h"
#include "state/work.h"

static CaromVec pull_at_present(CaromWorld *world, uint32_t body)
{
    const CoreAttraction *attraction = &world->attraction;
    CaromVec position = core_position(world, body), pull = {0, 0};
    for (size_t i = 0; i < attraction->attractors.count; i++) {
        const CoreAttractor *attractor = &attraction->attractors.at[i];
        if (attractor->body != body) {
            CaromVec centre =
                attractor->body ? core_position(world, attractor->body) : attractor->position;
            pull = vec_add(
                pull, core_attraction_between(world, attractor, body, vec_sub(position, centre)));
            continue;
        }
        for (uint32_t other = 1; other < world->paths.count; other++) {
            if (other == body || !(world->paths.at[other].flags & CORE_ALIVE))
                continue;
            CaromVec offset = vec_sub(core_position(world, other), position);
            pull = vec_add_scaled(pull, core_attraction_between(world, attractor, other, offset),
                                  -world->shapes.at[other].mass / world->shapes.at[body].mass);
        }
        world->work += world->paths.count / CORE_TESTS_PER_WORK;
    }
    world->work += attraction->attractors.count / CORE_TESTS_PER_WORK;
    return pull;
}

void core_attraction_refresh(CaromWorld *world, uint32_t body)
{
    if (!(world->paths.at[body].flags & (CORE_CONSTRAINED | CORE_JOINTED)) &&
        !world->bodies.at[body].first_contact && body != world->grabbed)
        return;
    CorePull *pull = &world->attraction.pulls.at[body];
    pull->acceleration = pull_at_present(world, body);
    pull->remainder = vec(0, 0);
    if (world->attraction.next == CORE_NEVER)
        core_attraction_interrupt(world);
}

static double share_of_step(const CaromWorld *world)
{
    const CoreAttraction *attraction = &world->attraction;
    return (world->now - attraction->start) / (attraction->end - attraction->start);
}

/* The pull changes evenly through a step, and the parabola has the value of a third of the way. */
CaromVec core_attraction_extra_velocity(const CaromWorld *world, uint32_t body)
{
    double share = share_of_step(world);
    return vec_scale(world->attraction.pulls.at[body].remainder, share * (3 * share - 2));
}

CaromVec core_attraction_extra_acceleration(const CaromWorld *world, uint32_t body)
{
    const CoreAttraction *attraction = &world->attraction;
    return vec_scale(attraction->pulls.at[body].remainder,
                     (6 * share_of_step(world) - 2) / (attraction->end - attraction->start));
}

static void list_attractors(CaromWorld *world)
{
    CoreAttraction *attraction = &world->attraction;
    attraction->attractors.count = 0;
    for (size_t body = 0; body < attraction->pulls.count; body++)
        attraction->pulls.at[body].attracts = false;
    for (size_t slot = 1; slot < world->rules.by_slot.count; slot++) {
        CoreAttractor attractor = {.strength = world->rules.by_slot.at[slot].attraction};
        if (attractor.strength == 0)
            continue;
        uint32_t index = world->slots.at[slot].index;
        if (world->slots.at[slot].kind == CAROM_CIRCLE) {
            attractor.body = index;
            attractor.radius = world->paths.at[index].radius;
            attraction->pulls.at[index].attracts = true;
        } else {
            attractor.position = world->edges.at[index].start;
            attractor.radius = world->edges.at[index].radius;
        }
        attraction->attractors.at[attraction->attractors.count++] = attractor;
    }
}

bool core_attraction_rebuild(CaromWorld *world)
{
    CoreAttraction *attraction = &world->attraction;
    if (!attraction->count && !attraction->changed)
        return true;
    if (!CORE_RESERVE(attraction->attractors, attraction->count) ||
        !CORE_RESIZE(attraction->pulls, attraction->count ? world->bodies.count : 0))
        return false;
    list_attractors(world);
    if (attraction->changed) {
        attraction->next = CORE_NEVER;
        for (uint32_t body = 1; body < world->paths.count; body++)
            if (world->paths.at[body].flags & CORE_ASLEEP)
                core_wake(world, body);
    }
    /* A step can itself leave the world stale, so it is not taken twice without a reason. */
    if (attraction->changed || attraction->start < world->now)
        core_attraction_interrupt(world);
    attraction->changed = false;
    return true;
}

double core_attraction_at_surface(const CaromWorld *world, double size, double mass)
{
    double strongest = 0;
    for (size_t i = 0; i < world->attraction.attractors.count; i++) {
        const CoreAttractor *attractor = &world->attraction.attractors.at[i];
        double distance = attractor->radius + size;
        double mutual = 1 + mass * world->bodies.at[attractor->body].inverse_mass;
        strongest = core_max(strongest, mutual * attractor->strength / (distance * distance));
    }
    return strongest;
}
