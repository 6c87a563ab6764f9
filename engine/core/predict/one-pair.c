/* A search of one neighbour or contact, whose result replaces the body's event if it is sooner. */
#include "predict/one-pair.h"

#include "predict/narrow-phase.h"

/* Looks no further than `end`, or the event that the body has already. */
static CoreSearch begin_sooner(CaromWorld *world, uint32_t body, double end)
{
    return core_search_begin(world, body,
                             core_min(end, core_queue_time(&world->queue, body)) - world->now);
}

static void commit_if_found(const CoreSearch *search, double end)
{
    CaromWorld *world = search->world;
    end = core_min(end, core_queue_time(&world->queue, search->body));
    if (!(search->delay < end - world->now))
        return;
    core_search_store(search);
    core_search_commit(world, search->body, core_min(world->now + search->delay, end));
}

void core_predict_pair(CaromWorld *world, uint32_t body, uint32_t other, double end)
{
    CoreSearch search = begin_sooner(world, body, end);
    core_search_body(&search, other);
    commit_if_found(&search, end);
}

void core_predict_contact(CaromWorld *world, uint32_t body, const CoreContact *contact, double end)
{
    CoreSearch search = begin_sooner(world, body, end);
    core_search_contact(&search, contact);
    commit_if_found(&search, end);
}
