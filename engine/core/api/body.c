/* Adds, changes and removes bodies. */
#include "api/body.h"

#include "broad-phase/grid.h"
#include "geometry/outline.h"
#include "predict/predict.h"
#include "sensors/sensor.h"
#include "state/attraction.h"
#include "state/contact.h"
#include "state/hand-over.h"
#include "state/joint.h"
#include "state/material.h"
#include "state/own-tick.h"
#include "state/path.h"
#include "state/pile-rows.h"
#include "state/polygon.h"
#include "state/rules.h"
#include "state/scales.h"
#include "state/shape-pair.h"
#include "state/slot.h"
#include "state/wake.h"

/* The last impact of a new body, so that its first flight counts as long. */
#define LONG_AGO (-1e30)

/* A partner keeps its top bits for other uses. */
enum { MAX_BODIES = 1 << 29 };

static uint32_t next_body(const CaromWorld *world)
{
    return world->free_body ? world->free_body : world->paths.count;
}

bool core_body_reserve(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    size_t count = (size_t)(body ? body : next_body(world)) + 1;
    return count <= MAX_BODIES && core_world_reserve_bodies(world, count) &&
           (!def->respawn || CORE_EXTEND(world->spawn_motions, count)) &&
           (def->kind == CAROM_CIRCLE ||
            core_polygon_reserve(world, def->kind == CAROM_BOX ? 4 : def->point_count));
}

/* Has the rigid solver start afresh, now, from the body's present velocity. */
static void tick_now(CaromWorld *world, uint32_t body)
{
    world->rigid_states.at[body].struck = true;
    world->rigid_states.at[body].finest_level = 0;
    core_own_tick_by(world, body, world->now);
}

/* Once the forces that the rigid solver found for a body no longer hold. A large island waits for
 * its tick. */
static void solve_again(CaromWorld *world, uint32_t body)
{
    if (world->paths.at[body].flags & CORE_OWN_TICK &&
        !world->rigid_states.at[body].in_large_island)
        tick_now(world, body);
}

void core_body_drop_contacts(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    CORE_EACH_CONTACT (world, body, contact)
        solve_again(world, core_partner_body(core_contact_other(contact, body)));
    while (world->bodies.at[body].first_contact)
        core_contact_drop(world, world->bodies.at[body].first_contact);
}

/* A change can take a polygon to the other side of a ring or an arc, where its contacts mean other
 * parts. */
static bool has_changed_sides(const CaromWorld *world, const CoreContact *contact)
{
    if (!(contact->partner & CORE_FIXED))
        return false;
    CoreShapePair pair;
    core_shape_pair_begin(world, contact->body, contact->partner, &pair);
    if (core_pair_is_arc(&pair)) {
        CoreManifold manifold;
        core_shape_pair_select(world, core_contact_id(contact), &pair);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
        return manifold.corners_only;
    }
    return core_first_parts(world, contact->body, contact->partner, &pair).parts[1] !=
           contact->parts[1];
}

void core_body_refresh_contacts(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    for (uint32_t index = world->bodies.at[body].first_contact, next; index; index = next) {
        CoreContact *contact = &world->contacts.at[index];
        next = core_contact_next(contact, body);
        core_pile_evict(world, index);
        contact->friction = core_friction(world, contact->body, contact->partner);
        core_heap_evict(world, contact);
        contact->stays_clear = false;
        if (world->settings.rolling_resistance == 0)
            contact->rolling_impulse[0] = contact->rolling_impulse[1] = 0;
        if (core_is_conveyor(world, contact->partner))
            core_hand_to_rigid_solver(world, body);
        if (has_changed_sides(world, contact) ||
            core_layers_differ(world, contact->body, contact->partner))
            core_contact_drop(world, index);
    }
}

static void extend_placed_bounds(CaromWorld *world, uint32_t body, CaromVec position)
{
    world->placed_bounds = core_aabb_union(
        world->placed_bounds, core_aabb_around(position, world->paths.at[body].radius));
}

/* Only what the user adds may raise the speed cap, or each nudge of a fast body would double it. */
static void raise_fastest_speed(CaromWorld *world, CaromVec before, CaromVec after)
{
    world->fastest =
        core_max(world->fastest, core_min(vec_length(after), vec_distance(before, after)));
}

