/* Resolves an impact at the points of a manifold, through the joints of both bodies. */
#include "impact/rigid-impact.h"

#include "geometry/corner.h"
#include "impact/breaking.h"
#include "impact/guard.h"
#include "impact/kept-paths.h"
#include "impact/kick.h"
#include "impact/rebound.h"
#include "impact/rigid-guard.h"
#include "impact/simultaneous.h"
#include "impact/smooth-join.h"
#include "impact/ties.h"
#include "mechanism/system.h"
#include "predict/predict.h"
#include "state/contact.h"
#include "state/events.h"
#include "state/hand-over.h"
#include "state/joint.h"
#include "state/own-tick.h"
#include "state/polygon.h"
#include "state/scales.h"
#include "state/wake.h"

/* A hand does not yield to an impact that its pull could deliver in this many seconds. */
#define FIRM_GRIP_TIME 0.1
/* An impact that turns a joint by more than this many radians a tick brings the tick forward. */
#define MAX_TURN_AFTER_IMPACT 0.2
/* A jointed body that covers this share of its radius in the shortest tick has outrun the solver.
 */
#define OUTRUN_TRAVEL 0.02
/* Otherwise a body that many press on would stay locked long after they have stopped. */
#define MAX_CHATTER (2 * CORE_LOCK_CHATTER)
/* What a new contact between free bodies adds to the solver's effort. */
#define NEW_CONTACT_EFFORT 4.0
/* An approach to a smooth join at this share of the slow speed is left to the next tick. */
#define UNMENDED_SHARE (1.0 / 16)

typedef struct {
    CaromWorld *world;
    CorePairId id;
    uint32_t bodies[2];
    CoreTwist velocities[2]; /* Physical. */
    CoreManifold manifold;
    CoreImpactConstraint constraint;
    CoreContact *contact; /* Or NULL. */
    double size, speed;   /* The fastest approach, at least 0. */
    double seam_margin;
    bool resting, jams, persists;
    bool joins; /* It is resting, though it has no contact yet: see smooth-join.h. */
} Impact;

static uint32_t flags_of(const Impact *impact, int side)
{
    return impact->world->paths.at[impact->bodies[side]].flags;
}

static CoreRigidState *state_of(const Impact *impact, int side)
{
    return &impact->world->rigid_states.at[impact->bodies[side]];
}

/* The solver's first tick comes soon, unless a large island would have to tick for it. */
static void make_persistent(Impact *impact)
{
    CaromWorld *world = impact->world;
    CorePairId id = impact->id;
    const CoreManifold *manifold = &impact->manifold;
    if (id.joint) {
        impact->contact = core_joint_engage_limit(id.joint, id.parts[0], manifold, impact->size);
        return;
    }
    const uint32_t flags[] = {flags_of(impact, 0), flags_of(impact, 1)};
    if ((flags[0] | flags[1]) & (CORE_ORIENTED | CORE_OWN_TICK) ||
        core_is_conveyor(world, id.partner) || core_follows_curves(world, id.body, id.partner)) {
        core_hand_to_rigid_solver(world, impact->bodies[0]);
        core_hand_to_rigid_solver(world, impact->bodies[1]);
        if (!((flags[0] | flags[1]) & CORE_CONSTRAINED))
            state_of(impact, 0)->effort += NEW_CONTACT_EFFORT;
        bool soon = !state_of(impact, 0)->in_large_island &&
                    !state_of(impact, 1)->in_large_island && world->scales.gravity > 0;
        for (int side = 0; side < 2 && impact->bodies[side]; side++)
            if (soon && !(flags[side] & CORE_OWN_TICK))
                core_own_tick_by(world, impact->bodies[side],
                                 core_next_tick_at_level(world, CORE_EARLY_LEVELS));
        /* A straight path would soon be deep in an arc. */
        if (core_is_arc(world, id.partner) && !state_of(impact, 0)->in_large_island)
            core_own_tick_by(world, id.body, core_next_tick_at_level(world, CORE_MAX_LEVEL));
    }
    impact->contact = core_contact_add(world, id.body, id.partner, manifold->points[0].normal.axis,
                                       manifold->separation, impact->size);
    impact->contact->parts[0] = id.parts[0];
    impact->contact->parts[1] = id.parts[1];
    impact->contact->open_point = CORE_FAST_POINT;
}

