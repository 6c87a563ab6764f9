/* A scene and all that is done to it, as a list of timed steps. Any of them may be left out, which
 * is how a failing script is shrunk. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "stage.h"

enum { MOST_OBJECTS = 768, MOST_STEPS = 896, MOST_POINTS = 12 };

typedef enum {
    STEP_SETTINGS,
    STEP_ADD,
    STEP_UPDATE,
    STEP_PLACE,
    STEP_THROW,
    STEP_REMOVE,
    STEP_GRAB,
    STEP_RELEASE,
    STEP_BLAST,
} StepKind;

/* Steps on a body take what they need from `def.motion`. A blast is at its position, and falls off
 * from `speed` beyond `def.radius`. */
typedef struct {
    StepKind kind;
    double time;
    int object;
    CaromSettings settings;
    CaromObjectDef def; /* Without its points, so that a step can be copied. */
    CaromVec points[MOST_POINTS];
    double speed;
} Step;

typedef struct {
    Step steps[MOST_STEPS];
    int count;
    double end;
} Script;

/* A world, with the ids of a script's objects. */
typedef struct {
    CaromWorld *world;
    CaromId ids[MOST_OBJECTS];
} Cast;

/* Empty. Free it with g_free. */
Script *script_new(void);

/* Zero but for what is given. */
Step *script_append(Script *script, StepKind kind, double time, int object);

/* Borrows the step's points. */
CaromObjectDef step_def(const Step *step);

/* Returns false if the step's object is gone. Tries again after a failed allocation. */
bool step_apply(const Step *step, Cast *cast);

/* With every digit, as TAP comments. */
void script_print(const Script *script);

/* After a plain run. */
uint64_t script_final_hash(const Script *script);

#endif
