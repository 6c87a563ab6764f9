/* The impulses of an impact at up to two points, with Coulomb friction. */
#ifndef CORE_GEOMETRY_IMPULSE_H
#define CORE_GEOMETRY_IMPULSE_H

#include "base/scalar.h"

/* The rows of a contact. */
enum { CORE_FIRST_NORMAL, CORE_SECOND_NORMAL, CORE_TANGENT, CORE_CONTACT_ROWS };

/* Two rows are parallel once their determinant is below this share of its greatest value. */
#define CORE_PARALLEL_ROWS 1e-9

/* A row that is not in use is all zero. */
typedef struct {
    /* The change in one row's speed from a unit impulse on another. */
    double response[CORE_CONTACT_ROWS][CORE_CONTACT_ROWS];
    double speeds[CORE_CONTACT_ROWS];
} CoreImpactRows;

/* The least impulses that leave neither of two normal speeds negative. `first`, `coupling` and
 * `second` are the symmetric matrix of responses. */
static inline void core_solve_normals(double first, double coupling, double second,
                                      const double speeds[2], double impulses[2])
{
    impulses[0] = impulses[1] = 0;
    if (speeds[0] >= 0 && speeds[1] >= 0)
        return;
    double determinant = first * second - coupling * coupling;
    double both[] = {coupling * speeds[1] - second * speeds[0],
                     coupling * speeds[0] - first * speeds[1]};
    if (determinant > CORE_PARALLEL_ROWS * first * second && core_min(both[0], both[1]) >= 0) {
        impulses[0] = both[0] / determinant;
        impulses[1] = both[1] / determinant;
        return;
    }
    /* Only one point pushes: the one that takes out more energy. */
    double alone[] = {first > 0 ? core_max(-speeds[0] / first, 0) : 0,
                      second > 0 ? core_max(-speeds[1] / second, 0) : 0};
    int point = alone[1] * speeds[1] < alone[0] * speeds[0];
    impulses[point] = alone[point];
}

/* Restitution is Poisson's, a share of the impulse that stopped the approach: with friction,
 * Newton's share of the speed can add energy. */
void core_solve_impact(const CoreImpactRows *rows, double friction, double restitution,
                       double impulses[CORE_CONTACT_ROWS]);

#endif
