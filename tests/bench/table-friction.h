/* Table friction for the peers, which have none of their own. */
#ifndef CAROM_BENCH_CLOTH_H
#define CAROM_BENCH_CLOTH_H

#include "engine.h"

/* The share of `speed` that one step leaves. */
static inline double table_friction_get_kept_share(double table_friction, double speed)
{
    double loss = table_friction * 9.81 / PEER_STEPS_PER_SECOND;
    return speed > loss ? 1 - loss / speed : 0;
}

#endif
