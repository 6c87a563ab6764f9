/* The bed's part of a tick: the same steps as the other solver takes for a large island. */
#include "base/simd.h"
#include "solver/grab-force.h"
#include "solver/pile/pile.h"
#include "solver/pile/sweep.h"
#include "solver/resting.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/material.h"
#include "state/path.h"
#include "state/pile-rows.h"

/* A body is calm while it stays within what the calm speed covers in this many ticks. A place says
 * more than a speed, because a deep pile quivers long after it has settled. */
#define CALM_REACH_TICKS 80.0
/* Even so, it must be slower than this many times the calm speed. */
#define QUIVER 4.0

enum {
    /* With one sweep a sub-step, a pile quivers for longer than the second costs. */
    LEAST_SWEEPS = 2,
    MOST_SWEEPS = 16,
    MOST_PATH_SWEEPS = 64,
    /* Events must mend what the sweeps leave. For each path that they steered since the last tick,
     * this one visits so many more rows a sub-step and for its paths: about half their cost. */
    ROWS_PER_STEER = 15,
    PATH_ROWS_PER_STEER = 50,
    /* Blocks swept for the cost of an impact. */
    BLOCKS_PER_WORK = 32,
};

/* A sleeper that loses a contact is `notable`: it can wake only once this tick is solved. */
static void drop(CaromWorld *world, uint32_t index)
{
    uint32_t other = core_partner_body(world->contacts.at[index].partner);
    if (world->paths.at[other].flags & CORE_ASLEEP)
        world->bed.notable.at[world->bed.notable.count++] = other;
    core_contact_drop(world, index);
}

/* Hands a shock that is about to cross an open contact back to exact events. */
static void release_shocks(CaromWorld *world, uint32_t body)
{
    for (uint32_t index = world->bodies.at[body].first_contact, next; index; index = next) {
        CoreContact *contact = &world->contacts.at[index];
        next = core_contact_next(contact, body);
        uint32_t other = core_partner_body(contact->partner), lane = core_bed_lane(contact);
        const CoreBedRows *rows = &world->bed.rows.at[core_bed_block(contact)];
        CaromVec velocity =
            vec_sub(world->paths.at[contact->body].velocity, world->paths.at[other].velocity);
        double closing = -vec_dot(velocity, vec(rows->normal_x[lane], rows->normal_y[lane]));
        if (world->bed.notes.at[core_bed_block(contact)].gap[lane] > 0 &&
            core_contact_shocked(world, contact, closing - contact->bend))
            drop(world, index);
    }
}

void core_bed_seat(CaromWorld *world, uint32_t body)
{
    CoreBed *bed = &world->bed;
    const CorePath *path = &world->paths.at[body];
    uint32_t seat = core_bed_seat_of(body);
    /* Two floats keep a place about as well as a double. */
    float x = (float)path->position.x, y = (float)path->position.y;
    bed->places.at[seat].all =
        (CoreBedQuad){x, y, (float)(path->position.x - x), (float)(path->position.y - y)};
    bed->velocities.at[seat].all = bed->bases.at[seat].all =
        (CoreBedQuad){(float)path->velocity.x, (float)path->velocity.y,
                      (float)(world->bodies.at[body].spin * path->radius),
                      (float)core_rim_response(path->flags, 1)};
    bed->members.at[bed->members.count++] = body;
    if (~path->flags & (CORE_HELD | CORE_SETTLED))
        bed->struck.at[bed->struck.count++] = body;
}

static void measure_by_hand(CaromWorld *world, uint32_t block, uint32_t lane)
{
    CoreBedRows *rows = &world->bed.rows.at[block];
    CoreBedNotes *notes = &world->bed.notes.at[block];
    CoreContact *contact = &world->contacts.at[notes->contacts[lane]];
    CaromVec normal = core_contact_measure(world, contact);
    if (vec_dot(normal, vec(rows->normal_x[lane], rows->normal_y[lane])) < CORE_SAME_FACE)
        rows->load[lane] = rows->grip[lane] = rows->push[lane] = 0;
    rows->normal_x[lane] = (float)normal.x;
    rows->normal_y[lane] = (float)normal.y;
    notes->size[lane] = (float)contact->size;
    notes->gap[lane] = (float)contact->gap;
    notes->bend[lane] = (float)contact->bend;
    if (contact->gap <= CORE_BED_KEEP * contact->size)
        core_contact_set_wall(world, contact);
    world->bed.bodies.at[contact->body].may_meet |= contact->concave;
}

static void review(CaromWorld *world, const CoreBedLoops *loops)
{
    CoreBed *bed = &world->bed;
    for (size_t block = 0; block < bed->rows.count; block++)
        for (uint32_t lanes = bed->notes.at[block].by_hand; lanes; lanes &= lanes - 1)
            measure_by_hand(world, block, __builtin_ctz(lanes));
    loops->review(bed, (float)(1 / world->scales.tick));
    /* The sleepers that these drops list can only overwrite contacts that have been read. */
    size_t over = bed->notable.count;
    bed->notable.count = 0;
    for (size_t i = 0; i < over; i++)
        drop(world, bed->notable.at[i]);
    for (size_t i = 0; i < bed->struck.count; i++)
        release_shocks(world, bed->struck.at[i]);
}

