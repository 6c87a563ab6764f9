/* What the checker knows of one joint: how far it is open, and the energy that it holds. */
#ifndef TESTS_CORE_JOINT_CHECK_H
#define TESTS_CORE_JOINT_CHECK_H

#include "script.h"

typedef struct {
    CaromJointDef def;
    int bodies[2];
    bool alive;
    bool mounted_on[MAX_OBJECTS]; /* The walls that its body met when it was added. */
    bool measured, changed;       /* Ever; and since the last time. */
    double position, first_position, first_turn;
    CaromVec axis; /* In the frame of the second body. */
    /* An error that a change caused is allowed for as long as it lasts. */
    double allowance, recent;
} JointCheck;

/* For a step that has added or updated it. */
void joint_check_note(JointCheck *joint, const Step *step);

/* Returns its error beyond the allowance, as a share of the smaller body's size. Clears `alive` if
 * it is gone. `b` is NULL for the world. */
double joint_check_measure(JointCheck *joint, const CaromWorld *world, CaromId id,
                           const CaromObjectDef *a, const CaromObjectDef *b);

void joint_check_shrink(JointCheck *joint);

bool joint_check_exempts(const JointCheck *joint, int body, int other);
bool joint_check_drives(const JointCheck *joint);
double joint_check_energy(const JointCheck *joint);

#endif
