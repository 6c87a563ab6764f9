/* Adds, changes and removes bodies. */
#include "api/body.h"

#include "broad-phase/grid.h"
#include "predict/predict.h"
#include "sensors/sensor.h"
#include "state/contact.h"
#include "state/material.h"
#include "state/path.h"
#include "state/pile-rows.h"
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
           (!def->respawn || CORE_EXTEND(world->spawn_motions, count));
}

/* Wakes the body's island, then drops the body's contacts. */
static void drop_contacts(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    while (world->bodies.at[body].first_contact)
        core_contact_drop(world, world->bodies.at[body].first_contact);
}

void core_body_refresh_contacts(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    CORE_EACH_CONTACT (world, body, contact) {
        core_pile_evict(world, contact - world->contacts.at);
        contact->friction = core_friction(world, contact->body, contact->partner);
        if (world->settings.rolling_resistance == 0)
            contact->rolling_impulse[0] = contact->rolling_impulse[1] = 0;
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

static void define(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    CorePath *path = &world->paths.at[body];
    CoreShape *shape = &world->shapes.at[body];
    bool box = def->kind == CAROM_BOX;
    shape->half = box ? vec(def->width / 2, def->height / 2) : vec(0, 0);
    path->radius = box ? vec_length(shape->half) : def->radius;
    double area = box ? def->width * def->height : CAROM_PI * def->radius * def->radius;
    shape->mass = def->mass == CAROM_MASS_FROM_AREA ? area : def->mass;
    path->flags &= ~CORE_RESPAWNS;
    path->flags |= (box ? CORE_BOX : 0) | (def->respawn ? CORE_RESPAWNS : 0);
    if (def->respawn)
        world->spawn_motions.at[body] = def->motion;
    CoreBody *record = &world->bodies.at[body];
    record->inverse_mass = 1 / shape->mass;
    record->restitution = def->restitution;
    record->friction = def->friction;
}

static void start_path(CaromWorld *world, uint32_t body, const CaromMotion *motion)
{
    CorePath *path = &world->paths.at[body];
    bool turns = !(path->flags & CORE_BOX);
    path->position = motion->position;
    path->velocity = motion->velocity;
    path->time = world->now;
    path->flags &= ~CORE_UNDISTURBED;
    path->epoch++;
    world->bodies.at[body].angle = turns ? motion->angle : 0;
    world->bodies.at[body].spin = turns ? motion->spin : 0;
    world->resting_states.at[body] =
        (CoreRestingState){.seam_margin = world->resting_states.at[body].seam_margin};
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
    if (world->stale)
        return;
    core_path_update_acceleration(world, body);
    core_predict(world, body);
}

static void leave_grid(CaromWorld *world, uint32_t body)
{
    interrupt_rebuild(world);
    if (!world->stale)
        core_grid_remove(world, body);
}

/* Leaves the world stale if the present scales or grid do not suit the body. */
static void enter_grid(CaromWorld *world, uint32_t body)
{
    bool box = world->paths.at[body].flags & CORE_BOX;
    world->rebuilding.next_overlap = 1;
    world->stale = world->stale || world->body_count > 2 * world->grid.sized_for_bodies ||
                   core_body_size(world, body) < world->scales.smallest ||
                   (box && world->scales.force_free) || !core_grid_insert(world, body);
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
    define(world, body, def);
    start_path(world, body, &def->motion);
    extend_placed_bounds(world, body, def->motion.position);
    raise_fastest_speed(world, vec(0, 0), def->motion.velocity);
    enter_grid(world, body);
    return body;
}

void core_body_update(CaromWorld *world, uint32_t body, const CaromObjectDef *def)
{
    core_wake(world, body);
    core_path_restart(world, body);
    leave_grid(world, body);
    define(world, body, def);
    core_body_refresh_contacts(world, body);
    core_sensors_invalidate(world, body);
    enter_grid(world, body);
}

void core_body_set_motion(CaromWorld *world, uint32_t body, const CaromMotion *motion)
{
    core_wake(world, body);
    raise_fastest_speed(world, core_path_motion(world, body).velocity, motion->velocity);
    if (!vec_equal(core_position(world, body), motion->position)) {
        extend_placed_bounds(world, body, motion->position);
        drop_contacts(world, body);
        world->resting_states.at[body].seam_margin = 0;
        if (body != world->grabbed)
            world->paths.at[body].flags &= ~CORE_CONSTRAINED;
    }
    leave_grid(world, body);
    start_path(world, body, motion);
    enter_grid(world, body);
}

void core_body_remove(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    drop_contacts(world, body);
    core_sensors_remove_body(world, body);
    leave_grid(world, body);
    if (!world->stale)
        core_queue_set(&world->queue, body, CORE_NEVER);
    if (world->grabbed == body)
        world->grabbed = 0;
    core_slot_release(world, world->shapes.at[body].slot);
    world->resting_states.at[body] = (CoreRestingState){0};
    world->accelerations.at[body] = vec(0, 0);
    path->flags &= CORE_TICKED;
    path->epoch++;
    path->next = world->free_body;
    world->free_body = body;
    world->body_count--;
}
