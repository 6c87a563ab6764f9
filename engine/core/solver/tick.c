/* The steps of one tick: load bodies, update contacts, solve, sleep and predict. */
#include "solver/tick.h"

#include "broad-phase/neighbour-list.h"
#include "predict/after-tick.h"
#include "solver/island.h"
#include "solver/pile/pile.h"
#include "solver/resting.h"
#include "solver/seams.h"
#include "solver/settling.h"
#include "solver/solver.h"
#include "solver/tuning.h"
#include "state/attraction.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/rules.h"

/* Bodies and contacts whose tick costs as much as an impact. */
enum { ITEMS_PER_WORK = 8 };

static bool reserve_scratch(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    size_t solver_bodies = world->ticked.count + 1, rows = world->awake_contacts.count + 1;
    solver->bodies.count = solver->islands.count = solver->due.count = 0;
    world->pile.members.count = world->pile.disturbed.count = 0;
    return CORE_EXTEND(world->tick_accelerations, world->paths.count) &&
           CORE_RESERVE(solver->bodies, solver_bodies) &&
           CORE_RESERVE(solver->islands, solver_bodies) &&
           CORE_RESERVE(solver->velocities, solver_bodies) &&
           CORE_RESERVE(solver->free_velocities, solver_bodies) &&
           CORE_RESERVE(solver->path_velocities, solver_bodies) &&
           CORE_RESERVE(solver->due, solver_bodies) &&
           CORE_RESERVE(solver->body_order, solver_bodies) &&
           CORE_RESERVE(solver->contact_order, rows) && CORE_RESERVE(solver->colours, rows) &&
           CORE_RESERVE(solver->cg_states, CORE_MAX_CG_BLOCKS) &&
           CORE_RESERVE(solver->rows, rows / CORE_LANES + CORE_LAST_COLOUR);
}

static void load_body(CaromWorld *world, uint32_t body)
{
    CoreSolver *solver = &world->solver;
    const CorePath *path = &world->paths.at[body];
    CoreBody *record = &world->bodies.at[body];
    uint32_t solver_body = record->solver_body = solver->bodies.count++;
    /* Leapfrog: a constrained velocity belongs to the middle of its tick, so a body that was free
     * gets only the acceleration from now to the middle of this one. */
    double length = core_tick_length(world), share = length / (solver->last_length + length);
    solver->bodies.at[solver_body] = (CoreSolverBody){
        .body = body, .island = solver_body, .share = path->flags & CORE_CONSTRAINED ? 1 : share};
    solver->velocities.at[solver_body].all = (CoreLanes){
        path->velocity.x, path->velocity.y, record->spin * path->radius, record->inverse_mass};
}

static void load_bodies(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    solver->bodies.at[solver->bodies.count++] = (CoreSolverBody){0};
    solver->velocities.at[0] = solver->path_velocities.at[0] = (CoreVelocity){0};
    for (size_t i = 0; i < world->ticked.count; i++) {
        uint32_t body = world->ticked.at[i];
        CorePath *path = &world->paths.at[body];
        if (!(path->flags & CORE_ALIVE)) {
            path->flags = 0;
            continue;
        }
        CoreRestingState *resting = &world->resting_states.at[body];
        core_path_restart(world, body);
        path->velocity = core_velocity_without_blocked_fall(
            world, vec_sub(path->velocity, resting->velocity_bias), resting->velocity_bias,
            solver->last_length);
        if (world->attraction.pulls.count)
            core_attraction_refresh(world, body);
        CaromVec acceleration = world->tick_accelerations.at[body].linear;
        core_clear_tick_acceleration(world, body);
        *resting = (CoreRestingState){.still_ticks = resting->still_ticks};
        if (core_pile_owns(world, body)) {
            path->velocity =
                core_velocity_without_ringing(world, body, path->velocity, acceleration);
            core_pile_load_body(world, body);
        } else {
            load_body(world, body);
        }
    }
}

/* Measures a contact afresh. Returns false if it should go back to exact events. */
static bool update_contact(CaromWorld *world, CoreContact *contact)
{
    if (contact->partner & CORE_FIXED && !core_contact_cross_seam(world, contact))
        return false;
    CaromVec normal = core_contact_measure(world, contact);
    CaromVec velocity = vec_sub(world->paths.at[contact->body].velocity,
                                world->paths.at[core_partner_body(contact->partner)].velocity);
    double closing = -vec_dot(velocity, normal) - contact->curvature_speed;
    if (contact->gap > CORE_BREAK_GAP * contact->size ||
        contact->idle_ticks > CORE_MAX_IDLE_TICKS ||
        (world->rules.has_kicks && core_contact_awaits_kick(world, contact)) ||
        (core_contact_is_shock(world, contact, closing) && contact->gap > 0))
        return false;
    if (vec_dot(normal, contact->normal) < CORE_SAME_FACE)
        contact->normal_impulse = contact->friction_impulse = contact->position_impulse = 0;
    contact->normal = normal;
    core_contact_set_depth_limit(world, contact);
    return true;
}

