/* The pile solver's part of a tick: the same steps as the disc solver takes for a large
 * island. */
#include "base/simd.h"
#include "solver/grab-force.h"
#include "solver/pile/pile.h"
#include "solver/pile/sweep.h"
#include "solver/resting.h"
#include "solver/seams.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/pile-rows.h"

/* A body is still while it drifts less than the sleep speed covers in this many ticks. Drift is a
 * better test than speed, because a deep pile jitters long after it has settled. */
#define MAX_DRIFT_TICKS 80.0
/* Even so, it must be slower than this many times the sleep speed. */
#define MAX_JITTER 4.0

enum {
    /* For each sub-step, and half as many in a tick of twice the length. */
    MIN_SWEEPS = 2,
    MAX_POSITION_SWEEPS = 128,
    /* Events correct what the sweeps leave unsolved. For each path that they corrected since the
     * last tick, this one sweeps so many more rows, for velocities and for positions: about
     * their cost. With less, a heap of very uneven discs may stay in a state of many events. */
    ROWS_PER_CORRECTION = 160,
    POSITION_ROWS_PER_CORRECTION = 150,
    /* Blocks swept for the cost of an impact. */
    BLOCKS_PER_WORK = 32,
};

/* A sleeper that loses a contact goes on `worklist`: it can wake only once this tick is solved. */
static void drop(CaromWorld *world, uint32_t index)
{
    uint32_t other = core_partner_body(world->contacts.at[index].partner);
    if (world->paths.at[other].flags & CORE_ASLEEP)
        world->pile.worklist.at[world->pile.worklist.count++] = other;
    core_contact_drop(world, index);
}

/* Hands a shock that is about to cross an open contact back to exact events. */
static void release_shocks(CaromWorld *world, uint32_t body)
{
    for (uint32_t index = world->bodies.at[body].first_contact, next; index; index = next) {
        CoreContact *contact = &world->contacts.at[index];
        next = core_contact_next(contact, body);
        uint32_t other = core_partner_body(contact->partner), lane = core_pile_lane(contact);
        const CorePileRows *rows = &world->pile.rows.at[core_pile_block(contact)];
        CaromVec velocity =
            vec_sub(world->paths.at[contact->body].velocity, world->paths.at[other].velocity);
        double closing = -vec_dot(velocity, vec(rows->normal_x[lane], rows->normal_y[lane]));
        if (world->pile.details.at[core_pile_block(contact)].gap[lane] > 0 &&
            core_contact_is_shock(world, contact, closing - contact->curvature_speed))
            drop(world, index);
    }
}

void core_pile_load_body(CaromWorld *world, uint32_t body)
{
    CorePile *pile = &world->pile;
    const CorePath *path = &world->paths.at[body];
    uint32_t index = core_lane_index(body);
    pile->positions.at[index] = core_split_position(path->position.x, path->position.y);
    pile->velocities.at[index] = pile->free_velocities.at[index] =
        (CoreQuad){(float)path->velocity.x, (float)path->velocity.y,
                   (float)(world->bodies.at[body].spin * path->radius), 0};
    pile->members.at[pile->members.count++] = body;
    if (~path->flags & (CORE_CONSTRAINED | CORE_UNDISTURBED))
        pile->disturbed.at[pile->disturbed.count++] = body;
}

static void measure_scalar_lane(CaromWorld *world, uint32_t block, uint32_t lane)
{
    CorePileRows *rows = &world->pile.rows.at[block];
    CorePileDetails *details = &world->pile.details.at[block];
    CoreContact *contact = &world->contacts.at[details->contacts[lane]];
    if (contact->partner & CORE_FIXED) {
        if (!core_contact_cross_seam(world, contact)) {
            core_contact_drop(world, details->contacts[lane]);
            return;
        }
        rows->friction[lane] = (float)contact->friction;
    }
    CaromVec normal = core_contact_measure(world, contact);
    if (vec_dot(normal, vec(rows->normal_x[lane], rows->normal_y[lane])) < CORE_SAME_FACE)
        rows->normal_impulse[lane] = rows->friction_impulse[lane] = rows->position_impulse[lane] =
            0;
    rows->normal_x[lane] = (float)normal.x;
    rows->normal_y[lane] = (float)normal.y;
    details->size[lane] = (float)contact->size;
    details->gap[lane] = (float)contact->gap;
    details->curvature_speed[lane] = (float)contact->curvature_speed;
    if (contact->gap <= CORE_PILE_BREAK_GAP * contact->size)
        core_contact_set_depth_limit(world, contact);
    world->pile.bodies.at[contact->body].may_collide |= contact->concave;
}