/* Returns its area, its centroid and its inertia for a mass of 1, or 0 if it cannot turn. */
static CoreOutlineMeasures define_shape(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    CorePath *path = &world->paths.at[body];
    if (def->kind == CAROM_CIRCLE) {
        path->radius = world->shapes.at[body].size = def->radius;
        return (CoreOutlineMeasures){.area = CAROM_PI * def->radius * def->radius,
                                     .centroid = def->motion.position,
                                     .unit_inertia = def->radius * def->radius / 2};
    }
    double x = def->width / 2, y = def->height / 2;
    const CaromVec corners[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    CoreOutlineMeasures measures = {4 * x * y, 4 * (x + y), def->motion.position,
                                    def->rotates ? (x * x + y * y) / 3 : 0};
    if (def->kind == CAROM_BOX) {
        path->radius = core_polygon_define(world, body, corners, 4, vec(0, 0));
    } else {
        measures = core_outline_measure(def->points, def->point_count);
        measures.area = fabs(measures.area);
        path->radius =
            core_polygon_define(world, body, def->points, def->point_count, measures.centroid);
    }
    world->shapes.at[body].size = 2 * measures.area / measures.perimeter;
    return measures;
}

/* Returns the motion that `def` starts the body with. */
static CaromMotion define(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    CorePath *path = &world->paths.at[body];
    CoreShape *shape = &world->shapes.at[body];
    CoreOutlineMeasures measures = define_shape(world, body, def);
    CaromMotion motion = def->motion;
    motion.position = measures.centroid;
    shape->mass = def->mass == CAROM_MASS_FROM_AREA ? measures.area : def->mass;
    shape->inverse_inertia =
        measures.unit_inertia > 0 ? 1 / (shape->mass * measures.unit_inertia) : 0;
    path->flags = (path->flags & ~CORE_RESPAWNS) | (def->respawn ? CORE_RESPAWNS : 0);
    if (def->respawn)
        world->spawn_motions.at[body] = motion;
    CoreBody *record = &world->bodies.at[body];
    record->inverse_mass = 1 / shape->mass;
    record->restitution = def->restitution;
    record->friction = def->friction;
    return motion;
}

static void start_path(CaromWorld *world, uint32_t body, const CaromMotion *motion)
{
    CorePath *path = &world->paths.at[body];
    bool turns = world->shapes.at[body].inverse_inertia > 0;
    if (world->attraction.pulls.count)
        world->attraction.pulls.at[body].remainder = vec(0, 0);
    path->position = motion->position;
    path->velocity = motion->velocity;
    path->time = world->now;
    path->flags &= ~(CORE_UNDISTURBED | CORE_IN_OVERSIZED_RACK | CORE_DEFLECTIONS);
    path->epoch++;
    world->bodies.at[body].angle = turns ? motion->angle : 0;
    world->bodies.at[body].spin = turns ? motion->spin : 0;
    core_clear_tick_acceleration(world, body);
    world->resting_states.at[body] =
        (CoreRestingState){.seam_margin = world->resting_states.at[body].seam_margin};
    if (path->flags & CORE_OWN_TICK) {
        world->rigid_states.at[body].acceleration = (CoreTwist){{0, 0}, 0};
        world->rigid_states.at[body].spin_bias = 0;
        tick_now(world, body);
    }
}

/* A rebuild that has paused starts again, since no allowance would bound a run of changes. */
static void interrupt_rebuild(CaromWorld *world)
{
    world->stale |= world->rebuilding.next_body != 0;
    world->sensor_queue_stale |= world->rebuilding.next_sensing != 0;
}

void core_body_changed(CaromWorld *world, uint32_t body)
{
    interrupt_rebuild(world);
    core_attraction_interrupt(world);
    if (world->stale)
        return;
    core_path_update_acceleration(world, body);
    core_predict(world, body);
}

void core_body_disturb(CaromWorld *world, uint32_t body)
{
    if (!body)
        return;
    core_wake(world, body);
    core_path_restart(world, body);
    core_heap_leave(world, body);
    world->paths.at[body].flags &= ~CORE_SPREADING;
    core_hand_to_rigid_solver(world, body);
    tick_now(world, body);
    core_body_changed(world, body);
}

void core_body_remove_joint(CaromWorld *world, CoreJoint *joint)
{
    for (int side = 0; side < 2 && joint->bodies[side]; side++)
        core_path_restart(world, joint->bodies[side]);
    core_joint_erase(world, joint);
    core_body_disturb(world, joint->bodies[0]);
    core_body_disturb(world, joint->bodies[1]);
}

void core_body_remove_joints(CaromWorld *world, uint32_t body)
{
    while (world->paths.at[body].flags & CORE_JOINTED)
        core_body_remove_joint(world, &world->joints.at[world->rigid_states.at[body].first_joint]);
}

static void leave_grid(CaromWorld *world, uint32_t body)
{
    interrupt_rebuild(world);
    core_attraction_interrupt(world);
    if (!world->stale)
        core_grid_remove(world, body);
}

/* Leaves the world stale if the present scales or grid do not suit the body. */
static void enter_grid(CaromWorld *world, uint32_t body)
{
    bool polygon = world->paths.at[body].flags & CORE_POLYGON;
    world->rebuilding.next_overlap = 1;
    world->stale = world->stale || world->body_count > 2 * world->grid.sized_for_bodies ||
                   !core_scales_admit(world, core_body_size(world, body)) ||
                   (polygon && world->scales.force_free) || !core_grid_insert(world, body);
    core_body_changed(world, body);
}

uint32_t core_body_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    uint32_t body = next_body(world);
    CorePath *path = &world->paths.at[body];
    if (world->free_body) {
        world->free_body = path->next;
    } else {
        *path = (CorePath){0};
        world->paths.count++;
    }
    world->body_count++;
    path->flags |= CORE_ALIVE;
    world->bodies.at[body] = (CoreBody){.last_impact = LONG_AGO};
    world->shapes.at[body].slot = slot;
    CaromMotion motion = define(world, body, def);
    /* The last body with this index may still be on the tick list, which is for discs. */
    if (path->flags & CORE_POLYGON && path->flags & CORE_TICKED)
        core_hand_to_rigid_solver(world, body);
    start_path(world, body, &motion);
    extend_placed_bounds(world, body, motion.position);
    raise_fastest_speed(world, vec(0, 0), def->motion.velocity);
    enter_grid(world, body);
    return body;
}

