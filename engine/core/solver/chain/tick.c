/* With no contacts, the rigid solver's sub-steps add up to one step of SHAKE, from the middle of
 * the last tick to the middle of this. Nothing is written to the world until that is known to
 * stand. */
#include "solver/chain/tick.h"

#include "mechanism/chain.h"
#include "mechanism/order.h"
#include "predict/chain.h"
#include "solver/resting.h"
#include "solver/rigid/energy.h"
#include "solver/rigid/joint-drift.h"
#include "solver/rigid/tick-length.h"
#include "solver/tuning.h"
#include "state/joint.h"
#include "state/own-tick.h"
#include "state/path.h"

/* A step closes errors of up to so many tolerances. Larger ones would carry momentum. */
#define MAX_CLOSED_ERROR 8.0

typedef struct {
    CaromWorld *world;
    const CoreMechanism *mechanism;
    CoreLink *links;
    uint32_t count;
    CoreLink *first, *end; /* The links that are not the ground. */
    double smallest;       /* Body size. */
    double coordinates;    /* The largest, for their rounding. */
    double squared_errors;
    double last_length, length, end_time;
    double step;    /* From the middle of one tick to that of the next. */
    double drag;    /* The speed that drag takes in half a step, as a share. */
    double slowing; /* The share of its speed that it loses for having gained energy. */
    double power;   /* The share of its speed that the hinges seem to add in a step. */
    int kept_level;
    CoreLevels levels;
} Chain;

static bool is_plain(const CoreJoint *hinge)
{
    return !isfinite(hinge->def.min) && !isfinite(hinge->def.max) && hinge->def.motor_strength == 0;
}

/* Whether it has followed the path of its last tick to the end, and touches nothing. */
static bool swings_freely(const Chain *chain, uint32_t body)
{
    const CaromWorld *world = chain->world;
    const CoreRigidState *state = &world->rigid_states.at[body];
    return (world->paths.at[body].flags & (CORE_CONSTRAINED | CORE_ASLEEP)) == CORE_CONSTRAINED &&
           !state->struck && state->tick_end == world->now &&
           state->tick_length == chain->last_length && !world->bodies.at[body].first_contact &&
           !world->resting_states.at[body].lock_id && body != world->grabbed &&
           !core_has_applied_force(world, body);
}

static bool load_bodies(Chain *chain)
{
    const CaromWorld *world = chain->world;
    const uint32_t *bodies = &world->mechanism_bodies.at[chain->mechanism->first_body];
    double still_time = CORE_NEVER, smallest = CORE_NEVER, coordinates = 0;
    int kept_level = 0;
    for (CoreLink *link = chain->first; link < chain->end; link++) {
        uint32_t body = link->body = *bodies++;
        const CorePath *path = &world->paths.at[body];
        const CoreBody *record = &world->bodies.at[body];
        const CoreRigidState *state = &world->rigid_states.at[body];
        if (!swings_freely(chain, body))
            return false;
        double elapsed = world->now - path->time;
        link->position = core_xy(path->position) + core_xy(path->velocity) * elapsed;
        link->angle = record->angle + record->spin * elapsed;
        link->velocity =
            core_xy(path->velocity) - core_xy(world->resting_states.at[body].velocity_bias);
        link->spin = record->spin - state->spin_bias;
        link->inverse_mass =
            (CoreInverseMass){record->inverse_mass, world->shapes.at[body].inverse_inertia};
        still_time = core_min(still_time, state->still_time);
        smallest = core_min(smallest, world->shapes.at[body].size);
        coordinates = core_max(coordinates,
                               core_manhattan(path->position) + path->radius * fabs(link->angle));
        kept_level = state->kept_level > kept_level ? state->kept_level : kept_level;
    }
    for (CoreLink *link = chain->first; link < chain->end; link++)
        link->rotation = core_rotation(link->angle);
    chain->smallest = smallest;
    chain->coordinates = coordinates;
    chain->kept_level = kept_level;
    return still_time < (CORE_SLEEP_TICKS - 1) * world->scales.tick;
}

static void set_arm(CoreLink *link, int end, const CoreJoint *hinge)
{
    CoreXY anchor = core_xy(hinge->anchors[hinge->bodies[0] != link->body]);
    link->arms[end] = anchor * link->rotation.cos + core_xy_perp(anchor) * link->rotation.sin;
    link->levers[end] = core_xy_perp(link->arms[end]);
}

static bool load_hinges(Chain *chain)
{
    const CaromWorld *world = chain->world;
    const uint32_t *joints = &world->mechanism_joints.at[chain->mechanism->first_joint];
    CoreLink *last = chain->links + chain->count - 1;
    double play = CORE_JOINT_PLAY * chain->smallest;
    CoreXY squares = {0, 0};
    for (CoreLink *link = chain->links + 1; link <= last; link++) {
        link->hinge = &world->joints.at[*joints++];
        if (!is_plain(link->hinge))
            return false;
        set_arm(link - 1, 1, link->hinge);
        set_arm(link, 0, link->hinge);
        CoreXY error = (link->position - link[-1].position) + (link->arms[0] - link[-1].arms[1]);
        if (chain->mechanism->has_play)
            error -= (CoreXY){core_clamp(error[0], -play, play), core_clamp(error[1], -play, play)};
        link->error = error;
        squares += error * error;
    }
    chain->squared_errors = core_xy_sum(squares);
    return true;
}

