/* A scene and all that is done to it, as a list of timed steps. Any of them may be left out, which
 * is how a failing script is shrunk. */
#ifndef TESTS_CORE_SCRIPT_H
#define TESTS_CORE_SCRIPT_H

#include "fixture.h"

enum { MAX_OBJECTS = 768, MAX_STEPS = 896, MAX_POINTS = 12, MAX_JOINTS = 32 };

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
    STEP_GRAB_AT,
    STEP_ADD_JOINT,
    STEP_UPDATE_JOINT,
    STEP_REMOVE_JOINT,
    STEP_KEY,
} StepKind;

/* Steps on a body take what they need from `def.motion`. A blast is at its position, and falls off
 * from `speed` beyond `def.radius`. An update with a `speed` drags a wall for that many seconds,
 * and a key is down if it has one.
 *
 * A moving polygon's points are about its centroid. Anchors are offsets from wherever the bodies
 * are at the time, and one on the world is from the first body. */
typedef struct {
    StepKind kind;
    double time;
    int object;
    CaromSettings settings;
    CaromObjectDef def; /* Without its points, so that a step can be copied. */
    CaromVec points[MAX_POINTS];
    double bulges[MAX_POINTS];
    bool has_bulges;
    double speed;
    CaromJointDef joint;
    int bodies[2]; /* Of a joint; -1 for the world. */
} Step;

typedef struct {
    Step steps[MAX_STEPS];
    int count;
    double end;
} Script;

/* A world, with the ids of a script's objects. */
typedef struct {
    CaromWorld *world;
    CaromId ids[MAX_OBJECTS], joints[MAX_JOINTS];
} ScriptWorld;

/* Empty. Free it with g_free. */
Script *script_new(void);

/* Zero but for what is given. */
Step *script_append(Script *script, StepKind kind, double time, int object);

/* Borrows the step's points. */
CaromObjectDef step_def(const Step *step);

/* Returns false if the step's object is gone. Tries again after a failed allocation. */
bool step_apply(const Step *step, ScriptWorld *script_world);

/* With every digit, as TAP comments. */
void script_print(const Script *script);

/* After a plain run. */
uint64_t script_final_hash(const Script *script);

#endif