static void update_rows(CaromWorld *world, const CorePileSweeps *kernels)
{
    CorePile *pile = &world->pile;
    for (size_t block = 0; block < pile->rows.count; block++)
        for (uint32_t lanes = pile->details.at[block].scalar_lanes; lanes; lanes &= lanes - 1)
            measure_scalar_lane(world, block, __builtin_ctz(lanes));
    kernels->update_rows(pile, (float)(1 / core_tick_length(world)),
                         (float)(1 / world->scales.tick));
    /* The worklist is read and refilled in place: writing never overtakes reading. */
    size_t over = pile->worklist.count;
    pile->worklist.count = 0;
    for (size_t i = 0; i < over; i++)
        drop(world, pile->worklist.at[i]);
    for (size_t i = 0; i < pile->disturbed.count; i++)
        release_shocks(world, pile->disturbed.at[i]);
}

/* Adds a sub-step of acceleration, and the last sub-step's impulses again as a warm start. */
static void accelerate(CaromWorld *world, double step)
{
    CorePile *pile = &world->pile;
    double loss = world->scales.drag * step / 2;
    float kept = (float)((1 - loss) / (1 + loss));
    CaromVec fall = vec_scale(world->settings.gravity, step / (1 + loss));
    const CoreQuad factor = {kept, kept, 1, 0}, gain = {(float)fall.x, (float)fall.y, 0, 0};
    CoreQuad *velocities = &pile->velocities.at[CORE_GROUNDS];
    CoreQuad *free_velocities = &pile->free_velocities.at[CORE_GROUNDS];
    const uint32_t *members = pile->members.at;
    uint32_t grabbed = world->grabbed;
    for (size_t i = 0, count = pile->members.count; i < count; i++) {
        uint32_t body = members[i];
        CoreQuad velocity = velocities[body], start = velocity * factor + gain;
        if (body == grabbed) {
            CaromVec pulled = core_grab_pull(world, vec(velocity[0], velocity[1]), step);
            start = (CoreQuad){(float)pulled.x, (float)pulled.y, velocity[2], 0};
        }
        velocities[body] = start + (velocity - free_velocities[body]);
        free_velocities[body] = start;
    }
}

/* Leapfrog: a body that was free gets only half of this tick's acceleration. */
static void halve_first_acceleration(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    for (size_t i = 0; i < pile->disturbed.count; i++) {
        uint32_t body = pile->disturbed.at[i], index = core_lane_index(body);
        if (world->paths.at[body].flags & CORE_CONSTRAINED)
            continue;
        CaromVec half =
            vec_scale(core_mean_acceleration(world, body, world->paths.at[body].velocity),
                      world->solver.last_length / 2);
        pile->velocities.at[index] -= (CoreQuad){(float)half.x, (float)half.y, 0, 0};
        pile->free_velocities.at[index] = pile->velocities.at[index];
    }
}

/* In all the sub-steps together. */
static int count_sweeps(const CaromWorld *world)
{
    double rows = core_max(world->pile.row_count, CORE_FLOAT_LANES);
    double least = core_max(CORE_ROW_BUDGET / rows, (double)MIN_SWEEPS / world->tick_multiple);
    return (int)core_min((least + core_pile_sweeps_for_jitter(&world->pile)) *
                                 world->solver.sub_steps +
                             ROWS_PER_CORRECTION * (double)world->correction_count / rows,
                         CORE_MAX_PILE_SWEEPS * world->solver.sub_steps);
}

static int count_position_sweeps(const CaromWorld *world)
{
    double rows = core_max(world->pile.row_count, CORE_FLOAT_LANES);
    return (int)core_min(core_max(CORE_POSITION_ROW_BUDGET / rows, CORE_MIN_POSITION_SWEEPS) +
                             POSITION_ROWS_PER_CORRECTION * (double)world->correction_count / rows,
                         MAX_POSITION_SWEEPS);
}