/* Points within slop of the deepest are struck together. */
static void choose_rows(Impact *impact)
{
    const CoreManifold *manifold = &impact->manifold;
    bool flat = core_manifold_is_flat(manifold, impact->size);
    impact->constraint.site = (CoreImpactSite){
        core_system_index(impact->world, impact->bodies[0]),
        core_system_index(impact->world, impact->bodies[1]),
        {&manifold->points[0].normal, flat ? &manifold->points[1].normal : NULL,
         core_pair_friction(impact->world, impact->id) > 0 ? &manifold->tangent : NULL},
    };
    impact->constraint.rows = (CoreImpactRows){0};
    for (int row = 0; row < CORE_CONTACT_ROWS; row++)
        if (impact->constraint.site.rows[row])
            impact->constraint.rows.speeds[row] = core_row_speed(
                impact->constraint.site.rows[row], &impact->velocities[0], &impact->velocities[1]);
}

static CaromVec impact_point(const Impact *impact)
{
    const CoreManifoldPoint *points = impact->manifold.points;
    return impact->constraint.site.rows[CORE_SECOND_NORMAL]
               ? vec_scale(vec_add(points[0].position, points[1].position), 0.5)
               : points[0].position;
}

/* A dragged wall stands still between its steps, so it may not recede faster than lets the body
 * leave it. */
static void subtract_wall_speed(Impact *impact)
{
    const CaromWorld *world = impact->world;
    CoreImpactRows *rows = &impact->constraint.rows;
    uint32_t partner = impact->id.partner;
    if (impact->constraint.site.rows[CORE_TANGENT])
        rows->speeds[CORE_TANGENT] -= core_pair_surface_speed(world, impact->id, &impact->manifold);
    if (!core_wall_is_dragged(world, partner) ||
        vec_length(impact->velocities[0].linear) >= core_wall_speed_cap(world))
        return;
    double rebound = core_min(core_pair_restitution(world, impact->id), 1);
    for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
        if (!impact->constraint.site.rows[row])
            continue;
        CaromVec point = impact->manifold.points[row == CORE_SECOND_NORMAL].position;
        double speed = vec_dot(core_wall_velocity(world, partner, point),
                               impact->constraint.site.rows[row]->axis);
        if (row != CORE_TANGENT)
            speed = core_max(speed, core_min(rows->speeds[row], 0) * rebound / 3);
        rows->speeds[row] -= speed;
    }
}

/* As in core_contact_is_shock, what the solver left unsolved does not bounce. */
static bool is_resting(const Impact *impact)
{
    const CoreContact *contact = impact->contact;
    const CaromWorld *world = impact->world;
    return contact && (contact->jammed == world->tick_count ||
                       impact->speed < core_pair_shock_speed(world, impact->id) ||
                       (!contact->open_point && core_contact_is_undisturbed(world, contact) &&
                        !core_wall_is_dragged(world, impact->id.partner)));
}

/* A grabbed body stops dead at a wall, and at whatever it has driven past the speed cap. */
static double restitution_of(const Impact *impact)
{
    const CaromWorld *world = impact->world;
    double fastest = core_max(vec_length(impact->velocities[0].linear),
                              vec_length(impact->velocities[1].linear));
    bool grabbed = world->grabbed &&
                   (impact->bodies[0] == world->grabbed || impact->bodies[1] == world->grabbed);
    if (impact->resting || (grabbed && (!impact->bodies[1] || fastest > core_speed_cap(world))))
        return 0;
    return core_capped_restitution(world, core_pair_restitution(world, impact->id), fastest);
}

static bool is_pressed(const Impact *impact)
{
    const CaromWorld *world = impact->world;
    const CoreManifold *manifold = &impact->manifold;
    CoreTwist accelerations[2];
    for (int side = 0; side < 2; side++) {
        accelerations[side] = state_of(impact, side)->acceleration;
        accelerations[side].linear =
            vec_add(accelerations[side].linear, world->accelerations.at[impact->bodies[side]]);
    }
    double pressing =
        -core_row_speed(&manifold->points[0].normal, &accelerations[0], &accelerations[1]);
    /* Elastic bounces round an arc stay exact until they graze it. */
    if (manifold->curvature < 0 &&
        !(impact->constraint.restitution >= 1 && core_is_arc(world, impact->id.partner)))
        pressing -=
            core_gap_acceleration(manifold, 0, &impact->velocities[0], &impact->velocities[1], 0);
    if (impact->constraint.kick > impact->constraint.restitution * impact->speed)
        return core_rebound_is_brief(world, impact->bodies[0], 0, 1, impact->constraint.kick,
                                     pressing, 1);
    bool in_heap = (flags_of(impact, 0) | flags_of(impact, 1)) & CORE_IN_HEAP;
    return core_rebound_is_brief(world, impact->bodies[0], impact->bodies[1],
                                 impact->constraint.restitution, impact->speed, pressing,
                                 in_heap ? core_size_factor(world, impact->size) : 1);
}

