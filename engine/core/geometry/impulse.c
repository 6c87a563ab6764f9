/* Solves a plastic impact exactly by trying each way in which it can end, then adds the rebound. */
#include "geometry/impulse.h"

#include <string.h>

/* Speeds may miss their conditions by this share, for rounding. */
#define SLACK 1e-9

static double speed_after(const CoreImpactRows *rows, int row, const double *impulses)
{
    double speed = rows->speeds[row];
    for (int other = 0; other < CORE_CONTACT_ROWS; other++)
        speed += rows->response[row][other] * impulses[other];
    return speed;
}

static bool stops_approach(const CoreImpactRows *rows, const double *impulses, double slack)
{
    return core_min(impulses[0], impulses[1]) >= 0 &&
           core_min(speed_after(rows, 0, impulses), speed_after(rows, 1, impulses)) >= -slack;
}

/* The impulses that end with no slip, however much friction that takes. */
static void solve_sticking(const CoreImpactRows *rows, double *impulses)
{
    const double *tangent = rows->response[CORE_TANGENT];
    double diagonal[2], speeds[2], mass = 1 / tangent[CORE_TANGENT];
    for (int i = 0; i < 2; i++) {
        diagonal[i] = rows->response[i][i] - tangent[i] * tangent[i] * mass;
        if (diagonal[i] <= CORE_PARALLEL_ROWS * rows->response[i][i])
            diagonal[i] = 0;
        speeds[i] = rows->speeds[i] - tangent[i] * mass * rows->speeds[CORE_TANGENT];
    }
    core_solve_normals(diagonal[0], rows->response[0][1] - tangent[0] * tangent[1] * mass,
                       diagonal[1], speeds, impulses);
    impulses[CORE_TANGENT] = 0;
    impulses[CORE_TANGENT] = -speed_after(rows, CORE_TANGENT, impulses) * mass;
}

/* Tries a friction impulse of `ratio` times the normal ones, from either point and then both. */
static bool solve_sliding(const CoreImpactRows *rows, double ratio, double slack, double *impulses)
{
    double matrix[2][2];
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            matrix[i][j] = rows->response[i][j] + ratio * rows->response[i][CORE_TANGENT];
    const double *speeds = rows->speeds;
    double product = matrix[0][0] * matrix[1][1];
    double determinant = product - matrix[0][1] * matrix[1][0];
    for (int attempt = 0; attempt < 3; attempt++) {
        impulses[0] = impulses[1] = 0;
        if (attempt < 2 && matrix[attempt][attempt] > 0) {
            impulses[attempt] = -speeds[attempt] / matrix[attempt][attempt];
        } else if (attempt == 2 && fabs(determinant) > CORE_PARALLEL_ROWS * fabs(product)) {
            impulses[0] = (matrix[0][1] * speeds[1] - matrix[1][1] * speeds[0]) / determinant;
            impulses[1] = (matrix[1][0] * speeds[0] - matrix[0][0] * speeds[1]) / determinant;
        } else {
            continue;
        }
        impulses[CORE_TANGENT] = ratio * (impulses[0] + impulses[1]);
        if (stops_approach(rows, impulses, slack) &&
            copysign(1, ratio) * speed_after(rows, CORE_TANGENT, impulses) <= slack)
            return true;
    }
    return false;
}

/* Leaves `impulses` without friction if no way with it is consistent. */
static void add_friction(const CoreImpactRows *rows, double friction, double *impulses)
{
    double slack = SLACK * (fabs(rows->speeds[0]) + fabs(rows->speeds[1]) + fabs(rows->speeds[2]));
    double trial[CORE_CONTACT_ROWS];
    solve_sticking(rows, trial);
    double ratio = copysign(friction, trial[CORE_TANGENT]);
    bool sticks = fabs(trial[CORE_TANGENT]) <= friction * (trial[0] + trial[1]) &&
                  stops_approach(rows, trial, slack);
    if (sticks || solve_sliding(rows, ratio, slack, trial) ||
        solve_sliding(rows, -ratio, slack, trial))
        memcpy(impulses, trial, sizeof trial);
}

void core_solve_impact(const CoreImpactRows *rows, double friction, double restitution,
                       double impulses[CORE_CONTACT_ROWS])
{
    double tangent = rows->response[CORE_TANGENT][CORE_TANGENT];
    impulses[CORE_TANGENT] = 0;
    core_solve_normals(rows->response[0][0], rows->response[0][1], rows->response[1][1],
                       rows->speeds, impulses);
    bool rubs = friction > 0 && tangent > 0 && impulses[0] + impulses[1] > 0;
    if (rubs)
        add_friction(rows, friction, impulses);
    double limit = friction * restitution * (impulses[0] + impulses[1]);
    impulses[0] *= 1 + restitution;
    impulses[1] *= 1 + restitution;
    if (rubs)
        impulses[CORE_TANGENT] +=
            core_clamp(-speed_after(rows, CORE_TANGENT, impulses) / tangent, -limit, limit);
}
