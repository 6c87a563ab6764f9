/* Solves the path velocities of a rigid island. */
#include "solver/rigid/positions.h"

#include "solver/heap/heap.h"
#include "solver/rigid/constraints.h"
#include "solver/rigid/joint-drift.h"
#include "solver/rigid/sweep.h"
#include "solver/tuning.h"
#include "state/contact.h"

/* A curved path may dip to within this share of the skin from the depth limit. Any deeper, it would
 * be locked at every tick. */
#define DIP_MARGIN 0.2

static void close_joints(const CoreRigidIsland *island, CoreTwist *paths)
{
    const CoreSystem *system = island->system;
    CORE_EACH_FACTOR (system, factor) {
        if (core_joint_shake(island, factor, paths, true) < CORE_NEVER)
            continue;
        for (uint32_t i = 0; i < factor->bodies.count; i++)
            paths[factor->bodies.first + i] = system->velocities.at[factor->bodies.first + i];
        core_joint_keep_speeds(island, factor, paths);
    }
}

static void aim(const CoreRigidIsland *island, CoreConstraint *constraint,
                const CoreConstraintDetail *detail)
{
    const CoreContact *contact = detail->contact;
    double size = contact->size, shares[2];
    core_split_impulse(constraint, CORE_POSITION_WARM_START * contact->position_impulse,
                       contact->position_lever, shares);
    double baumgarte = island->is_heap ? CORE_PILE_BAUMGARTE : CORE_BAUMGARTE;
    for (uint32_t i = 0; i < constraint->normal_count; i++) {
        CoreRow *row = &constraint->rows[i];
        double gap = detail->manifold.points[i].gap, slack = gap + CORE_SLOP * size;
        double room = core_max(gap - contact->depth_limit - DIP_MARGIN * CORE_SKIN * size, 0);
        /* A shorter tick does not remove overlap any faster. */
        row->target = slack < 0 ? core_overlap_correction(baumgarte, -slack, size) /
                                      core_max(island->length, island->world->scales.tick)
                                : -slack / island->length;
        row->target -= core_min(detail->curvature_speeds[i], 2 * room / island->length);
        row->impulse = row->response > 0 ? shares[i] : 0;
    }
}

/* At least how far any point of one body can near the other in this tick. */
static double approach_bound(const CoreRigidIsland *island, const CoreConstraint *constraint,
                             const CoreTwist *paths)
{
    const uint32_t both[] = {constraint->a, constraint->b};
    double speed = vec_distance(paths[constraint->a].linear, paths[constraint->b].linear);
    for (int side = 0; side < 2; side++) {
        const CorePath *path = &island->world->paths.at[island->system->bodies.at[both[side]].body];
        if (path->flags & CORE_POLYGON)
            speed += fabs(paths[both[side]].angular) * path->radius;
    }
    return speed * island->length;
}

/* Near a dead centre, a small overlap asks for a huge motion of a mechanism, which would pull its
 * joints open. So the whole correction is scaled down, and the joints are closed once more. */
static void protect_joints(const CoreRigidIsland *island, CoreTwist *paths)
{
    const CoreSystem *system = island->system;
    const CoreTwist *before = system->spare.at;
    double share = 1;
    CORE_EACH_MEMBER (island, i) {
        if (system->bodies.at[i].factor)
            share = core_min(share, core_path_correction_share(
                                        island->world, system->bodies.at[i].body,
                                        core_twist_sub(paths[i], before[i]), island->length));
    }
    if (share < 1) {
        CORE_EACH_MEMBER (island, i)
            paths[i] = core_twist_add_scaled(before[i], core_twist_sub(paths[i], before[i]), share);
        CORE_EACH_CONSTRAINT (island, i)
            for (int row = 0; row < CORE_TANGENT; row++)
                system->constraints.at[i].rows[row].impulse *= share;
    }
    close_joints(island, paths);
}

void core_rigid_solve_positions(const CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    CoreTwist *paths = system->guesses.at;
    CORE_EACH_MEMBER (island, i)
        paths[i] = system->velocities.at[i];
    close_joints(island, paths);
    if (!system->constraints.count && !island->is_heap)
        return;
    CORE_EACH_CONSTRAINT (island, i) {
        system->constraints.at[i].rows[CORE_TANGENT].impulse = 0;
        if (system->details.at[i].contact)
            aim(island, &system->constraints.at[i], &system->details.at[i]);
    }
    CORE_EACH_MEMBER (island, i)
        system->spare.at[i] = paths[i];
    if (island->is_heap)
        core_heap_begin_positions(island->world, paths, island->length);
    core_rigid_warm_start(island, paths);
    double sweeps = island->is_heap ? island->sweeps / 2.0 : island->sweeps;
    double least =
        CORE_MIN_POSITION_SWEEPS *
        (island->kind == CORE_SMALL_ISLAND ? 1 : core_min(sweeps, CORE_MAX_EFFORT_SWEEPS));
    double affordable = CORE_POSITION_ROW_BUDGET / core_island_row_count(island);
    core_rigid_sweep_normals(island, paths,
                             (uint32_t)core_clamp(affordable, least, CORE_MAX_POSITION_SWEEPS));
    protect_joints(island, paths);
    CORE_EACH_CONSTRAINT (island, i) {
        const CoreConstraint *constraint = &system->constraints.at[i];
        CoreContact *contact = system->details.at[i].contact;
        if (!contact)
            continue;
        contact->position_impulse = constraint->rows[0].impulse + constraint->rows[1].impulse;
        contact->position_lever = core_resultant_lever(constraint);
        if (system->details.at[i].joint)
            continue;
        core_contact_widen_seams(island->world, contact);
        contact->stays_clear = !contact->open_point && approach_bound(island, constraint, paths) <
                                                           contact->gap - contact->depth_limit;
    }
}
