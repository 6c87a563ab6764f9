/* Plays a script one event at a time, and checks at each what the engine promises. */
#ifndef TESTS_CORE_CHECKER_H
#define TESTS_CORE_CHECKER_H

#include "script.h"

typedef enum {
    FAULT_NONE,
    FAULT_HANG,
    FAULT_NOT_FINITE,
    FAULT_CROSSING,
    FAULT_OVERLAP,
    FAULT_JOINT,
    FAULT_ENERGY,
    FAULT_SENSOR,
    FAULT_DIVERGED,
} Fault;

/* The worst that was seen. */
typedef struct {
    double overlap;                 /* As a share of the smaller body's size. */
    double joint_error;             /* Likewise. */
    double free_gain, contact_gain; /* Of energy, before and after the first persistent contact. */
    double speed_gain;              /* Of kinetic energy, beyond what falls account for. */
    double events;                  /* For each body. */
} WorstValues;

typedef struct {
    Fault fault;
    double time;
    char message[160];
    WorstValues worst;
} CheckResult;

CheckResult check_script(const Script *script);

#endif
