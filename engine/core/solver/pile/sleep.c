/* Sleep in the bed, body by body. */
#include "predict/predict.h"
#include "solver/pile/pile.h"
#include "solver/resting.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/pile-rows.h"
#include "state/wake.h"

/* A body is in balance while the force left over is under this share of its weight or of its
 * largest load. Past the next share its support is giving way. */
#define BALANCE 0.125
#define COLLAPSE 0.5
/* A load that has changed by less than this share of a sleeper's weight needs no new reckoning. */
#define SAME_LOAD (BALANCE / 2)

enum {
    TICKS_PER_LULL = 8,
    /* Still ticks before sleep, for a body with one support, which could roll. */
    LOOSE_TICKS = 2 * CORE_CALM_TICKS,
    /* Bodies woken for a small imbalance, and for a collapse. */
    FEW_BODIES = 4,
    MANY_BODIES = 64,
};

/* As an impulse per sub-step. */
static double weight_of(const CaromWorld *world, uint32_t body)
{
    return world->scales.gravity * world->scales.tick / CORE_SUB_STEPS /
           world->bodies.at[body].inverse_mass;
}

static CaromVec impulse_of(CaromVec normal, double load, double grip)
{
    return vec_add_scaled(vec_scale(normal, load), vec_perp(normal), grip);
}

/* The force left over on a body, as a share of its weight or of its largest load. Torque is left
 * out: rolling resistance on a sleeper is unknown, and friction that turns it also pushes it. */
static double imbalance(CaromWorld *world, uint32_t body)
{
    double largest = weight_of(world, body);
    CaromVec sum = vec_scale(world->settings.gravity, largest / world->scales.gravity);
    CORE_EACH_CONTACT (world, body, contact) {
        if (contact->place)
            core_bed_read(&world->bed, contact);
        sum = vec_add_scaled(sum, impulse_of(contact->normal, contact->load, contact->grip),
                             contact->body == body ? 1 : -1);
        largest = core_max(largest, contact->load);
    }
    return vec_length(sum) / largest;
}

static bool is_calm(const CaromWorld *world, uint32_t body)
{
    return world->holds.at[body].calm >= CORE_BED_WEDGED_TICKS &&
           world->paths.at[body].flags & CORE_SETTLED;
}

static bool is_ready(CaromWorld *world, uint32_t body)
{
    uint32_t supports = 0;
    CORE_EACH_CONTACT (world, body, contact) {
        uint32_t other = core_partner_body(core_contact_other(contact, body));
        if (other && !(world->paths.at[other].flags & CORE_ASLEEP) && !is_calm(world, other))
            return false;
        supports++;
    }
    return (supports > 1 || world->holds.at[body].calm >= LOOSE_TICKS) &&
           imbalance(world, body) <= BALANCE;
}

static void list_if_calm(CaromWorld *world, uint32_t body)
{
    bool *listed = &world->bed.bodies.at[body].listed;
    if (*listed || world->paths.at[body].flags & CORE_ASLEEP || !is_calm(world, body))
        return;
    *listed = true;
    world->bed.notable.at[world->bed.notable.count++] = body;
}

/* Lists the calm bodies that calm ones join to a wall or a sleeper. */
static void list_grounded(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    bed->notable.count = 0;
    for (size_t block = 0; block < bed->rows.count; block++) {
        for (uint32_t lanes = bed->notes.at[block].by_hand; lanes; lanes &= lanes - 1) {
            uint32_t lane = __builtin_ctz(lanes);
            if (bed->rows.at[block].seats[1][lane] < CORE_BED_GROUNDS)
                list_if_calm(world, bed->rows.at[block].seats[0][lane] - CORE_BED_GROUNDS);
        }
    }
    for (size_t next = 0; next < bed->notable.count; next++) {
        uint32_t body = bed->notable.at[next];
        CORE_EACH_CONTACT (world, body, contact)
            list_if_calm(world, core_partner_body(core_contact_other(contact, body)));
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

void core_bed_lull(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    if (world->tick_count % TICKS_PER_LULL)
        return;
    list_grounded(world);
    size_t sleepers = 0;
    for (size_t i = 0; i < bed->notable.count; i++) {
        uint32_t body = bed->notable.at[i];
        bed->bodies.at[body].listed = false;
        if (!is_ready(world, body))
            continue;
        bed->bodies.at[body] = (CoreBedBody){0};
        bed->notable.at[sleepers++] = body;
        core_path_restart(world, body);
        core_sleep(world, body);
        CORE_EACH_CONTACT (world, body, contact)
            core_bed_evict(world, contact - world->contacts.at);
    }
    if (sleepers)
        unlist_sleepers(world);
    for (size_t i = 0; i < sleepers; i++)
        core_predict(world, bed->notable.at[i]);
}

/* Against what the contact last read from the lane. */
static bool load_changed(const CaromWorld *world, const CoreBedRows *rows, uint32_t lane,
                         const CoreContact *contact)
{
    CaromVec now = impulse_of(vec(rows->normal_x[lane], rows->normal_y[lane]), rows->load[lane],
                              rows->grip[lane]);
    CaromVec change = vec_add_scaled(now, impulse_of(contact->normal, contact->load, contact->grip),
                                     -contact->response);
    return core_taxicab(change) >
           SAME_LOAD * weight_of(world, contact->partner) * contact->response;
}

static void weigh_sleeper(CaromWorld *world, uint32_t block, uint32_t lane)
{
    const CoreContact *contact = &world->contacts.at[world->bed.notes.at[block].contacts[lane]];
    uint32_t sleeper = core_partner_body(contact->partner);
    if (!(world->paths.at[sleeper].flags & CORE_ASLEEP) ||
        !load_changed(world, &world->bed.rows.at[block], lane, contact))
        return;
    double left_over = imbalance(world, sleeper);
    if (left_over > BALANCE)
        core_bed_wake(world, sleeper, left_over > COLLAPSE ? MANY_BODIES : FEW_BODIES);
}

void core_bed_rouse(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    for (size_t i = 0; i < bed->notable.count; i++)
        core_bed_wake(world, bed->notable.at[i], 1);
    for (size_t block = 0; block < bed->rows.count; block++)
        for (uint32_t lanes = bed->notes.at[block].by_hand; lanes; lanes &= lanes - 1)
            if (bed->notes.at[block].by_hand & lanes & -lanes)
                weigh_sleeper(world, block, __builtin_ctz(lanes));
}
