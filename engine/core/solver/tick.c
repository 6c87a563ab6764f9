#include "solver/tick.h"

#include "predict/predict.h"
#include "predict/search.h"
#include "predict/sensor-crossing.h"
#include "predict/ticked.h"
#include "solver/island.h"
#include "solver/pile/pile.h"
#include "solver/resting.h"
#include "solver/solver.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/path.h"

/* Bodies and contacts whose tick costs as much as an impact. */
enum { ITEMS_PER_WORK = 8 };

static bool reserve_scratch(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    size_t seats = world->ticked.count + 1, rows = world->awake_contacts.count + 1;
    solver->seats.count = solver->islands.count = solver->due.count = 0;
    world->bed.members.count = world->bed.struck.count = 0;
    return CORE_RESERVE(solver->seats, seats) && CORE_RESERVE(solver->islands, seats) &&
           CORE_RESERVE(solver->velocities, seats) && CORE_RESERVE(solver->bases, seats) &&
           CORE_RESERVE(solver->path_velocities, seats) && CORE_RESERVE(solver->due, seats) &&
           CORE_RESERVE(solver->seat_order, seats) && CORE_RESERVE(solver->contact_order, rows) &&
           CORE_RESERVE(solver->colours, rows) && CORE_RESERVE(solver->trends, CORE_MOST_TRENDS) &&
           CORE_RESERVE(solver->rows, rows / CORE_LANES + CORE_LAST_COLOUR);
}

static void seat_in_solver(CaromWorld *world, uint32_t body)
{
    CoreSolver *solver = &world->solver;
    const CorePath *path = &world->paths.at[body];
    CoreBody *record = &world->bodies.at[body];
    uint32_t seat = record->seat = solver->seats.count++;
    /* Leapfrog: a held velocity belongs to the middle of its tick. */
    solver->seats.at[seat] =
        (CoreSeat){.body = body, .island = seat, .share = path->flags & CORE_HELD ? 1 : 0.5};
    solver->velocities.at[seat].all = (CoreLanes){
        path->velocity.x, path->velocity.y, record->spin * path->radius, record->inverse_mass};
}

/* Sweeps stop a heavy body among light ones only slowly, while locks hold its path up at once. It
 * gives back the speed that it gained from a fall that never happened. */
static CaromVec earned_velocity(const CaromWorld *world, CaromVec path_velocity, CaromVec offset)
{
    const CoreScales *scales = &world->scales;
    CaromVec gravity = world->settings.gravity, velocity = vec_sub(path_velocity, offset);
    double withheld = -vec_dot(offset, gravity), least = scales->slow * scales->gravity;
    if (withheld <= least)
        return velocity;
    double power = vec_dot(velocity, gravity);
    if (power <= least)
        return velocity;
    return vec_add_scaled(velocity, gravity, -scales->tick * core_min(withheld / power, 1));
}

static void seat_bodies(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    solver->seats.at[solver->seats.count++] = (CoreSeat){0};
    solver->velocities.at[0] = solver->path_velocities.at[0] = (CoreVelocity){0};
    for (size_t i = 0; i < world->ticked.count; i++) {
        uint32_t body = world->ticked.at[i];
        CorePath *path = &world->paths.at[body];
        if (!(path->flags & CORE_ALIVE)) {
            path->flags = 0;
            continue;
        }
        CoreHold *hold = &world->holds.at[body];
        core_path_restart(world, body);
        path->velocity = earned_velocity(world, path->velocity, hold->offset);
        *hold = (CoreHold){.calm = hold->calm};
        if (core_bed_takes(world, body))
            core_bed_seat(world, body);
        else
            seat_in_solver(world, body);
    }
}

/* Measures a contact afresh. Returns false if it should go back to exact events. */
static bool review_contact(CaromWorld *world, CoreContact *contact)
{
    CaromVec normal = core_contact_measure(world, contact);
    CaromVec velocity = vec_sub(world->paths.at[contact->body].velocity,
                                world->paths.at[core_partner_body(contact->partner)].velocity);
    double closing = -vec_dot(velocity, normal) - contact->bend;
    if (contact->gap > CORE_KEEP * contact->size || contact->idle > CORE_MOST_IDLE_TICKS ||
        (core_contact_shocked(world, contact, closing) && contact->gap > 0))
        return false;
    if (vec_dot(normal, contact->normal) < CORE_SAME_FACE)
        contact->load = contact->grip = contact->push = 0;
    contact->normal = normal;
    core_contact_set_wall(world, contact);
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
        core_contact_free(world, index);
    }
    world->awake_contacts.count = kept;
}

