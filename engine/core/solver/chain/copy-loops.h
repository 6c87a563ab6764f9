/* Copies a chain from the world into its lane, and its result back. */
#ifndef CORE_SOLVER_CHAIN_COPY_LOOPS_H
#define CORE_SOLVER_CHAIN_COPY_LOOPS_H

#include "base/constants.h"
#include "base/xy.h"
#include "predict/chain.h"
#include "solver/chain/link.h"
#include "solver/resting.h"
#include "state/own-tick.h"

LANES_FUNCTION void put_vec(Vecs *vecs, int lane, CaromVec value)
{
    LANE(vecs->x, lane) = value.x;
    LANE(vecs->y, lane) = value.y;
}

LANES_FUNCTION CaromVec get_vec(const Vecs *vecs, int lane)
{
    return vec(LANE(vecs->x, lane), LANE(vecs->y, lane));
}

/* The first link that is not the ground. */
LANES_FUNCTION Link *first_body_of(const Group *group, const CoreMechanism *mechanism)
{
    const CaromWorld *world = group->world;
    return group->links +
           !world->joints.at[world->mechanism_joints.at[mechanism->first_joint]].bodies[1];
}

/* Whether it has followed the path of its last tick to the end, and touches nothing. */
LANES_FUNCTION bool swings_freely(const CaromWorld *world, uint32_t body, double last_length)
{
    const CoreRigidState *state = &world->rigid_states.at[body];
    return (world->paths.at[body].flags & (CORE_CONSTRAINED | CORE_ASLEEP)) == CORE_CONSTRAINED &&
           !state->struck && state->tick_end == world->now && state->tick_length == last_length &&
           !world->bodies.at[body].first_contact && !world->resting_states.at[body].lock_id &&
           body != world->grabbed && !core_has_applied_force(world, body);
}

LANES_FUNCTION void load_ground(Link *link, int lane)
{
    put_vec(&link->position, lane, vec(0, 0));
    put_vec(&link->velocity, lane, vec(0, 0));
    put_vec(&link->arms[0], lane, vec(0, 0));
    put_vec(&link->arms[1], lane, vec(0, 0));
    LANE(link->angle, lane) = LANE(link->spin, lane) = LANE(link->angular_acceleration, lane) = 0;
    LANE(link->inverse_mass, lane) = LANE(link->inverse_inertia, lane) = 0;
    LANE(link->mass, lane) = LANE(link->radius, lane) = 0;
}

LANES_FUNCTION bool load_bodies(const Group *group, CoreChain *chain, int lane)
{
    const CaromWorld *world = group->world;
    const uint32_t *bodies = &world->mechanism_bodies.at[chain->mechanism->first_body];
    double still_time = CORE_NEVER, smallest = CORE_NEVER;
    double last_length = world->rigid_states.at[*bodies].tick_length;
    int kept_level = CORE_DOUBLE_LEVEL;
    Link *link = first_body_of(group, chain->mechanism);
    for (const uint32_t *end = bodies + chain->mechanism->body_count; bodies < end;
         bodies++, link++) {
        uint32_t body = *bodies;
        const CorePath *path = &world->paths.at[body];
        const CoreBody *record = &world->bodies.at[body];
        const CoreShape *shape = &world->shapes.at[body];
        const CoreRigidState *state = &world->rigid_states.at[body];
        if (!swings_freely(world, body, last_length))
            return false;
        double elapsed = world->now - path->time;
        put_vec(&link->position, lane, vec_add_scaled(path->position, path->velocity, elapsed));
        put_vec(&link->velocity, lane,
                vec_sub(path->velocity, world->resting_states.at[body].velocity_bias));
        LANE(link->angle, lane) = record->angle + record->spin * elapsed;
        LANE(link->spin, lane) = record->spin - state->spin_bias;
        LANE(link->angular_acceleration, lane) = state->acceleration.angular;
        LANE(link->inverse_mass, lane) = record->inverse_mass;
        LANE(link->inverse_inertia, lane) = shape->inverse_inertia;
        LANE(link->mass, lane) = shape->mass;
        LANE(link->radius, lane) = path->radius;
        still_time = core_min(still_time, state->still_time);
        smallest = core_min(smallest, shape->size);
        kept_level = state->kept_level > kept_level ? state->kept_level : kept_level;
    }
    chain->last_length = last_length;
    chain->smallest = smallest;
    chain->kept_level = kept_level;
    return still_time < (CORE_SLEEP_TICKS - 1) * world->scales.tick;
}

/* Which of a hinge's bodies is the later link: 0 or 1. `later` counts from the first body. */
LANES_FUNCTION int side_of_later(const CaromWorld *world, const CoreMechanism *mechanism,
                                 const CoreJoint *hinge, ptrdiff_t later)
{
    return later == mechanism->body_count ||
           hinge->bodies[0] != world->mechanism_bodies.at[mechanism->first_body + later];
}

