/* Measures a contact, and decides whether it lasts and which of its points the solver takes. */
#include "solver/rigid/contact-update.h"

#include "solver/tuning.h"
#include "state/contact.h"
#include "state/rules.h"

static void measure(const CaromWorld *world, CorePairId id, CoreContact *contact,
                    CoreContactUpdate *update)
{
    CoreManifold *manifold = &update->manifold;
    core_shape_pair(world, id, &update->pair);
    bool unloaded = contact->ghost || (contact->normal_impulse == 0 && contact->gap > 0);
    double margin =
        core_pair_manifold(world, id, &update->pair, unloaded ? NULL : contact, manifold);

    contact->size = update->pair.size;
    contact->gap = manifold->separation;
    contact->concave = manifold->curvature < 0;
    contact->ghost = manifold->corners_only;
    update->skin =
        update->in_heap && !id.joint && !(id.partner & CORE_FIXED) ? CORE_MAX_DEPTH : CORE_SKIN;
    update->greatest_limit = contact->ghost ? -margin : 0;
    contact->depth_limit = core_min(core_depth_limit(contact->gap, contact->size, update->skin),
                                    update->greatest_limit);
}

/* Leaves in the manifold the points that get rows. Those about to close fast get impacts. */
static void choose_points(const CaromWorld *world, CorePairId id, CoreContact *contact,
                          CoreContactUpdate *update, double widest)
{
    CoreManifold *manifold = &update->manifold;
    double slow = world->scales.slow_speed;
    bool quiet = !contact->open_point && core_contact_is_undisturbed(world, contact);
    bool may_bounce = contact->jammed != world->tick_count;
    bool exact = !world->rigid_states.at[id.body].in_large_island;
    uint32_t count = manifold->count;
    contact->open_point = CORE_NO_OPEN_POINT;
    contact->jammed = 0;
    if (contact->ghost)
        return;
    manifold->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const CoreManifoldPoint *point = &manifold->points[i];
        double closing =
            -core_row_speed(&point->normal, &update->velocities[0], &update->velocities[1]);
        if (may_bounce && point->gap > (quiet ? widest : 0) && closing > slow &&
            closing > core_pair_shock_speed(world, id))
            contact->open_point = CORE_FAST_POINT;
        else if (may_bounce && exact && i > 0 && point->gap > CORE_SLOP * contact->size &&
                 closing > CORE_SLOW_POINT_SHARE * slow)
            contact->open_point = CORE_SLOW_POINT;
        else if (i == 0 || update->in_heap || point->gap < widest + 2 * slow * world->scales.tick)
            manifold->points[manifold->count++] = *point;
    }
}

bool core_contact_update(CaromWorld *world, CorePairId id, CoreContact *contact,
                         CoreContactUpdate *update)
{
    measure(world, id, contact, update);
    double widest = (update->in_heap ? CORE_HEAP_BREAK_GAP : CORE_BREAK_GAP) * contact->size;
    bool idle = contact->idle_ticks > CORE_MAX_IDLE_TICKS && !contact->ghost &&
                (!update->in_heap || contact->gap > CORE_HEAP_IDLE_GAP * contact->size);
    if (contact->gap > widest || idle ||
        (world->rules.has_kicks && core_contact_awaits_kick(world, contact)))
        return false;
    choose_points(world, id, contact, update, widest);
    bool pushes = !contact->ghost && update->manifold.count;
    if (!update->manifold.count && contact->gap > 0)
        return false;

    contact->stays_clear = false;
    CaromVec normal = update->manifold.points[0].normal.axis;
    if (!pushes || (!id.joint && vec_dot(normal, contact->normal) < CORE_SAME_FACE))
        contact->normal_impulse = contact->friction_impulse = contact->position_impulse = 0;
    if (pushes)
        contact->normal = normal;
    return true;
}
