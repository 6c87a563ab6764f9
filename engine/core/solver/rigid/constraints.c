/* Builds the rigid solver's constraints. */
#include "solver/rigid/constraints.h"

#include "solver/rigid/contact-update.h"
#include "solver/seams.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/joint.h"
#include "state/scales.h"
#include "state/shape-pair.h"
#include "state/wake.h"
#include "state/weight.h"

#include <string.h>

/* A held body loses its spin at this rate a second, so that it does not swing for ever. */
#define GRIP_DAMPING 6.0
/* However hard it is pulled against a wall, that turns it by at most this many radians a second. */
#define MAX_PULLED_SPIN 20.0

/* What turns a force into an impulse as contacts store it. */
static double stored_unit(const CaromWorld *world)
{
    return world->scales.tick / CORE_SUB_STEPS;
}

/* A sleeper that the island left out is ground. */
static uint32_t index_of(const CaromWorld *world, uint32_t body)
{
    return core_system_has(world, body) ? core_system_index(world, body) : 0;
}

static uint32_t append(CoreRigidIsland *island, uint32_t body, uint32_t other)
{
    CoreSystem *system = island->system;
    uint32_t index = system->details.count = system->constraints.count++;
    system->constraints.at[index] =
        (CoreConstraint){.a = index_of(island->world, body), .b = index_of(island->world, other)};
    memset(&system->details.at[index], 0, sizeof *system->details.at);
    system->details.count++;
    return index;
}

/* A constraint of one row, whose force times `unit` is kept at `stored`. */
static CoreConstraintDetail *append_row(CoreRigidIsland *island, uint32_t body, uint32_t other,
                                        CoreJacobian row, double *stored, double unit)
{
    uint32_t index = append(island, body, other);
    CoreConstraintDetail *detail = &island->system->details.at[index];
    island->system->constraints.at[index].rows[CORE_TANGENT].jacobian = row;
    detail->stored = stored;
    detail->unit = unit;
    detail->forces[CORE_TANGENT] = *stored / unit;
    return detail;
}

void core_split_impulse(const CoreConstraint *constraint, double impulse, double lever,
                        double shares[2])
{
    core_share_impulse(constraint->rows[0].jacobian.lever_a,
                       constraint->rows[constraint->normal_count - 1].jacobian.lever_a,
                       constraint->normal_count, impulse, lever, shares);
}

double core_resultant_lever(const CoreConstraint *constraint)
{
    const CoreRow *rows = constraint->rows;
    double total = rows[0].impulse + rows[1].impulse, first = rows[0].jacobian.lever_a;
    return total > 0 ? first + (rows[1].jacobian.lever_a - first) * (rows[1].impulse / total)
                     : first;
}

static void append_rolling_resistance(CoreRigidIsland *island, CoreContact *contact, uint32_t index)
{
    const CaromWorld *world = island->world;
    const uint32_t bodies[] = {contact->body, core_partner_body(contact->partner)};
    for (int side = 0; side < 2 && bodies[side]; side++) {
        const CorePath *path = &world->paths.at[bodies[side]];
        if (path->flags & CORE_POLYGON || !index_of(world, bodies[side]))
            continue;
        double unit =
            stored_unit(world) * core_rim_response(world->bodies.at[bodies[side]].inverse_mass);
        append_row(island, bodies[side], 0, core_angular_jacobian(path->radius),
                   &contact->rolling_impulse[side], unit);
        CoreConstraint *added = &island->system->constraints.at[island->system->details.count - 1];
        added->load_offset = island->system->details.count - 1 - index;
        added->friction = world->settings.rolling_resistance;
    }
}

static void append_contact(CoreRigidIsland *island, CorePairId id, CoreContact *contact,
                           const CoreManifold *manifold)
{
    const CaromWorld *world = island->world;
    uint32_t index = append(island, id.body, core_partner_body(id.partner));
    CoreConstraint *constraint = &island->system->constraints.at[index];
    CoreConstraintDetail *detail = &island->system->details.at[index];
    constraint->normal_count = manifold->count;
    constraint->friction = contact->friction;
    for (uint32_t i = 0; i < manifold->count; i++)
        constraint->rows[i].jacobian = manifold->points[i].normal;
    constraint->rows[CORE_TANGENT].jacobian = manifold->tangent;
    detail->contact = contact;
    detail->joint = id.joint;
    detail->manifold = *manifold;
    detail->speed = core_pair_surface_speed(world, id, manifold) +
                    vec_dot(core_steady_velocity(world, id.partner), manifold->tangent.axis);
    core_split_impulse(constraint, contact->normal_impulse / stored_unit(world),
                       contact->normal_lever, detail->forces);
    detail->forces[CORE_TANGENT] =
        contact->friction > 0 ? contact->friction_impulse / stored_unit(world) : 0;
    island->driven |= detail->speed != 0 && contact->friction > 0;
    if (!id.joint && world->settings.rolling_resistance > 0)
        append_rolling_resistance(island, contact, index);
}

