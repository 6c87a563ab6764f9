/* The rigid solver's rules for the length and energy of a tick, applied to a chain. */
#include "solver/chain/chain.h"

#include "solver/rigid/energy.h"
#include "solver/rigid/joint-drift.h"
#include "state/own-tick.h"

/* A step closes errors of up to so many tolerances. Larger ones would carry momentum. */
#define MAX_CLOSED_ERROR 8.0

bool core_chain_begin(const CaromWorld *world, CoreChain *chain)
{
    const CoreMechanism *mechanism = chain->mechanism;
    CoreLevels *levels = &chain->levels;
    *levels = core_free_chain_levels(mechanism);
    levels->motion =
        core_level_for(world, levels->coarsest,
                       core_length_for_turning(mechanism->body_count, false, chain->fastest));
    levels->level = levels->motion > chain->kept_level ? levels->motion : chain->kept_level;
    chain->end_time = core_next_tick_at_level(world, chain->levels.level);
    chain->length = chain->end_time - world->now;
    chain->step = (chain->last_length + chain->length) / 2;
    chain->drag = world->scales.drag * chain->step / 2;
    chain->force_unit = (1 + chain->drag) / (chain->length * chain->step);

    double speed =
        core_speed_tolerance(world, chain->levels.level, chain->smallest) / CORE_JOINT_ACCURACY;
    /* The step's own error grows with the cube of the turn that it is allowed. */
    double laxity = core_laxity(mechanism->body_count, false);
    speed *= laxity * laxity * laxity;
    chain->tolerance = core_max(speed * chain->length, CORE_JOINT_ROUNDING * chain->coordinates);
    double closed = MAX_CLOSED_ERROR * chain->tolerance;
    return chain->squared_errors <= closed * closed * (mechanism->joint_count + 1);
}

/* As core_rigid_limit_energy, to which it leaves a chain that must also keep its momentum. */
static bool limit_energy(CoreChain *chain)
{
    double energy = chain->energy / 2, accounted = chain->allowed_energy / 2,
           lost = chain->mechanism->lost_energy;
    double most = core_permitted_energy(energy, accounted, lost, CORE_TOLERATED_GAIN);
    bool gains = energy > most && most > 0;
    chain->slowing = gains ? 1 - sqrt(most / energy) : 0;
    chain->lost_energy = core_lost_energy(gains ? most : energy, accounted, lost);
    chain->power = energy > 0 ? core_max(chain->work, 0) / chain->energy : 0;
    return !gains || chain->mechanism->grounded;
}

bool core_chain_review(const CaromWorld *world, CoreChain *chain)
{
    double for_tension = chain->levels.leeway / sqrt(2 * chain->stiffest * chain->force_unit);
    double for_turning = core_length_for_turning(chain->mechanism->body_count, false,
                                                 chain->most_turn / chain->length);
    chain->levels = core_levels_needed(world, chain->levels, for_turning, for_tension);
    return chain->overload <= 0 &&
           chain->length <= CORE_MAX_OVERSHOOT * core_min(for_turning, for_tension) &&
           chain->most_turn <= CORE_MAX_LINK_TURN && chain->levels.tension <= CORE_STRAIN_LEVEL &&
           limit_energy(chain);
}
