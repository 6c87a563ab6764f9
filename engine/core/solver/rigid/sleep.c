/* Decides which bodies of a rigid island sleep, and which sleepers beside it wake. */
#include "solver/rigid/sleep.h"

#include "solver/resting.h"
#include "solver/settling.h"
#include "solver/tuning.h"
#include "state/shape-pair.h"
#include "state/wake.h"

/* A load that has changed by less than this share of a sleeper's weight is not worth a check. */
#define SLIGHT_CHANGE (CORE_UNBALANCED / 4)

enum { HEAP_TICKS_PER_SLEEP_CHECK = 4 };

/* How the contact's push on its body has changed since it was at rest. */
static CaromVec changed_push(const CoreContact *contact)
{
    return core_contact_impulse(contact->normal,
                                contact->normal_impulse - contact->load_at_rest.normal,
                                contact->friction_impulse - contact->load_at_rest.friction);
}

/* A load that has only moved along a face counts too, as it may tip the sleeper. */
static double load_change(const CaromWorld *world, const CoreContact *contact)
{
    const CoreContactLoad *rest = &contact->load_at_rest;
    double shift =
        fabs(contact->normal_lever - rest->lever) / world->paths.at[contact->body].radius;
    return core_manhattan(changed_push(contact)) +
           shift * core_min(contact->normal_impulse, rest->normal);
}

static void check_load(CaromWorld *world, const CoreContact *contact, uint32_t sleeper)
{
    double change = load_change(world, contact);
    double largest = core_weight_impulse(world, sleeper);
    CaromVec sum = {0, 0};
    CORE_EACH_CONTACT (world, sleeper, each) {
        largest = core_max(largest, each->load_at_rest.normal);
        sum = vec_add_scaled(sum, changed_push(each), each->body == sleeper ? 1 : -1);
    }
    core_wake_if_unbalanced(world, sleeper, core_max(change, vec_length(sum)) / largest);
}

/* All lanes are read first, as a sleeper's balance takes all its contacts. */
static void wake_beside_heap(CaromWorld *world)
{
    const CoreHeap *heap = &world->heap;
    for (size_t i = 0; i < heap->to_wake.count; i++)
        core_pile_wake(world, heap->to_wake.at[i], 1);
    for (size_t i = 0; i < heap->on_sleepers.count; i++)
        core_heap_read(world, &world->contacts.at[heap->on_sleepers.at[i]]);
    for (size_t i = 0; i < heap->on_sleepers.count; i++) {
        const CoreContact *contact = &world->contacts.at[heap->on_sleepers.at[i]];
        uint32_t sleeper =
            world->paths.at[contact->body].flags & CORE_ASLEEP ? contact->body : contact->partner;
        if (world->paths.at[sleeper].flags & CORE_ASLEEP &&
            load_change(world, contact) > SLIGHT_CHANGE * core_weight_impulse(world, sleeper))
            check_load(world, contact, sleeper);
    }
}

void core_rigid_wake_unbalanced(const CoreRigidIsland *island)
{
    if (island->is_heap)
        wake_beside_heap(island->world);
    CORE_EACH_CONSTRAINT (island, i) {
        const CoreConstraint *constraint = &island->system->constraints.at[i];
        const CoreContact *contact = island->system->details.at[i].contact;
        if (!contact || (constraint->a && constraint->b))
            continue;
        uint32_t other = constraint->a ? core_partner_body(contact->partner) : contact->body;
        if (island->world->paths.at[other].flags & CORE_ASLEEP)
            check_load(island->world, contact, other);
    }
}

static bool is_still(const CaromWorld *world, uint32_t body, int ticks)
{
    return world->rigid_states.at[body].still_time >= ticks * world->scales.tick;
}

/* In a large island, overlap within the slop tilts the bodies that others stand on, and a ball
 * would roll on that. */
static double tilt_acceleration(const CaromWorld *world, uint32_t body)
{
    CORE_EACH_CONTACT (world, body, contact)
        if (!core_in_large_island(world, core_partner_body(core_contact_other(contact, body))))
            return 0;
    return world->bodies.at[body].first_contact ? CORE_SLOP * world->scales.gravity : 0;
}

