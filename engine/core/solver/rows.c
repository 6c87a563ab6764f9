/* Moves contacts into the solver's rows and back. */
#include "solver/rows.h"

#include "solver/island.h"
#include "solver/sweep.h"
#include "solver/tuning.h"
#include "state/material.h"

#include <string.h>

static void pack_lane(const CaromWorld *world, CoreRows *rows, uint32_t lane, uint32_t index)
{
    const CoreContact *contact = &world->contacts.at[index];
    const uint32_t both[] = {contact->body, core_partner_body(contact->partner)};
    double response = 0, turn = 0, rate = 1 / world->scales.tick;
    for (int side = 0; side < 2; side++) {
        const CoreBody *body = &world->bodies.at[both[side]];
        rows->seats[side][lane] = body->seat;
        rows->turn[side][lane] =
            core_rim_response(world->paths.at[both[side]].flags, body->inverse_mass);
        rows->roll[side][lane] = contact->roll[side];
        response += body->inverse_mass;
        turn += rows->turn[side][lane];
    }
    double room = contact->gap + CORE_SLOP * contact->size;
    double push =
        room < 0 ? core_min(-CORE_PUSH_SHARE * room, CORE_LONGEST_PUSH * contact->size) : -room;
    rows->contacts[lane] = index;
    rows->normal_x[lane] = contact->normal.x;
    rows->normal_y[lane] = contact->normal.y;
    rows->normal_mass[lane] = 1 / response;
    rows->tangent_mass[lane] = 1 / (response + turn);
    rows->friction[lane] = contact->friction;
    rows->target[lane] = contact->bend - core_max(contact->gap, 0) * rate;
    rows->push_target[lane] = contact->bend + push * rate;
    rows->load[lane] = contact->load;
    rows->grip[lane] = contact->grip;
    rows->push[lane] = CORE_PUSH_KEPT * contact->push;
}

CoreRowRange core_rows_pack(CaromWorld *world, const CoreIsland *group)
{
    CoreSolver *solver = &world->solver;
    const uint32_t *order = &solver->contact_order.at[group->first_row];
    uint32_t places[CORE_LAST_COLOUR + 1] = {0};
    for (uint32_t i = 0; i < group->row_count; i++)
        places[solver->colours.at[order[i]]]++;
    uint32_t end = 0, placed = 0;
    for (int colour = 0; placed < group->row_count; colour++) {
        uint32_t count = places[colour];
        placed += count;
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
    contact->load = rows->load[lane];
    contact->grip = rows->grip[lane];
    contact->push = rows->push[lane];
    contact->roll[0] = rows->roll[0][lane];
    contact->roll[1] = rows->roll[1][lane];
    bool idle = (contact->load == 0) & (contact->gap > -CORE_DEEP * contact->size);
    contact->idle = (contact->idle + 1) * idle;

    const CoreVelocity *a = &world->solver.path_velocities.at[rows->seats[0][lane]];
    const CoreVelocity *b = &world->solver.path_velocities.at[rows->seats[1][lane]];
    double speed = vec_dot(contact->normal, vec(a->x - b->x, a->y - b->y));
    if (contact->concave || contact->gap + speed * world->scales.tick <= contact->wall)
        world->solver.seats.at[rows->seats[0][lane]].may_meet = true;
}

void core_rows_unpack(CaromWorld *world, CoreRowRange range)
{
    for (const CoreRows *rows = range.begin; rows < range.end; rows++)
        for (uint32_t lane = 0; lane < CORE_LANES && rows->contacts[lane]; lane++)
            unpack_lane(world, rows, lane);
}