static bool load(Chain *chain)
{
    const CaromWorld *world = chain->world;
    const CoreMechanism *mechanism = chain->mechanism;
    const CoreJoint *first = &world->joints.at[world->mechanism_joints.at[mechanism->first_joint]];
    chain->links = world->system.links.at;
    chain->count = mechanism->joint_count + 1;
    chain->first = chain->links + !first->bodies[1];
    chain->end = chain->first + mechanism->body_count;
    chain->links[0] = chain->links[chain->count - 1] = (CoreLink){.rotation = CORE_NO_ROTATION};
    return load_bodies(chain) && load_hinges(chain);
}

/* A wheel on its axle may spin at any rate. */
static bool has_arm(const CoreLink *link)
{
    return core_xy_sum(link->arms[0] * link->arms[0] + link->arms[1] * link->arms[1]) > 0;
}

static void choose_length(Chain *chain)
{
    const CaromWorld *world = chain->world;
    double fastest = 0;
    for (const CoreLink *link = chain->first; link < chain->end; link++) {
        double gain =
            world->rigid_states.at[link->body].acceleration.angular * chain->last_length / 2;
        if (has_arm(link))
            fastest = core_max(fastest, fabs(link->spin + gain));
    }
    int motion = core_level_for(
        world, core_length_for_turning(chain->mechanism->body_count, false, fastest));
    chain->levels = (CoreLevels){.level = motion > chain->kept_level ? motion : chain->kept_level,
                                 .motion = motion};
    chain->end_time = core_next_tick_at_level(world, chain->levels.level);
    chain->length = chain->end_time - world->now;
    chain->step = (chain->last_length + chain->length) / 2;
    chain->drag = world->scales.drag * chain->step / 2;
}

static bool solve(const Chain *chain)
{
    const CaromWorld *world = chain->world;
    double speed =
        core_speed_tolerance(world, chain->levels.level, chain->smallest) / CORE_JOINT_ACCURACY;
    /* The step's own error grows with the cube of the turn that it is allowed. */
    double laxity = core_laxity(chain->mechanism->body_count, false);
    speed *= laxity * laxity * laxity;
    double tolerance = core_max(speed * chain->length, CORE_JOINT_ROUNDING * chain->coordinates);
    double closed = MAX_CLOSED_ERROR * tolerance;
    if (!(chain->squared_errors <= closed * closed * chain->count))
        return false;
    double time = chain->length / (1 + chain->drag), kept = time * (1 - chain->drag);
    CoreXY fall = core_xy(world->settings.gravity) * (chain->step * time);
    for (CoreLink *link = chain->first; link < chain->end; link++) {
        link->shift = link->velocity * kept + fall;
        link->turn = link->spin * kept;
    }
    core_chain_factor(chain->links, chain->count);
    return core_chain_shake(chain->links, chain->count, tolerance);
}

/* What turns a link's `impulse` into the force of its hinge. */
static double force_unit(const Chain *chain)
{
    return (1 + chain->drag) / (chain->length * chain->step);
}

static double torque_bound(CoreXY impulse, CoreXY arm)
{
    return sqrt(core_xy_dot(impulse, impulse) * core_xy_dot(arm, arm));
}

/* Whether the tick was short enough, and no hinge breaks. Updates the levels. */
static bool hinges_hold(Chain *chain)
{
    double unit = force_unit(chain), fastest = 0, stiffest = 0;
    for (const CoreLink *link = chain->links + 1; link < chain->links + chain->count; link++) {
        CoreXY force = link->impulse * unit;
        if (core_xy_dot(force, force) > link->hinge->def.break_force * link->hinge->def.break_force)
            return false;
    }
    for (const CoreLink *link = chain->first; link < chain->end; link++) {
        double torque = torque_bound(link->impulse, link->arms[0]);
        if (link + 1 < chain->links + chain->count)
            torque += torque_bound(link[1].impulse, link->arms[1]);
        stiffest = core_max(stiffest, torque * link->inverse_mass.angular);
        if (has_arm(link))
            fastest = core_max(fastest, fabs(link->turn));
    }
    double for_tension = 1 / sqrt(2 * stiffest * unit);
    double for_turning =
        core_length_for_turning(chain->mechanism->body_count, false, fastest / chain->length);
    chain->levels = core_levels_needed(chain->world, chain->levels, for_turning, for_tension);
    return chain->length <= CORE_MAX_OVERSHOOT * core_min(for_turning, for_tension) &&
           fastest <= CORE_MAX_LINK_TURN && chain->levels.tension <= CORE_STRAIN_LEVEL;
}