LANES_FUNCTION bool load_hinges(const Group *group, const CoreMechanism *mechanism, int lane)
{
    const CaromWorld *world = group->world;
    const uint32_t *joints = &world->mechanism_joints.at[mechanism->first_joint];
    const Link *first = first_body_of(group, mechanism);
    for (Link *link = group->links + 1; link < group->end; link++) {
        const CoreJoint *hinge = &world->joints.at[*joints++];
        if (isfinite(hinge->def.min) || isfinite(hinge->def.max) || hinge->def.motor_strength != 0)
            return false;
        int side = side_of_later(world, mechanism, hinge, link - first);
        put_vec(&link[-1].arms[1], lane, hinge->anchors[!side]);
        put_vec(&link->arms[0], lane, hinge->anchors[side]);
        LANE(link->break_force, lane) = hinge->def.break_force;
    }
    return true;
}

/* Adds a chain to the group, unless it needs the rigid solver. */
LANES_FUNCTION void load(Group *group, const CoreMechanism *mechanism)
{
    int lane = group->count;
    group->end = group->links + mechanism->joint_count + 1;
    group->chains[lane].mechanism = mechanism;
    load_ground(group->links, lane);
    load_ground(group->end - 1, lane);
    group->count +=
        load_bodies(group, &group->chains[lane], lane) && load_hinges(group, mechanism, lane);
}

LANES_FUNCTION void store_bodies(const Group *group, int lane)
{
    CaromWorld *world = group->world;
    const CoreChain chain = group->chains[lane];
    double now = world->now, rate = 1 / chain.length, per_step = (1 - chain.slowing) / chain.step;
    /* Hinges do no work. The last step lags half a tick, so its acceleration seems to. */
    double kept_share = 1 - chain.power;
    double sleep_speed = CORE_SLEEP_SPEED * sqrt(world->scales.gravity * chain.smallest);
    int kept_level = core_level_to_keep(chain.levels, chain.kept_level);
    const uint32_t *bodies = &world->mechanism_bodies.at[chain.mechanism->first_body];
    const Link *link = first_body_of(group, chain.mechanism);
    for (const uint32_t *end = bodies + chain.mechanism->body_count; bodies < end;
         bodies++, link++) {
        uint32_t body = *bodies;
        CorePath *path = &world->paths.at[body];
        CoreBody *record = &world->bodies.at[body];
        CoreRigidState *state = &world->rigid_states.at[body];
        CoreXY velocity = core_xy(get_vec(&link->shift, lane)) * rate;
        double spin = LANE(link->turn, lane) * rate;
        path->position = get_vec(&link->position, lane);
        path->velocity = core_xy_vec(velocity);
        path->time = now;
        path->flags |= CORE_UNDISTURBED | CORE_PREDICTION_DUE;
        record->angle = state->cached_angle = LANE(link->angle, lane);
        record->spin = spin;
        world->resting_states.at[body] =
            (CoreRestingState){.velocity_bias = core_xy_vec(velocity * chain.slowing)};
        state->cached_rotation =
            (CoreRotation){LANE(link->rotation.x, lane), LANE(link->rotation.y, lane)};
        state->solved_epoch = ++path->epoch;
        state->acceleration = (CoreTwist){
            core_xy_vec((velocity * kept_share - core_xy(get_vec(&link->velocity, lane))) *
                        per_step),
            (spin * kept_share - LANE(link->spin, lane)) * per_step};
        state->spin_bias = spin * chain.slowing;
        state->effort = 0;
        state->next_tick = state->tick_end = chain.end_time;
        state->tick_length = chain.length;
        state->level = chain.levels.level;
        state->kept_level = kept_level;
        state->finest_level = 0;
        state->in_large_island = false;
        bool still = core_xy_dot(velocity, velocity) < sleep_speed * sleep_speed &&
                     (fabs(spin) * path->radius < sleep_speed || core_spins_for_ever(world, body));
        state->still_time = still ? state->still_time + chain.length : 0;
    }
}

LANES_FUNCTION void store_forces(const Group *group, int lane)
{
    const CaromWorld *world = group->world;
    const CoreMechanism *mechanism = group->chains[lane].mechanism;
    const uint32_t *joints = &world->mechanism_joints.at[mechanism->first_joint];
    const Link *first = first_body_of(group, mechanism);
    double unit = group->chains[lane].force_unit;
    for (const Link *link = group->links + 1; link < group->end; link++) {
        CoreJoint *hinge = &world->joints.at[*joints++];
        int side = side_of_later(world, mechanism, hinge, link - first);
        hinge->force = vec_scale(get_vec(&link->impulse, lane), side ? -unit : unit);
        hinge->torque = 0;
    }
}

/* Gives a solved chain its paths, and predicts for it. */
LANES_FUNCTION void store(const Group *group, int lane)
{
    const CoreMechanism *mechanism = group->chains[lane].mechanism;
    const Link *first = first_body_of(group, mechanism), *end = first + mechanism->body_count;
    store_bodies(group, lane);
    store_forces(group, lane);
    CoreMechanism *mechanisms = group->world->mechanisms.at;
    mechanisms[mechanism - mechanisms].lost_energy = group->chains[lane].lost_energy;
    for (const Link *stretch = group->links; stretch < end; stretch += CORE_STRETCH) {
        const Link *from = stretch < first ? first : stretch;
        uint32_t count = 0, near = 0;
        for (; from + count < end && from + count - stretch < CORE_STRETCH; count++)
            near |= (uint32_t) !(LANE(from[count].clearance, lane) > 0) << count;
        core_predict_stretch(group->world, mechanism, from - first, count, near);
    }
}

#endif