/* A hand that yielded to each impact would drain the energy of a gas that it only holds back. */
static void solve_alone(CaromWorld *world, CoreImpactConstraint *constraint)
{
    CoreSystem *system = &world->system;
    double friction = constraint->friction, restitution = constraint->restitution,
           *impulses = constraint->impulses;
    if (restitution > 0 && world->grabbed && core_system_has(world, world->grabbed)) {
        CoreSystemBody *held = core_system_member(world, world->grabbed);
        CoreInverseMass own = held->inverse_mass;
        if (!held->factor) {
            held->inverse_mass = (CoreInverseMass){0, 0};
            core_impact_responses(system, &constraint->site, &constraint->rows);
            core_solve_impact(&constraint->rows, friction, restitution, impulses);
            double total = impulses[0] + impulses[1];
            bool firm =
                total > 0 && total * own.linear <= FIRM_GRIP_TIME * core_grab_acceleration(world);
            if (firm)
                core_impact_spread(system, &constraint->site, impulses);
            held->inverse_mass = own;
            if (firm)
                return;
        }
    }
    core_impact_responses(system, &constraint->site, &constraint->rows);
    core_solve_impact(&constraint->rows, friction, restitution, impulses);
    core_impact_spread(system, &constraint->site, impulses);
}

/* A locked or kept path is fixed until the tick, so there only the physical velocity changes. */
static void change_velocity(CaromWorld *world, const CoreSystemBody *member, CoreTwist change)
{
    uint32_t body = member->body;
    CoreRestingState *resting = &world->resting_states.at[body];
    CorePath *path = &world->paths.at[body];
    bool fixed = resting->lock_id || member->keeps_path;
    if (fixed)
        resting->velocity_bias = vec_sub(resting->velocity_bias, change.linear);
    else
        path->velocity = vec_add(path->velocity, change.linear);
    if (fixed && path->flags & CORE_ORIENTED)
        world->rigid_states.at[body].spin_bias -= change.angular;
    else
        world->bodies.at[body].spin += change.angular;
}

/* The forces that the solver found no longer suit a struck body, so a small island ticks soon. */
static void apply_changes(const Impact *impact)
{
    CaromWorld *world = impact->world;
    bool exact =
        !impact->jams && (!impact->resting || (impact->contact && impact->contact->open_point));
    for (size_t i = 1; i < world->system.bodies.count; i++) {
        uint32_t body = world->system.bodies.at[i].body, *flags = &world->paths.at[body].flags;
        CoreRigidState *state = &world->rigid_states.at[body];
        CoreTwist change = world->system.velocities.at[i];
        change_velocity(world, &world->system.bodies.at[i], change);
        if (!impact->resting && !impact->jams && !world->system.bodies.at[i].keeps_path)
            *flags &= ~CORE_UNDISTURBED;
        if (exact && *flags & CORE_OWN_TICK && *flags & CORE_CONSTRAINED &&
            !state->in_large_island && core_speed_bound(change, 1) > 0) {
            state->struck = true;
            state->finest_level = 0;
            core_own_tick_by(world, body,
                             core_next_tick_at_level(world, state->level + CORE_EARLY_LEVELS));
        }
    }
}

static bool counts(const Impact *impact)
{
    /* What a resting contact takes between ticks is support, not an impact. */
    return !impact->resting && !impact->id.joint &&
           !(impact->persists &&
             core_landing_is_rounding(impact->world, impact->speed, impact->size));
}

/* Returns false if a joint broke instead. */
static bool bounce(Impact *impacts, uint32_t count)
{
    CaromWorld *world = impacts->world;
    const Impact *end = impacts + count;
    CoreImpactConstraint *constraints[CORE_MAX_TIES];
    for (uint32_t i = 0; i < count; i++)
        constraints[i] = &impacts[i].constraint;
    if (count > 1)
        core_solve_simultaneous(world, constraints, count);
    else
        solve_alone(world, &impacts->constraint);
    core_add_kicks(world, constraints, count);
    for (const Impact *impact = impacts; impact < end; impact++)
        if (!impact->resting && core_break_overloaded_joint(world, impact->id.joint,
                                                            impact->manifold.points[0].normal.axis,
                                                            impact->constraint.impulses[0]))
            return false;

    size_t event = world->events.count;
    for (const Impact *impact = impacts; impact < end; impact++) {
        world->impacts += counts(impact);
        if (counts(impact) && world->rules.by_slot.count)
            core_rules_note_impact(world, impact->id.body, impact->id.partner,
                                   impact_point(impact));
        if (counts(impact) && world->recording)
            core_record_impact(world, impact->id.body, impact->id.partner, impact_point(impact),
                               impact->manifold.points[0].normal.axis);
    }
    core_review_kept_paths(world, impacts->size);
    apply_changes(impacts);
    for (const Impact *impact = impacts; impact < end; impact++) {
        if (counts(impact) && world->recording)
            core_record_outcome(world, &world->events.at[event++],
                                impact->constraint.impulses[0] + impact->constraint.impulses[1]);
        if (impact->contact && impact->contact->open_point == CORE_SLOW_POINT)
            impact->contact->open_point = CORE_FAST_POINT;
    }
    return true;
}

