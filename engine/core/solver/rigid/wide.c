/* Copies contacts into lanes and out of them. */
#include "solver/rigid/wide.h"

#include <string.h>

#define EACH_BLOCK(system, rows)                                                                   \
    for (CoreWideRows * (rows) = (system)->wide_rows.at;                                           \
         (rows) != (system)->wide_rows.at + (system)->wide_rows.count; (rows)++)

/* It involves no mechanism or conveyor, keeps its targets through the tick, and no rolling
 * resistance reads its load. */
static bool is_plain(const CoreSystem *system, uint32_t index)
{
    const CoreConstraint *constraint = &system->constraints.at[index];
    const CoreConstraintDetail *detail = &system->details.at[index];
    return constraint->normal_count && detail->colour < CORE_RIGID_COLOURS - 1 &&
           detail->speed == 0 && detail->manifold.curvature >= 0 &&
           !system->bodies.at[constraint->a].factor && !system->bodies.at[constraint->b].factor &&
           (index + 1 == system->constraints.count || !constraint[1].load_offset);
}

static void pack(const CoreSystem *system, uint32_t index, CoreWideRows *rows)
{
    const CoreConstraint *constraint = &system->constraints.at[index];
    uint32_t lane = rows->count++;
    rows->constraints[lane] = index;
    rows->bodies[0][lane] = constraint->a;
    rows->bodies[1][lane] = constraint->b;
    rows->normal_x[lane] = constraint->rows[0].jacobian.axis.x;
    rows->normal_y[lane] = constraint->rows[0].jacobian.axis.y;
    for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
        rows->levers[row][0][lane] = constraint->rows[row].jacobian.lever_a;
        rows->levers[row][1][lane] = constraint->rows[row].jacobian.lever_b;
        rows->responses[row][lane] = constraint->rows[row].response;
    }
    for (int side = 0; side < 2; side++) {
        rows->inverse_masses[side][lane] = constraint->inverse_masses[side].linear;
        rows->inverse_inertias[side][lane] = constraint->inverse_masses[side].angular;
    }
    rows->coupling[lane] = constraint->coupling;
    rows->friction[lane] = constraint->friction;
}

static void invert_responses(CoreWideRows *rows)
{
    for (int row = 0; row < CORE_CONTACT_ROWS; row++)
        rows->inverse_responses[row] =
            (CoreLanes)((rows->responses[row] > 0) & (CoreLaneMask)(1 / rows->responses[row]));
    CoreLanes product = rows->responses[0] * rows->responses[1],
              determinant = product - rows->coupling * rows->coupling;
    rows->inverse_determinant =
        (CoreLanes)((determinant > CORE_PARALLEL_ROWS * product) & (CoreLaneMask)(1 / determinant));
}

void core_wide_pack(const CoreRigidIsland *island)
{
    CoreSystem *system = island->system;
    if (!island->wide || !island->world->use_wide_rows || system->wide_rows.count)
        return;
    CoreWideRows *rows = NULL;
    size_t kept = 0;
    uint8_t colour = 0;
    for (size_t i = 0; i < system->order.count; i++) {
        uint32_t index = system->order.at[i];
        if (!is_plain(system, index)) {
            system->order.at[kept++] = index;
            continue;
        }
        if (!rows || rows->count == CORE_LANES || system->details.at[index].colour != colour) {
            rows = &system->wide_rows.at[system->wide_rows.count++];
            memset(rows, 0, sizeof *rows);
            colour = system->details.at[index].colour;
        }
        pack(system, index, rows);
    }
    system->order.count = kept;
    EACH_BLOCK(system, each)
    invert_responses(each);
}

void core_wide_load(const CoreRigidIsland *island)
{
    EACH_BLOCK(island->system, rows)
    {
        for (uint32_t lane = 0; lane < rows->count; lane++) {
            const CoreRow *from = island->system->constraints.at[rows->constraints[lane]].rows;
            for (int row = 0; row < CORE_TANGENT; row++)
                rows->targets[row][lane] = from[row].target;
            for (int row = 0; row < CORE_CONTACT_ROWS; row++)
                rows->impulses[row][lane] = from[row].impulse;
        }
    }
}

void core_wide_store(const CoreRigidIsland *island)
{
    EACH_BLOCK(island->system, rows)
    {
        for (uint32_t lane = 0; lane < rows->count; lane++) {
            CoreRow *to = island->system->constraints.at[rows->constraints[lane]].rows;
            for (int row = 0; row < CORE_CONTACT_ROWS; row++)
                to[row].impulse = rows->impulses[row][lane];
        }
    }
}

void core_wide_scale_impulses(const CoreRigidIsland *island, double factor)
{
    EACH_BLOCK(island->system, rows)
    for (int row = 0; row < CORE_CONTACT_ROWS; row++)
        rows->impulses[row] *= factor;
}
