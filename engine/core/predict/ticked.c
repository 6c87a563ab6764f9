/* Predicts a body's next event before the next tick. */
#include "predict/ticked.h"

#include "broad-phase/grid.h"
#include "geometry/bounce.h"
#include "predict/filter.h"
#include "predict/flight.h"
#include "predict/narrow-phase.h"
#include "predict/search.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/work.h"

CORE_INLINE void search_exit(CoreSearch *search, CoreCellBounds bounds)
{
    CaromVec offset = vec_sub(search->position, bounds.middle);
    CaromVec velocity = search->velocity, accel = search->acceleration;
    const double gaps[] = {bounds.half.x + offset.x, bounds.half.x - offset.x,
                           bounds.half.y + offset.y, bounds.half.y - offset.y};
    const double speeds[] = {velocity.x, -velocity.x, velocity.y, -velocity.y};
    const double accels[] = {accel.x, -accel.x, accel.y, -accel.y};
    uint32_t sides = 0;
    for (int side = 0; side < 4; side++)
        sides |= !core_search_stays_open(search, gaps[side], speeds[side], accels[side]) << side;
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        double delay = core_time_to_close(gaps[side], speeds[side], accels[side]);
        if (delay < search->delay) {
            core_search_offer(search, delay, CORE_NEXT_CELL, 0);
            search->world->predictions.at[search->body].side = side;
        }
    }
}

/* A cheap proof, for most contacts of discs, that neither a shock nor the depth limit comes before
 * the best event. */
static inline bool has_no_event(const CoreSearch *search, uint32_t partner)
{
    const CaromWorld *world = search->world;
    uint32_t other = core_partner_body(partner);
    const CorePath *own = &world->paths.at[search->body], *path = &world->paths.at[other];
    CaromVec offset, velocity = search->velocity, accel = search->acceleration;
    /* No depth limit is shallower than the skin, and the true one may lie far off in memory. */
    double reach = own->radius;
    if (other) {
        offset = vec_sub(search->position, core_position(world, other));
        velocity = vec_sub(velocity, core_path_velocity_at(world, other, world->now));
        accel = vec_sub(accel, world->accelerations.at[other]);
        reach += path->radius - core_disc_skin(world) * core_min(own->radius, path->radius);
    } else {
        const CoreEdge *edge = core_partner_edge(world, partner);
        offset = core_search_offset_from(search, edge);
        reach += edge->radius - CORE_SKIN * own->radius;
    }
    /* Within a ring, or past the depth limit, this is negative. */
    double clearance = core_clearance_squared(offset, reach), closing = vec_dot(offset, velocity);
    double fall = core_min(closing, 0) + core_min(vec_dot(offset, accel), 0) * search->delay / 2;
    bool undisturbed = own->flags & (other ? path : own)->flags & CORE_UNDISTURBED;
    if (!(clearance + 2 * fall * search->delay > 0))
        return false;
    double size = core_min(own->radius, other ? path->radius : own->radius);
    return undisturbed ||
           !core_speed_is_shock(world, search->body, partner, size, -closing / reach);
}

/* Goes by the body's partners if it can, as its contacts lie far apart in memory. */
static void search_contacts(CoreSearch *search)
{
    CaromWorld *world = search->world;
    const CorePartners *partners = &world->partners.at[search->body];
    if (partners->unknown) {
        core_charge_tests(world, partners->unknown);
        CORE_EACH_CONTACT (world, search->body, contact)
            if (!has_no_event(search, core_contact_other(contact, search->body)))
                core_search_contact(search, contact);
        return;
    }
    uint32_t discs[CORE_KNOWN_PARTNERS + CORE_FILTER_PADDING] = {0}, count = 0, walls = 0;
    for (int i = 0; i < CORE_KNOWN_PARTNERS; i++) {
        uint32_t partner = partners->known[i];
        discs[count] = core_partner_body(partner);
        count += core_partner_body(partner) != 0;
        walls |= (uint32_t)((partner & CORE_FIXED) != 0) << i;
    }
    for (; walls; walls &= walls - 1) {
        uint32_t wall = partners->known[__builtin_ctz(walls)];
        if (!has_no_event(search, wall))
            core_search_contact(search, core_contact_find(world, search->body, wall));
    }
    for (uint32_t closing = core_filter(world)->closing(search, discs, count); closing;
         closing &= closing - 1) {
        uint32_t other = discs[__builtin_ctz(closing)];
        if (!has_no_event(search, other))
            core_search_contact(search, core_contact_find(world, search->body, other));
    }
}

void core_ticked_predict(CaromWorld *world, uint32_t body, CoreSkip skip)
{
    const CorePath *path = &world->paths.at[body];
    bool ticked = path->flags & CORE_TICKED;
    double horizon = ticked ? world->next_tick - world->now : CORE_NEVER;
    CoreSearch search = core_search_begin(world, body, horizon);
    core_search_stop(&search);
    if (ticked && !(skip & CORE_SKIP_CONTACTS))
        search_contacts(&search);
    CoreCellBounds bounds = core_body_cell_bounds(world, body);
    if (!core_stays_in_cell(world, body, bounds, horizon))
        search_exit(&search, bounds);
    core_search_surroundings(&search, &bounds, skip);
    core_search_store(&search);
    double time = world->now + search.delay;
    if (ticked)
        time = search.delay < horizon ? core_min(time, world->next_tick) : CORE_NEVER;
    core_search_commit(world, body, time);
}