/* Contacts number a polygon's parts and corners, so they last only while it has as many. */
static uint32_t numbering_of(const CaromWorld *world, uint32_t body)
{
    if (!(world->paths.at[body].flags & CORE_POLYGON))
        return 0;
    return core_part_count(world, body) << 16 | core_corners(world, body)->count;
}

void core_body_update(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    core_wake(world, body);
    core_path_restart(world, body);
    leave_grid(world, body);
    uint32_t numbering = numbering_of(world, body);
    CoreShape old = world->shapes.at[body];
    define(world, body, def);
    if (old.mass != world->shapes.at[body].mass ||
        old.inverse_inertia != world->shapes.at[body].inverse_inertia)
        solve_again(world, body);
    if (numbering != numbering_of(world, body))
        core_body_drop_contacts(world, body);
    CaromMotion motion = core_path_motion(world, body);
    if (world->shapes.at[body].inverse_inertia == 0 && (motion.angle != 0 || motion.spin != 0))
        start_path(world, body, &motion);
    core_body_refresh_contacts(world, body);
    core_sensors_invalidate(world, body);
    enter_grid(world, body);
}

void core_body_move(CaromWorld *world, uint32_t body, const CaromMotion *motion)
{
    core_wake(world, body);
    CaromMotion before = core_path_motion(world, body);
    raise_fastest_speed(world, before.velocity, motion->velocity);
    bool turned = world->paths.at[body].flags & CORE_POLYGON &&
                  world->shapes.at[body].inverse_inertia > 0 && before.angle != motion->angle;
    if (turned || !vec_equal(before.position, motion->position)) {
        extend_placed_bounds(world, body, motion->position);
        core_body_drop_contacts(world, body);
        world->resting_states.at[body].seam_margin = 0;
        if (body != world->grabbed && !core_has_applied_force(world, body))
            world->paths.at[body].flags &= ~CORE_CONSTRAINED;
    }
    leave_grid(world, body);
    start_path(world, body, motion);
    enter_grid(world, body);
}

void core_body_set_motion(CaromWorld *world, uint32_t body, const CaromMotion *motion)
{
    if (!vec_equal(core_position(world, body), motion->position))
        world->paths.at[body].flags &= ~(CORE_SPREADING | CORE_TRIED_SPREADING);
    core_body_move(world, body, motion);
}

void core_body_remove(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    core_body_remove_joints(world, body);
    core_body_drop_contacts(world, body);
    core_sensors_remove_body(world, body);
    leave_grid(world, body);
    if (!world->stale)
        core_queue_set(&world->queue, body, CORE_NEVER);
    if (world->grabbed == body)
        world->grabbed = 0;
    core_rules_clear(world, world->shapes.at[body].slot);
    core_slot_release(world, world->shapes.at[body].slot);
    core_polygon_release(world, body);
    core_own_tick_end(world, body);
    world->resting_states.at[body] = (CoreRestingState){0};
    core_clear_tick_acceleration(world, body);
    world->accelerations.at[body] = vec(0, 0);
    if (body < world->applied_forces.count)
        world->applied_forces.at[body] = (CoreTwist){{0, 0}, 0};
    path->flags &= CORE_TICKED;
    path->epoch++;
    path->next = world->free_body;
    world->free_body = body;
    world->body_count--;
}
