/* Most ticked bodies need no search, as the solver has cleared their contacts and the neighbour
 * list tests their pairs. */
#include "predict/after-tick.h"

#include "broad-phase/neighbour-list.h"
#include "predict/one-pair.h"
#include "predict/predict.h"
#include "predict/ticked.h"
#include "state/contact.h"

static inline void predict_member(CaromWorld *world, CoreDue due)
{
    bool covered = world->paths.at[due.body].flags & CORE_COVERED;
    /* Table friction may stop a free body. */
    if (covered && !due.may_collide && world->scales.table_deceleration == 0 &&
        core_meets_no_border_or_wall(world, due.body, world->next_tick - world->now)) {
        core_search_commit(world, due.body, CORE_NEVER);
        return;
    }
    core_ticked_predict(world, due.body,
                        (due.may_collide ? 0 : CORE_SKIP_CONTACTS) |
                            (covered ? CORE_SKIP_NEIGHBOURS : 0));
    world->work++;
}

static void predict_close_pairs(CaromWorld *world)
{
    CoreNeighbourList *list = &world->neighbours[CORE_WORLD_LIST];
    for (size_t i = 0; i < list->close.count && !world->stale; i++) {
        CoreNearPair *pair = &list->pairs.at[list->close.at[i]];
        uint32_t body = pair->bodies[0], other = pair->bodies[1];
        bool discs = !((world->paths.at[body].flags | world->paths.at[other].flags) & CORE_POLYGON);
        uint32_t tester = core_neighbours_tester(world, CORE_WORLD_LIST, *pair);
        if (discs && core_contact_find(world, body, other))
            pair->bodies[0] = 0;
        else
            core_predict_pair(world, tester, body ^ other ^ tester, world->next_tick);
    }
    world->work += list->close.count / 2;
}

void core_predict_after_tick(CaromWorld *world)
{
    const CoreNeighbourList *list = &world->neighbours[CORE_WORLD_LIST];
    core_neighbours_test(world, CORE_WORLD_LIST, world->ticked.at, world->ticked.count,
                         core_tick_length(world));

    const CoreDue *end = world->solver.due.at + world->solver.due.count;
    for (const CoreDue *due = world->solver.due.at; due < end && !world->stale; due++) {
        if (world->paths.at[due->body].flags & CORE_TICKED) {
            predict_member(world, *due);
        } else {
            core_predict(world, due->body);
            world->work++;
        }
    }
    predict_close_pairs(world);
    for (size_t i = 0; i < list->escaped.count && !world->stale; i++)
        core_predict(world, list->escaped.at[i]);
}
