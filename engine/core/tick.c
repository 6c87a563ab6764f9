#include "tick.h"

#include "contact.h"
#include "geometry.h"
#include "path.h"
#include "predict.h"
#include "search.h"
#include "sensor.h"
#include "solver.h"

/* A normal that turns further than this cosine has jumped to another face of a box. */
#define SAME_FACE 0.7
/* Aiming inwards adds this share squared to the energy, so tighter turns are left to events. */
#define SHARPEST_AIM 0.1

enum {
    /* A contact that has carried no load for longer goes back to exact events. */
    MOST_IDLE_TICKS = 8,
    /* Bodies and contacts whose tick costs as much as an impact. */
    ITEMS_PER_WORK = 8,
};

static bool reserve_scratch(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    size_t seats = world->ticked.count + 1, rows = world->awake_contacts.count + 1;
    solver->seats.count = solver->islands.count = 0;
    return CORE_RESERVE(solver->seats, seats) && CORE_RESERVE(solver->islands, seats) &&
           CORE_RESERVE(solver->velocities, seats) && CORE_RESERVE(solver->bases, seats) &&
           CORE_RESERVE(solver->path_velocities, seats) &&
           CORE_RESERVE(solver->seat_order, seats) && CORE_RESERVE(solver->contact_order, rows) &&
           CORE_RESERVE(solver->colours, rows) && CORE_RESERVE(solver->trends, CORE_MOST_TRENDS) &&
           CORE_RESERVE(solver->rows, rows / CORE_LANES + CORE_LAST_COLOUR);
}

static void seat_bodies(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    solver->seats.at[0] = (CoreSeat){0};
    solver->velocities.at[0] = solver->path_velocities.at[0] = (CoreVelocity){0};
    uint32_t seat = 1;
    for (size_t i = 0; i < world->ticked.count; i++) {
        uint32_t body = world->ticked.at[i];
        CorePath *path = &world->paths.at[body];
        if (!(path->flags & CORE_ALIVE)) {
            path->flags = 0;
            continue;
        }
        CoreBody *record = &world->bodies.at[body];
        CoreHold *hold = &world->holds.at[body];
        core_path_restart(world, body);
        path->velocity = vec_sub(path->velocity, hold->offset);
        *hold = (CoreHold){.calm = hold->calm};
        record->seat = seat;
        /* Leapfrog: a held velocity belongs to the middle of its tick. */
        solver->seats.at[seat] =
            (CoreSeat){.body = body, .island = seat, .share = path->flags & CORE_HELD ? 1 : 0.5};
        solver->velocities.at[seat++].all = (CoreLanes){
            path->velocity.x, path->velocity.y, record->spin * path->radius, record->inverse_mass};
    }
    solver->seats.count = seat;
}

/* Measures a contact afresh. Returns false if it should go back to exact events. */
static bool review_contact(CaromWorld *world, CoreContact *contact)
{
    uint32_t other = core_partner_body(contact->partner);
    const CorePath *a = &world->paths.at[contact->body], *b = &world->paths.at[other];
    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    CoreSeparation separation;
    double size;
    if (other && !((a->flags | b->flags) & CORE_BOX)) {
        separation =
            core_round_separation(vec_sub(a->position, b->position), a->radius + b->radius);
        size = core_min(a->radius, b->radius);
    } else {
        CorePair pair = core_pair(world, contact->body, contact->partner);
        separation = core_separation(&pair, pair.offset);
        size = pair.size;
        double along = vec_cross(separation.normal, velocity);
        contact->concave = pair.kind == CORE_PAIR_INSIDE;
        /* A straight step along the inside of a ring must aim inwards to end on it. */
        double aim = contact->concave ? fabs(along) * world->scales.tick / (2 * pair.radius) : 0;
        contact->bend = fabs(along) * core_min(aim, SHARPEST_AIM);
        if (vec_dot(separation.normal, contact->normal) < SAME_FACE)
            contact->load = contact->grip = contact->push = 0;
    }
    double closing = -vec_dot(velocity, separation.normal) - contact->bend;
    if (separation.gap > CORE_KEEP * size || contact->idle > MOST_IDLE_TICKS ||
        (core_contact_shocked(world, contact, closing) && separation.gap > 0))
        return false;
    contact->normal = separation.normal;
    core_contact_set_gap(world, contact, separation.gap, size);
    return true;
}

static void review_contacts(CaromWorld *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        uint32_t index = world->awake_contacts.at[i];
        CoreContact *contact = &world->contacts.at[index];
        if (contact->body) {
            if (review_contact(world, contact)) {
                world->awake_contacts.at[kept++] = index;
                continue;
            }
            core_contact_drop(world, index);
        }
        contact->next[0] = world->free_contact;
        world->free_contact = index;
    }
    world->awake_contacts.count = kept;
}

