/* Finds the chains that are due together, so that they can be solved side by side. */
#include "solver/chain/tick.h"

#include "base/simd.h"
#include "mechanism/order.h"
#include "solver/chain/ticker.h"
#include "solver/rigid/island.h"

/* A chain takes others along from among so many mechanisms, and up to so many links in all, as an
 * advance cannot pause between them. */
enum { MAX_SCANNED = 64, MAX_LINKS = 2048 };

static bool suits(const CaromWorld *world, const CoreMechanism *mechanism)
{
    return core_is_plain_chain(world, mechanism) && mechanism->tried_as_chain != world->now;
}

static bool is_due(const CaromWorld *world, const CoreMechanism *mechanism)
{
    const CoreRigidState *state =
        &world->rigid_states.at[world->mechanism_bodies.at[mechanism->first_body]];
    return state->next_tick == world->now;
}

CoreChainResult core_chain_tick(CaromWorld *world, uint32_t body)
{
    if (!core_mechanisms_update(world))
        return CORE_CHAIN_NO_MEMORY;
    size_t index = world->rigid_states.at[body].mechanism, count = 1;
    if (!index || !suits(world, &world->mechanisms.at[index]) || !world->fast_paths.chain_solver)
        return CORE_CHAIN_DECLINED;

    const CoreMechanism *chains[MAX_SCANNED] = {&world->mechanisms.at[index]};
    size_t links = chains[0]->joint_count + 1;
    for (size_t next = index + 1; next < world->mechanisms.count && next - index < MAX_SCANNED &&
                                  (count + 1) * links <= MAX_LINKS;
         next++) {
        const CoreMechanism *other = chains[count] = &world->mechanisms.at[next];
        count += other->joint_count + 1 == links && suits(world, other) && is_due(world, other);
    }
    const CoreChainTicker *ticker =
        count > 1 ? CORE_SIMD_DISPATCH(world, core_chain_ticker) : &core_chain_ticker_portable;
    if (!CORE_EXTEND(world->system.links, links * ticker->link_size))
        return CORE_CHAIN_NO_MEMORY;
    uint32_t epoch = world->paths.at[body].epoch;
    ticker->tick(world, chains, count);
    for (size_t i = 0; i < count; i++)
        world->mechanisms.at[chains[i] - world->mechanisms.at].tried_as_chain = world->now;
    return world->paths.at[body].epoch == epoch ? CORE_CHAIN_DECLINED : CORE_CHAIN_TICKED;
}
