/* Measures and applies impulses between two bodies of the system. */
#include "impact/site.h"

#include "mechanism/system.h"

void core_impact_responses(CoreSystem *system, const CoreImpactSite *site, CoreImpactRows *rows)
{
    for (int row = 0; row < CORE_CONTACT_ROWS; row++) {
        bool moves = site->rows[row];
        if (moves) {
            core_system_respond(system, site->a, site->b, site->rows[row]);
            moves = !core_system_holds_row(system, site->a, site->b, site->rows[row]);
        }
        for (int other = row; other >= 0; other--)
            rows->response[row][other] = rows->response[other][row] =
                moves && site->rows[other] && (other == row || rows->response[other][other] > 0)
                    ? core_system_response(system, site->a, site->b, site->rows[other])
                    : 0;
    }
}

void core_impact_clear(CoreSystem *system)
{
    for (size_t i = 0; i < system->bodies.count; i++)
        system->velocities.at[i] = (CoreTwist){{0, 0}, 0};
    for (size_t i = 0; i < system->joint_rows.count; i++)
        system->joint_rows.at[i].impulse = 0;
}

void core_impact_add(CoreSystem *system, const CoreImpactSite *site, const double *impulses)
{
    for (int row = 0; row < CORE_CONTACT_ROWS; row++)
        if (site->rows[row])
            core_system_apply(system, system->velocities.at, site->a, site->b, site->rows[row],
                              impulses[row]);
}

void core_impact_absorb(CoreSystem *system)
{
    CORE_EACH_FACTOR (system, factor)
        core_system_absorb(system, factor->bodies.first, system->velocities.at);
}

void core_impact_spread(CoreSystem *system, const CoreImpactSite *site, const double *impulses)
{
    core_impact_clear(system);
    core_impact_add(system, site, impulses);
    core_impact_absorb(system);
}