static bool is_at_rest(const CoreRigidIsland *island, uint32_t body, int ticks)
{
    const CaromWorld *world = island->world;
    return is_still(world, body, ticks) &&
           core_speed_bound(world->rigid_states.at[body].acceleration,
                            world->paths.at[body].radius) <=
               core_balance_tolerance(world, island->residual, island->length / CORE_SUB_STEPS) +
                   tilt_acceleration(world, body);
}

static void put_to_sleep(CaromWorld *world, uint32_t body)
{
    CoreRigidState *state = &world->rigid_states.at[body];
    core_heap_leave(world, body);
    core_sleep(world, body);
    state->acceleration = (CoreTwist){{0, 0}, 0};
    state->spin_bias = state->still_time = 0;
    state->next_tick = CORE_NEVER;
    CORE_EACH_CONTACT (world, body, contact)
        if (!(world->paths.at[core_partner_body(core_contact_other(contact, body))].flags &
              CORE_ASLEEP))
            core_contact_note_rest(contact);
}

/* A sleeper acts as a static body, so its neighbours must be still and undriven. It must touch a
 * wall or a sleeper, or it could freeze on a see-saw. */
static bool can_sleep_alone(const CoreRigidIsland *island, uint32_t body)
{
    const CaromWorld *world = island->world;
    if (!is_at_rest(island, body, CORE_PILE_WEDGED_TICKS) ||
        world->paths.at[body].flags & CORE_JOINTED || body == world->grabbed ||
        core_has_applied_force(world, body) ||
        !(core_is_wedged(world, body) || is_still(world, body, CORE_SLEEP_TICKS)))
        return false;
    bool on_ground = false;
    CORE_EACH_CONTACT (world, body, contact) {
        uint32_t partner = core_contact_other(contact, body), other = core_partner_body(partner);
        uint32_t flags = world->paths.at[other].flags;
        if (core_is_conveyor(world, partner) || flags & CORE_JOINTED || partner == world->grabbed ||
            core_has_applied_force(world, other) ||
            (other && !(flags & CORE_ASLEEP) && !is_still(world, other, CORE_PILE_WEDGED_TICKS)))
            return false;
        on_ground |= !other || flags & CORE_ASLEEP;
    }
    return on_ground;
}

/* The system's bodies, and then the heap's. */
static size_t count_bodies(const CoreRigidIsland *island)
{
    size_t in_heap = island->is_heap ? island->world->heap.members.count : 0;
    return island->system->bodies.count - 1 + in_heap;
}

/* Or 0 if it is no longer constrained. */
static uint32_t body_at(const CoreRigidIsland *island, size_t index)
{
    size_t in_system = island->system->bodies.count - 1;
    uint32_t body = index < in_system ? island->system->bodies.at[index + 1].body
                                      : island->world->heap.members.at[index - in_system].body;
    return island->world->paths.at[body].flags & CORE_CONSTRAINED ? body : 0;
}

static bool can_sleep_whole(const CoreRigidIsland *island)
{
    for (size_t i = 0, count = count_bodies(island); i < count; i++) {
        uint32_t body = body_at(island, i);
        if (body && !is_at_rest(island, body, CORE_SLEEP_TICKS))
            return false;
    }
    return true;
}

void core_rigid_sleep(const CoreRigidIsland *island, bool driven)
{
    CaromWorld *world = island->world;
    if (!island->grounded || (island->is_heap && world->heap.ticks % HEAP_TICKS_PER_SLEEP_CHECK))
        return;
    size_t count = count_bodies(island);
    for (size_t i = 0; i < count && island->kind != CORE_SMALL_ISLAND; i++) {
        uint32_t body = body_at(island, i);
        if (body && can_sleep_alone(island, body))
            put_to_sleep(world, body);
    }
    if (driven || !can_sleep_whole(island))
        return;
    for (size_t i = 0; i < count; i++) {
        uint32_t body = body_at(island, i);
        if (!body)
            continue;
        put_to_sleep(world, body);
        if (island->joint_count) /* What a mechanism carries is no ground, and wakes with it. */
            world->rigid_states.at[body].in_large_island = false;
    }
}