static void hasten_fast_joints(CaromWorld *world)
{
    for (size_t i = 1; i < world->system.bodies.count; i++) {
        uint32_t body = world->system.bodies.at[i].body;
        CORE_EACH_JOINT (world, body, joint) {
            CorePose a = core_pose(world, joint->bodies[0]), b = core_pose(world, joint->bodies[1]);
            double rate = core_joint_turn_rate(world, joint, &a, &b, a.velocity, b.velocity);
            int level = core_level_for(world, CORE_DOUBLE_LEVEL, MAX_TURN_AFTER_IMPACT / rate);
            if (level > world->rigid_states.at[body].level)
                core_own_tick_by(world, body, core_next_tick_at_level(world, level));
        }
    }
}

static void find_manifold(CaromWorld *world, CorePairId id, Impact *impact)
{
    CoreShapePair pair;
    core_shape_pair(world, id, &pair);
    *impact = (Impact){
        .world = world,
        .id = id,
        .bodies = {id.body, core_partner_body(id.partner)},
        .contact = core_pair_contact(world, id),
        .size = pair.size,
    };
    if (impact->contact)
        core_heap_read(world, impact->contact);
    impact->seam_margin = core_pair_manifold(world, id, &pair, impact->contact, &impact->manifold);
    if (impact->contact && impact->contact->ghost &&
        impact->manifold.separation > -CORE_SLOP * pair.size)
        core_manifold_meet_head_on(&pair, &impact->manifold);
}

static void prepare_constraint(Impact *impact)
{
    const CaromWorld *world = impact->world;
    for (int side = 0; side < 2; side++) {
        uint32_t body = impact->bodies[side];
        impact->velocities[side] = core_system_member(world, body)->factor
                                       ? world->system.guesses.at[core_system_index(world, body)]
                                       : core_physical_twist(world, body);
    }
    choose_rows(impact);
    subtract_wall_speed(impact);
    impact->speed = core_max(
        -core_min(impact->constraint.rows.speeds[0], impact->constraint.rows.speeds[1]), 0);
    impact->joins =
        !impact->contact && core_joins_smoothly(impact->world, impact->id, &impact->manifold,
                                                &impact->velocities[0], impact->speed);
    /* Between ticks a velocity is only estimated, so an impulse would make an error, not mend one.
     */
    if (impact->joins && impact->speed < UNMENDED_SHARE * impact->world->scales.slow_speed)
        impact->speed = 0;
    impact->resting = impact->joins || is_resting(impact);
    impact->constraint.restitution = restitution_of(impact);
    if (!impact->resting)
        impact->constraint.kick =
            core_kick_for(impact->world, &impact->constraint, impact->id.partner);
    impact->constraint.friction = core_pair_friction(impact->world, impact->id);
}

static double add_chatter(const Impact *impact)
{
    CaromWorld *world = impact->world;
    if (!impact->contact && !impact->bodies[1] && !impact->id.joint &&
        (impact->joins || is_pressed(impact)))
        return 0;
    double kick = impact->constraint.kick;
    double chatter = core_guard_add_chatter(world, impact->bodies[0], impact->bodies[1],
                                            kick > 0 ? 1 : impact->constraint.restitution,
                                            core_max(impact->speed, kick), impact->size);
    for (int side = 0; side < 2; side++) {
        double *own = &world->bodies.at[impact->bodies[side]].chatter;
        *own = core_min(*own, MAX_CHATTER);
    }
    return chatter;
}

static void update_contact(Impact *impact)
{
    if (impact->persists)
        make_persistent(impact);
    if (impact->contact) {
        if (impact->jams || impact->contact->ghost)
            core_heap_evict(impact->world, impact->contact);
        impact->contact->ghost = false;
        if (impact->jams)
            impact->contact->jammed = impact->world->tick_count;
    }
    if (impact->resting && flags_of(impact, 0) & CORE_OWN_TICK)
        state_of(impact, 0)->effort++;
    if (impact->id.joint)
        core_joint_reach_limit(impact->id.joint, impact->id.parts[0]);
}

