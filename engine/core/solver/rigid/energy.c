/* Measures and limits an island's kinetic energy. */
#include "solver/rigid/energy.h"

#include "solver/heap/heap.h"
#include "solver/tuning.h"

/* An acceleration that misses the energy at an end of its tick by this share is a shock. */
#define SHOCK_GAIN 0.01

double core_rigid_kinetic_energy(const CoreRigidIsland *island, const CoreTwist *velocities)
{
    double twice = 0;
    CORE_EACH_MEMBER (island, i)
        twice += core_mass_product(island->system->bodies.at[i].inverse_mass, velocities[i],
                                   velocities[i]);
    return twice / 2;
}

double core_rigid_total_energy(const CoreRigidIsland *island)
{
    double energy = core_rigid_kinetic_energy(island, island->system->velocities.at);
    return island->is_heap ? energy + core_heap_kinetic_energy(&island->world->heap) : energy;
}

static bool is_driven(const CoreRigidIsland *island)
{
    CORE_EACH_CONSTRAINT (island, i)
        if (island->system->details.at[i].speed != 0)
            return true;
    return false;
}

/* The velocity of the centre of mass, which only a wall or pin may change. */
static CoreTwist kept_velocity(const CoreRigidIsland *island, double *kept_energy)
{
    CaromVec momentum = {0, 0};
    double mass = 0;
    CORE_EACH_MEMBER (island, i) {
        double own = 1 / island->system->bodies.at[i].inverse_mass.linear;
        momentum = vec_add_scaled(momentum, island->system->velocities.at[i].linear, own);
        mass += own;
    }
    CaromVec mean = island->grounded ? vec(0, 0) : vec_scale(momentum, 1 / mass);
    *kept_energy = vec_dot(mean, momentum) / 2;
    return (CoreTwist){mean, 0};
}

/* At least what hands, motors and conveyors have put in. */
static double driving_work(const CoreRigidIsland *island)
{
    double work = 0;
    CORE_EACH_CONSTRAINT (island, i)
        work += fabs(island->system->constraints.at[i].rows[CORE_TANGENT].impulse *
                     island->system->details.at[i].speed);
    return CORE_SUB_STEPS * work;
}

/* Its solution is no more than a guess, which could multiply its speeds at every tick. Nor can an
 * acceleration be read from it. */
static void limit_unresolved_energy(const CoreRigidIsland *island)
{
    CoreTwist *velocities = island->system->velocities.at;
    double energy = core_rigid_total_energy(island);
    double allowed = core_max(island->allowed_energy, 0) + driving_work(island);
    double factor = energy > allowed ? sqrt(allowed / energy) : 1;
    if (island->is_heap)
        core_heap_slow(island->world, factor);
    CORE_EACH_MEMBER (island, i)
        island->system->previous.at[i] = velocities[i] = core_twist_scale(velocities[i], factor);
}

static void limit_energy(const CoreRigidIsland *island, double lost)
{
    CoreTwist *velocities = island->system->velocities.at, *previous = island->system->previous.at;
    double energy = core_rigid_total_energy(island), kept_energy;
    double tolerated = island->kind == CORE_SMALL_ISLAND ? CORE_TOLERATED_GAIN : SHOCK_GAIN;
    double most = core_permitted_energy(energy, island->allowed_energy, lost, tolerated);
    if (!(energy > most) || is_driven(island))
        return;
    CoreTwist kept = kept_velocity(island, &kept_energy);
    double allowed = core_max(most - kept_energy, 0);
    if (!(allowed > 0 || (island->is_heap && energy > 0)))
        return;
    double factor = sqrt(allowed / (energy - kept_energy));
    if (island->is_heap)
        core_heap_slow(island->world, factor);
    CORE_EACH_MEMBER (island, i) {
        velocities[i] = core_twist_add_scaled(kept, core_twist_sub(velocities[i], kept), factor);
        previous[i] = core_twist_add_scaled(kept, core_twist_sub(previous[i], kept), factor);
    }
}

void core_rigid_limit_energy(const CoreRigidIsland *island)
{
    CoreMechanism *chain = core_free_chain_of(island);
    if (island->unresolved)
        limit_unresolved_energy(island);
    else
        limit_energy(island, chain ? chain->lost_energy : 0);
    if (chain) {
        chain->lost_energy = core_lost_energy(core_rigid_total_energy(island),
                                              island->allowed_energy, chain->lost_energy);
        return;
    }
    /* Elastic blows add a little on average, so a chain that rattles must not regain its losses. */
    CORE_EACH_FACTOR (island->system, each)
        each->mechanism->lost_energy = core_min(each->mechanism->lost_energy, 0);
}

void core_rigid_drop_shock(const CoreRigidIsland *island)
{
    const CoreSystem *system = island->system;
    if (island->is_heap)
        return;
    double energy = 0, early_gain = 0, late_gain = 0;
    CORE_EACH_MEMBER (island, i) {
        const CoreSystemBody *member = &system->bodies.at[i];
        CoreInverseMass inverse = member->inverse_mass;
        CoreTwist middle = system->velocities.at[i];
        /* The change in half a tick, and the part of that which gravity and springs make. */
        CoreTwist change =
            core_twist_scale(core_twist_sub(middle, system->previous.at[i]), CORE_SUB_STEPS / 2.0);
        CoreTwist external = core_twist_scale(member->acceleration, island->length / 2);
        CoreTwist start = core_twist_sub(middle, change);
        double present = core_mass_product(inverse, member->present, member->present);
        energy += (core_max(present, core_mass_product(inverse, middle, middle)) +
                   core_mass_product(inverse, external, external)) /
                  2;
        early_gain += (core_mass_product(inverse, start, start) - present) / 2;
        late_gain += core_mass_product(inverse, core_twist_sub(change, external),
                                       core_twist_add_scaled(middle, change, 0.5));
    }
    if (core_max(early_gain, late_gain) > SHOCK_GAIN * energy + driving_work(island))
        CORE_EACH_MEMBER (island, i)
            system->previous.at[i] = system->velocities.at[i];
}
