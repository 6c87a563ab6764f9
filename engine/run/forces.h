/* The named forces on one body, as a free-body diagram shows them. */
#ifndef CAROM_RUN_FORCES_H
#define CAROM_RUN_FORCES_H

#include "sim.h"

typedef enum {
    CAROM_FORCE_WEIGHT,
    CAROM_FORCE_ATTRACTION,
    CAROM_FORCE_NORMAL,
    CAROM_FORCE_FRICTION,
    CAROM_FORCE_TENSION,
    CAROM_FORCE_COMPRESSION,
    CAROM_FORCE_SPRING,
    CAROM_FORCE_HINGE,
    CAROM_FORCE_SLIDER,
    CAROM_FORCE_WELD,
    CAROM_FORCE_MOTOR,
    CAROM_FORCE_LIMIT,
    CAROM_FORCE_DRAG,
    CAROM_FORCE_TABLE,
    CAROM_FORCE_HAND,
    CAROM_FORCE_KIND_COUNT
} CaromForceKind;

typedef struct {
    CaromForceKind kind;
    CaromKey source; /* The other object or the joint, if there is one. */
    CaromVec point;  /* Where it acts. */
    CaromVec force;
    double torque; /* Of a hinge's motor or limit, or of a weld. */
} CaromForce;

#define CAROM_MAX_FORCES 32
/* The gravity that presses bodies on a top-down table. */
#define CAROM_TABLE_GRAVITY 9.81

/* A frame with contacts and `loads`. The solver finds forces as it goes, so at the start and just
 * after a change they come from a copy of the world a few ticks later. NULL when memory runs out.
 */
const CaromFrame *carom_sim_make_frame_with_loads(const CaromSim *sim);

/* They add up to the body's mass times its acceleration; an impact lasts no time, and is not among
 * them. Past the limit, a force is added to another of its kind. Returns 0 without `loads`. */
size_t carom_frame_get_forces(const CaromFrame *frame, const CaromFrameBody *body,
                              CaromForce forces[CAROM_MAX_FORCES]);

#endif