static double normal_speed(const CoreRigidIsland *island, CorePairId id, const CoreJacobian *row)
{
    const CaromWorld *world = island->world;
    const CoreSystemBody *members = island->system->bodies.at;
    return core_row_speed(row, &members[index_of(world, id.body)].start,
                          &members[index_of(world, core_partner_body(id.partner))].start);
}

/* Returns false if the contact should go back to exact events. */
static bool update_contact(CoreRigidIsland *island, CorePairId id, CoreContact *contact)
{
    CaromWorld *world = island->world;
    uint32_t a = index_of(world, id.body), b = index_of(world, core_partner_body(id.partner));
    CoreContactUpdate update = {
        .velocities = {island->system->bodies.at[a].start, island->system->bodies.at[b].start},
        .in_heap = island->is_heap,
    };
    if (!core_contact_update(world, id, contact, &update))
        return false;
    island->grounded |= !contact->ghost && !(a && b);
    if (!contact->ghost && update.manifold.count)
        append_contact(island, id, contact, &update.manifold);
    return true;
}

/* A limit that is reached already needs no impact to become persistent. */
static void update_limit(CoreRigidIsland *island, CoreJoint *joint, int side)
{
    CorePairId id = core_limit_id(joint, side);
    CoreContact *limit = &joint->limits[side];
    if (!limit->body) {
        CoreShapePair pair;
        CoreManifold manifold;
        core_shape_pair(island->world, id, &pair);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
        double speed = normal_speed(island, id, &manifold.points[0].normal);
        if (manifold.separation > CORE_SLOP * pair.size ||
            fabs(speed) > CORE_SLOW_POINT_SHARE * island->world->scales.slow_speed)
            return;
        core_joint_engage_limit(joint, side, &manifold, pair.size);
    }
    if (!update_contact(island, id, limit))
        limit->body = 0;
    else if (limit->gap <= CORE_SLOP * limit->size)
        core_joint_reach_limit(joint, side);
}

static void append_joint(CoreRigidIsland *island, CoreJoint *joint)
{
    const CaromWorld *world = island->world;
    const CaromJointDef *def = &joint->def;
    island->system->joints.at[island->system->joints.count++] = joint - world->joints.at;
    island->grounded |= !joint->bodies[1] && def->kind != CAROM_ROPE;
    for (int side = 0; side < 2; side++)
        if (core_joint_has_limit(joint, side))
            update_limit(island, joint, side);
    bool damps = def->kind == CAROM_SPRING && def->damping > 0;
    if (!damps && !(core_joint_is_driven(def->kind) && def->motor_strength > 0))
        return;
    CoreJacobian row;
    core_joint_position(joint, &core_system_member(world, joint->bodies[0])->pose,
                        &core_system_member(world, joint->bodies[1])->pose, &row);
    CoreConstraintDetail *detail =
        append_row(island, joint->bodies[0], joint->bodies[1], row, &joint->drive, 1);
    detail->joint = joint;
    detail->damping = damps ? def->damping : 0;
    detail->max_force = damps ? CORE_NEVER : def->motor_strength;
    detail->speed = damps ? 0 : core_joint_motor_speed(world, joint);
}

static void append_grab(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    uint32_t body = world->grabbed;
    const CoreSystemBody *held = core_system_member(world, body);
    CaromVec arm = core_rotate(held->pose.rotation, world->grab_anchor);
    CaromVec wanted = core_grab_velocity(world, vec_add(held->pose.position, arm));
    if (!(world->paths.at[body].flags & CORE_ORIENTED))
        arm = vec(0, 0);
    double mass = world->shapes.at[body].mass;
    for (int axis = 0; axis < 2; axis++) {
        CoreJacobian row = core_jacobian(vec(!axis, axis), arm, vec(0, 0));
        CoreConstraintDetail *detail =
            append_row(island, body, 0, row, &world->grab_forces[axis], 1);
        detail->speed = vec_dot(wanted, row.axis);
        detail->max_force = mass * core_grab_acceleration(world);
    }
    island->driven = true;
    if (world->paths.at[body].flags & CORE_ORIENTED && held->inverse_mass.angular > 0) {
        CoreConstraintDetail *detail =
            append_row(island, body, 0, core_angular_jacobian(1), &world->grab_forces[2], 1);
        double pull = vec_length(vec(world->grab_forces[0], world->grab_forces[1]));
        detail->damping =
            core_max(GRIP_DAMPING * (1 / held->inverse_mass.angular + mass * vec_dot(arm, arm)),
                     pull * world->paths.at[body].radius / MAX_PULLED_SPIN);
        detail->max_force = CORE_NEVER;
    }
}

