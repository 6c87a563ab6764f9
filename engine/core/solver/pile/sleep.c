/* Sleep in the pile solver, body by body. */
#include "predict/predict.h"
#include "solver/pile/pile.h"
#include "solver/resting.h"
#include "solver/settling.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/pile-rows.h"
#include "state/wake.h"

/* What single precision leaves over. */
#define ROUNDING 1e-6
/* Balance is checked again only if an impulse has changed by this share of the sleeper's weight. */
#define IMPULSE_TOLERANCE (CORE_UNBALANCED / 2)

enum {
    TICKS_PER_SLEEP_CHECK = 8,
    /* Still ticks before sleep, for a body with one support, which could roll. */
    UNWEDGED_TICKS = 2 * CORE_SLEEP_TICKS,
};

/* The force left over on a body, as a share of its weight or of its largest load. Torque is left
 * out: rolling resistance on a sleeper is unknown, and friction that turns it also pushes it. */
static double imbalance(CaromWorld *world, uint32_t body)
{
    double largest = core_weight_impulse(world, body);
    CaromVec sum = vec_scale(world->settings.gravity, largest / world->scales.gravity);
    CORE_EACH_CONTACT (world, body, contact) {
        if (contact->pile_lane)
            core_pile_read(&world->pile, contact);
        sum = vec_add_scaled(sum,
                             core_contact_impulse(contact->normal, contact->normal_impulse,
                                                  contact->friction_impulse),
                             contact->body == body ? 1 : -1);
        largest = core_max(largest, contact->normal_impulse);
    }
    return vec_length(sum) / largest;
}

static bool is_still(const CaromWorld *world, uint32_t body)
{
    return world->resting_states.at[body].still_ticks >= CORE_PILE_WEDGED_TICKS &&
           world->paths.at[body].flags & CORE_UNDISTURBED;
}

/* The imbalance that the sweeps' error can explain, judged by how fast the body's contacts still
 * open or close. */
static double balance_tolerance(const CaromWorld *world, uint32_t body)
{
    double residual = 0;
    CORE_EACH_CONTACT (world, body, contact) {
        CaromVec velocity =
            vec_sub(core_physical_twist(world, contact->body).linear,
                    core_physical_twist(world, core_partner_body(contact->partner)).linear);
        residual = core_max(residual, fabs(vec_dot(velocity, contact->normal)));
    }
    double tolerance = core_balance_tolerance(world, residual, world->scales.tick / CORE_SUB_STEPS);
    return core_min(ROUNDING + tolerance / world->scales.gravity, CORE_UNBALANCED);
}

static bool can_sleep(CaromWorld *world, uint32_t body)
{
    uint32_t supports = 0;
    CORE_EACH_CONTACT (world, body, contact) {
        uint32_t other = core_partner_body(core_contact_other(contact, body));
        if (other && !(world->paths.at[other].flags & CORE_ASLEEP) && !is_still(world, other))
            return false;
        supports++;
    }
    if (supports < 2 && world->resting_states.at[body].still_ticks < UNWEDGED_TICKS)
        return false;
    /* This goes first, as it refreshes the normals that the tolerance reads. */
    double left_over = imbalance(world, body);
    return left_over <= balance_tolerance(world, body);
}

static void list_if_still(CaromWorld *world, uint32_t body)
{
    bool *listed = &world->pile.bodies.at[body].listed;
    if (*listed || world->paths.at[body].flags & CORE_ASLEEP || !is_still(world, body))
        return;
    *listed = true;
    world->pile.worklist.at[world->pile.worklist.count++] = body;
}

/* Lists the still bodies that are joined to a wall or a sleeper through still ones. */
static void list_grounded(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    pile->worklist.count = 0;
    for (size_t block = 0; block < pile->rows.count; block++) {
        for (uint32_t lanes = pile->details.at[block].scalar_lanes; lanes; lanes &= lanes - 1) {
            uint32_t lane = __builtin_ctz(lanes);
            if (pile->rows.at[block].bodies[1][lane] < CORE_GROUNDS)
                list_if_still(world, pile->rows.at[block].bodies[0][lane] - CORE_GROUNDS);
        }
    }
    for (size_t next = 0; next < pile->worklist.count; next++) {
        uint32_t body = pile->worklist.at[next];
        CORE_EACH_CONTACT (world, body, contact)
            list_if_still(world, core_partner_body(core_contact_other(contact, body)));
    }
}

static void unlist_sleepers(CaromWorld *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->ticked.count; i++)
        if (!(world->paths.at[world->ticked.at[i]].flags & CORE_ASLEEP))
            world->ticked.at[kept++] = world->ticked.at[i];
    world->ticked.count = kept;
    core_contacts_unlist_sleeping(world);
}

void core_pile_sleep(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    if (world->tick_count % TICKS_PER_SLEEP_CHECK)
        return;
    list_grounded(world);
    size_t sleepers = 0;
    for (size_t i = 0; i < pile->worklist.count; i++) {
        uint32_t body = pile->worklist.at[i];
        pile->bodies.at[body].listed = false;
        if (!can_sleep(world, body))
            continue;
        pile->bodies.at[body] = (CorePileBody){0};
        pile->worklist.at[sleepers++] = body;
        core_path_restart(world, body);
        core_sleep(world, body);
        CORE_EACH_CONTACT (world, body, contact)
            core_pile_evict(world, contact - world->contacts.at);
    }
    if (sleepers)
        unlist_sleepers(world);
    for (size_t i = 0; i < sleepers && !world->stale; i++)
        core_predict(world, pile->worklist.at[i]);
}

/* Compares the lane with the values that the contact last read from it. */
static bool impulse_changed(const CaromWorld *world, const CorePileRows *rows, uint32_t lane,
                            const CoreContact *contact)
{
    CaromVec now = core_contact_impulse(vec(rows->normal_x[lane], rows->normal_y[lane]),
                                        rows->normal_impulse[lane], rows->friction_impulse[lane]);
    CaromVec change = vec_add_scaled(
        now,
        core_contact_impulse(contact->normal, contact->normal_impulse, contact->friction_impulse),
        -contact->inverse_mass_sum);
    return core_manhattan(change) > IMPULSE_TOLERANCE *
                                        core_weight_impulse(world, contact->partner) *
                                        contact->inverse_mass_sum;
}

static void check_balance(CaromWorld *world, uint32_t block, uint32_t lane)
{
    const CoreContact *contact = &world->contacts.at[world->pile.details.at[block].contacts[lane]];
    uint32_t sleeper = core_partner_body(contact->partner);
    if (!(world->paths.at[sleeper].flags & CORE_ASLEEP) ||
        !impulse_changed(world, &world->pile.rows.at[block], lane, contact))
        return;
    core_wake_if_unbalanced(world, sleeper, imbalance(world, sleeper));
}

void core_pile_wake_unbalanced(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    for (size_t i = 0; i < pile->worklist.count; i++)
        core_pile_wake(world, pile->worklist.at[i], 1);
    for (size_t block = 0; block < pile->rows.count; block++)
        for (uint32_t lanes = pile->details.at[block].scalar_lanes; lanes; lanes &= lanes - 1)
            if (pile->details.at[block].scalar_lanes & lanes & -lanes)
                check_balance(world, block, __builtin_ctz(lanes));
}
