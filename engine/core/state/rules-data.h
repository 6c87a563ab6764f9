/* The records of rules, emitters, attraction and spreading. All are empty in a world that has none.
 */
#ifndef CORE_STATE_RULES_DATA_H
#define CORE_STATE_RULES_DATA_H

#include "base/array.h"
#include "carom-internal.h"

/* The rules of the object in one slot. All zero for one that has none. */
typedef struct {
    double score, kick, attraction;
    uint32_t hits, hits_taken;
    uint32_t layers; /* 0 for the default of its kind. */
    CaromEmission source;
    CaromId catcher;     /* What has just caught this body, or zero. */
    uint32_t next_spent; /* In the list of those that are caught or out of hits... */
    bool listed;         /* ...which it stays in even if the slot is given to another. */
    bool catches;
} CoreRule;

typedef struct {
    CaromEmitterDef def;
    uint32_t slot, released;
    CaromVec aim;
    CaromVec shot;        /* The aim when the player fired. */
    double start, period; /* By the clock, the next is due at start + period / rate. */
    double last_release;  /* Or minus infinity. */
    double next;          /* When it next tries to release a body. */
} CoreEmitter;

typedef struct {
    uint32_t tag;
    CaromId id, emitter; /* Either may be stale. */
} CoreEmitted;

typedef struct {
    uint32_t body;     /* The ground, for a fixed circle... */
    CaromVec position; /* ...which lies here. */
    double strength, radius;
} CoreAttractor;

/* What attraction does to one body. */
typedef struct {
    CaromVec acceleration;
    CaromVec remainder; /* The velocity that its parabola lacks at the end of the step. */
    bool attracts;
} CorePull;

enum { CORE_ATTRACTION_STAGES = 3 };

/* Scratch for one body in a step. */
typedef struct {
    CaromVec position, pulls[CORE_ATTRACTION_STAGES];
} CoreAttractionStages;

typedef struct {
    CORE_ARRAY(CoreAttractor) attractors; /* As of the last rebuild. */
    CORE_ARRAY(CorePull) pulls;           /* By body. Empty unless there are attractors. */
    CORE_ARRAY(CoreAttractionStages) stages;
    uint32_t count;    /* Of objects that attract now. */
    double start, end; /* Of the present step. */
    double next;       /* Its end, unless it is cut short. */
    bool changed;      /* The attractors have, since the last rebuild. */
} CoreAttraction;

typedef struct {
    uint32_t body, steps_left;
    CaromVec shift; /* At each step. */
    double angle;   /* Of its place, from the centre of its stack. */
    double widest;  /* The largest radius from it to the end of its stack. */
} CoreSpreadingBody;

/* See api/spreading.h. */
typedef struct {
    CORE_ARRAY(CoreSpreadingBody) bodies;
    CORE_ARRAY(uint32_t) barriers; /* Scratch. */
    double next;                   /* Their next step. */
    uint32_t seed;                 /* A body that has just been found on top of another, or 0. */
} CoreSpreading;

typedef struct {
    /* When a removal, a release or a step of attraction or spreading is next due; it may lie in the
     * past. */
    double next;
    double score;
    /* Only as long as the last object that has rules needs, or any body that could be caught. */
    CORE_ARRAY(CoreRule) by_slot;
    uint32_t first_spent;
    bool has_layers, has_kicks, has_catchers; /* Some solid has, or once had. */

    CORE_ARRAY(CaromStrike) strikes;
    uint64_t strike_count; /* So far. */

    CORE_ARRAY(CoreEmitter) emitters;
    CORE_ARRAY(CoreEmitted) emitted; /* Oldest first. */
    uint32_t emitted_count;          /* So far. */
    size_t emitted_kept;             /* By the last search for those that have left. */
} CoreRules;

#endif