/* As core_rigid_limit_energy, to which it leaves a chain that must also keep its momentum. */
static bool limit_energy(Chain *chain)
{
    CoreXY fall = core_xy(chain->world->settings.gravity) * chain->step;
    CoreXY twice_after = {0, 0}, twice_allowed = {0, 0}, work = {0, 0};
    double rate = 1 / chain->length;
    for (const CoreLink *link = chain->first; link < chain->end; link++) {
        double mass = chain->world->shapes.at[link->body].mass, spin = link->turn * rate;
        double inertia = link->inverse_mass.angular > 0 ? 1 / link->inverse_mass.angular : 0;
        CoreXY before = link->velocity, after = link->shift * rate;
        CoreXY twice_work = fall * (before + after + (fall + before - after) / CORE_SUB_STEPS);
        twice_after += after * after * mass + (CoreXY){spin * spin * inertia, 0};
        twice_allowed +=
            (before * before + twice_work) * mass + (CoreXY){link->spin * link->spin * inertia, 0};
        work += (after - before - fall) * after * mass +
                (CoreXY){(spin - link->spin) * spin * inertia, 0};
    }
    double after = core_xy_sum(twice_after), allowed = core_xy_sum(twice_allowed);
    bool gains = after > (1 + CORE_TOLERATED_GAIN) * allowed && allowed > 0;
    chain->slowing = gains ? 1 - sqrt(allowed / after) : 0;
    chain->power = after > 0 ? core_max(core_xy_sum(work), 0) / after : 0;
    return !gains || chain->mechanism->grounded;
}

static void store_bodies(const Chain *chain)
{
    CaromWorld *world = chain->world;
    double rate = 1 / chain->length, per_step = (1 - chain->slowing) / chain->step;
    /* Hinges do no work. The last step lags half a tick, so its acceleration seems to. */
    double workless = 1 - chain->power;
    double sleep_speed = CORE_SLEEP_SPEED * sqrt(world->scales.gravity * chain->smallest);
    int kept_level = core_level_to_keep(chain->levels, chain->kept_level);
    for (const CoreLink *link = chain->first; link < chain->end; link++) {
        CorePath *path = &world->paths.at[link->body];
        CoreBody *record = &world->bodies.at[link->body];
        CoreRigidState *state = &world->rigid_states.at[link->body];
        CoreXY velocity = link->shift * rate;
        path->position = core_xy_vec(link->position);
        path->velocity = core_xy_vec(velocity);
        path->time = world->now;
        path->flags |= CORE_UNDISTURBED;
        record->angle = state->cached_angle = link->angle;
        record->spin = link->turn * rate;
        world->resting_states.at[link->body] =
            (CoreRestingState){.velocity_bias = core_xy_vec(velocity * chain->slowing)};
        state->cached_rotation = link->rotation;
        state->solved_epoch = ++path->epoch;
        state->acceleration =
            (CoreTwist){core_xy_vec((velocity * workless - link->velocity) * per_step),
                        (record->spin * workless - link->spin) * per_step};
        state->spin_bias = record->spin * chain->slowing;
        state->effort = 0;
        state->next_tick = state->tick_end = chain->end_time;
        state->tick_length = chain->length;
        state->level = chain->levels.level;
        state->kept_level = kept_level;
        state->finest_level = 0;
        state->in_large_island = false;
        bool still = core_xy_dot(velocity, velocity) < sleep_speed * sleep_speed &&
                     (fabs(record->spin) * path->radius < sleep_speed ||
                      core_spins_for_ever(world, link->body));
        state->still_time = still ? state->still_time + chain->length : 0;
    }
}

static void store_forces(const Chain *chain)
{
    double unit = force_unit(chain);
    for (const CoreLink *link = chain->links + 1; link < chain->links + chain->count; link++) {
        link->hinge->force =
            core_xy_vec(link->impulse * (link->hinge->bodies[0] == link->body ? unit : -unit));
        link->hinge->torque = 0;
    }
}

static bool suits(const CaromWorld *world, const CoreMechanism *mechanism)
{
    return mechanism->is_chain && mechanism->body_count > CORE_MAX_PENDULUM_BODIES &&
           !mechanism->strain_ticks && world->scales.table_deceleration == 0 &&
           !world->attraction.count && world->use_chain_solver;
}

CoreChainResult core_chain_tick(CaromWorld *world, uint32_t body)
{
    if (!core_mechanisms_update(world))
        return CORE_CHAIN_NO_MEMORY;
    const CoreRigidState *state = &world->rigid_states.at[body];
    if (!state->mechanism || !suits(world, &world->mechanisms.at[state->mechanism]))
        return CORE_CHAIN_DECLINED;
    const CoreMechanism *mechanism = &world->mechanisms.at[state->mechanism];
    if (!CORE_RESERVE(world->system.links, mechanism->joint_count + 1))
        return CORE_CHAIN_NO_MEMORY;
    Chain chain = {.world = world, .mechanism = mechanism, .last_length = state->tick_length};
    if (!load(&chain))
        return CORE_CHAIN_DECLINED;
    choose_length(&chain);
    if (!solve(&chain) || !hinges_hold(&chain) || !limit_energy(&chain))
        return CORE_CHAIN_DECLINED;
    store_bodies(&chain);
    store_forces(&chain);
    core_predict_chain(world, mechanism);
    return CORE_CHAIN_TICKED;
}