static void update_contacts(CaromWorld *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        uint32_t index = world->awake_contacts.at[i];
        CoreContact *contact = &world->contacts.at[index];
        if (contact->body) {
            if (update_contact(world, contact)) {
                world->awake_contacts.at[kept++] = index;
                continue;
            }
            core_contact_drop(world, index);
        }
        core_contact_free(world, index);
    }
    world->awake_contacts.count = kept;
}

static void constrain(CaromWorld *world, uint32_t solver_body)
{
    CoreSolver *solver = &world->solver;
    uint32_t body = solver->bodies.at[solver_body].body;
    const CoreVelocity *velocity = &solver->velocities.at[solver_body];
    CaromVec along =
        vec(solver->path_velocities.at[solver_body].x, solver->path_velocities.at[solver_body].y);
    core_constrain(world, body, along, vec(velocity->x, velocity->y), velocity->rim_speed);

    double sleep_speed_squared = world->scales.sleep_speed * world->scales.sleep_speed;
    bool still = vec_dot(along, along) < sleep_speed_squared && body != world->grabbed;
    if (still && velocity->rim_speed * velocity->rim_speed >= sleep_speed_squared)
        still = core_spins_for_ever(world, body);
    CoreRestingState *resting = &world->resting_states.at[body];
    resting->still_ticks = still ? resting->still_ticks + world->tick_multiple : 0;
    CoreIsland *island = &solver->islands.at[solver->bodies.at[solver_body].island];
    if (resting->still_ticks < island->still_ticks)
        island->still_ticks = resting->still_ticks;
    double tolerance = core_balance_tolerance(world, solver->islands.at[island->group].residual,
                                              world->scales.tick / CORE_SUB_STEPS);
    island->unbalanced |= core_speed_bound(world->tick_accelerations.at[body],
                                           world->paths.at[body].radius) > tolerance;
}

/* Puts a body that has its new path back on the tick list. */
static inline void relist(CaromWorld *world, uint32_t body, bool may_collide)
{
    world->ticked.at[world->ticked.count] = body;
    world->ticked.count += (world->paths.at[body].flags & CORE_TICKED) != 0;
    world->solver.due.at[world->solver.due.count++] = (CoreDue){body, may_collide};
}

static void solve_islands(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    for (uint32_t index = 0; index < solver->islands.count; index++)
        if (solver->islands.at[index].group == index && solver->islands.at[index].body_count)
            core_solve(world, &solver->islands.at[index]);
    for (uint32_t solver_body = 1; solver_body < solver->bodies.count; solver_body++) {
        if (solver->bodies.at[solver_body].island)
            constrain(world, solver_body);
        else
            core_unconstrain(world, solver->bodies.at[solver_body].body);
    }
    bool any_sleep = false;
    for (uint32_t index = 1; index < solver->bodies.count; index++) {
        const CoreSolverBody *solver_body = &solver->bodies.at[index];
        const CoreIsland *island = &solver->islands.at[solver_body->island];
        if (island->grounded && !island->unbalanced && island->still_ticks >= CORE_SLEEP_TICKS) {
            core_sleep(world, solver_body->body);
            any_sleep = true;
        }
        relist(world, solver_body->body, solver_body->may_collide);
    }
    if (any_sleep)
        core_contacts_unlist_sleeping(world);
}

static void solve_pile(CaromWorld *world)
{
    core_pile_solve(world);
    for (size_t i = 0; i < world->pile.members.count; i++) {
        uint32_t body = world->pile.members.at[i];
        bool may_collide = false;
        if (world->bodies.at[body].first_contact || body == world->grabbed)
            may_collide = core_pile_constrain(world, body);
        else
            core_unconstrain(world, body);
        relist(world, body, may_collide);
    }
    core_pile_wake_unbalanced(world);
}

static void set_length(CaromWorld *world, uint32_t multiple)
{
    world->solver.last_length = core_tick_length(world);
    world->solver.sub_steps = (int)(world->tick_multiple + multiple) * CORE_SUB_STEPS / 2;
    world->tick_multiple = multiple;
}

bool core_tick(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    if (!core_pile_assign(world) || !reserve_scratch(world))
        return false;
    uint32_t last_multiple = world->tick_multiple, multiple = core_pile_tick_multiple(world);
    if (!core_neighbours_reserve(world, CORE_WORLD_LIST, world->ticked.count))
        return false;
    set_length(world, multiple);
    load_bodies(world);
    update_contacts(world);
    size_t rows = core_islands_find(world);
    if (!CORE_RESERVE(solver->rows, rows)) {
        world->tick_multiple = last_multiple;
        return false;
    }
    world->work += (world->ticked.count + world->awake_contacts.count) / ITEMS_PER_WORK;
    if (!world->own_tick_count)
        world->last_lock_id = 0;
    world->ticked.count = 0;
    world->next_tick = world->earliest_tick = core_later(world->now, core_tick_length(world));
    solve_islands(world);
    if (world->pile.members.count)
        solve_pile(world);
    world->tick_count++;
    world->correction_count = 0;
    if (!world->ticked.count) {
        world->next_tick = CORE_NEVER;
        world->tick_multiple = 1;
    }
    core_predict_after_tick(world);
    return true;
}
