/* Moves contacts into the solver's rows and back. */
#include "solver/rows.h"

#include "solver/island.h"
#include "solver/sweep.h"
#include "solver/tuning.h"
#include "state/material.h"
#include "state/path.h"

#include <string.h>

static void pack_lane(const CaromWorld *world, CoreRows *rows, uint32_t lane, uint32_t index)
{
    const CoreContact *contact = &world->contacts.at[index];
    const uint32_t both[] = {contact->body, core_partner_body(contact->partner)};
    double inverse_mass_sum = 0, rim_response = 0, rate = 1 / core_tick_length(world);
    for (int side = 0; side < 2; side++) {
        const CoreBody *body = &world->bodies.at[both[side]];
        rows->bodies[side][lane] = body->solver_body;
        rows->rim_response[side][lane] = core_rim_response(body->inverse_mass);
        rows->rolling_impulse[side][lane] = contact->rolling_impulse[side];
        inverse_mass_sum += body->inverse_mass;
        rim_response += rows->rim_response[side][lane];
    }
    double slack = contact->gap + CORE_SLOP * contact->size;
    double correction =
        slack < 0 ? core_overlap_correction(CORE_BAUMGARTE, -slack, contact->size) : -slack;
    rows->contacts[lane] = index;
    rows->normal_x[lane] = contact->normal.x;
    rows->normal_y[lane] = contact->normal.y;
    rows->normal_mass[lane] = 1 / inverse_mass_sum;
    rows->tangent_mass[lane] = 1 / (inverse_mass_sum + rim_response);
    rows->friction[lane] = contact->friction;
    rows->target[lane] = contact->curvature_speed - core_max(contact->gap, 0) * rate;
    rows->position_target[lane] = contact->curvature_speed + correction * rate;
    rows->normal_impulse[lane] = contact->normal_impulse;
    rows->friction_impulse[lane] = contact->friction_impulse;
    rows->position_impulse[lane] = CORE_POSITION_WARM_START * contact->position_impulse;
}

CoreRowRange core_rows_pack(CaromWorld *world, const CoreIsland *group)
{
    CoreSolver *solver = &world->solver;
    const uint32_t *order = &solver->contact_order.at[group->first_row];
    uint32_t places[CORE_LAST_COLOUR + 1] = {0};
    for (uint32_t i = 0; i < group->row_count; i++)
        places[solver->colours.at[order[i]]]++;
    uint32_t end = 0, placed_bounds = 0;
    for (int colour = 0; placed_bounds < group->row_count; colour++) {
        uint32_t count = places[colour];
        placed_bounds += count;
        places[colour] = end * CORE_LANES;
        if (colour == CORE_LAST_COLOUR) {
            memset(&solver->rows.at[end], 0, count * sizeof(CoreRows));
            end += count;
        } else if (count) {
            end += (count + CORE_LANES - 1) / CORE_LANES;
            solver->rows.at[end - 1] = (CoreRows){0};
        }
    }
    for (uint32_t i = 0; i < group->row_count; i++) {
        uint32_t colour = solver->colours.at[order[i]], place = places[colour];
        places[colour] += colour == CORE_LAST_COLOUR ? CORE_LANES : 1;
        pack_lane(world, &solver->rows.at[place / CORE_LANES], place % CORE_LANES,
                  world->awake_contacts.at[order[i]]);
    }
    return (CoreRowRange){solver->rows.at, solver->rows.at + end,
                          world->settings.rolling_resistance};
}

static void unpack_lane(CaromWorld *world, const CoreRows *rows, uint32_t lane)
{
    CoreContact *contact = &world->contacts.at[rows->contacts[lane]];
    contact->normal_impulse = rows->normal_impulse[lane];
    contact->friction_impulse = rows->friction_impulse[lane];
    contact->position_impulse = rows->position_impulse[lane];
    contact->rolling_impulse[0] = rows->rolling_impulse[0][lane];
    contact->rolling_impulse[1] = rows->rolling_impulse[1][lane];
    bool idle =
        (contact->normal_impulse == 0) & (contact->gap > -CORE_DEEP_OVERLAP * contact->size);
    contact->idle_ticks = (contact->idle_ticks + 1) * idle;

    const CoreVelocity *a = &world->solver.path_velocities.at[rows->bodies[0][lane]];
    const CoreVelocity *b = &world->solver.path_velocities.at[rows->bodies[1][lane]];
    double speed = vec_dot(contact->normal, vec(a->x - b->x, a->y - b->y));
    if (contact->concave || contact->gap + speed * core_tick_length(world) <= contact->depth_limit)
        world->solver.bodies.at[rows->bodies[0][lane]].may_collide = true;
}

void core_rows_unpack(CaromWorld *world, CoreRowRange range)
{
    for (const CoreRows *rows = range.begin; rows < range.end; rows++)
        for (uint32_t lane = 0; lane < CORE_LANES && rows->contacts[lane]; lane++)
            unpack_lane(world, rows, lane);
}