/* To the guards, impacts that tie are one. */
static void resolve(Impact *impacts, uint32_t count)
{
    CaromWorld *world = impacts->world;
    const Impact *end = impacts + count;
    for (Impact *impact = impacts; impact < end; impact++)
        prepare_constraint(impact);
    double chatter = add_chatter(impacts);
    for (Impact *impact = impacts; impact < end; impact++) {
        impact->jams = chatter > CORE_JAM_CHATTER;
        if (impact->jams)
            impact->constraint.restitution = impact->constraint.kick = 0;
        bool deep = impact->manifold.separation < -CORE_DEEP_OVERLAP * impact->size;
        impact->persists = !impact->contact && (deep || impact->joins || is_pressed(impact));
    }
    if ((impacts->speed > 0 || impacts->constraint.kick > 0) && !bounce(impacts, count)) {
        core_drop_kept_paths(world);
        return;
    }
    for (Impact *impact = impacts; impact < end; impact++)
        update_contact(impact);
    for (const Impact *impact = impacts; impact < end; impact++)
        if ((flags_of(impact, 0) | flags_of(impact, 1)) & (CORE_TICKED | CORE_OWN_TICK))
            core_rigid_guard_paths(world, impact->constraint.site, chatter);
    hasten_fast_joints(world);
}

/* Between ticks a mechanism moves a little against its joints. An impact that had to undo that
 * through them would multiply its energy, so it sees only the motion that they allow, which this
 * leaves in `guesses`. One that has outrun the solver loses the rest at once; returns whether it
 * has. */
static bool find_allowed_motion(CaromWorld *world, const CoreFactor *factor)
{
    CoreSystem *system = &world->system;
    uint32_t first = factor->bodies.first, end = first + factor->bodies.count;
    double shortest = core_level_length(world, CORE_MAX_LEVEL);
    bool outrun = false;
    for (uint32_t i = first; i < end; i++) {
        double radius = world->paths.at[system->bodies.at[i].body].radius;
        system->previous.at[i] = system->guesses.at[i] =
            core_physical_twist(world, system->bodies.at[i].body);
        outrun |=
            core_speed_bound(system->guesses.at[i], radius) * shortest > OUTRUN_TRAVEL * radius;
    }
    core_system_absorb(system, first, system->guesses.at);
    for (uint32_t i = first; outrun && i < end; i++)
        change_velocity(world, &system->bodies.at[i],
                        core_twist_sub(system->guesses.at[i], system->previous.at[i]));
    return outrun;
}

static bool load_system(CaromWorld *world, const CorePairId *ids, uint32_t count)
{
    CoreSystem *system = &world->system;
    if (!core_world_reserve_rigid(world) || !core_contact_reserve(world, count) ||
        !core_record_reserve(world, count) || !core_system_clear(world))
        return false;
    for (const CorePairId *id = ids; id < ids + count; id++)
        if (!core_system_add(world, id->body) ||
            !core_system_add(world, core_partner_body(id->partner)))
            return false;
    if (!core_system_reserve(world))
        return false;
    for (size_t i = 1; i < system->bodies.count; i++)
        core_wake_struck(world, system->bodies.at[i].body);
    core_system_load(world);
    bool outrun = false;
    CORE_EACH_FACTOR (system, factor) {
        core_system_factor(world, factor, false);
        outrun |= find_allowed_motion(world, factor);
    }
    if (count == 1 && !outrun && !ids->joint)
        core_choose_kept_paths(world, ids->body, core_partner_body(ids->partner));
    return true;
}

bool core_rigid_impact(CaromWorld *world, const CorePairId *ids, uint32_t count)
{
    if (!load_system(world, ids, count))
        return false;
    Impact impacts[CORE_MAX_TIES];
    find_manifold(world, ids[0], impacts);
    for (uint32_t i = 1; i < count; i++)
        find_manifold(world, ids[i], &impacts[i]);
    if (impacts->manifold.corners_only) {
        if (!impacts->contact)
            make_persistent(impacts);
        core_heap_evict(world, impacts->contact);
        impacts->contact->ghost = true;
        impacts->contact->depth_limit =
            -core_max(impacts->seam_margin, CORE_MIN_SKIN * impacts->size);
    } else {
        resolve(impacts, count);
    }
    for (size_t i = 1; i < world->system.bodies.count; i++)
        core_path_update_acceleration(world, world->system.bodies.at[i].body);
    core_confirm_kept_paths(world);
    core_predict_system(world);
    return true;
}
