/* Guards against inelastic collapse: infinitely many impacts in a finite time.
 *
 * Each impact adds to its bodies' chatter, the more so the shorter the flight before it, and
 * chatter decays with time. Above CORE_JAM_CHATTER a pair jams: it stops bouncing and goes to the
 * solver. Above CORE_LOCK_CHATTER it locks: its paths move as one until the next tick. That bounds
 * both events and overlap, however badly the solver converges.
 *
 * An impact that makes a persistent contact with a wall adds no chatter. It cannot recur before the
 * tick, and a body on a fine curve has many. */
#ifndef CORE_IMPACT_GUARD_H
#define CORE_IMPACT_GUARD_H

#include "state/world.h"

#define CORE_JAM_CHATTER 8.0
#define CORE_LOCK_CHATTER 16.0
/* Per tick. */
#define CORE_CHATTER_DECAY 4.0
/* What even an elastic impact adds, so that a body wedged between two walls jams. */
#define CORE_MIN_CHATTER (1.0 / 64)
/* The share of that between two free bodies. Without walls, elastic impacts end by themselves. */
#define CORE_FREE_ELASTIC_CHATTER (1.0 / 256)
/* A flight is short below this share of the body's size, plus the next for each unit of speed lost.
 * Counting only short flights keeps bullets and Galperin's billiard exact. */
#define CORE_SHORT_FLIGHT 1e-7
#define CORE_SHORT_LOSSY_FLIGHT 0.02

static inline double core_guard_chatter(const CoreBody *body, double now, double decay)
{
    return core_max(body->chatter - decay * (now - body->last_impact), 0);
}

static inline double core_guard_add_body_chatter(CoreBody *body, double now, double decay,
                                                 double cost)
{
    body->chatter = core_guard_chatter(body, now, decay) + cost;
    body->last_impact = now;
    return body->chatter;
}

/* Adds an impact to the chatter of a body and of `other`, which may be the ground. Returns the
 * smaller of the two, so that a large disc hit by many small ones does not jam. */
static inline double core_guard_add_chatter(CaromWorld *world, uint32_t body, uint32_t other,
                                            double restitution, double speed, double size)
{
    CoreBody *first = &world->bodies.at[body], *second = &world->bodies.at[other ? other : body];
    double now = world->now, decay = CORE_CHATTER_DECAY / world->scales.tick;
    double loss = core_max(1 - restitution, 0);
    double flight = speed * (now - core_min(first->last_impact, second->last_impact));
    double short_flight = (CORE_SHORT_FLIGHT + CORE_SHORT_LOSSY_FLIGHT * loss) * size;
    double cost = core_max(loss, CORE_MIN_CHATTER) * short_flight / core_max(flight, short_flight);
    if (loss == 0 && other && !(first->first_contact | second->first_contact) &&
        !((world->paths.at[body].flags | world->paths.at[other].flags) & CORE_JOINTED))
        cost *= CORE_FREE_ELASTIC_CHATTER;
    double chatter = core_guard_add_body_chatter(first, now, decay, cost);
    return other ? core_min(chatter, core_guard_add_body_chatter(second, now, decay, cost))
                 : chatter;
}

/* Stops two paths from approaching along `axis`, leaving the physical velocities alone. Both bodies
 * must have paths that start at present. */
void core_guard_paths(CaromWorld *world, uint32_t body, uint32_t other, CaromVec axis,
                      double chatter);

#endif