void core_constraints_build(CoreRigidIsland *island)
{
    CaromWorld *world = island->world;
    CoreSystem *system = island->system;
    system->constraints.count = system->details.count = system->joints.count = 0;
    if (world->grabbed && core_system_has(world, world->grabbed))
        append_grab(island);
    CORE_EACH_MEMBER (island, i) {
        uint32_t body = system->bodies.at[i].body;
        for (uint32_t index = world->bodies.at[body].first_contact, next; index; index = next) {
            CoreContact *contact = &world->contacts.at[index];
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            next = core_contact_next(contact, body);
            uint32_t place = index_of(world, other);
            if ((place && place < i) || contact->heap_lane)
                continue;
            if ((!other && !core_contact_cross_seam(world, contact)) ||
                !update_contact(island, core_contact_id(contact), contact)) {
                if (!place && contact->load_at_rest.normal > 0)
                    core_pile_wake(world, other, 1);
                core_contact_drop(world, index);
            }
        }
        CORE_EACH_JOINT (world, body, joint)
            if (joint->bodies[0] == body)
                append_joint(island, joint);
    }
}

static bool uses_row(const CoreConstraint *constraint, uint32_t row)
{
    if (row < CORE_TANGENT)
        return row < constraint->normal_count;
    return constraint->normal_count == 0 || constraint->friction > 0;
}

/* Of each row's response, or 0 if no mechanism is involved. */
static uint32_t response_length(const CoreSystem *system, const CoreConstraint *constraint)
{
    CoreRange groups[2];
    core_system_groups(system, constraint->a, constraint->b, groups);
    return system->bodies.at[constraint->a].factor || system->bodies.at[constraint->b].factor
               ? groups[0].count + groups[1].count
               : 0;
}

static void store_responses(CoreSystem *system, CoreConstraint *constraint)
{
    CoreRange groups[2];
    uint32_t a = constraint->a, b = constraint->b;
    core_system_groups(system, a, b, groups);
    constraint->first_response = system->responses.count;
    for (uint32_t i = 0; i < CORE_CONTACT_ROWS; i++) {
        CoreRow *row = &constraint->rows[i];
        CoreTwist *stored = &system->responses.at[system->responses.count];
        system->responses.count += constraint->response_count;
        row->response = 0;
        if (!uses_row(constraint, i))
            continue;
        core_system_respond(system, a, b, &row->jacobian);
        if (core_system_holds_row(system, a, b, &row->jacobian))
            continue;
        row->response = core_system_response(system, a, b, &row->jacobian);
        if (i == CORE_SECOND_NORMAL && constraint->rows[0].response > 0)
            constraint->coupling =
                core_system_response(system, a, b, &constraint->rows[0].jacobian);
        for (int side = 0; side < 2; stored += groups[side++].count)
            memcpy(stored, &system->spare.at[groups[side].first],
                   groups[side].count * sizeof *stored);
    }
}

void core_constraints_prepare(CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    size_t needed = 0;
    CORE_EACH_CONSTRAINT (island, i)
        needed += CORE_CONTACT_ROWS * response_length(system, &system->constraints.at[i]);
    island->loose_joints = needed > CORE_MAX_RESPONSES;
    system->responses.count = 0;
    CORE_EACH_CONSTRAINT (island, i) {
        CoreConstraint *constraint = &system->constraints.at[i];
        CoreRow *rows = constraint->rows;
        CoreInverseMass a = system->bodies.at[constraint->a].inverse_mass;
        CoreInverseMass b = system->bodies.at[constraint->b].inverse_mass;
        constraint->inverse_masses[0] = a;
        constraint->inverse_masses[1] = b;
        constraint->response_count = island->loose_joints ? 0 : response_length(system, constraint);
        constraint->coupling = 0;
        if (constraint->response_count) {
            store_responses(system, constraint);
            continue;
        }
        constraint->coupling = core_direct_response(a, b, &rows[0].jacobian, &rows[1].jacobian);
        for (uint32_t row = 0; row < CORE_CONTACT_ROWS; row++)
            rows[row].response =
                uses_row(constraint, row)
                    ? core_direct_response(a, b, &rows[row].jacobian, &rows[row].jacobian)
                    : 0;
    }
}

void core_constraints_store(const CoreRigidIsland *island)
{
    double to_force = CORE_SUB_STEPS / island->length;
    CORE_EACH_CONSTRAINT (island, i) {
        const CoreConstraint *constraint = &island->system->constraints.at[i];
        const CoreConstraintDetail *detail = &island->system->details.at[i];
        const CoreRow *rows = constraint->rows;
        CoreContact *contact = detail->contact;
        if (!contact) {
            *detail->stored = rows[CORE_TANGENT].impulse * to_force * detail->unit;
            continue;
        }
        double scale = to_force * stored_unit(island->world);
        contact->normal_impulse = (rows[0].impulse + rows[1].impulse) * scale;
        contact->normal_lever = core_resultant_lever(constraint);
        contact->friction_impulse = rows[CORE_TANGENT].impulse * scale;
        /* A box that spans two tiles may load only one, and will soon need the other. */
        bool on_floor = contact->partner & CORE_FIXED && contact->gap <= 0 &&
                        vec_dot(contact->normal, core_weight(island->world, contact->body)) < 0;
        bool idle = contact->normal_impulse == 0 &&
                    contact->gap > -CORE_DEEP_OVERLAP * contact->size && !on_floor;
        contact->idle_ticks = idle ? contact->idle_ticks + 1 : 0;
    }
}
