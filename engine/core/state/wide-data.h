/* The contacts of a large rigid island, four at a time; see solver/rigid/wide.h. */
#ifndef CORE_STATE_WIDE_DATA_H
#define CORE_STATE_WIDE_DATA_H

#include "geometry/impulse.h"
#include "state/solver-data.h"

/* Four contacts that share no body. An unused lane is all zero, which joins the ground to itself.
 */
typedef struct {
    uint32_t bodies[2][CORE_LANES];
    uint32_t constraints[CORE_LANES];
    uint32_t count;
    CoreLanes normal_x, normal_y;
    CoreLanes levers[CORE_CONTACT_ROWS][2];
    CoreLanes inverse_masses[2], inverse_inertias[2];
    /* An inverse is 0 for a row that is not in use, and for two normals that are parallel. */
    CoreLanes responses[CORE_CONTACT_ROWS], inverse_responses[CORE_CONTACT_ROWS];
    CoreLanes coupling, inverse_determinant;
    CoreLanes friction;
    CoreLanes targets[CORE_TANGENT], impulses[CORE_CONTACT_ROWS];
} CoreWideRows;

#endif