static void hold_seated(CaromWorld *world, uint32_t seat)
{
    CoreSolver *solver = &world->solver;
    uint32_t body = solver->seats.at[seat].body;
    const CoreVelocity *velocity = &solver->velocities.at[seat];
    CaromVec along = vec(solver->path_velocities.at[seat].x, solver->path_velocities.at[seat].y);
    core_hold(world, body, along, vec(velocity->x, velocity->y), velocity->rim);

    double calm_squared = world->scales.calm * world->scales.calm;
    bool calm = vec_dot(along, along) < calm_squared && body != world->grabbed;
    if (calm && velocity->rim * velocity->rim >= calm_squared)
        calm = core_spins_for_ever(world, body);
    CoreHold *hold = &world->holds.at[body];
    hold->calm = calm ? hold->calm + 1 : 0;
    CoreIsland *island = &solver->islands.at[solver->seats.at[seat].island];
    if (hold->calm < island->calm)
        island->calm = hold->calm;
}

/* Lists a body that has its new path for the next tick, and for a prediction if it needs one. */
static inline void enlist_again(CaromWorld *world, uint32_t body, bool may_meet)
{
    const CorePath *path = &world->paths.at[body];
    bool ticked = path->flags & CORE_TICKED;
    world->ticked.at[world->ticked.count] = body;
    world->ticked.count += ticked;
    CaromVec acceleration = path->flags & CORE_HELD ? vec(0, 0) : world->accelerations.at[body];
    bool due = may_meet | !ticked |
               (core_travel(world, path->flags, path->velocity, acceleration) >= path->leeway);
    world->solver.due.at[world->solver.due.count] = (CoreDue){body, ticked && !may_meet};
    world->solver.due.count += due;
    if (world->sensors.count && !due)
        core_sensors_watch(world, body);
}

static void solve_islands(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    for (uint32_t index = 0; index < solver->islands.count; index++)
        if (solver->islands.at[index].group == index && solver->islands.at[index].seat_count)
            core_solve(world, &solver->islands.at[index]);
    for (uint32_t seat = 1; seat < solver->seats.count; seat++) {
        if (solver->seats.at[seat].island)
            hold_seated(world, seat);
        else
            core_let_go(world, solver->seats.at[seat].body);
    }
    bool any_sleep = false;
    for (uint32_t index = 1; index < solver->seats.count; index++) {
        const CoreSeat *seat = &solver->seats.at[index];
        const CoreIsland *island = &solver->islands.at[seat->island];
        if (island->grounded && island->calm >= CORE_CALM_TICKS) {
            core_sleep(world, seat->body);
            any_sleep = true;
        }
        enlist_again(world, seat->body, seat->may_meet);
    }
    if (any_sleep)
        core_contacts_unlist_sleeping(world);
}

static void solve_bed(CaromWorld *world)
{
    core_bed_solve(world);
    for (size_t i = 0; i < world->bed.members.count; i++) {
        uint32_t body = world->bed.members.at[i];
        bool may_meet = false;
        if (world->bodies.at[body].first_contact || body == world->grabbed)
            may_meet = core_bed_hold(world, body);
        else
            core_let_go(world, body);
        enlist_again(world, body, may_meet);
    }
    core_bed_rouse(world);
}

bool core_tick(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    if (!core_bed_sort(world) || !reserve_scratch(world))
        return false;
    seat_bodies(world);
    review_contacts(world);
    size_t rows = core_islands_find(world);
    if (!CORE_RESERVE(solver->rows, rows))
        return false;
    world->work += (world->ticked.count + world->awake_contacts.count) / ITEMS_PER_WORK;
    world->last_rank = 0;
    world->ticked.count = 0;
    world->next_tick = world->earliest_tick = core_later(world->now, world->scales.tick);
    solve_islands(world);
    if (world->bed.members.count)
        solve_bed(world);
    world->tick_count++;
    world->steer_count = 0;
    if (!world->ticked.count)
        world->next_tick = CORE_NEVER;
    for (const CoreDue *due = solver->due.at; due < solver->due.at + solver->due.count; due++) {
        if (due->contacts_clear)
            core_ticked_predict(world, due->body, true);
        else
            core_predict(world, due->body);
    }
    world->work += solver->due.count;
    return true;
}