/* Such a spin need not keep an island awake. */
static bool spins_for_ever(const CaromWorld *world, uint32_t body)
{
    if (world->settings.rolling_resistance + world->scales.cloth + world->scales.drag > 0)
        return false;
    for (uint32_t index = world->bodies.at[body].first_contact; index;) {
        const CoreContact *contact = &world->contacts.at[index];
        if (contact->friction > 0)
            return false;
        index = core_contact_next(contact, body);
    }
    return true;
}

static void hold_body(CaromWorld *world, uint32_t seat)
{
    CoreSolver *solver = &world->solver;
    uint32_t body = solver->seats.at[seat].body;
    const CoreVelocity *velocity = &solver->velocities.at[seat];
    CorePath *path = &world->paths.at[body];
    CoreHold *hold = &world->holds.at[body];
    path->flags |= CORE_HELD | CORE_SETTLED;
    path->velocity = vec(solver->path_velocities.at[seat].x, solver->path_velocities.at[seat].y);
    hold->offset = vec_sub(path->velocity, vec(velocity->x, velocity->y));
    world->accelerations.at[body] = vec(0, 0);
    world->bodies.at[body].spin = velocity->rim / path->radius;

    double calm_squared = world->scales.calm * world->scales.calm;
    bool calm = vec_dot(path->velocity, path->velocity) < calm_squared && body != world->grabbed;
    if (calm && velocity->rim * velocity->rim >= calm_squared)
        calm = spins_for_ever(world, body);
    hold->calm = calm ? hold->calm + 1 : 0;
    CoreIsland *island = &solver->islands.at[solver->seats.at[seat].island];
    if (hold->calm < island->calm)
        island->calm = hold->calm;
}

static void free_body(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    if (path->flags & CORE_HELD) {
        path->velocity = vec_add_scaled(
            path->velocity, core_mean_acceleration(world, path->velocity), world->scales.tick / 2);
        path->flags &= ~(CORE_HELD | CORE_SETTLED);
        world->holds.at[body].calm = 0;
    }
    core_path_refit(world, body);
    if (!core_path_needs_ticks(world, body))
        path->flags &= ~CORE_TICKED;
}

static void put_to_sleep(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    CoreBody *record = &world->bodies.at[body];
    path->flags ^= CORE_HELD | CORE_TICKED | CORE_ASLEEP;
    path->velocity = world->holds.at[body].offset = vec(0, 0);
    if (fabs(record->spin) * path->radius < world->scales.calm)
        record->spin = 0;
}

static void drop_sleepers_from_lists(CaromWorld *world)
{
    const CoreSolver *solver = &world->solver;
    bool any = false;
    world->ticked.count = 0;
    for (uint32_t seat = 1; seat < solver->seats.count; seat++) {
        uint32_t body = solver->seats.at[seat].body;
        const CoreIsland *island = &solver->islands.at[solver->seats.at[seat].island];
        if (island->grounded && island->calm >= CORE_CALM_TICKS) {
            put_to_sleep(world, body);
            any = true;
        }
        if (world->paths.at[body].flags & CORE_TICKED)
            world->ticked.at[world->ticked.count++] = body;
    }
    if (!any)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        contact->awake = !(world->paths.at[contact->body].flags & CORE_ASLEEP);
        if (contact->awake)
            world->awake_contacts.at[kept++] = world->awake_contacts.at[i];
    }
    world->awake_contacts.count = kept;
}

static void predict_seated(CaromWorld *world)
{
    const CoreSolver *solver = &world->solver;
    for (uint32_t seat = 1; seat < solver->seats.count; seat++) {
        uint32_t body = solver->seats.at[seat].body;
        const CorePath *path = &world->paths.at[body];
        if (solver->seats.at[seat].may_meet || !(path->flags & CORE_TICKED) ||
            core_travel(world, path->flags, path->velocity, world->accelerations.at[body]) >=
                path->leeway) {
            core_predict(world, body);
            world->work++;
        } else if (world->sensors.count) {
            core_sensors_watch(world, body);
        }
    }
}

bool core_tick(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    if (!reserve_scratch(world))
        return false;
    seat_bodies(world);
    review_contacts(world);
    size_t rows = core_islands_find(world);
    if (!CORE_RESERVE(solver->rows, rows))
        return false;
    world->last_rank = 0;
    world->work += (solver->seats.count + world->awake_contacts.count) / ITEMS_PER_WORK;
    for (uint32_t index = 0; index < solver->islands.count; index++)
        if (solver->islands.at[index].group == index && solver->islands.at[index].seat_count)
            core_solve(world, &solver->islands.at[index]);
    for (uint32_t seat = 1; seat < solver->seats.count; seat++) {
        if (solver->seats.at[seat].island)
            hold_body(world, seat);
        else
            free_body(world, solver->seats.at[seat].body);
    }
    drop_sleepers_from_lists(world);
    world->earliest_tick = core_later(world->now, world->scales.tick);
    world->next_tick = world->ticked.count ? world->earliest_tick : CORE_NEVER;
    predict_seated(world);
    return true;
}