/* Returns how many sweeps it took. */
static int solve_velocities(CaromWorld *world, const CorePileSweeps *kernels, double tolerance)
{
    int sub_steps = world->solver.sub_steps, allowed = count_sweeps(world), taken = 0;
    float resistance = (float)world->settings.rolling_resistance;
    halve_first_acceleration(world);
    for (int sub_step = 0; sub_step < sub_steps; sub_step++) {
        accelerate(world, world->scales.tick / CORE_SUB_STEPS);
        if (sub_step == 0)
            kernels->warm_start(&world->pile, resistance > 0);
        for (int left = (allowed + sub_step) / sub_steps; left > 0; left--) {
            taken++;
            if (kernels->sweep(&world->pile, resistance) <= tolerance)
                break;
        }
    }
    return taken;
}

/* Returns how many sweeps it took. */
static int solve_positions(CaromWorld *world, const CorePileSweeps *kernels, double tolerance)
{
    CorePile *pile = &world->pile;
    for (size_t i = 0; i < pile->members.count; i++) {
        uint32_t index = core_lane_index(pile->members.at[i]);
        pile->path_velocities.at[index] =
            (CoreFloatPair){pile->velocities.at[index][0], pile->velocities.at[index][1]};
    }
    kernels->warm_start_positions(pile);
    int allowed = count_position_sweeps(world), taken = 1;
    while (kernels->sweep_positions(pile) > tolerance && taken < allowed)
        taken++;
    return taken;
}

void core_pile_solve(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    const CorePileSweeps *kernels = CORE_SIMD_DISPATCH(world, core_pile_sweeps);
    update_rows(world, kernels);
    core_pile_watch_motion(world);
    double tolerance = core_sweep_tolerance(world->scales.gravity * world->scales.tick);
    int sweeps = solve_velocities(world, kernels, tolerance);
    int position_sweeps = solve_positions(world, kernels, tolerance);
    kernels->flag_collisions(pile, (float)core_tick_length(world));
    world->work += pile->rows.count * (sweeps + position_sweeps) / BLOCKS_PER_WORK;
}

static void count_still_ticks(CaromWorld *world, uint32_t body, CoreQuad motion)
{
    float *drift = world->pile.bodies.at[body].drift;
    CoreQuad moved =
        (CoreQuad){drift[0], drift[1], drift[2], 0} + motion * (float)world->tick_multiple;
    CoreQuad speed = motion * motion, reach = moved * moved;
    float sleep_speed_squared = (float)(world->scales.sleep_speed * world->scales.sleep_speed);
    float fastest = (float)(MAX_JITTER * MAX_JITTER) * sleep_speed_squared;
    float farthest = (float)(MAX_DRIFT_TICKS * MAX_DRIFT_TICKS) * sleep_speed_squared;
    bool still = (speed[0] + speed[1] < fastest) & (reach[0] + reach[1] < farthest) &
                 (body != world->grabbed);
    if (still & ((speed[2] >= fastest) | (reach[2] >= farthest))) {
        still = core_spins_for_ever(world, body);
        moved[2] = 0;
    }
    moved *= (float)still;
    for (int axis = 0; axis < 3; axis++)
        drift[axis] = moved[axis];
    world->resting_states.at[body].still_ticks =
        (world->resting_states.at[body].still_ticks + world->tick_multiple) * still;
}

/* That of the last sub-step. */
static void store_acceleration(CaromWorld *world, uint32_t body)
{
    uint32_t index = core_lane_index(body);
    CoreQuad velocity = world->pile.velocities.at[index];
    CoreQuad pushed = (velocity - world->pile.free_velocities.at[index]) *
                      (float)(CORE_SUB_STEPS / world->scales.tick);
    CaromVec free =
        vec_add_scaled(world->settings.gravity, vec(velocity[0], velocity[1]), -world->scales.drag);
    core_store_acceleration(world, body, vec_add(free, vec(pushed[0], pushed[1])), pushed[2]);
}

bool core_pile_constrain(CaromWorld *world, uint32_t body)
{
    CorePile *pile = &world->pile;
    CoreQuad velocity = pile->velocities.at[core_lane_index(body)];
    CoreFloatPair along = pile->path_velocities.at[core_lane_index(body)];
    core_constrain(world, body, vec(along.x, along.y), vec(velocity[0], velocity[1]), velocity[2]);
    store_acceleration(world, body);
    count_still_ticks(world, body, (CoreQuad){along.x, along.y, velocity[2], 0});
    bool may_collide = pile->bodies.at[body].may_collide;
    pile->bodies.at[body].may_collide = false;
    return may_collide;
}