/* Adds a sub-step of acceleration, and the last sub-step's impulses again as a warm start. */
static void accelerate(CaromWorld *world, double step)
{
    CoreBed *bed = &world->bed;
    double loss = world->scales.drag * step / 2;
    float kept = (float)((1 - loss) / (1 + loss));
    CaromVec fall = vec_scale(world->settings.gravity, step / (1 + loss));
    const CoreBedQuad factor = {kept, kept, 1, 1}, gain = {(float)fall.x, (float)fall.y, 0, 0};
    CoreBedSeat *velocities = &bed->velocities.at[CORE_BED_GROUNDS];
    CoreBedSeat *bases = &bed->bases.at[CORE_BED_GROUNDS];
    const uint32_t *members = bed->members.at;
    uint32_t grabbed = world->grabbed;
    for (size_t i = 0, count = bed->members.count; i < count; i++) {
        uint32_t body = members[i];
        CoreBedQuad velocity = velocities[body].all, start = velocity * factor + gain;
        if (body == grabbed) {
            CaromVec pulled = core_grab_pull(world, vec(velocity[0], velocity[1]), step);
            start = (CoreBedQuad){(float)pulled.x, (float)pulled.y, velocity[2], velocity[3]};
        }
        velocities[body].all = start + (velocity - bases[body].all);
        bases[body].all = start;
    }
}

/* Leapfrog: a body that was free gets only half of this tick's acceleration. */
static void hold_back_newcomers(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    for (size_t i = 0; i < bed->struck.count; i++) {
        uint32_t body = bed->struck.at[i], seat = core_bed_seat_of(body);
        if (world->paths.at[body].flags & CORE_HELD)
            continue;
        CaromVec half = vec_scale(core_mean_acceleration(world, world->paths.at[body].velocity),
                                  world->scales.tick / 2);
        bed->velocities.at[seat].all -= (CoreBedQuad){(float)half.x, (float)half.y, 0, 0};
        bed->bases.at[seat] = bed->velocities.at[seat];
    }
}

void core_bed_solve(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    const CoreBedLoops *loops = CORE_VECTOR_PATH(world, core_bed_loops);
    review(world, loops);
    hold_back_newcomers(world);
    double rows = core_max(bed->row_count, CORE_BED_LANES);
    double steers = world->steer_count;
    int sweeps = (int)core_min(core_max(CORE_ROW_BUDGET / rows, LEAST_SWEEPS) +
                                   ROWS_PER_STEER * steers / rows,
                               MOST_SWEEPS);
    int path_sweeps = (int)core_min(core_max(CORE_PATH_ROW_BUDGET / rows, CORE_LEAST_PATH_SWEEPS) +
                                        PATH_ROWS_PER_STEER * steers / rows,
                                    MOST_PATH_SWEEPS);
    float resistance = (float)world->settings.rolling_resistance;
    for (int sub_step = 0; sub_step < CORE_SUB_STEPS; sub_step++) {
        accelerate(world, world->scales.tick / CORE_SUB_STEPS);
        if (sub_step == 0)
            loops->warm(bed, resistance > 0);
        for (int done = 0; done < sweeps; done++)
            loops->sweep(bed, resistance);
    }
    for (size_t i = 0; i < bed->members.count; i++) {
        uint32_t seat = core_bed_seat_of(bed->members.at[i]);
        bed->paths.at[seat] = (CoreBedPath){bed->velocities.at[seat].x, bed->velocities.at[seat].y};
    }
    loops->warm_paths(bed);
    for (int done = 0; done < path_sweeps; done++)
        loops->sweep_paths(bed);
    loops->look_ahead(bed, (float)world->scales.tick);
    world->work += bed->rows.count * (CORE_SUB_STEPS * sweeps + path_sweeps) / BLOCKS_PER_WORK;
}

static void count_calm(CaromWorld *world, uint32_t body, CoreBedQuad motion)
{
    float *drift = world->bed.bodies.at[body].drift;
    CoreBedQuad moved = (CoreBedQuad){drift[0], drift[1], drift[2], 0} + motion;
    CoreBedQuad speed = motion * motion, reach = moved * moved;
    float calm = (float)(world->scales.calm * world->scales.calm);
    float fastest = (float)(QUIVER * QUIVER) * calm;
    float farthest = (float)(CALM_REACH_TICKS * CALM_REACH_TICKS) * calm;
    bool still = (speed[0] + speed[1] < fastest) & (reach[0] + reach[1] < farthest) &
                 (body != world->grabbed);
    if (still & ((speed[2] >= fastest) | (reach[2] >= farthest))) {
        still = core_spins_for_ever(world, body);
        moved[2] = 0;
    }
    moved *= (float)still;
    for (int axis = 0; axis < 3; axis++)
        drift[axis] = moved[axis];
    world->holds.at[body].calm = (world->holds.at[body].calm + 1) * still;
}

bool core_bed_hold(CaromWorld *world, uint32_t body)
{
    CoreBed *bed = &world->bed;
    CoreBedSeat velocity = bed->velocities.at[core_bed_seat_of(body)];
    CoreBedPath along = bed->paths.at[core_bed_seat_of(body)];
    core_hold(world, body, vec(along.x, along.y), vec(velocity.x, velocity.y), velocity.rim);
    count_calm(world, body, (CoreBedQuad){along.x, along.y, velocity.rim, 0});
    bool may_meet = bed->bodies.at[body].may_meet;
    bed->bodies.at[body].may_meet = false;
    return may_meet;
}
